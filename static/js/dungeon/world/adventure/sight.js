// Reach and lines of sight, as in the server's `grid.py`.

/** @import { Tile } from "../../state.js" */
/** Whether a tile can be seen across: floor with no shut door. @typedef {(x: number, y: number) => boolean} IsClear */

/**
 * A rounded circle, so that a reach of 1 takes in all eight neighbours.
 * @param {Tile} a
 * @param {Tile} b
 * @param {number} reach
 */
export function within(a, b, reach) {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= reach * reach + reach;
}

/**
 * @param {IsClear} isClear
 * @param {Tile} a
 * @param {Tile} b
 */
export function sees(isClear, a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  let { x: lastX, y: lastY } = a;
  for (let count = 1; count <= steps; count++) {
    const x = a.x + Math.floor((2 * dx * count + steps) / (2 * steps));
    const y = a.y + Math.floor((2 * dy * count + steps) / (2 * steps));
    if (!isClear(x, y) || !(isClear(x, lastY) || isClear(lastX, y))) return false;
    lastX = x;
    lastY = y;
  }
  return true;
}
