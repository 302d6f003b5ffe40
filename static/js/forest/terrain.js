// Walking, with the same sums as game/forest/rules/terrain.py and walking.py.
import { CELL } from "./state.js";

/** @import { Ground } from "protocol/forest" */
/** @import { Point } from "./state.js" */
/** @typedef {Point & {radius: number}} Body */

const CLEARANCE = 48;
const STRIDE = 16;
const HER_RADIUS = 16;
const CORNERS = [0, 1, 2, 3].map((corner) => ({ x: (corner & 1) * CELL, y: (corner >> 1) * CELL }));

export class Terrain {
  #bits;

  /** @param {Ground} ground */
  constructor(ground) {
    this.ground = ground;
    this.#bits = Uint8Array.from(atob(ground.blocked), (letter) => letter.charCodeAt(0));
  }

  /**
   * A copy without the trees that stand for something else.
   * @param {(at: {x: number, y: number}) => boolean} covered
   */
  without(covered) {
    const copy = new Terrain(this.ground);
    const { columns, rows } = this.ground;
    for (let cell = 0; cell < columns * rows; cell++) {
      const at = { x: ((cell % columns) + 0.5) * CELL, y: (Math.floor(cell / columns) + 0.5) * CELL };
      if (covered(at)) copy.#bits[cell >> 3] &= ~(1 << (cell & 7));
    }
    return copy;
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  blocked(column, row) {
    const { columns, rows } = this.ground;
    if (column < 0 || row < 0 || column >= columns || row >= rows) return true;
    const cell = row * columns + column;
    return Boolean((this.#bits[cell >> 3] >> (cell & 7)) & 1);
  }

  /**
   * @param {Point} from
   * @param {Point} step
   * @returns {Point}
   */
  walk({ x, y }, step) {
    const parts = Math.ceil(Math.hypot(step.x, step.y) / STRIDE);
    for (let part = 0; part < parts; part++) {
      x += step.x / parts;
      y += step.y / parts;
      for (let twice = 0; twice < 2; twice++) {
        const [column, row] = [Math.floor(x / CELL - 0.5), Math.floor(y / CELL - 0.5)];
        const trees = CORNERS.filter((_, corner) => this.blocked(column + (corner & 1), row + (corner >> 1)));
        const pushed = push(trees, x - (column + 0.5) * CELL, y - (row + 0.5) * CELL);
        x += pushed.x;
        y += pushed.y;
      }
    }
    return { x, y };
  }
}

/**
 * What is left of a step once she has slid along the enemies in her way.
 * @param {Point} at
 * @param {Point} step
 * @param {Body[]} solid
 * @returns {Point}
 */
export function pastEnemies(at, { x, y }, solid) {
  const ways = solid.flatMap((body) => {
    const [dx, dy] = [body.x - at.x, body.y - at.y];
    const gap = Math.hypot(dx, dy);
    return gap && Math.hypot(dx - x, dy - y) < body.radius + HER_RADIUS ? [{ x: dx / gap, y: dy / gap }] : [];
  });
  for (const way of ways) {
    const into = Math.max(0, x * way.x + y * way.y);
    x -= way.x * into;
    y -= way.y * into;
  }
  return ways.some((way) => x * way.x + y * way.y > 0.5) ? { x: 0, y: 0 } : { x, y };
}

/**
 * @param {Point[]} trees
 * @param {number} x
 * @param {number} y
 */
function push(trees, x, y) {
  const onLines = trees.flatMap((a, index) =>
    trees.slice(index + 1).map((b) => {
      const [dx, dy] = [b.x - a.x, b.y - a.y];
      const along = Math.min(1, Math.max(0, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy)));
      return { x: a.x + dx * along, y: a.y + dy * along };
    }),
  );
  let [nearest, least] = [{ x, y }, CLEARANCE];
  for (const point of onLines.length ? onLines : trees) {
    const gap = Math.hypot(x - point.x, y - point.y);
    if (gap < least) [nearest, least] = [point, gap];
  }
  const more = least ? CLEARANCE / least - 1 : 0;
  return { x: (x - nearest.x) * more, y: (y - nearest.y) * more };
}
