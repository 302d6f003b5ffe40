// Which way the quest's arrow points: round walls and locked doors, not through them. No DOM.
import { isOpen, keyOf, nearestFirst, reaches, thingAt, touches } from "../adventure/ground.js";
import { beside, findPath } from "../paths.js";

/** @import { Thing } from "protocol/dungeon" */
/** @import { State, Tile } from "../state.js" */

/** The last answer, since every frame asks. @type {{asked: unknown[], tile: Tile} | undefined} */
let last;

/**
 * The farthest tile in a straight line from here on the walk to the nearest goal.
 * Where no walk is open, as through a portal or a puzzle, it is the goal itself.
 * @param {State} state
 * @param {Tile} from
 * @param {Thing[]} goals at least one
 * @returns {Tile}
 */
export function waypoint(state, from, goals) {
  const asked = [state.things, state.you?.absent, state.you?.keys, [from, ...goals].map(keyOf).join(" ")];
  if (!last || last.asked.some((it, index) => it !== asked[index]))
    last = { asked, tile: farthestInLine(state, from, goals) };
  return last.tile;
}

/**
 * @param {State} state
 * @param {Tile} from
 * @param {Thing[]} goals
 */
function farthestInLine(state, from, goals) {
  const path = findPath(
    state.map.rows,
    from,
    (tile) => goals.some((goal) => touches(state, tile, goal)),
    (tile) => isOpen(state, tile) || opensByHand(state, thingAt(state, tile)),
  );
  const walk = [from];
  for (const direction of path ?? []) walk.push(beside(walk[walk.length - 1], direction));
  const goal = nearestFirst(walk[walk.length - 1], goals)[0];
  if (!path?.length) return goal;
  return [...walk.slice(1), goal].findLast((tile) => reaches(state, from, tile, Infinity)) ?? walk[1];
}

/**
 * The arrow gives no secret door away.
 * @param {State} state
 * @param {Thing | undefined} thing
 */
function opensByHand({ you }, thing) {
  if (thing?.type !== "door" || thing.secret || thing.remote || thing.sealed) return false;
  return !thing.key || Boolean(you?.keys.includes(thing.key));
}
