import { recall, remember } from "./memory.js";

/** What a player has done at least once in this browser, and so needs no hint for. */
export class Lessons {
  #name;

  /**
   * @param {string} game
   * @param {string} player
   */
  constructor(game, player) {
    this.#name = `hints.${game}.${player}`;
    this.done = recall(this.#name, /** @type {Record<string, boolean>} */ ({}));
  }

  /** @param {string} deed */
  learn(deed) {
    if (this.done[deed]) return;
    this.done[deed] = true;
    remember(this.#name, this.done);
  }
}
