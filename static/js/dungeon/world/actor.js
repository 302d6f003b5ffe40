/** @import { Tile } from "../state.js" */

/** Where a hero or minion is drawn, which trails behind where it is. */
export class Actor {
  /** @type {Tile[]} */
  #route = [];
  /** 1 is east and -1 west. */
  facing = 1;
  /** How far it stands aside for others on its tile, and how much it shrinks for them. */
  aside = { x: 0, y: 0, size: 1 };
  struckAt = -Infinity;
  lunge = { at: -Infinity, x: 0, y: 0 };
  speech = { text: "", until: 0 };

  /**
   * @param {Tile} tile
   * @param {number} bornAt
   */
  constructor({ x, y }, bornAt) {
    this.x = x;
    this.y = y;
    this.bornAt = bornAt;
  }

  get walking() {
    return this.#route.length > 0;
  }

  /**
   * Walk on to a neighbouring tile, or appear on any other.
   * @param {Tile} tile
   */
  headFor({ x, y }) {
    const last = this.#route.at(-1) ?? this;
    const distance = Math.abs(x - last.x) + Math.abs(y - last.y);
    // A long route means that the tab was hidden.
    if (distance > 1 || this.#route.length > 8) this.jumpTo({ x, y });
    else if (distance) this.#route.push({ x, y });
  }

  /** @param {Tile} tile */
  jumpTo({ x, y }) {
    [this.x, this.y, this.#route] = [x, y, []];
  }

  /** @param {number} steps how many steps' time has passed */
  glide(steps) {
    // A little slow when alone, to bridge the gaps between updates, and faster when behind.
    let left = steps * Math.max(0.85, this.#route.length * 0.55);
    while (left > 0 && this.#route.length) {
      const [dx, dy] = [this.#route[0].x - this.x, this.#route[0].y - this.y];
      const distance = Math.hypot(dx, dy);
      if (dx) this.facing = Math.sign(dx);
      if (distance <= left) Object.assign(this, this.#route.shift());
      else [this.x, this.y] = [this.x + (dx * left) / distance, this.y + (dy * left) / distance];
      left -= distance;
    }
  }
}
