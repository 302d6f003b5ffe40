/** @import { Tile } from "../state.js" */
/** In CSS pixels. @typedef {{top: number, bottom: number}} Insets */

// In tiles: how much of the outer wall shows. More at the top, where its face is.
const RIM = { top: 0.6, side: 0.3, bottom: 0.2 };
// In CSS pixels. Below the smallest, tiles cannot be tapped, so the camera follows instead.
const SMALLEST = 31;
const LARGEST = 104;

/** Which part of the map is on the canvas. Lengths are in device pixels. */
export class Camera {
  tile = 0;
  width = 0;
  height = 0;
  left = 0;
  top = 0;
  /** Device pixels to a CSS pixel. */
  scale = 1;
  /** @type {Tile | null} */
  #eye = null;
  #insets = { top: 0, bottom: 0 };

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {string[]} rows
   * @param {Tile} focus
   * @param {number} ease the share of the way to `focus` to go this frame
   * @param {{tile: number, insets: Insets}} [close] follow at this size of tile, even where the whole map would fit
   */
  aim(canvas, rows, focus, ease, close) {
    const [columns, lines] = [rows[0].length, rows.length];
    const { clientWidth, clientHeight } = canvas;
    const fitting = Math.min(
      clientWidth / (columns + 2 * RIM.side),
      clientHeight / (lines + RIM.top + RIM.bottom),
    );
    const following = Math.max(38, Math.min(64, Math.min(clientWidth, clientHeight) / 9));
    this.scale = Math.min(2, devicePixelRatio);
    const size = close?.tile ?? (fitting >= SMALLEST ? Math.min(fitting, LARGEST) : following);
    this.tile = Math.floor(this.scale * size);
    [this.width, this.height] = [Math.round(clientWidth * this.scale), Math.round(clientHeight * this.scale)];

    const eye = (this.#eye ??= { ...focus });
    eye.x += (focus.x - eye.x) * ease;
    eye.y += (focus.y - eye.y) * ease;
    this.left = this.#edge(eye.x, -RIM.side, columns + RIM.side, this.width);
    const [top, bottom] = [close?.insets.top, close?.insets.bottom].map((it = 0) =>
      Math.round(it * this.scale),
    );
    this.#insets = { top, bottom };
    this.top = this.#edge(eye.y, -RIM.top, lines + RIM.bottom, this.height - top - bottom) - top;
  }

  /** Be at the next focus at once, instead of gliding there. */
  cut() {
    this.#eye = null;
  }

  /**
   * @template {Tile} T
   * @param {T[]} things
   */
  inView(things) {
    const { x0, y0, x1, y1 } = this.view;
    return things.filter(({ x, y }) => x >= x0 && x < x1 && y >= y0 && y < y1);
  }

  /** The tiles that are at least partly in view, with one to spare. */
  get view() {
    const { tile, left, top, width, height } = this;
    const [x0, y0] = [Math.floor(left / tile) - 1, Math.floor(top / tile) - 1];
    return { x0, y0, x1: Math.ceil((left + width) / tile) + 1, y1: Math.ceil((top + height) / tile) + 1 };
  }

  /** In tiles: the part of the map that is in view and under no control. */
  get clear() {
    const { tile, left, top, width, height } = this;
    const [above, below] = [top + this.#insets.top, top + height - this.#insets.bottom];
    return { left: left / tile, right: (left + width) / tile, top: above / tile, bottom: below / tile };
  }

  /**
   * In tiles, with fractions.
   * @param {number} x in CSS pixels from the canvas's corner
   * @param {number} y
   */
  pointAt(x, y) {
    return { x: (x * this.scale + this.left) / this.tile, y: (y * this.scale + this.top) / this.tile };
  }

  /**
   * @param {number} x in CSS pixels from the canvas's corner
   * @param {number} y
   * @returns {Tile}
   */
  tileAt(x, y) {
    const point = this.pointAt(x, y);
    return { x: Math.floor(point.x), y: Math.floor(point.y) };
  }

  /**
   * The middle of a tile, in CSS pixels from the canvas's corner.
   * @param {Tile} at
   */
  pointOf({ x, y }) {
    const { scale, tile } = this;
    return { x: ((x + 0.5) * tile - this.left) / scale, y: ((y + 0.5) * tile - this.top) / scale };
  }

  /**
   * @param {number} eye
   * @param {number} low
   * @param {number} high
   * @param {number} span
   */
  #edge(eye, low, high, span) {
    const [least, most] = [low * this.tile, high * this.tile - span];
    const wanted = (eye + 0.5) * this.tile - span / 2;
    return Math.round(most <= least ? (least + most) / 2 : Math.max(least, Math.min(most, wanted)));
  }
}
