// What a player can do about parties and friends. Each says how it went.
import { gettext } from "../shared/i18n.js";
import { isPlayedHere } from "./client.js";
import { refusal } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { PartyClientFrame, Place } from "./types.js" */

export class Actions {
  #client;
  #tell;

  /**
   * @param {Client} client
   * @param {(sentence: string, refused?: boolean) => void} tell
   */
  constructor(client, tell) {
    this.#client = client;
    this.#tell = tell;
  }

  /**
   * @param {PartyClientFrame} command
   * @param {string} [done] what to say if it works
   */
  async run(command, done = "") {
    const reply = await this.#client.send(command);
    if (reply.type === "ok") this.#tell(done);
    else this.#tell(refusal(reply), true);
    return reply.type === "ok";
  }

  /** @param {string} name */
  invite(name) {
    return this.run({ type: "invite", name }, gettext("You have invited %(name)s.", { name }));
  }

  /** @param {string} name */
  async befriend(name) {
    if (!(await this.run({ type: "befriend", name }))) return false;
    const { state } = this.#client;
    const waits = state?.friend_requests.sent.some((it) => it.toLowerCase() === name.toLowerCase());
    if (waits) this.#tell(gettext("You have asked %(name)s to be friends.", { name }));
    return true;
  }

  /** @param {string} address */
  call(address) {
    return this.run({ type: "call", address }, gettext("You have called the party."));
  }

  /**
   * Call the party to a place, and go there.
   * @param {string} address
   */
  async gather(address) {
    if (await this.call(address)) location.assign(address);
  }

  /** @param {Place} place where the leader has called to */
  async follow({ address }) {
    if ((await this.run({ type: "answer_call", accept: true })) && address) location.assign(address);
  }
}

/**
 * Where the leader can call the party to: the game on this page. A seat in another one may linger.
 * @param {Client} client
 */
export function destination({ leads, state }) {
  return leads ? state?.party?.destinations.find(isPlayedHere) : undefined;
}
