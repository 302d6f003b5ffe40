// Finding room on a map for something new, without getting in the way of what is there.
import { ARRIVAL, FLOOR, keyOf, marked, OBSTACLE, rowsOf, sizeOf } from "../../editor/blueprint.js";
import { reach, regions } from "../../editor/shapes.js";
import { blocks } from "../../editor/things.js";
import { placed } from "../document.js";

/** @import { Thing, Tile } from "../../editor/blueprint.js" */
/** @import { Campaign, Catalogue } from "../document.js" */
/**
 * `at` counts steps from the door into the room, and to the side of that line.
 * @typedef {{rows: string[], door: Tile, at: (along: number, across?: number) => Tile}} Room
 */

/**
 * Near to where heroes arrive, near but by a wall, far from there, or behind the last locked door.
 * @typedef {"near" | "aside" | "far" | "locked"} Wish
 */

export const MOST_SIDE = 256;
const LONGEST_PASSAGE = 40;
/** How many tiles of a larger map are as bad as one more of passage. */
const GROWTH_A_STEP = 25;
const SIDES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
/** In turn, so that each shares a side with the next. */
const RING = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]]; // prettier-ignore

/** @param {Tile} a @param {Tile} b */
export const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Where portals put heroes down on a map. @param {Campaign} campaign @param {string} slug @returns {Tile[]} */
function landings(campaign, slug) {
  const portals = placed(campaign).filter(({ thing }) => thing.to === slug && thing.at);
  return portals.map(({ thing }) => ({ x: thing.at[0], y: thing.at[1] }));
}

/**
 * The tiles that a hero who has just come can walk to, nearest first.
 * @param {Campaign} campaign
 * @param {string} slug
 * @param {Catalogue} catalogue
 * @param {(door: Thing) => unknown} [opens]
 */
function openGround(campaign, slug, catalogue, opens = () => false) {
  const { rows, things = [] } = campaign.maps[slug];
  const solid = new Set(
    things.filter((it) => blocks(it, catalogue) && !(it.type === "door" && opens(it))).map(keyOf),
  );
  const { width, height } = sizeOf({ rows });
  const ground = rowsOf(width, height, (x, y) => (solid.has(keyOf({ x, y })) ? OBSTACLE : rows[y][x]));
  const [start] = [...marked({ rows }, ARRIVAL), ...landings(campaign, slug)];
  return start ? reach(ground, start) : (regions(ground)[0] ?? []);
}

/**
 * Open floor on which a thing parts no way and touches no other. Undefined if there is none.
 * @param {Campaign} campaign
 * @param {string} slug
 * @param {Catalogue} catalogue
 * @param {Wish} wish
 */
export function freeSpot(campaign, slug, catalogue, wish) {
  const { rows, things = [] } = campaign.maps[slug];
  const used = new Set([...things, ...marked({ rows }, ARRIVAL), ...landings(campaign, slug)].map(keyOf));
  /** @param {Tile} tile */
  const suits = (tile) => {
    const ring = RING.map(([dx, dy]) => ({ x: tile.x + dx, y: tile.y + dy }));
    const floor = ring.map(({ x, y }) => (rows[y]?.[x] ?? OBSTACLE) !== OBSTACLE);
    // With one stretch of floor around it, heroes can walk round.
    const edges = floor.filter((it, n) => it !== floor.at(n - 1)).length;
    return edges <= 2 && floor.includes(true) && ![tile, ...ring].some((it) => used.has(keyOf(it)));
  };
  const open = openGround(campaign, slug, catalogue);
  if (wish === "locked") {
    // Not behind a lever's door, which is shut again when a hero comes back through a portal.
    const free = new Set(openGround(campaign, slug, catalogue, (door) => !door.key).map(keyOf));
    const all = openGround(campaign, slug, catalogue, (door) => door.key);
    return all.findLast((it) => !free.has(keyOf(it)) && suits(it));
  }
  /** @param {Tile} tile */
  const byWall = (tile) =>
    SIDES.some(({ x, y }) => (rows[tile.y + y]?.[tile.x + x] ?? OBSTACLE) === OBSTACLE);
  if (wish === "aside") return open.find((it) => byWall(it) && suits(it)) ?? open.find(suits);
  return wish === "near" ? open.find(suits) : open.findLast(suits);
}

/** A free tile that shares a side with `tile`. @param {Campaign} campaign @param {string} slug @param {Tile} tile */
export function freeBeside(campaign, slug, tile) {
  return SIDES.map(({ x, y }) => ({ x: tile.x + x, y: tile.y + y })).find((it) => isFree(campaign, slug, it));
}

/** @param {Campaign} campaign @param {string} slug @param {Tile} tile */
export function isFree({ maps }, slug, { x, y }) {
  const { rows, things = [] } = maps[slug];
  return (rows[y]?.[x] ?? OBSTACLE) !== OBSTACLE && !things.some((it) => it.x === x && it.y === y);
}

/**
 * Dig a room into rock, with one passage to the open ground. If need be the map grows to the right
 * or downwards, which moves nothing. Undefined if there is no place for it.
 * @param {Campaign} campaign
 * @param {string} slug
 * @param {Catalogue} catalogue
 * @param {number} depth
 * @param {number} half its tiles on each side of the middle
 * @param {boolean} [throughDoors] whether the passage may begin behind a door
 * @returns {Room | undefined}
 */
export function digRoom(campaign, slug, catalogue, depth, half, throughDoors) {
  const { rows, things = [] } = campaign.maps[slug];
  const old = sizeOf({ rows });
  const open = openGround(campaign, slug, catalogue, () => throughDoors);
  const used = new Set(things.map(keyOf));
  /** @param {Tile} tile */
  const isRock = ({ x, y }) =>
    Math.min(x, y) >= 0 && Math.max(x, y) < MOST_SIDE && (rows[y]?.[x] ?? OBSTACLE) === OBSTACLE;
  /** @param {(along: number, across: number) => Tile} at @param {number} first @param {number} last @param {number} side */
  const block = (at, first, last, side) =>
    Array.from({ length: last - first + 1 }, (_, n) =>
      Array.from({ length: 2 * side + 1 }, (_, m) => at(first + n, m - side)),
    ).flat();

  /** @param {Tile} mouth @param {Tile} way */
  const plan = (mouth, way) => {
    for (let length = 1; length <= LONGEST_PASSAGE; length++) {
      /** @param {number} along */
      const at = (along, across = 0) => ({
        x: mouth.x + way.x * (length + along) + way.y * across,
        y: mouth.y + way.y * (length + along) + way.x * across,
      });
      if (![-1, 0, 1].every((across) => isRock(at(0, across)))) break;
      const walls = block(at, 0, depth + 1, half + 1);
      if (!walls.every(isRock)) continue;
      const width = Math.max(old.width, ...walls.map((it) => it.x + 1));
      const height = Math.max(old.height, ...walls.map((it) => it.y + 1));
      const growth = width * height - old.width * old.height;
      const cost = length + growth / GROWTH_A_STEP + distance(mouth, open[0]) / 100;
      return [{ at, length, width, height, cost }];
    }
    return [];
  };
  const mouths = open.filter((it) => !used.has(keyOf(it)));
  const [best] = mouths
    .flatMap((it) => SIDES.flatMap((way) => plan(it, way)))
    .sort((a, b) => a.cost - b.cost);
  if (!best) return undefined;
  const { at, length, width, height } = best;
  const dug = new Set([...block(at, 1 - length, 0, 0), ...block(at, 1, depth, half)].map(keyOf));
  const wider = rowsOf(width, height, (x, y) =>
    dug.has(keyOf({ x, y })) ? FLOOR : (rows[y]?.[x] ?? OBSTACLE),
  );
  return { rows: wider, door: at(0), at };
}
