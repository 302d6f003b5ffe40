import { recall, remember } from "./memory.js";

/** @typedef {[name: string, applies: unknown, text: string, seconds?: number]} Hint */

/** Teaches one thing at a time: each hint until the player has done it, or for its `seconds`. */
export class Hints {
  /** By name, what the player has done. @type {Record<string, boolean>} */
  done;
  /** How long each has been shown. @type {Record<string, number>} */
  #shown = {};
  #key;

  /** @param {string} [owner] under which this browser stores `done`. Without one, a reload starts over */
  constructor(owner) {
    this.#key = owner && `hints.${owner}`;
    this.done = this.#key ? recall(this.#key, {}) : {};
  }

  /** @param {string} name */
  learn(name) {
    if (this.done[name]) return;
    this.done[name] = true;
    if (this.#key) remember(this.#key, this.done);
  }

  /**
   * The text of the first hint that applies and is still needed, or "".
   * @param {Hint[]} hints
   * @param {number} [passed] seconds since the last call
   */
  pick(hints, passed = 0) {
    for (const [name, applies, text, seconds = Infinity] of hints) {
      const shown = this.#shown[name] ?? 0;
      if (!applies || this.done[name] || shown >= seconds) continue;
      this.#shown[name] = shown + passed;
      return text;
    }
    return "";
  }
}
