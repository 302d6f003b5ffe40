// What blocks, reaches and threatens on an Adventure map, as the server's rules have it. No DOM.
import { isFloor } from "../paths.js";
import { ownHero, sameTile } from "../state.js";
import { sees, within } from "../world/adventure/sight.js";

/** @import { Hero, MarkedTiles, Minion, Power, Thing } from "protocol/dungeon" */
/** @import { State, Tile } from "../state.js" */
/** @typedef {Hero | Minion} Foe */

/**
 * The reducer replaces `things` and `absent` at each change.
 * @type {WeakMap<Thing[], {absent?: string[], there: Thing[], byTile: Map<string, Thing>}>}
 */
const indexes = new WeakMap();

/** @param {Tile} tile */
export function keyOf({ x, y }) {
  return `${x},${y}`;
}

/**
 * @param {Tile} a
 * @param {Tile} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @template {Tile} T
 * @param {Tile} tile
 * @param {T[]} among
 */
export function nearestFirst(tile, among) {
  return [...among].sort((a, b) => distance(tile, a) - distance(tile, b));
}

/** @param {Pick<State, "things" | "you">} state */
function indexOf({ things, you }) {
  let index = indexes.get(things);
  if (!index || index.absent !== you?.absent) {
    const there = things.filter(({ id }) => !you?.absent?.includes(id));
    index = { absent: you?.absent, there, byTile: new Map(there.map((it) => [keyOf(it), it])) };
    indexes.set(things, index);
  }
  return index;
}

/**
 * Those that are there for the player's hero. `state.things` also has the absent ones, who can still speak.
 * @param {Pick<State, "things" | "you">} state
 */
export function thingsThere(state) {
  return indexOf(state).there;
}

/**
 * @param {State} state
 * @param {Tile} tile
 */
export function thingAt(state, tile) {
  return indexOf(state).byTile.get(keyOf(tile));
}

/**
 * A secret door, while it is shut.
 * @param {Thing | undefined} thing
 */
export function passesForWall(thing) {
  return Boolean(thing?.secret && !thing.open);
}

/**
 * Heroes pass through each other, and through their summons.
 * @param {State} state
 * @param {Tile} tile
 */
export function monsterAt(state, tile) {
  return state.minions.find((it) => !it.ally && sameTile(it, tile));
}

/**
 * Whether it can be walked on, unless a monster stands there.
 * @param {State} state
 * @param {Tile} tile
 */
export function isOpen(state, tile) {
  return isFloor(state.map.rows, tile) && !thingAt(state, tile)?.blocks;
}

/**
 * @param {State} state
 * @param {Tile} tile
 */
export function isFree(state, tile) {
  return isOpen(state, tile) && !monsterAt(state, tile);
}

/**
 * @param {State} state
 * @param {Tile} tile
 */
function isClear(state, tile) {
  const thing = thingAt(state, tile);
  return isFloor(state.map.rows, tile) && !(thing?.type === "door" && !thing.open);
}

/**
 * @param {State} state
 * @param {Tile} from
 * @param {Tile} to
 * @param {number} reach
 */
export function reaches(state, from, to, reach) {
  return within(from, to, reach) && sees((x, y) => isClear(state, { x, y }), from, to);
}

/**
 * On it or beside it, and not across the corner between two walls.
 * @param {State} state
 * @param {Tile} a
 * @param {Tile} b may be a door
 */
export function touches(state, a, b) {
  return within(a, b, 1) && (isClear(state, { x: a.x, y: b.y }) || isClear(state, { x: b.x, y: a.y }));
}

/**
 * @param {MarkedTiles} mark
 * @param {Tile} tile
 */
export function covers({ tiles }, { x, y }) {
  return tiles.some((it) => it[0] === x && it[1] === y);
}

/**
 * The keys of the tiles that are warned of, or on which something harmful lingers.
 * @param {State} state
 */
export function dangerousTiles({ adventure }) {
  const marks = adventure ? [...adventure.warnings, ...adventure.zones] : [];
  return new Set(marks.flatMap(({ intent, tiles }) => (intent === "danger" ? tiles.map(String) : [])));
}

/**
 * Whether a warning on this tile says to stand still.
 * @param {State} state
 * @param {Tile} tile
 */
export function mustStandStill({ adventure }, tile) {
  return Boolean(adventure?.warnings.some((it) => it.intent === "still" && covers(it, tile)));
}

/** @param {Foe | undefined} it */
export function isStunned(it) {
  return Boolean(it?.statuses?.some(({ kind }) => kind === "stun"));
}

/**
 * @param {State} state
 * @param {number | undefined} slot
 */
export function contestant({ adventure }, slot) {
  return adventure?.arena?.contestants.find((it) => it.slot === slot);
}

/**
 * Whether the two heroes fight each other in an arena's round.
 * @param {State} state
 * @param {number | undefined} a
 * @param {number | undefined} b
 */
export function areRivals(state, a, b) {
  const [one, other] = [contestant(state, a), contestant(state, b)];
  if (!one?.in_round || !other?.in_round || a === b) return false;
  return one.side === "alone" || one.side !== other.side;
}

/**
 * All that the player's hero may attack, seen or not.
 * @param {State} state
 * @returns {Foe[]}
 */
export function foesOf(state) {
  const own = state.you?.slot;
  return [
    ...state.minions.filter(({ ally }) => !ally || areRivals(state, own, ally)),
    ...state.heroes.filter(({ slot, health }) => health && areRivals(state, own, slot)),
  ];
}

/** @param {Foe} foe */
export function isAwake(foe) {
  return "slot" in foe || Boolean(foe.awake);
}

/**
 * The other heroes of the player's party in this realm.
 * @param {State} state
 */
export function matesOf(state) {
  const own = ownHero(state);
  return state.heroes.filter((it) => it !== own && own?.party && it.party === own.party);
}

/**
 * The player's class, with the variants that they have chosen.
 * @param {State} state
 * @returns {{name: string, basic: Power, powers: Power[]} | undefined}
 */
export function ownClass(state) {
  const slug = ownHero(state)?.class;
  const known = state.adventure?.classes.find((it) => it.slug === slug);
  if (!known) return undefined;
  const variants = state.you?.variants?.[known.slug] ?? [0, 0];
  return { ...known, powers: known.powers.map((pair, index) => pair[variants[index]]) };
}
