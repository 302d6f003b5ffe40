// The numbers and words that float over a fight. Those about the player's own hero always show; the rest yield.
import { easeOut, fadeLate } from "./strokes.js";

/** @import { Tile } from "../../state.js" */
/** @import { Painter } from "./painter.js" */
/**
 * @typedef {object} Style
 * @property {string} colour
 * @property {number} size
 * @property {boolean} [own]
 * @property {number} [lasts]
 * @property {string} [icon]
 */
/** @typedef {Tile & Style & {text: string, amount: number, key: string, at: number, lasts: number}} Floater */

/** Amounts of one kind on one fighter add up within this time. */
const MERGE_MS = 320;
const MOST_OF_OTHERS = 6;
const MOST = 24;

export class Numbers {
  /** @type {Floater[]} */
  shown = [];

  /**
   * @param {string} key the same for amounts that may add up
   * @param {number} amount
   * @param {(total: number) => string} worded
   * @param {Tile} point
   * @param {number} at
   * @param {Style} style
   */
  count(key, amount, worded, point, at, style) {
    const open = this.shown.find((it) => it.key === key && at < it.at + MERGE_MS);
    if (open) open.text = worded((open.amount += amount));
    else this.#add({ lasts: 800, ...style, ...point, key, amount, text: worded(amount), at });
  }

  /**
   * @param {string} text
   * @param {Tile} point
   * @param {number} at
   * @param {Style} style
   */
  say(text, point, at, style) {
    const repeated = this.shown.some((it) => it.key === text && at < it.at + MERGE_MS);
    if (!repeated) this.#add({ lasts: 1200, ...style, ...point, key: text, amount: 0, text, at });
  }

  /**
   * @param {Painter} painter
   * @param {number} now
   * @param {boolean} still
   */
  draw(painter, now, still) {
    this.#expire(now);
    for (const own of [false, true]) {
      for (const it of this.shown) {
        const t = (now - it.at) / it.lasts;
        if (t < 0 || Boolean(it.own) !== own) continue;
        const y = it.y - 0.5 * (still ? 0.5 : easeOut(t));
        const alpha = fadeLate(t) * (own ? 1 : 0.85);
        const scale = own && !still ? 1 + 0.5 * Math.max(0, 1 - 8 * t) : 1;
        painter.label(it.text, it.x, y, it.size, it.colour, { alpha, scale });
        if (it.icon) painter.art(it.icon, it.x - it.size * (0.34 * it.text.length + 0.6), y, 0.36, { alpha });
      }
    }
  }

  /** @param {Floater} floater */
  #add(floater) {
    this.#expire(floater.at);
    if (!floater.own && this.shown.filter(({ own }) => !own).length >= MOST_OF_OTHERS) return;
    const inTheWay = (/** @type {Floater} */ it) =>
      floater.at < it.at + 0.6 * it.lasts &&
      Math.abs(it.y - floater.y) < 0.55 * (it.size + floater.size) &&
      Math.abs(it.x - floater.x) < 0.33 * (it.size * it.text.length + floater.size * floater.text.length);
    for (let tries = 0; this.shown.some(inTheWay) && tries < 6; tries++) {
      if (!floater.own && tries > 1) return;
      floater.y -= 0.22;
    }
    this.shown = [...this.shown.slice(1 - MOST), floater];
  }

  /** @param {number} now */
  #expire(now) {
    this.shown = this.shown.filter(({ at, lasts }) => now < at + lasts);
  }
}
