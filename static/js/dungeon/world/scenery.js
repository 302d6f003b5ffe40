// What the game and the editor both need to know of a picture in art/scenery.
import { widthOf } from "../../shared/art.js";

/** @import { Tile } from "../state.js" */

/** In an SVG's `width`: one tile. */
const TILE = 128;
/** In tiles: a picture at least this large is a landmark. */
export const LANDMARK = 2.5;
/** Drawn as a part of the floor. */
const FLAT = new Set([
  ...["cobbles", "flowers", "footprints", "lava-crack", "loose-pages", "puddle", "reeds", "rug"],
  ...["snowdrift", "wheat", "boat", "fairy-ring", "hatch", "jaw-trap", "thin-ice"],
]);

/**
 * The side of a square picture in tiles, from its SVG's own width. It is 1 for an upload, and while it loads.
 * @param {string} name such as "scenery/inn"
 */
export function sizeOfScenery(name) {
  return name.includes("/upload-") ? 1 : widthOf(name) / TILE || 1;
}

/** @param {{type: string, picture?: string}} thing */
export function liesFlat({ type, picture = "" }) {
  return type !== "person" && FLAT.has(picture);
}

/**
 * The tiles that a picture covers when it stands on the bottom middle one.
 * @param {Tile} at
 * @param {number} size
 * @returns {Tile[]}
 */
export function tilesUnder({ x, y }, size) {
  const reach = Math.floor(size / 2);
  return Array.from({ length: Math.round(size) }, (_, up) =>
    Array.from({ length: 2 * reach + 1 }, (_, n) => ({ x: x - reach + n, y: y - up })),
  ).flat();
}

/**
 * The rows to paint. Walls that only keep heroes out of a landmark are painted as floor, so that it stands on the
 * ground. If they join another wall they are kept, and the landmark is set into that wall.
 * @param {string[]} rows
 * @param {Tile[][]} landmarks the tiles under each
 */
export function withoutFootings(rows, landmarks) {
  const painted = rows.map((row) => [...row]);
  const covered = new Set(landmarks.flat().map(({ x, y }) => `${x},${y}`));
  /** @param {Tile} tile */
  const isWall = ({ x, y }) => (rows[y]?.[x] ?? "#") === "#";
  /** @param {Tile} tile */
  const joinsWall = ({ x, y }) =>
    [-1, 1]
      .flatMap((way) => [
        { x: x + way, y },
        { x, y: y + way },
      ])
      .some((it) => isWall(it) && !covered.has(`${it.x},${it.y}`));
  for (const tiles of landmarks) {
    const walls = tiles.filter((it) => rows[it.y]?.[it.x] === "#");
    if (!walls.some(joinsWall)) for (const { x, y } of walls) painted[y][x] = ".";
  }
  return painted.map((row) => row.join(""));
}
