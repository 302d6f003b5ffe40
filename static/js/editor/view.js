import { sizeOf } from "./blueprint.js";

/** @import { Tile } from "./blueprint.js" */

// A tile's side, in CSS pixels.
const [SMALLEST, LARGEST, LARGEST_FITTED] = [1, 128, 64];

/** Which part of a map is on a canvas. Lengths are in device pixels, and points in CSS pixels. */
export class View {
  width = 0;
  height = 0;
  scale = 1;
  /** Whether the whole map is kept in view. Zooming or panning ends that. */
  fitted = true;
  /** The side of a tile before rounding, so that a slow pinch adds up. */
  #zoom = 32;
  /** The place on the map, in tiles, that is in the middle of the canvas. */
  #eye = { x: 0, y: 0 };

  /** Whole, or there would be seams between tiles. */
  get tile() {
    return Math.max(1, Math.floor(this.#zoom * this.scale));
  }

  get left() {
    return Math.round(this.#eye.x * this.tile - this.width / 2);
  }

  get top() {
    return Math.round(this.#eye.y * this.tile - this.height / 2);
  }

  /** @param {HTMLCanvasElement} canvas @param {string[]} rows */
  aim({ clientWidth, clientHeight }, rows) {
    const { width, height } = sizeOf({ rows });
    this.scale = Math.min(2, devicePixelRatio);
    [this.width, this.height] = [Math.round(clientWidth * this.scale), Math.round(clientHeight * this.scale)];
    if (this.fitted) {
      this.#zoom = Math.min(LARGEST_FITTED, clientWidth / (width + 1), clientHeight / (height + 1));
      this.#eye = { x: width / 2, y: height / 2 };
    }
    // The map can never be lost off the edge.
    const { x, y } = this.#eye;
    this.#eye = { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    const side = this.tile / this.scale;
    this.#eye = { x: this.#eye.x - dx / side, y: this.#eye.y - dy / side };
    this.fitted = false;
  }

  /** @param {number} factor @param {Tile} [point] which stays where it is */
  zoom(factor, point = { x: this.width / this.scale / 2, y: this.height / this.scale / 2 }) {
    const [dx, dy] = [this.width / this.scale / 2 - point.x, this.height / this.scale / 2 - point.y];
    this.pan(dx, dy);
    this.#zoom = Math.max(SMALLEST, Math.min(LARGEST, this.#zoom * factor));
    this.pan(-dx, -dy);
  }

  /** Pan just enough to show a tile. @param {Tile} tile */
  reveal(tile) {
    const { x, y } = this.pointOf(tile);
    const margin = this.tile / this.scale;
    /** @param {number} at @param {number} span */
    const short = (at, span) => Math.max(margin, Math.min(span / this.scale - margin, at)) - at;
    if (!this.fitted) this.pan(short(x, this.width), short(y, this.height));
  }

  /** Go to a tile, near enough to see it well. @param {Tile} tile */
  visit({ x, y }) {
    if (this.fitted && this.#zoom >= 24) return;
    [this.#eye, this.#zoom, this.fitted] = [{ x: x + 0.5, y: y + 0.5 }, Math.max(32, this.#zoom), false];
  }

  /** @param {Tile} point @returns {Tile} */
  tileAt({ x, y }) {
    const { scale, tile } = this;
    return { x: Math.floor((x * scale + this.left) / tile), y: Math.floor((y * scale + this.top) / tile) };
  }

  /** The middle of a tile. @param {Tile} at */
  pointOf({ x, y }) {
    const { scale, tile } = this;
    return { x: ((x + 0.5) * tile - this.left) / scale, y: ((y + 0.5) * tile - this.top) / scale };
  }
}
