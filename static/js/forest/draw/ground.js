// A level's earth, trail and thickets, painted once in chunks. Lone trees stand among the figures.
import { sheet } from "../../shared/art.js";
import { CELL } from "../state.js";
import { scatter, TURN } from "./painter.js";

/** @import { Point } from "../state.js" */
/** @import { Terrain } from "../terrain.js" */
/** @import { Mood } from "./moods.js" */
/** @import { Painter, Picture } from "./painter.js" */

const CHUNK_CELLS = 4;
const CHUNK = CHUNK_CELLS * CELL;
const [TREE, THICKET, DECAL] = [104, 100, 34];
const TREE_FOOT = 0.8;
const TRAIL = 92;

export class Ground {
  /** @type {Map<number, HTMLCanvasElement>} */
  #chunks = new Map();
  /** How faint each lone tree is, by cell. @type {Map<number, number>} */
  #faded = new Map();
  #painter;
  #terrain;
  #mood;

  /**
   * @param {Painter} painter
   * @param {Terrain} terrain
   * @param {Mood} mood
   */
  constructor(painter, terrain, mood) {
    this.#painter = painter;
    this.#terrain = terrain;
    this.#mood = mood;
  }

  forget() {
    this.#chunks.clear();
  }

  draw() {
    const painter = this.#painter;
    const { left, top, right, bottom } = painter.bounds;
    const [x0, y0, x1, y1] = [left, top, right, bottom].map((edge) => Math.floor(edge / CHUNK));
    const before = this.#chunks;
    // Of those just out of view, one is painted a frame, so that a whole row never falls due at once.
    let spare = 1;
    this.#chunks = new Map();
    painter.pen.globalAlpha = 1;
    for (let y = y0 - 1; y <= y1 + 1; y++) {
      for (let x = x0 - 1; x <= x1 + 1; x++) {
        const seen = x >= x0 && x <= x1 && y >= y0 && y <= y1;
        const chunk = before.get(cellKey(x, y)) ?? ((seen || spare-- > 0) && this.#paint(x, y));
        if (chunk) this.#chunks.set(cellKey(x, y), chunk);
        if (chunk && seen) painter.pen.drawImage(chunk, painter.x(x * CHUNK), painter.y(y * CHUNK));
      }
    }
  }

  /**
   * The lone trees in view. One that has somebody behind it turns faint.
   * @param {Point[]} figures
   * @param {number} passed
   * @returns {{y: number, draw: () => void}[]}
   */
  trees(figures, passed) {
    const painter = this.#painter;
    const { left, top, right, bottom } = painter.bounds;
    const before = this.#faded;
    const trees = [];
    this.#faded = new Map();
    for (let row = Math.floor(top / CELL) - 1; row <= bottom / CELL + 2; row++) {
      for (let column = Math.floor(left / CELL) - 1; column <= right / CELL + 1; column++) {
        if (!this.#lone(column, row)) continue;
        const [x, y] = [(column + 0.5) * CELL, (row + 0.5) * CELL];
        const hides = figures.some((it) => Math.abs(it.x - x) < 52 && it.y < y && it.y > y - 135);
        const was = before.get(cellKey(column, row)) ?? 0;
        const faded = Math.min(1, Math.max(0, was + passed * (hides ? 9 : -3)));
        this.#faded.set(cellKey(column, row), faded);
        const picture = this.#scenery("tree", 3, TREE, column, row);
        trees.push({ y, draw: () => painter.stamp(picture, x, y, 1 - 0.6 * faded, TREE_FOOT) });
      }
    }
    return trees;
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #lone(column, row) {
    const terrain = this.#terrain;
    if (!terrain.blocked(column, row)) return false;
    for (let y = row - 1; y <= row + 1; y++)
      for (let x = column - 1; x <= column + 1; x++)
        if ((x !== column || y !== row) && terrain.blocked(x, y)) return false;
    return true;
  }

  /**
   * @param {string} kind
   * @param {number} variants
   * @param {number} width
   * @param {number} column
   * @param {number} row
   */
  #scenery(kind, variants, width, column, row) {
    const { sets } = this.#mood;
    // Thickets change set in patches, or a hedge would be a chequerboard.
    const patch = kind === "thicket" ? scatter(column >> 2, row >> 2, 1) : scatter(column, row, 1);
    const variant = 1 + Math.floor(scatter(column, row, 2) * variants);
    return this.#painter.art(`scenery/${sets[Math.floor(patch * sets.length)]}-${kind}-${variant}`, width);
  }

  /**
   * @param {number} chunkX
   * @param {number} chunkY
   */
  #paint(chunkX, chunkY) {
    const [painter, terrain, { scale }] = [this.#painter, this.#terrain, this.#painter];
    const [earth, light, dark, trail, verge] = this.#mood.earth;
    const pen = sheet(CHUNK * scale, CHUNK * scale);
    pen.fillStyle = earth;
    pen.fillRect(0, 0, CHUNK * scale, CHUNK * scale);
    pen.translate(-chunkX * CHUNK * scale, -chunkY * CHUNK * scale);
    /** @type {(picture: Picture, x: number, y: number, alpha?: number, anchor?: number) => void} */
    const put = (picture, x, y, alpha = 1, anchor = 0.5) => {
      if (!picture) return;
      pen.globalAlpha = alpha;
      const { width, height } = picture;
      pen.drawImage(picture, Math.round(x * scale - width / 2), Math.round(y * scale - height * anchor));
    };
    /** @type {(colour: string, x: number, y: number, radius: number, alpha: number) => void} */
    const spot = (colour, x, y, radius, alpha) => {
      Object.assign(pen, { fillStyle: colour, globalAlpha: alpha });
      pen.beginPath();
      pen.ellipse(x * scale, y * scale, radius * scale, radius * scale * 0.6, 0, 0, TURN);
      pen.fill();
    };
    // With those of the neighbours that reach into this chunk.
    const cells = Array.from({ length: (CHUNK_CELLS + 4) ** 2 }, (_, index) => {
      const column = chunkX * CHUNK_CELLS - 2 + (index % (CHUNK_CELLS + 4));
      const row = chunkY * CHUNK_CELLS - 2 + Math.floor(index / (CHUNK_CELLS + 4));
      const lot = (/** @type {number} */ salt) => scatter(column, row, salt);
      return { column, row, lot, x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
    });

    for (const { x, y, lot } of cells)
      if (lot(3) < 0.2) put(painter.haze(lot(4) < 0.5 ? light : dark, 120), x, y, 0.5);
    const middle = { x: (chunkX + 0.5) * CHUNK, y: (chunkY + 0.5) * CHUNK };
    const marks = terrain.ground.trail.filter(([x, y]) => Math.hypot(x - middle.x, y - middle.y) < 600);
    const stones = marks.slice(1).flatMap(([x, y], index) => {
      const [fromX, fromY] = marks[index];
      return [0, 1, 2, 3, 4, 5].map((step) => ({
        x: fromX + ((x - fromX) * step) / 6 + (scatter(x, y, step) - 0.5) * 16,
        y: fromY + ((y - fromY) * step) / 6 + (scatter(y, x, step) - 0.5) * 26,
      }));
    });
    for (const { x, y } of stones) spot(verge, x, y, TRAIL * 0.76, 1);
    for (const { x, y } of stones) spot(trail, x, y, TRAIL * 0.62, 1);
    for (const { column, row, x, y, lot } of cells) {
      const at = { x: x + (lot(5) - 0.5) * 50, y: y + (lot(6) - 0.5) * 50 };
      const trodden = stones.some((it) => Math.hypot(it.x - at.x, it.y - at.y) < TRAIL * 0.7);
      for (const salt of [10, 13, 16]) {
        const colour = trodden ? verge : lot(salt + 2) < 0.5 ? light : dark;
        spot(
          colour,
          x + (lot(salt) - 0.5) * CELL,
          y + (lot(salt + 1) - 0.5) * CELL,
          2 + lot(salt + 2) * 3,
          0.6,
        );
      }
      if (!trodden && !terrain.blocked(column, row) && lot(7) < this.#mood.decals)
        put(this.#scenery("decal", 5, DECAL, column, row), at.x, at.y, 0.9);
    }
    for (const { column, row, x, y } of cells) {
      if (this.#lone(column, row)) spot("#0b0710", x, y + 12, 38, 0.3);
      else if (terrain.blocked(column, row)) put(painter.haze("#0b0710", 76), x, y + 12, 0.6);
    }
    for (const { column, row, x, y, lot } of cells) {
      if (!terrain.blocked(column, row) || this.#lone(column, row)) continue;
      const at = { x: x + (lot(8) - 0.5) * 14, y: y + (lot(9) - 0.5) * 12 };
      put(this.#scenery("thicket", 2, THICKET, column, row), at.x, at.y, 1, 0.56);
      // Only where its crown is over more thicket, since figures are drawn on top of it.
      const deep = [-1, 0, 1].every((aside) =>
        [1, 2].every((up) => terrain.blocked(column + aside, row - up)),
      );
      if (deep && lot(20) < 0.45) put(this.#scenery("tree", 3, TREE, column, row), at.x, at.y, 1, 0.88);
    }
    return pen.canvas;
  }
}

/**
 * @param {number} x
 * @param {number} y
 */
function cellKey(x, y) {
  return y * 4096 + x;
}
