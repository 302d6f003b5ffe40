// Without a GPU, text, curves and scaled pictures are slow, and copying a picture to whole pixels is quick.
// So whatever is drawn often is painted once, at its size, and then copied.
import { forgetSprites, sheet, sprite } from "../../../shared/art.js";
import { Brush, INK } from "../brush.js";
import { MOTIFS } from "./motifs.js";

/** @import { Camera } from "../camera.js" */
/** @import { Motif, Part } from "./motifs.js" */
/** @typedef {{alpha?: number, scale?: number, turn?: number, squash?: number}} Manner */

/** Damage numbers keep adding to them, so past this many the oldest is dropped. */
const STAMPS_KEPT = 1500;
/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();
let stampedFor = 0;

export class Painter extends Brush {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   */
  constructor(pen, camera) {
    super(pen, camera);
    this.view = camera.view;
    if (stampedFor === camera.tile) return;
    stampedFor = camera.tile;
    stamps.clear();
    forgetSprites();
  }

  /**
   * A picture that is painted once for each key.
   * @param {string} key
   * @param {number} width in tiles
   * @param {number} height
   * @param {(pen: CanvasRenderingContext2D) => void} paint draws in tiles, around the middle
   */
  once(key, width, height, paint) {
    let known = stamps.get(key);
    if (!known) {
      const pen = sheet(Math.ceil(width * this.tile), Math.ceil(height * this.tile));
      pen.setTransform(this.tile, 0, 0, this.tile, pen.canvas.width / 2, pen.canvas.height / 2);
      paint(pen);
      if (stamps.size >= STAMPS_KEPT) stamps.delete(stamps.keys().next().value ?? "");
      stamps.set(key, (known = pen.canvas));
    }
    return known;
  }

  /**
   * A picture around a point.
   * @param {HTMLCanvasElement | null} picture null while it loads
   * @param {number} x
   * @param {number} y
   * @param {Manner} [manner]
   */
  stamp(picture, x, y, { alpha = 1, scale = 1, turn = 0, squash = 0 } = {}) {
    if (!picture || alpha <= 0 || scale <= 0) return;
    const { pen, tile } = this;
    const { width, height } = picture;
    const before = pen.globalAlpha;
    if (alpha < 1) pen.globalAlpha = before * alpha;
    if (scale === 1 && !turn && !squash) {
      pen.drawImage(picture, Math.round(x * tile - width / 2), Math.round(y * tile - height / 2));
    } else {
      pen.save();
      pen.translate(x * tile, y * tile);
      pen.rotate(turn);
      pen.scale(scale * (1 + squash), scale * (1 - squash));
      pen.drawImage(picture, -width / 2, -height / 2);
      pen.restore();
    }
    if (alpha < 1) pen.globalAlpha = before;
  }

  /**
   * A piece of art around a point.
   * @param {string} name
   * @param {number} x
   * @param {number} y
   * @param {number} size one of a few, since each is kept. `manner.scale` is for animation
   * @param {Manner} [manner]
   */
  art(name, x, y, size, manner) {
    this.stamp(sprite(name, Math.round(size * this.tile)), x, y, manner);
  }

  /**
   * @param {Motif} name
   * @param {string} colour
   * @param {number} x
   * @param {number} y
   * @param {number} size as for `art`
   * @param {Manner} [manner]
   */
  motif(name, colour, x, y, size, manner) {
    const picture = this.once(`${name} ${colour} ${size}`, size, size, (pen) => {
      pen.scale(size / 34, size / 34);
      pen.lineJoin = pen.lineCap = "round";
      for (const [outline, fill, style] of /** @type {Part[]} */ (MOTIFS[name])) {
        const path = new Path2D(outline);
        Object.assign(pen, { strokeStyle: INK, lineWidth: style === "line" ? 3.8 : 2.6 });
        if (style !== "bare") pen.stroke(path);
        Object.assign(pen, { fillStyle: fill || colour, strokeStyle: fill || colour, lineWidth: 1.8 });
        if (style === "line") pen.stroke(path);
        else pen.fill(path);
      }
    });
    this.stamp(picture, x, y, manner);
  }

  /**
   * A soft round light.
   * @param {string} colour as #rrggbb
   * @param {number} x
   * @param {number} y
   * @param {number} radius as `size` for `art`
   * @param {number} alpha
   * @param {GlobalCompositeOperation} [blend]
   */
  glow(colour, x, y, radius, alpha, blend = "lighter") {
    const picture = this.once(`glow ${colour} ${radius}`, 2 * radius, 2 * radius, (pen) => {
      const falloff = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
      ["ff", "b0", "58", "1c", "00"].forEach((level, n) => falloff.addColorStop(n / 4, colour + level));
      pen.fillStyle = falloff;
      pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
    });
    this.pen.globalCompositeOperation = blend;
    this.stamp(picture, x, y, { alpha });
    this.pen.globalCompositeOperation = "source-over";
  }

  /**
   * A ring that lies on the ground.
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   * @param {{fill?: string, stroke?: string, dashed?: boolean}} how
   */
  footing(x, y, radius, { fill, stroke, dashed }) {
    const key = `footing ${radius} ${fill} ${stroke} ${dashed}`;
    const picture = this.once(key, 2 * radius + 0.12, 0.8 * radius + 0.12, (pen) => {
      pen.ellipse(0, 0, radius, 0.4 * radius, 0, 0, 2 * Math.PI);
      if (fill) Object.assign(pen, { fillStyle: fill }).fill();
      if (dashed) pen.setLineDash([0.14, 0.09]);
      if (stroke) Object.assign(pen, { strokeStyle: stroke, lineWidth: 0.055 }).stroke();
    });
    this.stamp(picture, x, y);
  }

  /**
   * Outlined text around a point, or text on a plate.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} size
   * @param {string} colour
   * @param {Manner & {plate?: string, round?: boolean}} [manner]
   */
  label(text, x, y, size, colour, manner = {}) {
    const { plate, round } = manner;
    const height = Math.max(size, this.legible);
    const key = `label ${text} ${size} ${colour} ${plate} ${round}`;
    const width = stamps.has(key) ? 0 : Math.max(height * 1.3, this.widthOf(text, size) + height * 0.55);
    const picture = this.once(key, width + 0.06, height * 1.5, (pen) => {
      if (plate) {
        pen.roundRect(-width / 2, -height * 0.65, width, height * 1.3, round ? height : 0.06);
        Object.assign(pen, { fillStyle: plate, strokeStyle: colour, lineWidth: 0.025 }).fill();
        pen.stroke();
      }
      pen.scale(1 / this.tile, 1 / this.tile);
      const pixels = Math.round(height * this.tile);
      Object.assign(pen, { font: `bold ${pixels}px system-ui, sans-serif`, lineWidth: pixels * 0.28 });
      Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
      Object.assign(pen, { strokeStyle: INK, fillStyle: colour });
      if (!plate) pen.strokeText(text, 0, pixels * 0.06);
      pen.fillText(text, 0, pixels * 0.06);
    });
    const half = picture.width / this.tile / 2;
    const { left, right } = this.bounds;
    // A label whose owner is in view is kept whole.
    const inside = x < left || x > right ? x : Math.max(left + half, Math.min(right - half, x));
    this.stamp(picture, inside, y, manner);
  }

  /**
   * A rectangle from its corner, on whole pixels.
   * @param {string} colour
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  rect(colour, x, y, width, height) {
    const { pen, tile } = this;
    const [left, top] = [Math.round(x * tile), Math.round(y * tile)];
    pen.fillStyle = colour;
    pen.fillRect(left, top, Math.round((x + width) * tile) - left, Math.round((y + height) * tile) - top);
  }

  /**
   * Break text at spaces into lines of about this many tiles.
   * @param {string} text
   * @param {number} size
   * @param {number} width
   */
  wrap(text, size, width) {
    const letters = Math.round(width / (0.58 * Math.max(size, this.legible)));
    return text.match(new RegExp(`\\S(?:.{0,${letters - 1}}(?=\\s|$)|.{0,${letters - 1}})`, "gu")) ?? [];
  }
}
