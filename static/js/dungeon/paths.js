/** @import { Tile } from "./state.js" */
/** @typedef {"north" | "south" | "east" | "west"} Direction */

/** @type {Record<Direction, Tile>} */
export const STEPS = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
};
export const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(STEPS));

/**
 * @param {string[]} rows
 * @param {Tile} tile
 */
export function isFloor(rows, { x, y }) {
  return (rows[y]?.[x] ?? "#") !== "#";
}

/**
 * @param {Tile} tile
 * @param {Direction} direction
 */
export function beside(tile, direction) {
  return { x: tile.x + STEPS[direction].x, y: tile.y + STEPS[direction].y };
}

/**
 * The shortest way to the nearest tile that `isGoal` accepts, or null if there is none.
 * @param {string[]} rows
 * @param {Tile} from
 * @param {(tile: Tile) => boolean} isGoal
 * @param {(tile: Tile) => boolean} [isOpen] which floor tiles may be crossed
 * @returns {Direction[] | null}
 */
export function findPath(rows, from, isGoal, isOpen = () => true) {
  /** @typedef {{tile: Tile, last?: {by: Direction, from: Visit}}} Visit */
  /** @type {Visit[]} */
  const queue = [{ tile: from }];
  const seen = new Set([`${from.x},${from.y}`]);
  for (const visit of queue) {
    if (isGoal(visit.tile)) {
      /** @type {Direction[]} */
      const path = [];
      for (let step = visit.last; step; step = step.from.last) path.push(step.by);
      return path.reverse();
    }
    for (const by of DIRECTIONS) {
      const tile = beside(visit.tile, by);
      const key = `${tile.x},${tile.y}`;
      if (isFloor(rows, tile) && !seen.has(key) && isOpen(tile)) {
        seen.add(key);
        queue.push({ tile, last: { by, from: visit } });
      }
    }
  }
  return null;
}
