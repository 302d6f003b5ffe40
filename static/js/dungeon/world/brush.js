import { sprite } from "../../shared/art.js";

/** @import { Camera } from "./camera.js" */

export const INK = "#1a1220";
export const GOLD = "#f0b84a";
export const PARCHMENT = "#f1e3c3";

/** Draws in tiles rather than pixels. */
export class Brush {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   */
  constructor(pen, { tile, scale, left, top, width }) {
    this.bounds = { left: left / tile, right: (left + width) / tile, top: top / tile };
    this.pen = pen;
    this.tile = tile;
    /** In tiles: the smallest type that can be read. */
    this.legible = (10.5 * scale) / tile;
  }

  /**
   * A square picture, standing on a point.
   * @param {string} name
   * @param {number} x
   * @param {number} y
   * @param {{size?: number, facing?: number, tilt?: number, squash?: number, alpha?: number, tint?: string}} [how]
   */
  picture(name, x, y, { size = 1, facing = 1, tilt = 0, squash = 0, alpha = 1, tint } = {}) {
    const { pen, tile } = this;
    // A few sizes are kept, since scaling by much more than two looks coarse.
    const picture = sprite(name, size < 0.5 ? Math.ceil(tile / 2) : size < 1.75 ? tile : 3 * tile, tint);
    if (!picture) return;
    pen.save();
    pen.globalAlpha *= alpha;
    pen.translate(x * tile, y * tile);
    pen.rotate(tilt);
    pen.scale(facing * size * (1 + squash), size * (1 - squash));
    pen.drawImage(picture, -tile / 2, -tile * 0.94, tile, tile);
    pen.restore();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width half of it
   * @param {number} height half of it
   * @param {{fill?: string, stroke?: string, line?: number}} how
   */
  oval(x, y, width, height, how) {
    const { pen, tile } = this;
    pen.beginPath();
    pen.ellipse(x * tile, y * tile, width * tile, height * tile, 0, 0, 2 * Math.PI);
    this.finish(how);
  }

  /**
   * A rounded box around a point.
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {{fill?: string, stroke?: string, line?: number}} how
   */
  box(x, y, width, height, how) {
    const { pen, tile } = this;
    pen.beginPath();
    pen.roundRect((x - width / 2) * tile, (y - height / 2) * tile, width * tile, height * tile, 0.07 * tile);
    this.finish(how);
  }

  /** @param {{fill?: string, stroke?: string, line?: number}} how */
  finish({ fill, stroke, line = 0.03 }) {
    const { pen } = this;
    if (fill) Object.assign(pen, { fillStyle: fill }).fill();
    if (stroke) Object.assign(pen, { strokeStyle: stroke, lineWidth: line * this.tile }).stroke();
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} size
   * @param {string} colour
   */
  text(text, x, y, size, colour) {
    const { pen, tile } = this;
    this.#font(size);
    if (colour !== INK) {
      Object.assign(pen, {
        strokeStyle: INK,
        lineWidth: Math.max(size, this.legible) * tile * 0.26,
        lineJoin: "round",
      });
      pen.strokeText(text, x * tile, y * tile);
    }
    pen.fillStyle = colour;
    pen.fillText(text, x * tile, y * tile);
  }

  /**
   * @param {string} text
   * @param {number} size
   */
  widthOf(text, size) {
    this.#font(size);
    return this.pen.measureText(text).width / this.tile;
  }

  /**
   * The nearest point at which a box of this size is wholly on the canvas.
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  inside(x, y, width, height) {
    const { left, right, top } = this.bounds;
    return [Math.max(left + width / 2, Math.min(right - width / 2, x)), Math.max(top + height / 2, y)];
  }

  /** @param {number} size */
  #font(size) {
    const font = `bold ${Math.round(Math.max(size, this.legible) * this.tile)}px system-ui, sans-serif`;
    Object.assign(this.pen, { font, textAlign: "center", textBaseline: "middle" });
  }
}
