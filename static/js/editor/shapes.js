// The tiles that a tool covers.
import { holds, keyOf, OBSTACLE, sizeOf, tileOf } from "./blueprint.js";

/** @import { Tile } from "./blueprint.js" */

/**
 * Each tile shares a side with the one before, so that a hero can walk a painted line.
 * @param {Tile} from
 * @param {Tile} to
 */
export function line(from, to) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const tiles = [from];
  for (let x = 0, y = 0; x < across || y < down;) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    tiles.push({ x: from.x + x * dx, y: from.y + y * dy });
  }
  return tiles;
}

/** @param {Tile} a @param {Tile} b the opposite corner @param {boolean} [hollow] */
export function rectangle(a, b, hollow = false) {
  /** @type {Tile[]} */
  const tiles = [];
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    const step = hollow && y !== a.y && y !== b.y ? Math.abs(a.x - b.x) || 1 : 1;
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x += step) tiles.push({ x, y });
  }
  return tiles;
}

/** The corners of a square brush. @param {Tile} at @param {number} size @returns {[Tile, Tile]} */
export function nib({ x, y }, size) {
  const [back, on] = [Math.floor((size - 1) / 2), Math.floor(size / 2)];
  return [
    { x: x - back, y: y - back },
    { x: x + on, y: y + on },
  ];
}

/** The same tiles as stretches of rows, which are far fewer to draw. @param {Tile[]} tiles */
export function runs(tiles) {
  /** @type {(Tile & {length: number})[]} */
  const found = [];
  let last = -Infinity;
  for (const key of Int32Array.from(tiles.map(keyOf)).sort()) {
    if (key > last + 1) found.push({ ...tileOf(key), length: 1 });
    else found[found.length - 1].length += key - last;
    last = key;
  }
  return found;
}

/** The tiles of one mark that are joined to `start`. @param {string[]} rows @param {Tile} start */
export function flood(rows, start) {
  if (!holds({ rows }, start)) return [];
  const wanted = rows[start.y][start.x];
  return spread(rows, start, (mark) => mark === wanted, unseen(rows));
}

/** The parts of the floor between which no hero can walk, largest first. @param {string[]} rows */
export function regions(rows) {
  const seen = unseen(rows);
  const { width, height } = sizeOf({ rows });
  /** @type {Tile[][]} */
  const found = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (walkable(rows[y][x]) && !seen[keyOf({ x, y })]) found.push(spread(rows, { x, y }, walkable, seen));
    }
  }
  return found.sort((a, b) => b.length - a.length);
}

/** All the floor that can be walked to, nearest first. @param {string[]} rows @param {Tile} start */
export function reach(rows, start) {
  return spread(rows, start, walkable, unseen(rows));
}

/** @param {string} mark */
const walkable = (mark) => mark !== OBSTACLE;

/** @param {string[]} rows */
const unseen = (rows) => new Uint8Array(keyOf({ x: 0, y: rows.length }));

/**
 * @param {string[]} rows
 * @param {Tile} start
 * @param {(mark: string) => boolean} joins
 * @param {Uint8Array} seen
 */
function spread(rows, start, joins, seen) {
  const { width, height } = sizeOf({ rows });
  /** @type {Tile[]} */
  const tiles = [];
  /** @param {number} x @param {number} y */
  const visit = (x, y) => {
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const key = keyOf({ x, y });
    if (seen[key] || !joins(rows[y][x])) return;
    seen[key] = 1;
    tiles.push({ x, y });
  };
  visit(start.x, start.y);
  for (const { x, y } of tiles) {
    visit(x + 1, y);
    visit(x - 1, y);
    visit(x, y + 1);
    visit(x, y - 1);
  }
  return tiles;
}
