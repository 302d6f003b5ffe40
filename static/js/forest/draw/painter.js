// The canvas and its camera. It takes places and sizes in the world's units.
import { forgetSprites, sheet, sprite } from "../../shared/art.js";
import { CELL } from "../state.js";

/** @import { Point } from "../state.js" */
/** @typedef {HTMLCanvasElement | null} Picture null while its art loads */

export const TURN = 2 * Math.PI;
export const INK = "#1a1220";

/** The longer side shows this much: at most "the screen" of the rules, and less where she would be tiny. */
const [WIDE_SPAN, NARROW_SPAN] = [1280, 1120];
/** The shorter side shows this much if it can: as far as her stone flies, each way. */
const LEAST_ACROSS = 620;
const MOST_PIXELS = 2.6e6;
const MOST_KEPT = 1500;

export class Painter {
  /** The canvas's pixels to a unit, and to a CSS pixel. */
  scale = 1;
  density = 1;
  left = 0;
  top = 0;
  /** @type {Map<string | number, HTMLCanvasElement>} */
  #kept = new Map();
  #font = getComputedStyle(document.body).fontFamily;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  }

  /** @returns {boolean} whether the scale has changed */
  fit() {
    const { canvas, scale } = this;
    const [width, height] = [canvas.clientWidth || 1, canvas.clientHeight || 1];
    this.density = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (width * height)));
    [canvas.width, canvas.height] = [Math.round(width * this.density), Math.round(height * this.density)];
    const [long, short] = [Math.max(width, height), Math.min(width, height)];
    const wanted = long < 1000 ? Math.max(NARROW_SPAN, (LEAST_ACROSS * long) / short) : WIDE_SPAN;
    const span = Math.min(WIDE_SPAN, wanted);
    // A cell is a whole number of pixels, so that the ground's chunks meet without a seam.
    this.scale = Math.ceil((CELL * Math.max(canvas.width, canvas.height)) / span) / CELL;
    if (this.scale === scale) return false;
    forgetSprites();
    this.#kept.clear();
    return true;
  }

  /**
   * The two are rounded apart, so that whoever is followed does not tremble by a pixel.
   * @param {Point} at
   * @param {Point} offset of `at` from the middle
   */
  look(at, offset) {
    const { scale, canvas } = this;
    this.left = Math.round(at.x * scale) - Math.round(offset.x * scale + canvas.width / 2);
    this.top = Math.round(at.y * scale) - Math.round(offset.y * scale + canvas.height / 2);
  }

  /** What is in view. */
  get bounds() {
    const { scale, canvas } = this;
    const [left, top] = [this.left / scale, this.top / scale];
    return { left, top, right: left + canvas.width / scale, bottom: top + canvas.height / scale };
  }

  /** @param {number} x */
  x(x) {
    return Math.round(x * this.scale) - this.left;
  }

  /** @param {number} y */
  y(y) {
    return Math.round(y * this.scale) - this.top;
  }

  /**
   * @param {string} name under static/art/forest
   * @param {number} width
   */
  art(name, width) {
    return sprite(`forest/${name}`, Math.round(width * this.scale));
  }

  /**
   * A picture that is made once for this scale.
   * @param {string | number} key
   * @param {() => Picture} make
   */
  keep(key, make) {
    let picture = this.#kept.get(key) ?? null;
    if (!picture && (picture = make())) {
      if (this.#kept.size > MOST_KEPT) this.#kept.clear();
      this.#kept.set(key, picture);
    }
    return picture;
  }

  /**
   * @param {string} colour as #rrggbb
   * @param {number} radius
   */
  haze(colour, radius) {
    return this.keep(`haze ${colour} ${radius}`, () => {
      const half = Math.ceil(radius * this.scale);
      const pen = sheet(2 * half, 2 * half);
      const fade = pen.createRadialGradient(half, half, 0, half, half, half);
      ["ff", "c0", "48", "00"].forEach((alpha, stop) => fade.addColorStop(stop / 3, colour + alpha));
      pen.fillStyle = fade;
      pen.fillRect(0, 0, 2 * half, 2 * half);
      return pen.canvas;
    });
  }

  /**
   * @param {string} text
   * @param {string} colour
   * @param {number} size in CSS pixels
   */
  label(text, colour, size) {
    return this.keep(`label ${colour} ${size} ${text}`, () => {
      const height = size * this.density;
      const font = (this.pen.font = `bold ${height}px ${this.#font}`);
      const pen = sheet(Math.ceil(this.pen.measureText(text).width + height / 2), Math.ceil(height * 1.6));
      Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
      Object.assign(pen, { lineWidth: height / 4, strokeStyle: INK, fillStyle: colour });
      pen.strokeText(text, pen.canvas.width / 2, pen.canvas.height / 2);
      pen.fillText(text, pen.canvas.width / 2, pen.canvas.height / 2);
      return pen.canvas;
    });
  }

  /**
   * The quick way: pixel for pixel.
   * @param {Picture} picture
   * @param {number} x
   * @param {number} y
   * @param {number} [alpha]
   * @param {number} [anchor] the share of its height that is above `y`
   */
  stamp(picture, x, y, alpha = 1, anchor = 0.5) {
    if (!picture || alpha <= 0) return;
    const { width, height } = picture;
    const [left, top] = [this.x(x) - (width >> 1), this.y(y) - Math.round(height * anchor)];
    if (left > this.canvas.width || top > this.canvas.height || left < -width || top < -height) return;
    this.pen.globalAlpha = Math.min(1, alpha);
    this.pen.drawImage(picture, left, top);
  }

  /**
   * @param {Picture} picture
   * @param {number} x
   * @param {number} y
   * @param {{angle?: number, grow?: number, alpha?: number}} how
   */
  turned(picture, x, y, { angle = 0, grow = 1, alpha = 1 }) {
    if (!picture || alpha <= 0) return;
    const [cos, sin] = [Math.cos(angle) * grow, Math.sin(angle) * grow];
    this.pen.globalAlpha = Math.min(1, alpha);
    this.pen.setTransform(cos, sin, -sin, cos, this.x(x), this.y(y));
    this.pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
    this.pen.resetTransform();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   * @param {string} colour
   * @param {{alpha?: number, width?: number, from?: number, share?: number}} how with no width it is filled
   */
  circle(x, y, radius, colour, { alpha = 1, width = 0, from = -TURN / 4, share = 1 }) {
    this.pen.beginPath();
    this.pen.arc(this.x(x), this.y(y), Math.max(0, radius) * this.scale, from, from + TURN * share);
    this.#finish(colour, width, alpha, "round");
  }

  /**
   * @param {Point[]} points
   * @param {string} colour
   * @param {{alpha?: number, width?: number, cap?: CanvasLineCap}} how with no width it is filled
   */
  line(points, colour, { alpha = 1, width = 0, cap = "round" }) {
    this.pen.beginPath();
    for (const { x, y } of points) this.pen.lineTo(this.x(x), this.y(y));
    this.#finish(colour, width, alpha, cap);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} share
   * @param {string} colour
   */
  bar(x, y, width, share, colour) {
    const { pen, scale } = this;
    const [left, top, edge] = [this.x(x - width / 2), this.y(y), Math.round(scale)];
    pen.globalAlpha = 1;
    pen.fillStyle = INK;
    pen.fillRect(left - edge, top - edge, Math.round(width * scale) + 2 * edge, 6 * edge);
    pen.fillStyle = colour;
    pen.fillRect(left, top, Math.round(width * scale * share), 4 * edge);
  }

  /**
   * @param {string} colour
   * @param {number} alpha
   */
  wash(colour, alpha) {
    if (alpha <= 0) return;
    Object.assign(this.pen, { fillStyle: colour, globalAlpha: Math.min(1, alpha) });
    this.pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
  }

  /**
   * @param {string} colour
   * @param {number} width
   * @param {number} alpha
   * @param {CanvasLineCap} cap
   */
  #finish(colour, width, alpha, cap) {
    const { pen } = this;
    pen.globalAlpha = Math.min(1, Math.max(0, alpha));
    pen.fillStyle = pen.strokeStyle = colour;
    if (!width) return pen.fill();
    [pen.lineWidth, pen.lineCap, pen.lineJoin] = [width * this.scale, cap, "round"];
    pen.stroke();
  }
}

/**
 * A number from 0 to 1 that is always the same for the same three.
 * @param {number} a
 * @param {number} b
 * @param {number} [c]
 */
export function scatter(a, b, c = 0) {
  let mixed = Math.imul(a, 374761393) + Math.imul(b, 668265263) + Math.imul(c, 1442695041);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 1274126177);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/**
 * @param {Point} from
 * @param {number} angle
 * @param {number} length
 */
export function along(from, angle, length) {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}
