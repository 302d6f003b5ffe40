// What a room says besides its game: players' chat, complaints about them, and the admins' announcements.
// The markup is in parts/: chat.html, complaints.html and proclamation.html.
import { Complaints } from "./complaints.js";
import { byId, setText } from "./dom.js";
import { Log } from "./log.js";
import { COMMON_SOUNDS } from "./sounds.js";

/** @import { Frame } from "./connection.js" */
/** @import { Synth } from "./synth.js" */
/**
 * @typedef {object} Host
 * @property {(command: Frame) => Promise<Frame>} send
 * @property {(error: Frame) => void} refused a line was not taken
 * @property {() => void} [heard] someone else has spoken
 * @property {(sentence: string) => void} [complained] the log already has the sentence
 */

const PROCLAMATION_MS = 12000;

export class Chat {
  #name = byId("game", HTMLElement).dataset.name;
  #proclaiming = 0;
  #synth;
  #host;

  /**
   * @param {HTMLElement} box for the log
   * @param {Synth} synth
   * @param {Host} host
   */
  constructor(box, synth, host) {
    this.#synth = synth;
    this.#host = host;
    this.log = new Log(box, (name) => this.complain(name));
    this.complaints = new Complaints(host.send, (sentence) => {
      this.log.write(sentence);
      host.complained?.(sentence);
    });
    byId("chat", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      void this.#say(byId("say", HTMLInputElement));
    };
  }

  /** @param {Frame} frame a state */
  adopt({ ignoring }) {
    this.complaints.ignored = new Set(ignoring);
  }

  /** @param {Frame[]} messages the room's latest, of which the log may have some already */
  showHistory(messages) {
    for (const message of this.log.unseen(messages)) this.log.chat(message);
  }

  /** @param {Frame} message */
  hear(message) {
    this.log.chat(message);
    if (message.from === this.#name) return;
    this.#synth.play(COMMON_SOUNDS.chat, 0.5);
    this.#host.heard?.();
  }

  /** @param {string} text from an admin, to everyone */
  proclaim(text) {
    this.log.write(text, "great");
    this.#synth.play(COMMON_SOUNDS.announcement);
    const box = byId("proclamation", HTMLElement);
    setText(byId("proclamation-text", HTMLElement), text);
    box.hidden = false;
    clearTimeout(this.#proclaiming);
    this.#proclaiming = setTimeout(() => (box.hidden = true), PROCLAMATION_MS);
  }

  /** @param {string} name */
  complain(name) {
    if (name !== this.#name) this.complaints.open(name);
  }

  /** @param {HTMLInputElement} field */
  async #say(field) {
    const text = field.value.trim();
    field.value = "";
    field.blur();
    const reply = text && (await this.#host.send({ type: "chat_message", text }));
    if (reply && reply.type === "error") {
      this.#host.refused(reply);
      field.value ||= text;
    }
  }
}

export function addUnread() {
  const badge = byId("unread", HTMLElement);
  Object.assign(badge, { hidden: false, textContent: String(Math.min(99, Number(badge.textContent) + 1)) });
}

export function clearUnread() {
  Object.assign(byId("unread", HTMLElement), { hidden: true, textContent: "" });
}
