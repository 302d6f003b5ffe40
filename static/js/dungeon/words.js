// The server sends codes and numbers. Here they become sentences.
import { gettext, pgettext, phrase } from "../shared/i18n.js";
import { commonRefusal } from "../shared/refusals.js";
import { sizeUp } from "./danger.js";
import { DIRECTIONS, beside, findPath, isFloor } from "./paths.js";
import { fighter, heroIn } from "./state.js";

/** @import { Frame } from "../shared/connection.js" */
/** @import { Direction } from "./paths.js" */
/** @import { Hero, Item, Minion, Fighter as Ref } from "protocol/dungeon" */
/** @import { GameEvent, State, Tile } from "./state.js" */

/** @param {Frame} error */
export function refusal(error) {
  /** @type {Record<string, string>} */
  const sentences = {
    already_known: gettext("You know that spell already."),
    backpack_full: gettext("Your backpack is full. Use, drop or give something first."),
    blocked: gettext("There is no way there."),
    classic_map: gettext("That works only on an Adventure map."),
    dead: gettext("The dead can only wait."),
    gift_refused: gettext("They take no gifts from you."),
    hero_safe: gettext("That hero has just arrived, and is safe for now."),
    in_fight: gettext("You cannot leave so soon after a fight. Wait %(wait)s s.", error),
    leads_nowhere: gettext("There is no way on from here."),
    level_too_low: gettext("That needs level %(level)s.", error),
    no_effect: gettext("That potion would do nothing now."),
    no_such_campaign: gettext("That campaign is gone."),
    no_such_hero: gettext("That hero is gone."),
    no_such_item: gettext("You no longer have that."),
    no_such_map: gettext("That map is gone."),
    no_such_minion: gettext("That minion is gone."),
    no_stairs: gettext("There are no stairs here."),
    no_weapon: gettext("You wear nothing there."),
    not_there_yet: gettext("Your story has not led there yet."),
    nothing_here: gettext("Too late: it is gone."),
    peaceful_map: gettext("Heroes cannot fight each other on this map."),
    playtest: gettext("This leads to %(name)s. A play-test stays on its own map.", {
      name: phrase(error.name),
    }),
    receiver_full: gettext("Their backpack is full."),
    safe_from_you: gettext("You slew that hero just now. They are safe from you for a while."),
    too_far: gettext("You must stand on the same tile."),
  };
  return sentences[error.code] ?? commonRefusal(error);
}

/**
 * Why a key does nothing here and now.
 * @param {State} state
 * @param {string} letter
 */
export function idleKey(state, letter) {
  if (letter === "P" && !state.map.hero_fights) return refusal({ type: "error", code: "peaceful_map" });
  if (letter === "T") return refusal({ type: "error", code: "no_stairs" });
  if (letter === "E") return gettext("There is nothing here to pick up.");
  if (letter === "F") return gettext("Step onto a minion to fight it.");
  if (letter === "P") return gettext("There is no other hero on this tile.");
  return "RQG".includes(letter) ? gettext("Choose an item in your backpack first.") : "";
}

/** @param {"H" | "J"} key */
export function noPotion(key) {
  return key === "H" ? gettext("You have no health potion.") : gettext("You have no mana potion.");
}

/** @param {Item} item */
export function itemFacts(item) {
  if (item.kind === "armour") return gettext("Level %(level)s armour: +%(defence)s defence", item);
  if (item.kind === "charm")
    return gettext("Level %(level)s charm: +%(attack)s attack, +%(defence)s defence", item);
  if (item.kind === "weapon") return gettext("Level %(level)s weapon: +%(attack)s attack", item);
  if (item.kind === "spell")
    return gettext("Level %(level)s spell: +%(attack)s attack, pierces armour, %(mana_cost)s mana", item);
  return item.kind === "health_potion"
    ? gettext("Restores %(points)s health", item)
    : gettext("Restores %(points)s mana", item);
}

/**
 * @param {State} state
 * @param {Hero | Minion} foe
 */
export function forecast(state, foe) {
  const { danger, cost } = sizeUp(state, foe);
  if (danger === "deadly") return gettext("Deadly: you would lose");
  if (danger === "risky") return gettext("Risky: costs about %(cost)s health", { cost });
  if (danger === "fair") return gettext("Fair: costs about %(cost)s health", { cost });
  return cost ? gettext("Easy: costs about %(cost)s health", { cost }) : gettext("Easy: one blow should do");
}

/**
 * A minion's name is content. A hero's is its player's own.
 * @param {Hero | Minion} it
 */
export function nameOf(it) {
  // A campaign's gear can summon its monsters on any map.
  return "slot" in it ? it.name : phrase(it.name, it.slug?.includes(".") ? it.slug : undefined);
}

/** @param {Hero | Minion} it */
export function title(it) {
  return gettext("%(name)s, level %(level)s", { ...it, name: nameOf(it) });
}

/**
 * The log's line for an event, with its tone. Call before the event is applied.
 * @param {State} state
 * @param {GameEvent} event
 * @returns {[text: string, tone?: string] | null}
 */
export function line(state, event) {
  const slot = state.you?.slot;
  const own = slot !== undefined && event.slot === slot;
  /** @param {Ref} [ref] */
  const isOwn = (ref) => slot !== undefined && ref?.hero === slot;
  /** @param {Ref} [ref] */
  const who = (ref) => {
    const it = ref && fighter(state, ref);
    return it ? nameOf(it) : "?";
  };
  const item = event.item ?? event.treasure?.item ?? event.spell;
  const words = {
    ...event,
    name: heroIn(state, event.slot)?.name ?? event.hero?.name,
    item: phrase(item?.name ?? "", item?.slug),
    by: who(event.by),
    on: who(event.on ?? { minion: String(event.id) }),
    to: event.kind === "gave" && who({ hero: event.to }),
  };
  switch (event.kind) {
    case "arrived":
      return [gettext("%(name)s arrives.", words)];
    case "left":
      if (event.reason === "stairs")
        return own
          ? null
          : [gettext("%(name)s leaves for %(map)s.", { ...words, map: phrase(event.to ?? "") })];
      if (event.reason === "kicked") return [gettext("%(name)s is sent away.", words)];
      return [gettext("%(name)s leaves.", words)];
    case "picked_up":
      return own
        ? [gettext("You pick up %(item)s.", words), "good"]
        : [gettext("%(name)s picks up %(item)s.", words)];
    case "dropped":
      return [
        own
          ? gettext("You drop %(item)s. It vanishes if it is left lying.", words)
          : gettext("%(name)s drops %(item)s.", words),
      ];
    case "gave":
      if (event.to === slot) return [gettext("%(name)s gives you %(item)s.", words), "good"];
      return [
        own
          ? gettext("You give %(item)s to %(to)s.", words)
          : gettext("%(name)s gives %(item)s to %(to)s.", words),
      ];
    case "equipped":
      return own ? [gettext("You equip %(item)s.", words)] : null;
    case "unequipped":
      return own ? [gettext("You put away %(item)s.", words)] : null;
    case "learned":
      return own ? [gettext("You learn %(item)s.", words), "good"] : null;
    case "drank":
      return own ? [gettext("You use %(item)s: +%(points)s.", words), "good"] : null;
    case "fight_started":
      if (isOwn(event.on)) return [gettext("%(by)s attacks you!", words), "bad"];
      return [
        isOwn(event.by) ? gettext("You attack %(on)s.", words) : gettext("%(by)s attacks %(on)s.", words),
      ];
    case "hit":
      if (isOwn(event.on)) {
        return [
          event.parting
            ? gettext("%(by)s lands a parting blow for %(damage)s.", words)
            : gettext("%(by)s hits you for %(damage)s.", words),
          "bad",
        ];
      }
      if (!isOwn(event.by)) return null;
      return [
        event.spell
          ? gettext("Your %(item)s hits %(on)s for %(damage)s.", words)
          : gettext("You hit %(on)s for %(damage)s.", words),
      ];
    case "minion_died":
      return isOwn(event.by)
        ? [gettext("You slay %(on)s.", words), "good"]
        : [gettext("%(by)s slays %(on)s.", words)];
    case "hero_died":
      if (own) return [gettext("%(by)s slays you.", words), "bad"];
      return isOwn(event.by)
        ? [gettext("You slay %(name)s.", words), "good"]
        : [gettext("%(by)s slays %(name)s.", words)];
    case "returned":
      return own ? [gettext("You return to life.")] : null;
    case "gained":
      return [gettext("+%(experience)s experience.", words), "good"];
    case "levelled_up":
      return [
        own
          ? gettext("You reach level %(level)s!", words)
          : gettext("%(name)s reaches level %(level)s!", words),
        "great",
      ];
    default:
      return null;
  }
}

/** @returns {Record<Direction, string>} */
export function directionNames() {
  return {
    north: gettext("north"),
    south: gettext("south"),
    east: gettext("east"),
    west: gettext("west"),
  };
}

/**
 * The map in words, for those who cannot see it.
 * @param {State} state
 * @param {Tile} here
 */
export function surroundings(state, here) {
  const names = directionNames();
  /** @param {Tile[]} things */
  const wayTo = (things) => {
    const goals = new Set(things.map(({ x, y }) => `${x},${y}`));
    const path = findPath(state.map.rows, here, ({ x, y }) => goals.has(`${x},${y}`));
    if (!path) return pgettext("no way there", "none");
    return path.map((step) => names[step]).join(", ") || gettext("here");
  };
  const around = gettext(
    "Open: %(open)s. Nearest treasure: %(treasure)s. Nearest minion: %(minion)s. Nearest hero: %(hero)s.",
    {
      open: DIRECTIONS.filter((way) => isFloor(state.map.rows, beside(here, way)))
        .map((way) => names[way])
        .join(", "),
      treasure: wayTo(state.treasures),
      minion: wayTo(state.minions),
      hero: wayTo(state.heroes.filter((hero) => hero.slot !== state.you?.slot)),
    },
  );
  const ways = [true, false].flatMap((down) => {
    const stairs = state.map.stairs.filter((it) => it.down === down);
    if (!stairs.length) return [];
    const way = { way: wayTo(stairs) };
    return down ? gettext("Stairs down: %(way)s.", way) : gettext("Stairs up: %(way)s.", way);
  });
  return [around, ...ways].join(" ");
}
