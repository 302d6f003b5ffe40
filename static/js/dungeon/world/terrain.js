// Floors and walls, painted once in chunks.
import { sheet, sprite } from "../../shared/art.js";
import { beside, DIRECTIONS, isFloor } from "../paths.js";
import { THEMES } from "./themes.js";

/** @import { Map as DungeonMap } from "protocol/dungeon" */
/** @import { Tile } from "../state.js" */
/** @import { Camera } from "./camera.js" */

const CHUNK = 8;
const CHUNKS_KEPT = 40;
/** Past this many changes, painting anew what is in view is quicker. */
const TILES_MENDED = 1000;
const FLOORS = [1, 2, 3, 4, 5, 6].map((n) => `floor-${n}`);
const TOPS = [1, 2].map((n) => `wall-top-${n}`);
const FACES = [1, 1, 1, 1, 2, 2, 2, 3, 3, 4].map((n) => `wall-face-${n}`);
const DECALS = [3, 1, 1, 4, 2, 2, 5, 6].map((n) => `decal-${n}`);
/** The steps from a wall to the floor that cross a verge. To the south a wall shows its face instead. */
const VERGES = [
  [0, -1],
  [-1, 0],
  [1, 0],
];
/** @type {Record<string, string>} */
const STAIRS = { ">": "stairs-down", "<": "stairs-up" };

/** @param {string} theme */
export function terrainArt(theme) {
  const names = new Set([...FLOORS, ...TOPS, ...FACES, ...DECALS, ...Object.values(STAIRS), "sconce"]);
  if (!THEMES[theme].edge) names.add("verge");
  return [...names].map((name) => `terrain/${theme}/${name}`);
}

/**
 * From 0 to 1, and the same for every player and every visit.
 * @param {number} x
 * @param {number} y
 * @param {number} [salt]
 */
export function chance(x, y, salt = 0) {
  let bits = Math.imul(x + 101, 374761393) ^ Math.imul(y + 57, 668265263) ^ Math.imul(salt + 3, 1442695041);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** @param {DungeonMap} map */
export function withStairs({ rows, stairs }) {
  const marks = rows.map((row) => [...row]);
  for (const { x, y, down } of stairs) marks[y][x] = down ? ">" : "<";
  return marks.map((row) => row.join(""));
}

export class Terrain {
  /** @type {Map<string, HTMLCanvasElement>} */
  #chunks = new Map();
  /** Whether the chunk being painted lacks a picture that is still loading. */
  #patchy = false;

  /**
   * @param {string[]} rows
   * @param {number} tile
   * @param {string} theme
   * @param {Tile[]} [bare] walls that get no torch
   */
  constructor(rows, tile, theme, bare = []) {
    this.bare = bare;
    this.rows = rows;
    this.tile = tile;
    this.theme = theme;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Pick<Camera, "left" | "top" | "width" | "height">} camera
   * @param {number} [deadline] after this `performance.now()`, new chunks are only sketched
   * @returns {boolean} whether another frame would look the same
   */
  draw(pen, { left, top, width, height }, deadline = Infinity) {
    const side = CHUNK * this.tile;
    const inView = new Set();
    let whole = true;
    for (let y = Math.floor(top / side); y * side < top + height; y++) {
      for (let x = Math.floor(left / side); x * side < left + width; x++) {
        const key = `${x},${y}`;
        inView.add(key);
        this.#patchy = false;
        let chunk = this.#chunks.get(key);
        if (!chunk && performance.now() < deadline) {
          chunk = this.#paint(x * CHUNK, y * CHUNK);
          if (!this.#patchy) this.#chunks.set(key, chunk);
        }
        if (chunk) pen.drawImage(chunk, x * side, y * side);
        else this.#sketch(pen, x * CHUNK, y * CHUNK);
        if (!chunk || this.#patchy) whole = false;
      }
    }
    if (this.#chunks.size > Math.max(CHUNKS_KEPT, 3 * inView.size)) {
      for (const key of this.#chunks.keys()) if (!inView.has(key)) this.#chunks.delete(key);
    }
    return whole;
  }

  /**
   * Take new rows, and repaint only the tiles that they change.
   * @param {string[]} rows
   */
  update(rows) {
    const old = this.rows;
    this.rows = rows;
    if (old.length !== rows.length || old[0]?.length !== rows[0]?.length) return this.#chunks.clear();
    /** @type {Map<string, Tile>} */
    const stale = new Map();
    for (const [y, row] of rows.entries()) {
      for (let x = 0; row !== old[y] && x < row.length; x++) {
        if (row[x] === old[y][x]) continue;
        // A wall's face, edge and shadow depend on the tiles beside it.
        for (const at of [{ x, y }, ...DIRECTIONS.map((way) => beside({ x, y }, way))])
          stale.set(`${at.x},${at.y}`, at);
        if (stale.size > TILES_MENDED) return this.#chunks.clear();
      }
    }
    for (const { x, y } of stale.values()) {
      const key = `${Math.floor(x / CHUNK)},${Math.floor(y / CHUNK)}`;
      const pen = this.#chunks.get(key)?.getContext("2d");
      this.#patchy = false;
      if (pen) this.#paintTile(pen, x, y);
      if (this.#patchy) this.#chunks.delete(key);
    }
  }

  /** @param {Pick<Camera, "view">} camera */
  torches({ view }) {
    /** @type {Tile[]} */
    const found = [];
    for (let y = view.y0 - 2; y < view.y1; y++) {
      for (let x = view.x0 - 2; x < view.x1 + 2; x++) if (this.#hasTorch(x, y)) found.push({ x, y });
    }
    return found;
  }

  /** @param {number} x @param {number} y */
  #floor(x, y) {
    return isFloor(this.rows, { x, y });
  }

  /** @param {number} x @param {number} y */
  #hasTorch(x, y) {
    const fits = (x + y + 300) % 3 === 1 && !this.#floor(x, y) && this.#floor(x, y + 1);
    return fits && !this.bare.some((it) => it.x === x && it.y === y);
  }

  /** @param {number} left @param {number} top */
  #paint(left, top) {
    const pen = sheet(CHUNK * this.tile, CHUNK * this.tile);
    for (let y = top; y < top + CHUNK; y++) {
      for (let x = left; x < left + CHUNK; x++) this.#paintTile(pen, x, y);
    }
    return pen.canvas;
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} left @param {number} top */
  #sketch(pen, left, top) {
    const { tile } = this;
    pen.fillStyle = THEMES[this.theme].wall;
    pen.fillRect(left * tile, top * tile, CHUNK * tile, CHUNK * tile);
    pen.fillStyle = THEMES[this.theme].floor;
    for (let y = top; left >= 0 && y < top + CHUNK; y++) {
      for (const run of this.rows[y]?.slice(left, left + CHUNK).matchAll(/[^#]+/g) ?? [])
        pen.fillRect((left + run.index) * tile, y * tile, run[0].length * tile, tile);
    }
  }

  /** @param {CanvasRenderingContext2D} pen of the tile's chunk @param {number} x @param {number} y */
  #paintTile(pen, x, y) {
    const [left, top] = [x, y].map((at) => (at - Math.floor(at / CHUNK) * CHUNK) * this.tile);
    // One tile is now the unit square.
    pen.setTransform(this.tile, 0, 0, this.tile, left, top);
    if (this.#floor(x, y)) this.#paintFloor(pen, x, y);
    else this.#paintWall(pen, x, y);
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y */
  #paintFloor(pen, x, y) {
    this.#stamp(pen, oneOf(FLOORS, chance(x, y)), 0, 0, 1, 1);
    const stairs = STAIRS[this.rows[y][x]];
    if (stairs) this.#stamp(pen, stairs, 0, 0, 1, 1);
    else if (chance(x, y, 1) < 0.3) this.#stamp(pen, oneOf(DECALS, chance(x, y, 2)), 0, 0, 1, 1);
    if (!this.#floor(x, y - 1)) shade(pen, 0, 0, 0, 0.36, 0.6);
    if (!this.#floor(x - 1, y)) shade(pen, 0, 0, 0.22, 0, 0.45);
    if (!this.#floor(x + 1, y)) shade(pen, 1, 0, 0.88, 0, 0.35);
    if (!THEMES[this.theme].edge) this.#paintVerges(pen, x, y);
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y */
  #paintWall(pen, x, y) {
    this.#stamp(pen, oneOf(TOPS, chance(x, y)), 0, 0, 1, 1);
    const faced = this.#floor(x, y + 1);
    if (faced)
      this.#stamp(pen, this.#hasTorch(x, y) ? FACES[0] : oneOf(FACES, chance(x, y, 1)), 0, 0.5, 1, 0.5);
    const { edge } = THEMES[this.theme];
    if (edge) this.#paintEdges(pen, x, y, edge);
    else this.#paintVerges(pen, x, y);
    if (this.#hasTorch(x, y)) this.#stamp(pen, "sconce", 0.15, 0.33, 0.7, 0.7);
  }

  /**
   * A lit edge inside an ink line sets a wall off from the floor.
   * @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {string} lit
   */
  #paintEdges(pen, x, y, lit) {
    for (const [colour, width, depth] of /** @type {const} */ ([
      [lit, 0.075, this.#floor(x, y + 1) ? 0.5 : 1],
      ["#1a1220", 0.03, 1],
    ])) {
      pen.fillStyle = colour;
      if (this.#floor(x, y - 1)) pen.fillRect(0, 0, 1, width);
      if (this.#floor(x - 1, y)) pen.fillRect(0, 0, width, depth);
      if (this.#floor(x + 1, y)) pen.fillRect(1 - width, 0, width, depth);
    }
  }

  /**
   * A verge lies across the line between a wall and the floor, and each of the two tiles paints its own half.
   * @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y
   */
  #paintVerges(pen, x, y) {
    const onFloor = this.#floor(x, y);
    const sign = onFloor ? -1 : 1;
    for (const [dx, dy] of VERGES) {
      if (this.#floor(x + sign * dx, y + sign * dy) === onFloor) continue;
      pen.save();
      pen.beginPath();
      pen.rect(0, 0, 1, 1);
      pen.clip();
      // The picture has the wall at its top and the floor at its bottom.
      pen.transform(dy, -dx, dx, dy, (1 + sign * dx) / 2, (1 + sign * dy) / 2);
      // Mirrored here and there, by the wall's tile, so that a long verge does not repeat.
      if (chance(onFloor ? x - dx : x, onFloor ? y - dy : y, 3) < 0.5) pen.scale(-1, 1);
      this.#stamp(pen, "verge", -0.5, -0.25, 1, 0.5);
      pen.restore();
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {string} name
   * @param {[x: number, y: number, width: number, height: number]} box
   */
  #stamp(pen, name, ...box) {
    const picture = sprite(`terrain/${this.theme}/${name}`, Math.round(this.tile * box[2]));
    if (picture) pen.drawImage(picture, ...box);
    else this.#patchy = true;
  }
}

/** @param {string[]} names @param {number} roll */
function oneOf(names, roll) {
  return names[Math.floor(roll * names.length)];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {[x0: number, y0: number, x1: number, y1: number, depth: number]} fade
 */
function shade(pen, ...[x0, y0, x1, y1, depth]) {
  const gradient = pen.createLinearGradient(x0, y0, x1, y1);
  gradient.addColorStop(0, `rgb(18 13 24 / ${depth})`);
  gradient.addColorStop(1, "rgb(18 13 24 / 0)");
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, 1, 1);
}
