// The realm as this viewer knows it, and how events change it. Nothing here touches the page.

/** @import { Adventure, Events, Fighter, Hero, Minion, Realm, Treasure } from "protocol/dungeon" */
/** @import { Variants } from "../shared/connection.js" */
/** @typedef {{x: number, y: number}} Tile */
/** `you` is null for a watcher. @typedef {Realm & {you: {slot: number} | null}} State */
/** @typedef {Variants<Events["events"][number]>} GameEvent */

export const SLOTS = 9;
export const BACKPACK_SIZE = 10;

/**
 * @param {State} state
 * @param {GameEvent} event
 */
export function apply(state, event) {
  /** @param {object | null | undefined} target @param {object} changes */
  const change = (target, changes) => target && Object.assign(target, changes);
  switch (event.kind) {
    case "moved":
    case "returned":
      change(heroIn(state, event.slot), { x: event.x, y: event.y });
      tread(state, event);
      break;
    case "hero_changed":
      change(heroIn(state, event.slot), event.changes);
      break;
    case "you_changed":
      change(state.you, event.changes);
      break;
    case "odds_changed":
      change(state.odds, event.changes);
      break;
    case "duel_offered":
      state.offer = event.offer;
      break;
    case "offer_closed":
      state.offer = null;
      break;
    case "hit":
    case "healed":
      change(fighter(state, event.on), { health: event.health });
      break;
    case "minion_healed":
      change(fighter(state, { minion: event.id }), { health: event.health });
      break;
    case "arrived":
      state.heroes = [...state.heroes, event.hero].sort((a, b) => a.slot - b.slot);
      tread(state, event.hero);
      break;
    case "left":
      state.heroes = state.heroes.filter((hero) => hero.slot !== event.slot);
      break;
    case "minion_appeared":
      state.minions = including(state.minions, event.minion);
      break;
    case "minion_moved":
      change(fighter(state, { minion: event.id }), { x: event.x, y: event.y });
      break;
    case "minion_changed":
      change(fighter(state, { minion: event.id }), event.changes);
      break;
    case "minion_died":
    case "minion_vanished":
      state.minions = without(state.minions, event.id);
      break;
    case "treasure_appeared":
    case "dropped":
      state.treasures = including(state.treasures, event.treasure);
      break;
    case "picked_up":
      state.treasures = without(state.treasures, event.item.id);
      break;
    case "treasure_vanished":
      state.treasures = without(state.treasures, event.id);
      break;
    case "thing_changed":
      state.things = state.things.map((it) => (it.id === event.thing.id ? event.thing : it));
      break;
    default:
      if (state.adventure) applyToAdventure(state.adventure, event);
  }
}

/**
 * @param {Adventure} adventure
 * @param {GameEvent} event
 */
function applyToAdventure(adventure, event) {
  switch (event.kind) {
    case "warned": {
      const { id, by, move, name, look, intent, tiles, seconds, ends_at } = event;
      const warning = { id, by, move, name, look, intent, tiles, seconds, ends_at };
      adventure.warnings = [...adventure.warnings, warning];
      break;
    }
    case "warning_ended":
      adventure.warnings = without(adventure.warnings, event.id);
      break;
    case "zone_appeared":
      adventure.zones = [...adventure.zones, event.zone];
      break;
    case "zone_vanished":
      adventure.zones = without(adventure.zones, event.id);
      break;
    case "arena_changed":
      adventure.arena = event.arena;
      break;
  }
}

/**
 * @param {State} state
 * @param {Tile} tile
 */
function tread({ adventure }, { x, y }) {
  // A row can be wider than a number has bits.
  if (adventure)
    adventure.trodden[y] = (BigInt(`0x${adventure.trodden[y]}`) | (1n << BigInt(x))).toString(16);
}

/**
 * @param {State} state
 * @param {number | undefined} slot
 */
export function heroIn(state, slot) {
  return state.heroes.find((hero) => hero.slot === slot);
}

/** @param {State} state */
export function ownHero(state) {
  return heroIn(state, state.you?.slot);
}

/**
 * @param {State} state
 * @param {Fighter} ref
 * @returns {Hero | Minion | undefined}
 */
export function fighter(state, ref) {
  return ref.minion ? state.minions.find((minion) => minion.id === ref.minion) : heroIn(state, ref.hero);
}

/**
 * @param {Tile} a
 * @param {Tile} b
 */
export function sameTile(a, b) {
  return a.x === b.x && a.y === b.y;
}

/**
 * In a campaign's play-test, the maps take turns in one realm.
 * @param {State | null} before
 * @param {State} after
 */
export function samePlace(before, after) {
  return before?.realm === after.realm && before.map.slug === after.map.slug;
}

/** @param {Hero | Minion} it */
export function pictureOf(it) {
  return "slot" in it ? `heroes/${it.look}` : `minions/${it.picture}`;
}

/**
 * @param {Treasure} a
 * @param {Treasure} b
 */
export function chestsFirst(a, b) {
  return Number(!!a.item) - Number(!!b.item);
}

/**
 * What shares a tile with the viewer. Chests come before dropped items.
 * @param {State} state
 * @param {Tile} tile
 */
export function thingsAt(state, tile) {
  return {
    heroes: state.heroes.filter(
      (hero) => sameTile(hero, tile) && hero.health > 0 && hero.slot !== state.you?.slot,
    ),
    minions: state.minions.filter((minion) => sameTile(minion, tile)),
    treasures: state.treasures.filter((it) => sameTile(it, tile)).sort(chestsFirst),
    stairs: state.map.stairs.find((it) => sameTile(it, tile)),
  };
}

/**
 * @template {{id: string}} T
 * @param {T[]} things
 * @param {T} thing
 */
function including(things, thing) {
  return [...things, thing].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/**
 * @template {{id: string | number}} T
 * @param {T[]} things
 * @param {T["id"]} id
 */
function without(things, id) {
  return things.filter((thing) => thing.id !== id);
}
