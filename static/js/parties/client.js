// The party socket, and this page's copy of what it has said. See docs/parties.md.
import { Connection } from "../shared/connection.js";

/** @import { PartyClientFrame, PartyLine, PartyState, Place } from "./types.js" */
/** @import { Frame } from "../shared/connection.js" */

// Every open page has this socket, so an idle one asks for little.
const PING_MS = 25_000;
const LINES_KEPT = 200;

/**
 * Whether this page is that place's game.
 * @param {Place | null} place
 */
export function isPlayedHere(place) {
  return Boolean(document.getElementById("game")) && location.pathname.startsWith(`/${place?.game}/`);
}

/** Its events are `change`, `line`, whose `detail` is a new line, and `news`. */
export class Client extends EventTarget {
  /** @type {PartyState | null} */
  state = null;
  /** @type {PartyLine[]} */
  lines = [];
  /** Why the server has sent us away, if it has. @type {Frame | null} */
  farewell = null;
  #callTimer = 0;
  #connection = new Connection(
    {
      path: () => "/ws/party/",
      state: ({ state }) => this.#adopt(state),
      other: (frame) => this.#hear(frame),
      stale: () => this.#changed(),
      ended: (error) => {
        this.farewell = error;
        this.#changed();
      },
      events: () => {},
      chat: () => {},
      announcement: () => {},
    },
    PING_MS,
  );

  get live() {
    return this.#connection.live;
  }

  /** Whether this player leads a party that has others in it. */
  get leads() {
    const party = this.state?.party;
    return Boolean(party && party.leader === this.state?.you && party.members.length > 1);
  }

  open() {
    this.#connection.open();
  }

  /** Try again, if what closed the socket may have passed. */
  revive() {
    if (!["too_many_sockets", "kicked"].includes(this.farewell?.code)) return;
    this.farewell = null;
    this.open();
  }

  /** @param {PartyClientFrame} command */
  send(command) {
    return this.#connection.send(command);
  }

  /** @param {string} name */
  mate(name) {
    return this.state?.party?.members.find((it) => it.name === name);
  }

  /** @param {string} name */
  friend(name) {
    return this.state?.friends.find((it) => it.name === name);
  }

  /** @param {PartyState} state */
  #adopt(state) {
    this.state = state;
    clearTimeout(this.#callTimer);
    const { party, friends } = state;
    // A seat outlasts its page, so the server may take us to be in a room that we have left.
    for (const it of [...friends, ...(party?.members ?? [])]) it.with_you &&= isPlayedHere(it.place);
    if (party?.call?.there && isPlayedHere(party.call.place)) party.call = null;
    if (party?.call) {
      const expire = () => this.#adopt({ ...state, party: { ...party, call: null } });
      this.#callTimer = setTimeout(expire, party.call.seconds * 1000);
    }
    this.#changed();
  }

  /** @param {Frame} frame */
  #hear(frame) {
    if (frame.type === "history") this.lines = frame.lines;
    else if (frame.type === "line") {
      this.lines = [...this.lines, frame.line].slice(-LINES_KEPT);
      this.dispatchEvent(new CustomEvent("line", { detail: frame.line }));
    } else if (frame.type === "news") this.dispatchEvent(new Event("news"));
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
