// What blocks, reaches and threatens on an Adventure map, as the server's rules have it. No DOM.
import { isFloor } from "../paths.js";
import { heroIn, ownHero, sameTile } from "../state.js";
import { sees, within } from "../world/adventure/sight.js";

/** @import { Hero, MarkedTiles, Minion, Power, Swap, Thing } from "protocol/dungeon" */
/** @import { GameEvent, State, Tile } from "../state.js" */
/** @typedef {Hero | Minion} Foe */

/** In tiles: a pack that is called further off is no news. */
const CALLED_NEAR = 30;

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
 * All that the player's hero may attack, seen or not. A pursuer can only be run from.
 * @param {State} state
 * @returns {Foe[]}
 */
export function foesOf(state) {
  const own = state.you?.slot;
  return [
    ...state.minions.filter(({ ally, role }) => (ally ? areRivals(state, own, ally) : role !== "pursuer")),
    ...state.heroes.filter(({ slot, health }) => health && areRivals(state, own, slot)),
  ];
}

/**
 * A person who walks with a hero. Any other ally is a summons.
 * @param {Hero | Minion} it
 */
export function isFollower(it) {
  return !("slot" in it) && Boolean(it.ally && it.thing);
}

/**
 * Whether a monster that appears is of a placed pack which has been called near the player's hero.
 * @param {State} state
 * @param {Minion} minion
 */
export function comesToFight(state, minion) {
  const hero = ownHero(state);
  // The state has the place of any pack that does not wait, unless it lies in ambush.
  const waited = minion.thing && !state.things.some(({ id }) => id === minion.thing);
  return Boolean(
    waited && !minion.ally && minion.role !== "ambusher" && hero && distance(hero, minion) <= CALLED_NEAR,
  );
}

/**
 * The pursuer that the player's hero has to run from, if any.
 * @param {State} state
 */
export function pursuerOf(state) {
  const hero = ownHero(state);
  if (!hero?.health || !hero.fighting) return undefined;
  return state.minions.find(({ role, awake, ally }) => role === "pursuer" && awake && !ally);
}

/**
 * The follower whom this event sends back to where it waited. Call before the event is applied.
 * @param {State} state
 * @param {GameEvent} event
 */
export function fallenFollower(state, event) {
  if (event.kind !== "minion_died" && event.kind !== "minion_vanished") return undefined;
  const follower = state.minions.find((it) => it.id === event.id && isFollower(it));
  // One also vanishes when the story dismisses it, and then the story has the word.
  return event.kind === "minion_died" || !heroIn(state, follower?.ally)?.health ? follower : undefined;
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
 * A class's move as the player's gear makes it.
 * @param {State} state
 * @param {Power} move
 * @returns {Power | Swap}
 */
export function asWorn({ you }, move) {
  return you?.swaps && Object.hasOwn(you.swaps, move.slug) ? you.swaps[move.slug] : move;
}

/**
 * The player's class, with the variants that they have chosen and the moves that their gear swaps in.
 * @param {State} state
 * @returns {{name: string, basic: Power, powers: Power[]} | undefined}
 */
export function ownClass(state) {
  const slug = ownHero(state)?.class;
  const known = state.adventure?.classes.find((it) => it.slug === slug);
  if (!known) return undefined;
  const variants = state.you?.variants?.[known.slug] ?? [0, 0];
  const powers = known.powers.map((pair, index) => asWorn(state, pair[variants[index]]));
  return { ...known, basic: asWorn(state, known.basic), powers };
}
