// Words a fight for its own log, apart from the chat. Small blows are summed up, or they would flood it.
import { gettext, listed, phrase } from "../../shared/i18n.js";
import { itemName } from "../gear.js";
import { fighter, heroIn } from "../state.js";
import { line, nameOf } from "../words.js";
import { comesToFight, covers, distance, fallenFollower, isFollower, matesOf } from "./ground.js";
import { bearing, followerGone, statusName, wayOut } from "./words.js";

/** @import { Log } from "../../shared/log.js" */
/** @import { Fighter, Hit, MarkedTiles } from "protocol/dungeon" */
/** @import { GameEvent, State, Tile } from "../state.js" */
/** @typedef {[text: string, tone?: string]} Line */

const SUMMARY_MS = 4000;
/** A blow that takes this share of the hero's health gets a line of its own. */
const HEAVY = 0.15;
const EARSHOT = 12;
/** These are worded as on a Classic map, but belong with the fight. */
const BORROWED = ["drank", "equipped", "unequipped", "learned", "dropped"];

export class Narrator {
  #log;
  #tally = { dealt: 0, taken: 0, healed: 0, experience: 0 };
  #summedAt = 0;
  /** The names of the monsters that have woken since the last frame. @type {string[]} */
  #woken = [];
  /** The monsters that have come on since the last frame, each with its bearing. @type {{name: string, way: string}[]} */
  #come = [];

  /** @param {Log} log */
  constructor(log) {
    this.#log = log;
  }

  /**
   * Call before the event is applied.
   * @param {State} state
   * @param {GameEvent} event
   * @param {Tile | null} tile
   * @returns {boolean} whether the event is a fight's, and so stays out of the chat
   */
  tell(state, event, tile) {
    if (event.kind === "fight_ended" && event.slots.includes(Number(state.you?.slot))) this.#sumUp(state);
    const told = this.#line(state, event, tile);
    if (told) this.#log.write(...told);
    return told !== undefined;
  }

  /**
   * @param {State} state
   * @param {number} now
   */
  update(state, now) {
    if (this.#come.length) {
      const [{ way }, names] = [
        this.#come[0],
        listed([...new Set(this.#come.splice(0).map((it) => it.name))]),
      ];
      this.#log.write(gettext("Monsters arrive (%(names)s): %(way)s.", { names, way }), "bad");
    }
    if (this.#woken.length) {
      const names = listed([...new Set(this.#woken.splice(0))]);
      this.#log.write(gettext("A fight begins with: %(names)s.", { names }), "bad");
      this.#summedAt = now;
    }
    if (now > this.#summedAt + SUMMARY_MS) this.#sumUp(state);
  }

  /** @param {State} state */
  #sumUp({ you }) {
    const tally = { ...this.#tally, health: you?.health, max_health: you?.max_health };
    const parts = [
      (tally.dealt || tally.taken) && gettext("You deal %(dealt)s and take %(taken)s.", tally),
      tally.healed && gettext("You are healed for %(healed)s.", tally),
      (tally.taken || tally.healed) && gettext("Health: %(health)s of %(max_health)s.", tally),
      tally.experience && gettext("+%(experience)s experience.", tally),
    ].filter(Boolean);
    if (parts.length) this.#log.write(parts.join(" "));
    this.#tally = { dealt: 0, taken: 0, healed: 0, experience: 0 };
    this.#summedAt = performance.now();
  }

  /**
   * @param {State} state
   * @param {GameEvent} event
   * @param {Tile | null} tile
   * @returns {Line | null | undefined} null for a fight's event that gets no line, and undefined for any other
   */
  #line(state, event, tile) {
    const slot = state.you?.slot;
    const own = slot !== undefined && event.slot === slot;
    const monster = typeof event.id === "string" ? fighter(state, { minion: event.id }) : undefined;
    const near = monster && (!tile || distance(tile, monster) <= EARSHOT);
    const by = who(state, event.by);
    const name = heroIn(state, event.slot)?.name;
    const fallen = fallenFollower(state, event);
    if (fallen) return [followerGone(fallen), "bad"];
    switch (event.kind) {
      case "minion_appeared": {
        const { minion } = event;
        if (isFollower(minion)) return [gettext("%(name)s joins you.", { name: nameOf(minion) }), "good"];
        if (tile && comesToFight(state, minion))
          this.#come.push({ name: nameOf(minion), way: bearing(tile, minion) });
        return null;
      }
      case "hit":
        return this.#hit(state, event);
      case "healed":
        if (slot && event.on.hero === slot) this.#tally.healed += event.points;
        return null;
      case "gained":
        if (["duel", "forest", "quest"].includes(event.reason)) return undefined;
        this.#tally.experience += event.experience;
        return null;
      case "minion_changed":
        if (near && event.changes.awake) this.#woken.push(nameOf(monster));
        return null;
      case "warned":
        return tile && warning(state, event, tile);
      case "dodged":
        return own ? [gettext("You dodge."), "good"] : null;
      case "hero_changed": {
        const had = heroIn(state, slot)?.statuses?.map(({ kind }) => kind);
        const gained = (own && event.changes.statuses?.filter(({ kind }) => !had?.includes(kind))) || [];
        const names = listed(gained.map(({ kind }) => statusName(kind)));
        return names ? [gettext("On you now: %(names)s.", { names })] : null;
      }
      case "combined":
        if (!slot || event.by.hero !== slot) return null;
        return [gettext("Combination: %(name)s!", { name: phrase(event.name) }), "good"];
      case "phase_began":
        return near && event.text ? [`${nameOf(monster)}: ${phrase(event.text)}`, "great"] : null;
      case "minion_died":
        return near && !("ally" in monster) && event.by.thing === undefined ? line(state, event) : null;
      case "hero_died":
        return [
          own ? gettext("%(by)s strikes you down.", { by }) : gettext("%(name)s is down.", { name }),
          "bad",
        ];
      case "raised":
        return [
          own ? gettext("%(by)s raises you.", { by }) : gettext("%(by)s raises %(name)s.", { by, name }),
          "good",
        ];
      case "returned":
        return own && !state.adventure?.arena ? [gettext("You return to life.")] : null;
      case "fight_ended":
        if (slot && !event.slots.includes(slot)) return null;
        if (event.dismissed) return [gettext("The fight is over.")];
        if (!event.won) return [gettext("The monsters go home and heal."), "bad"];
        if (!event.boss) return [gettext("The pack is beaten."), "good"];
        return [gettext("Victory over %(name)s!", { name: phrase(event.boss) }), "great"];
      case "round_ended":
        return [roundResult(state, event), "great"];
      case "marked":
        return tile && !own
          ? [gettext("%(name)s marks a tile: %(way)s.", { name, way: bearing(tile, event) })]
          : null;
      case "paid":
        if (event.gold < 0) return [gettext("You pay %(gold)s gold.", { gold: -event.gold })];
        return [gettext("+%(gold)s gold.", event), "good"];
      case "thing_changed": {
        const { thing } = event;
        if (!tile || !(thing.open || thing.type === "lever")) return null;
        const way = bearing(tile, thing);
        if (thing.secret) return [gettext("A hidden way opens: %(way)s.", { way }), "great"];
        return [
          thing.open
            ? gettext("A door opens: %(way)s.", { way })
            : gettext("A lever is thrown: %(way)s.", { way }),
        ];
      }
      case "key_found":
        return [gettext("You find a key: %(name)s.", { name: phrase(event.name) }), "great"];
      case "treasure_appeared": {
        const { item, yours } = event.treasure;
        if (!item || !yours || !tile) return null;
        const words = { item: itemName(item), way: bearing(tile, event.treasure) };
        return [gettext("%(item)s drops for you: %(way)s.", words), "good"];
      }
      case "picked_up":
        return own ? [gettext("You pick up %(item)s.", { item: itemName(event.item) }), "good"] : null;
      case "received":
        if (event.waiting || (event.reason !== "loot" && event.reason !== "bought")) return undefined;
        return [gettext("%(item)s arrives in your backpack.", { item: itemName(event.item) }), "good"];
      default:
        if (!BORROWED.includes(event.kind)) return undefined;
        return own || matesOf(state).some((it) => it.slot === event.slot) ? line(state, event) : null;
    }
  }

  /**
   * @param {State} state
   * @param {Hit} hit
   * @returns {Line | null}
   */
  #hit(state, { by, on, damage }) {
    const { you } = state;
    if (you && by.hero === you.slot) this.#tally.dealt += damage;
    if (!you || on.hero !== you.slot) return null;
    this.#tally.taken += damage;
    if (damage < you.max_health * HEAVY) return null;
    return [gettext("%(by)s hits you for %(damage)s.", { by: who(state, by), damage }), "bad"];
  }
}

/**
 * @param {State} state
 * @param {{slots: number[], match: boolean}} round
 */
export function roundResult(state, { slots, match }) {
  const names = listed(slots.map((slot) => heroIn(state, slot)?.name ?? "?"));
  if (!names) return gettext("The round is a draw.");
  return match
    ? gettext("The match goes to %(names)s!", { names })
    : gettext("The round goes to %(names)s.", { names });
}

/**
 * Only a warning that asks something of the player gets a line.
 * @param {State} state
 * @param {MarkedTiles} mark
 * @param {Tile} tile
 * @returns {Line | null}
 */
function warning(state, mark, tile) {
  const words = { by: who(state, mark.by), move: phrase(mark.name) };
  if (mark.intent === "shared" && mark.tiles.length) {
    const [x, y] = mark.tiles[Math.floor(mark.tiles.length / 2)];
    const way = bearing(tile, { x, y });
    return [gettext("%(by)s winds up %(move)s. Stand on it together: %(way)s.", { ...words, way }), "great"];
  }
  if (mark.intent === "still" && covers(mark, tile))
    return [gettext("%(by)s winds up %(move)s. Stand still!", words), "bad"];
  if (mark.intent !== "danger" || !covers(mark, tile) || !state.adventure || !state.you?.health) return null;
  const adventure = { ...state.adventure, warnings: [...state.adventure.warnings, mark] };
  const way = wayOut({ ...state, adventure }, tile);
  return [
    way
      ? gettext("%(by)s winds up %(move)s. Step %(way)s.", { ...words, way })
      : gettext("%(by)s winds up %(move)s.", words),
    "bad",
  ];
}

/**
 * @param {State} state
 * @param {Fighter | undefined} ref
 */
export function who(state, ref) {
  const it = ref && fighter(state, ref);
  if (it) return nameOf(it);
  // A monster that bursts is gone before its blow lands.
  return ref?.thing ? gettext("A trap") : gettext("A monster");
}
