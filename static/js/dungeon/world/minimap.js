// The whole map in a corner, when the camera cannot show it all.
import { sheet } from "../../shared/art.js";
import { byId } from "../../shared/dom.js";
import { recall, remember } from "../../shared/memory.js";
import { ownHero } from "../state.js";
import { INK, PARCHMENT } from "./brush.js";
import { THEMES } from "./themes.js";

/** @import { Map as DungeonMap } from "protocol/dungeon" */
/** @import { State, Tile } from "../state.js" */
/** @import { Camera } from "./camera.js" */
/**
 * @typedef {object} Chart
 * @property {HTMLCanvasElement} ground a pixel for each tile
 * @property {[tiles: Tile[], colour: string, size: number][]} dots
 * @property {[tiles: Tile[], colour: string, shape?: keyof typeof SHAPES][]} marks larger, and outlined
 */

const REDRAW_MS = 100;
/** Of the world's width, and of its height. */
const SHARE = 0.3;
const LARGEST_TILE = 6;
/** Corners around a mark's middle. One with no shape is a square. */
const SHAPES = {
  diamond: [
    [0, -1],
    [0.9, 0],
    [0, 1],
    [-0.9, 0],
  ],
  star: Array.from({ length: 10 }, (_, n) => {
    const [far, angle] = [n % 2 ? 0.45 : 1.1, (n * Math.PI) / 5];
    return [far * Math.sin(angle), -far * Math.cos(angle)];
  }),
  triangle: [
    [0, -0.95],
    [0.85, 0.6],
    [-0.85, 0.6],
  ],
};

export class Minimap {
  #box = byId("minimap", HTMLElement);
  #canvas = byId("minimap-canvas", HTMLCanvasElement);
  #button = byId("minimap-button", HTMLElement);
  #open = recall("minimap", true);
  #drawnAt = -Infinity;
  #lines = 1;

  /** @param {(tile: Tile) => void} choose */
  constructor(choose) {
    this.#button.onclick = () => this.toggle();
    this.#canvas.onclick = ({ offsetX, offsetY }) => {
      const side = this.#canvas.clientHeight / this.#lines;
      choose({ x: Math.floor(offsetX / side), y: Math.floor(offsetY / side) });
    };
  }

  toggle() {
    this.#open = !this.#open;
    this.#drawnAt = -Infinity;
    remember("minimap", this.#open);
  }

  /**
   * @param {State} state
   * @param {Camera} camera
   * @param {number} now
   * @param {() => Chart} chart
   */
  draw(state, camera, now, chart) {
    if (now < this.#drawnAt + REDRAW_MS || !camera.tile) return;
    this.#drawnAt = now;
    const { map } = state;
    const [columns, lines] = [map.rows[0].length, map.rows.length];
    this.#box.hidden = columns * camera.tile <= camera.width && lines * camera.tile <= camera.height;
    this.#canvas.hidden = !this.#open;
    this.#button.ariaPressed = String(this.#open);
    const hero = ownHero(state);
    if (hero) this.#keepClear(camera, hero);
    if (this.#box.hidden || !this.#open) return;
    const { ground, dots, marks } = chart();
    this.#lines = lines;
    const fitting = SHARE * Math.min(camera.width / columns, camera.height / lines);
    const side = Math.min(LARGEST_TILE * camera.scale, fitting < 2 ? fitting : Math.round(fitting));
    Object.assign(this.#canvas, { width: columns * side, height: lines * side });
    this.#canvas.style.width = `${this.#canvas.width / camera.scale}px`;
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    pen.scale(side, side);
    pen.imageSmoothingEnabled = side < 2;
    pen.drawImage(ground, 0, 0);

    for (const [tiles, colour, size] of dots) plot(pen, tiles, colour, size);
    // In tiles: on a huge map, what matters is still a few pixels wide.
    const bold = Math.max(1.2, (4 * camera.scale) / side);
    for (const [tiles, colour, shape] of marks) {
      plot(pen, tiles, INK, bold * 1.5, shape);
      plot(pen, tiles, colour, bold, shape);
    }
    const { left, top, width, height, tile } = camera;
    [pen.strokeStyle, pen.lineWidth] = [PARCHMENT, camera.scale / side];
    pen.strokeRect(left / tile, top / tile, width / tile, height / tile);
  }

  /**
   * Cross over when the hero walks into this corner, which the camera cannot leave at a map's edge.
   * @param {Camera} camera
   * @param {Tile} hero
   */
  #keepClear(camera, hero) {
    const { x, y } = camera.pointOf(hero);
    const [across, down] = [(x * camera.scale) / camera.width, (y * camera.scale) / camera.height];
    if (down < 0.42 && Math.abs(across - 0.5) > 0.1) this.#box.classList.toggle("left", across > 0.5);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Tile[]} tiles
 * @param {string} colour
 * @param {number} size
 * @param {keyof typeof SHAPES} [shape]
 */
function plot(pen, tiles, colour, size, shape) {
  pen.fillStyle = colour;
  for (const { x, y } of tiles) {
    if (shape) {
      pen.beginPath();
      for (const [dx, dy] of SHAPES[shape]) pen.lineTo(x + 0.5 + dx * size, y + 0.5 + dy * size);
      pen.fill();
    } else pen.fillRect(x + (1 - size) / 2, y + (1 - size) / 2, size, size);
  }
}

/**
 * A pixel for each tile.
 * @param {DungeonMap} map
 */
export function paintGround({ rows, theme }) {
  const pen = sheet(rows[0].length, rows.length);
  pen.fillStyle = INK;
  pen.fillRect(0, 0, rows[0].length, rows.length);
  pen.fillStyle = THEMES[theme].floor;
  rows.forEach((row, y) => {
    for (const run of row.matchAll(/[^#]+/g)) pen.fillRect(run.index, y, run[0].length, 1);
  });
  return pen.canvas;
}
