// Torchlight: a small map of light, stretched over the terrain and multiplied with it.
import { sheet } from "../../shared/art.js";
import { chance } from "./terrain.js";

/** @import { Tile } from "../state.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Theme } from "./themes.js" */
/** @typedef {Tile & {radius: number, strength: number}} Lamp */

const COARSENESS = 8;
const FIREFLIES = 5;
const darkness = sheet(1, 1);
/** @type {Map<Theme, HTMLCanvasElement>} */
const glows = new Map();

/** @param {Theme} theme */
function glowOf(theme) {
  const known = glows.get(theme);
  if (known) return known;
  const pen = sheet(64, 64);
  const falloff = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
  for (const at of [0, 0.25, 0.5, 0.75, 1])
    falloff.addColorStop(at, `rgb(${theme.glow} / ${(1 - at) ** 1.5})`);
  pen.fillStyle = falloff;
  pen.fillRect(0, 0, 64, 64);
  glows.set(theme, pen.canvas);
  return pen.canvas;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Pick<Camera, "tile" | "left" | "top" | "width" | "height">} camera
 * @param {Theme} theme
 * @param {Lamp[]} lamps
 */
export function drawLight(pen, { tile, left, top, width, height }, theme, lamps) {
  const [columns, rows] = [Math.ceil(width / COARSENESS), Math.ceil(height / COARSENESS)];
  if (darkness.canvas.width !== columns || darkness.canvas.height !== rows) {
    Object.assign(darkness.canvas, { width: columns, height: rows });
  }
  darkness.save();
  darkness.fillStyle = theme.ambient;
  darkness.fillRect(0, 0, columns, rows);
  darkness.globalCompositeOperation = "lighter";
  darkness.setTransform(tile / COARSENESS, 0, 0, tile / COARSENESS, -left / COARSENESS, -top / COARSENESS);
  for (const { x, y, radius, strength } of lamps) {
    darkness.globalAlpha = strength;
    darkness.drawImage(glowOf(theme), x - radius, y - radius, 2 * radius, 2 * radius);
  }
  darkness.restore();
  pen.globalCompositeOperation = "multiply";
  pen.drawImage(darkness.canvas, left, top, columns * COARSENESS, rows * COARSENESS);
  pen.globalCompositeOperation = "source-over";
}

/**
 * From -1 to 1, and different for each torch.
 * @param {Tile} torch
 * @param {number} time
 */
export function flicker({ x, y }, time) {
  const phase = chance(x, y, 5) * 100;
  return 0.6 * Math.sin(time / 130 + phase) + 0.4 * Math.sin(time / 57 + 2 * phase);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} tile
 * @param {Theme} theme
 * @param {Tile} torch
 * @param {number} time
 */
export function drawFlame(pen, tile, theme, torch, time) {
  pen.save();
  pen.translate((torch.x + 0.5) * tile, (torch.y + 0.6) * tile);
  pen.scale(tile, tile);
  const drift = time / 1000 + chance(torch.x, torch.y, 6) * 100;
  if (theme.torch === "fireflies") drawFireflies(pen, theme, drift);
  else if (theme.torch === "wisp") drawWisp(pen, theme, drift);
  else drawFire(pen, theme, flicker(torch, time));
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {Theme} theme @param {number} drift in seconds */
function drawFireflies(pen, theme, drift) {
  pen.globalCompositeOperation = "lighter";
  for (let n = 0; n < FIREFLIES; n++) {
    const x = 0.55 * Math.sin(drift * (0.4 + 0.09 * n) + 2.4 * n);
    const y = 0.3 * Math.sin(drift * (0.9 - 0.11 * n) + 1.7 * n);
    pen.globalAlpha = 0.65 + 0.35 * Math.sin(drift * 2 + 4 * n);
    pen.drawImage(glowOf(theme), x - 0.15, y - 0.15, 0.3, 0.3);
    pen.fillStyle = theme.flame[n % 3];
    pen.beginPath();
    pen.arc(x, y, 0.026, 0, 2 * Math.PI);
    pen.fill();
  }
}

/**
 * A slow flame that floats in a bank of mist.
 * @param {CanvasRenderingContext2D} pen @param {Theme} theme @param {number} drift in seconds
 */
function drawWisp(pen, theme, drift) {
  pen.globalAlpha = 0.22;
  pen.drawImage(glowOf(theme), 0.6 * Math.sin(drift / 3) - 1.8, -0.1, 3.6, 1);
  pen.translate(0.12 * Math.sin(drift * 0.8), 0.06 * Math.sin(drift * 1.7) - 0.04);
  pen.scale(1.25, 0.95);
  drawFire(pen, theme, 1.6 * Math.sin(drift * 3));
}

/** @param {CanvasRenderingContext2D} pen @param {Theme} theme @param {number} waver */
function drawFire(pen, theme, waver) {
  pen.globalCompositeOperation = "lighter";
  pen.globalAlpha = 0.42 + 0.06 * waver;
  pen.drawImage(glowOf(theme), -0.7, -0.8, 1.4, 1.4);
  pen.globalCompositeOperation = "source-over";
  pen.globalAlpha = 1;
  for (const [colour, size] of /** @type {const} */ ([
    [theme.flame[0], 1],
    [theme.flame[1], 0.68],
    [theme.flame[2], 0.36],
  ])) {
    const [girth, tip] = [0.17 * size, -(0.33 + 0.035 * waver) * size];
    pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.bezierCurveTo(-girth, 0, -girth * 0.5, tip * 0.55, 0.035 * waver, tip);
    pen.bezierCurveTo(girth * 0.4, tip * 0.55, girth, 0, 0, 0);
    pen.fill();
  }
}
