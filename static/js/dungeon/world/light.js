// Torchlight: a small map of light, stretched over the terrain and multiplied with it.
import { sheet } from "../../shared/art.js";
import { chance } from "./terrain.js";

/** @import { Tile } from "../state.js" */
/** @import { Camera } from "./camera.js" */
/** @typedef {Tile & {radius: number, strength: number}} Lamp */

const COARSENESS = 8;
const AMBIENT = "#6c6592";
const darkness = sheet(1, 1);
const glow = sheet(64, 64);
const falloff = glow.createRadialGradient(32, 32, 0, 32, 32, 32);
for (const at of [0, 0.25, 0.5, 0.75, 1]) falloff.addColorStop(at, `rgb(255 196 112 / ${(1 - at) ** 1.5})`);
glow.fillStyle = falloff;
glow.fillRect(0, 0, 64, 64);

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Lamp[]} lamps
 */
export function drawLight(pen, { tile, left, top, width, height }, lamps) {
  const [columns, rows] = [Math.ceil(width / COARSENESS), Math.ceil(height / COARSENESS)];
  if (darkness.canvas.width !== columns || darkness.canvas.height !== rows) {
    Object.assign(darkness.canvas, { width: columns, height: rows });
  }
  darkness.save();
  darkness.fillStyle = AMBIENT;
  darkness.fillRect(0, 0, columns, rows);
  darkness.globalCompositeOperation = "lighter";
  darkness.setTransform(tile / COARSENESS, 0, 0, tile / COARSENESS, -left / COARSENESS, -top / COARSENESS);
  for (const { x, y, radius, strength } of lamps) {
    darkness.globalAlpha = strength;
    darkness.drawImage(glow.canvas, x - radius, y - radius, 2 * radius, 2 * radius);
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
 * @param {Tile} torch
 * @param {number} waver
 */
export function drawFlame(pen, tile, { x, y }, waver) {
  pen.save();
  pen.translate((x + 0.5) * tile, (y + 0.6) * tile);
  pen.scale(tile, tile);
  pen.globalCompositeOperation = "lighter";
  pen.globalAlpha = 0.42 + 0.06 * waver;
  pen.drawImage(glow.canvas, -0.7, -0.8, 1.4, 1.4);
  pen.globalCompositeOperation = "source-over";
  pen.globalAlpha = 1;
  for (const [colour, size] of /** @type {const} */ ([
    ["#e8743b", 1],
    ["#f0b84a", 0.68],
    ["#fff3cf", 0.36],
  ])) {
    const [girth, tip] = [0.17 * size, -(0.33 + 0.035 * waver) * size];
    pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.bezierCurveTo(-girth, 0, -girth * 0.5, tip * 0.55, 0.035 * waver, tip);
    pen.bezierCurveTo(girth * 0.4, tip * 0.55, girth, 0, 0, 0);
    pen.fill();
  }
  pen.restore();
}
