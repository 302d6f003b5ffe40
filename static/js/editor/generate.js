// Starting points for a map. One recipe always gives the same tiles, and all their floor is joined.
import { ARRIVAL, DOWN, FLOOR, MINION, OBSTACLE, TREASURE, UP } from "./blueprint.js";
import { line, reach, rectangle, regions } from "./shapes.js";
import { resettle } from "./things.js";

/** @import { Blueprint, Tile } from "./blueprint.js" */
/** @typedef {{style: string, width: number, height: number, seed: string, stock: number}} Recipe */
/** @typedef {(low: number, high: number) => number} Dice a whole number, ends included */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Area ends included */

// The sides of the plot that holds one room, with the rock around it.
const PLOT = { least: 6, most: 12 };
const ROCK_PERCENT = 47;
const SMALLEST_CAVE = 6;
const FLOOR_FOR = { minion: 26, treasure: 55 };

/**
 * Replaces the tiles and keeps the settings and the things. It has stairs only where the map has
 * a link for them.
 * @param {Blueprint} blueprint
 * @param {Recipe} recipe `stock` multiplies the minions and treasures
 * @returns {Blueprint}
 */
export function generate(blueprint, { style, width, height, seed, stock }) {
  const dice = diceOf(seed);
  const grid = Array.from({ length: height }, () => Array(width).fill(OBSTACLE));
  // The game walls a map in, so a tiny one need not spend tiles on that.
  const rim = Math.min(width, height) < 7 ? 0 : 1;
  const area = { left: rim, top: rim, right: width - 1 - rim, bottom: height - 1 - rim };
  (style === "caves" ? digCaves : digRooms)(grid, area, dice);
  furnish(grid, blueprint, stock, dice);
  const rows = textOf(grid);
  return { ...blueprint, rows, spots: [], things: resettle(blueprint.things, rows) };
}

/**
 * Halves the area until a part holds one room, and joins the halves.
 * @param {string[][]} grid
 * @param {Area} area
 * @param {Dice} dice
 * @returns {Tile[]} the rooms' middles
 */
function digRooms(grid, area, dice) {
  const { left, top, right, bottom } = area;
  const [width, height] = [right - left + 1, bottom - top + 1];
  if (Math.max(width, height) <= PLOT.most) {
    const [[x0, x1], [y0, y1]] = [shrink(left, right, dice), shrink(top, bottom, dice)];
    dig(grid, rectangle({ x: x0, y: y0 }, { x: x1, y: y1 }));
    return [{ x: (x0 + x1) >> 1, y: (y0 + y1) >> 1 }];
  }
  const wall = dice(PLOT.least - 1, Math.max(width, height) - PLOT.least);
  const halves =
    width >= height
      ? [{ right: left + wall - 1 }, { left: left + wall + 1 }]
      : [{ bottom: top + wall - 1 }, { top: top + wall + 1 }];
  const [first, second] = halves.map((half) => digRooms(grid, { ...area, ...half }, dice));
  // A second way between large halves makes a loop, so that heroes can get round each other.
  for (const start of first.length > 2 ? [first[0], pick(first, dice)] : [first[0]]) {
    const to = nearest(start, second);
    const from = nearest(to, first);
    const bend = dice(0, 1) ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
    dig(grid, [...line(from, bend), ...line(bend, to)]);
  }
  return [...first, ...second];
}

/** @param {number} low @param {number} high @param {Dice} dice */
function shrink(low, high, dice) {
  const spare = Math.max(0, Math.min(2, (high - low - 3) >> 1));
  return [low + dice(0, spare), high - dice(0, spare)];
}

/** Noise, smoothed into caves, with tunnels between them. @param {string[][]} grid @param {Area} area @param {Dice} dice */
function digCaves(grid, { left, top, right, bottom }, dice) {
  const tiles = rectangle({ x: left, y: top }, { x: right, y: bottom });
  for (const { x, y } of tiles) grid[y][x] = dice(1, 100) <= ROCK_PERCENT ? OBSTACLE : FLOOR;
  for (let round = 0; round < 3; round++) {
    const old = textOf(grid);
    for (const { x, y } of tiles) {
      const around = rectangle({ x: x - 1, y: y - 1 }, { x: x + 1, y: y + 1 });
      grid[y][x] = around.filter((at) => old[at.y]?.[at.x] === FLOOR).length >= 5 ? FLOOR : OBSTACLE;
    }
  }
  // A small map may have closed up altogether.
  const [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
  dig(grid, rectangle({ x: x - 1, y: y - 1 }, { x: x + 1, y: y + 1 }));
  const [joined, ...caves] = regions(textOf(grid));
  for (const at of caves.filter((cave) => cave.length < SMALLEST_CAVE).flat()) grid[at.y][at.x] = OBSTACLE;
  for (const cave of caves.filter((it) => it.length >= SMALLEST_CAVE)) {
    const to = nearest(cave[0], joined);
    dig(grid, line(nearest(to, cave), to));
    joined.push(...cave);
  }
}

/** @param {string[][]} grid @param {Blueprint} blueprint @param {number} stock @param {Dice} dice */
function furnish(grid, blueprint, stock, dice) {
  const rows = textOf(grid);
  const [floor] = regions(rows);
  /** Things look best off the walls and out of corridors. @param {Tile} tile */
  const open = ({ x, y }) => [-1, 0, 1].every((dy) => rows[y + dy]?.slice(x - 1, x + 2) === FLOOR.repeat(3));
  const free = reach(rows, floor.find(open) ?? floor[0]);
  /** @param {number} index @param {string} mark */
  const put = (index, mark) => free.splice(index, 1).forEach(({ x, y }) => (grid[y][x] = mark));
  put(0, ARRIVAL);
  if (blueprint.up_to) put(0, UP);
  if (blueprint.down_to) put(free.findLastIndex(open), DOWN);
  const calm = Math.min(20, free.length >> 2);
  for (const [mark, share] of /** @type {const} */ ([
    [MINION, FLOOR_FOR.minion],
    [TREASURE, FLOOR_FOR.treasure],
  ])) {
    for (let left = Math.ceil((stock * floor.length) / share); left > 0; left--) {
      const tries = [0, 1, 2].map(() => dice(calm, free.length - 1));
      put(tries.find((index) => open(free[index])) ?? tries[0], mark);
    }
  }
}

/** @param {string[][]} grid @param {Tile[]} tiles */
function dig(grid, tiles) {
  for (const { x, y } of tiles) grid[y][x] = FLOOR;
}

/** @param {string[][]} grid */
const textOf = (grid) => grid.map((row) => row.join(""));

/** @param {Tile[]} tiles @param {Dice} dice */
const pick = (tiles, dice) => tiles[dice(0, tiles.length - 1)];

/** @param {Tile} to @param {Tile[]} tiles */
function nearest(to, tiles) {
  /** @param {Tile} tile */
  const distance = ({ x, y }) => Math.abs(x - to.x) + Math.abs(y - to.y);
  return tiles.reduce((best, tile) => (distance(tile) < distance(best) ? tile : best));
}

/** `Math.random` takes no seed. @param {string} seed @returns {Dice} */
function diceOf(seed) {
  let state = 0;
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  };
  for (const byte of new TextEncoder().encode(seed)) state = next() ^ byte;
  return (low, high) => low + (next() % (high - low + 1));
}
