// Figures with their shadow and their statuses, each put together once, so that one costs one copy a frame.
import { sheet } from "../../shared/art.js";
import { BOSS, ENEMIES, STATUS } from "../state.js";
import { INK, TURN } from "./painter.js";

/** @import { Painter } from "./painter.js" */

/** By kind of enemy. */
export const SIZES = [54, 62, 88, 60, 80, 60, 104, 50, 124];
const HER_SIZE = 64;
/** By index in the party. */
export const HOODS = [
  ...["#e8413f", "#4f9dff", "#ffc933", "#b877ff", "#2fd6c0"],
  ...["#ff8ccb", "#ff8a30", "#f2f2f2", "#a5e03a"],
];
export const HER_POSES = ["1", "2", "3", "4", "idle", "throw", "fallen"];
const POSES = ["1", "2", "3", "howl", "idle", "chop", "throw", "whistle", "fallen"];
/** Of a figure's picture, the share that is above its place. Its feet are a little below. */
export const ANCHOR = 0.66;
const MARGIN = 0.14;

/** The first that applies. @type {[number, string][]} */
const TINTS = [
  [STATUS.struck, "#ffffffd0"],
  [STATUS.frozen, "#8fdcff99"],
  [STATUS.charmed, "#ff7ac880"],
  [STATUS.burning, "#ff7a2055"],
  [STATUS.blighted, "#6fd8205c"],
  [STATUS.roused, "#ff202028"],
];

/**
 * @param {Painter} painter
 * @param {number} kind
 * @param {string} pose
 * @param {boolean} left
 * @param {number} statuses
 */
export function enemyFigure(painter, kind, pose, left, statuses = 0) {
  const beat = POSES.indexOf(pose);
  return painter.keep(((kind * 16 + beat) * 2 + Number(left)) * 128 + statuses, () => {
    const pen = figure(painter.art(`figures/${ENEMIES[kind]}-${pose}`, SIZES[kind]), left, statuses);
    if (pen) adorn(painter, pen, SIZES[kind], kind === BOSS ? statuses & ~STATUS.frozen : statuses, beat);
    return pen && pen.canvas;
  });
}

/**
 * @param {Painter} painter
 * @param {number} index
 * @param {string} pose
 * @param {boolean} left
 */
export function herFigure(painter, index, pose, left, struck = false) {
  return painter.keep(`hood ${index} ${pose} ${left} ${struck}`, () => {
    const pen = figure(painter.art(`figures/red-hood-${pose}`, HER_SIZE), left, struck ? STATUS.struck : 0);
    if (pen && index) dye(pen, HOODS[index]);
    return pen && pen.canvas;
  });
}

/**
 * @param {HTMLCanvasElement | null} body
 * @param {boolean} left
 * @param {number} statuses
 */
function figure(body, left, statuses) {
  if (!body) return null;
  const [size, margin] = [body.width, Math.round(body.width * MARGIN)];
  const pen = sheet(size, size + margin);
  if (left) pen.setTransform(-1, 0, 0, 1, size, 0);
  pen.drawImage(body, 0, margin);
  pen.resetTransform();
  pen.globalCompositeOperation = "source-atop";
  pen.fillStyle = TINTS.find(([status]) => statuses & status)?.[1] ?? "#0000";
  pen.fillRect(0, 0, size, size + margin);
  pen.globalCompositeOperation = "destination-over";
  pen.beginPath();
  pen.ellipse(size / 2, margin + size * 0.88, size * 0.36, size * 0.09, 0, 0, TURN);
  if (statuses & STATUS.slowed) {
    Object.assign(pen, { strokeStyle: "#7ff0dc", lineWidth: size / 18 });
    pen.stroke();
  }
  pen.fillStyle = "#0b071055";
  pen.fill();
  pen.globalCompositeOperation = "source-over";
  return pen;
}

/**
 * Each status has a shape as well as a colour.
 * @param {Painter} painter
 * @param {CanvasRenderingContext2D} pen
 * @param {number} size
 * @param {number} statuses
 * @param {number} beat
 */
function adorn(painter, pen, size, statuses, beat) {
  const { width } = pen.canvas;
  /** @type {(name: string, share: number, x: number, y: number, angle?: number) => void} */
  const put = (name, share, x, y, angle = 0) => {
    const picture = painter.art(`things/${name}`, size * share);
    pen.translate(x * width, y * width);
    pen.rotate(angle);
    if (picture) pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
    pen.resetTransform();
  };
  const sway = (beat % 3) * 0.05;
  Object.assign(pen, { strokeStyle: INK, lineWidth: painter.scale * 1.2, lineCap: "round" });
  if (statuses & STATUS.burning) {
    put("fireball", 0.5, 0.36, 0.34 - sway, TURN / 4);
    put("fireball", 0.36, 0.62, 0.3 + sway, TURN / 4);
  }
  if (statuses & STATUS.blighted) {
    pen.fillStyle = "#b6f24a";
    for (const bubble of [0, 1, 2]) {
      pen.beginPath();
      const rise = ((bubble + beat) % 3) * 0.1;
      pen.arc(width * (0.24 + bubble * 0.2), width * (0.4 - rise), width * (0.04 + rise / 6), 0, TURN);
      pen.fill();
      pen.stroke();
    }
  }
  if (statuses & STATUS.roused) {
    Object.assign(pen, { strokeStyle: "#ff4a3d", lineWidth: painter.scale * 2 });
    pen.beginPath();
    for (const aside of [-1, 0, 1]) {
      pen.moveTo(width * (0.5 + aside * 0.1), width * 0.28);
      pen.lineTo(width * (0.5 + aside * 0.15), width * (0.16 + sway / 2));
    }
    pen.stroke();
  }
  if (statuses & STATUS.charmed) put("heart", 0.4, 0.5, 0.2 + sway / 2);
  pen.globalAlpha = 0.62;
  if (statuses & STATUS.frozen) put("ice-block", 0.98, 0.5, 0.64);
}

/**
 * Turn the red of her cloak into a friend's colour.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 */
function dye(pen, colour) {
  const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const { data } = image;
  const parts = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  for (let at = 0; at < data.length; at += 4) {
    const red = data[at];
    if (red > 70 && data[at + 1] < red * 0.52 && data[at + 2] < red * 0.55)
      parts.forEach((part, channel) => (data[at + channel] = (part * red) / 230));
  }
  pen.putImageData(image, 0, 0);
}
