// What the player can do here and now on an Adventure map, apart from fighting.
import { gettext, phrase, phrased } from "../../shared/i18n.js";
import { gameName } from "../campaign/words.js";
import { differences, isUpgrade, itemName, rankOf, slotOf, strength } from "../gear.js";
import * as classic from "../offers.js";
import { ownHero, sameTile, thingsAt } from "../state.js";
import { withChallenges } from "../wagers.js";
import { wayOffer } from "../ways.js";
import { within } from "../world/adventure/sight.js";
import { nearestFirst, thingsThere, touches } from "./ground.js";
import { levelsOf, lockReason, remoteReason } from "./words.js";

/** @import { Item, Thing, You } from "protocol/dungeon" */
/** @import { Offer } from "../offers.js" */
/** @import { State, Tile } from "../state.js" */
/**
 * What an offer can have the page do.
 * @typedef {object} Page
 * @property {(thing: Thing) => void} approach
 * @property {(thing: Thing) => void} met the hero has spoken to this person
 * @property {(spell: Item) => void} cast
 * @property {(item: Item, command: Offer["command"]) => void} confirmSalvage
 * @property {() => void} openClasses
 * @property {() => void} openTrade
 * @property {(state: State, tile: Tile) => Offer[]} questions
 * @property {(tile: Tile) => boolean} seen
 * @property {() => boolean} narrow
 * @property {() => Thing[]} goals what the followed quest leads to
 */

const TRADE_REACH = 3;
const MOST_OFFERS = 4;

/**
 * The most pressing come first.
 * @param {State} state
 * @param {Tile} tile
 * @param {Page} page
 * @returns {Offer[]}
 */
export function offersAt(state, tile, page) {
  const [you, hero] = [state.you, ownHero(state)];
  if (!you?.health || !hero || hero.duel) return [];
  // The player's own loot needs no button while it picks itself up.
  const treasures = thingsAt(state, tile).treasures.filter((it) => !it.yours || classic.roomHindrance(you));
  const beside = thingsThere(state).filter((it) => touches(state, tile, it));
  const way = wayOffer(state, tile);
  const here = [
    ...treasures.slice(0, 1).flatMap((it) => {
      const pickUp = { ...classic.pickUpOffer(you, it), ...(it.item && lootWords(you, it.item)) };
      return it.item && it.yours ? [pickUp, salvageOffer(it.item, page)] : [pickUp];
    }),
    // Another that is beside the hero is used by a tap on it, or a step into it.
    ...nearestFirst(tile, beside)
      .sort((a, b) => precedence(state, tile, a, page) - precedence(state, tile, b, page))
      .flatMap((it) => thingOffer(state, it, page) ?? [])
      .sort((a, b) => Number(!a.tone) - Number(!b.tone))
      .slice(0, 1),
    ...(way ? [way] : []),
    ...page.questions(state, tile),
  ];
  const offers = hero.fighting ? here : [...tradeAnswers(state, page), ...here, ...upgradeOffer(you)];
  const room = page.narrow() ? 1 : 2;
  if (!hero.fighting) {
    const peaceful = state.adventure?.peaceful;
    const atPortal = beside.some(({ type }) => type === "portal");
    // In a campaign, the pointer says where to go.
    if (peaceful && !state.campaign && !atPortal && offers.length < room)
      offers.push(...setOutOffer(state, tile, page));
    if (peaceful) offers.push(classOffer(page));
    offers.push(...tradeOffer(state, tile), ...withChallenges([], state, tile).slice(0, 1));
  }
  // They keep to one row, or they would cover the hero.
  const row = offers.slice(0, MOST_OFFERS).map((it, index) => ({ ...it, compact: index >= room }));
  return classic.oneKeyEach(row);
}

/**
 * Of several things within reach, the one with the lowest is offered.
 * @param {State} state
 * @param {Tile} tile
 * @param {Thing} thing
 * @param {Page} page
 */
function precedence({ you }, tile, thing, page) {
  const mark = you?.marks?.[thing.id];
  const isGoal = page.goals().some(({ id }) => id === thing.id);
  // What does not block cannot be chosen by a step into it, only by standing on it.
  const underfoot = sameTile(thing, tile);
  // A bystander must not hide a chest, which is opened once and then gives way.
  const full = thing.type === "chest" && !thing.sealed && !thing.key && !you?.chests?.includes(thing.id);
  // Nor may the way out lead the hero past it.
  const urgent = [isGoal && thing.type !== "portal", mark === "quest", underfoot, full];
  return [...urgent, isGoal, mark === "news", thing.type === "person", true].indexOf(true);
}

/**
 * @param {State} state
 * @param {Tile} tile
 * @param {Item} item
 * @param {Page} page
 * @returns {Offer[]}
 */
export function offersFor(state, tile, item, page) {
  const you = state.you;
  if (!you?.health) return [];
  if (you.spells.includes(item))
    return [{ label: gettext("Cast"), command: { type: "cast" }, key: "I", run: () => page.cast(item) }];
  // Classic's keys for these are powers here.
  const [use, ...others] = classic.offersFor(state, tile, item).map((it) => ({ ...it, key: undefined }));
  const salvage = you.backpack.includes(item) ? [{ ...salvageOffer(item, page), picture: undefined }] : [];
  return [{ ...use, key: "I" }, ...salvage, ...others.filter(({ hindrance }) => !hindrance)];
}

/**
 * Null for what cannot be used.
 * @param {State} state
 * @param {Thing} thing
 * @param {Page} page
 * @returns {Offer | null}
 */
export function thingOffer({ you, adventure, map }, thing, page) {
  const keyless = thing.key && !you?.keys.includes(thing.key) && (adventure?.keys[thing.key] ?? thing.key);
  const lock = thing.remote
    ? remoteReason()
    : thing.sealed
      ? lockReason()
      : keyless
        ? lockReason(keyless)
        : undefined;
  // A shut door's trigger runs even if the door stays shut.
  const tried = thing.scripted && thing.type === "door";
  const hindrance = tried ? undefined : lock;
  const common = { command: { type: "interact", thing: thing.id }, key: "E", tone: "primary", hindrance };
  const look = thing.scripted
    ? { ...common, label: gettext("Take a closer look"), picture: "icons/news" }
    : null;
  switch (thing.type) {
    case "person": {
      const services = { shop: gettext("Shop"), stash: gettext("Stash"), classes: gettext("Classes") };
      return {
        ...common,
        label: gettext("Talk to %(name)s", { name: phrase(thing.name ?? "") }),
        note: thing.offers?.map((it) => services[it]).join(", "),
        picture: `people/${thing.picture}`,
        answered: ({ type }) => type === "ok" && page.met(thing),
      };
    }
    case "sign":
      return { ...common, label: gettext("Read the sign"), picture: "things/sign" };
    case "door":
      if (thing.open) return look;
      if (thing.secret) return { ...common, label: gettext("Search the crack"), picture: "things/crack" };
      return {
        ...common,
        label: tried && lock ? gettext("Try the door") : gettext("Open the door"),
        note: lock,
        picture: "things/door-shut",
      };
    case "lever":
      return {
        ...common,
        label: thing.pulled ? gettext("Throw the lever back") : gettext("Throw the lever"),
        picture: "things/lever",
      };
    case "prop":
      return look && { ...look, picture: `scenery/${thing.picture}` };
    case "chest":
      if (you?.chests?.includes(thing.id))
        return look && { ...look, picture: "things/chest-open", tone: undefined };
      return { ...common, label: gettext("Open the chest"), picture: "things/chest" };
    case "portal": {
      const picture = thing.picture ? `scenery/${thing.picture}` : "things/portal";
      if (thing.game) {
        const label = gettext("Go to %(name)s", { name: gameName(thing.game) });
        return { ...common, label, note: gettext("Another game"), picture };
      }
      if (!thing.to) return null;
      if (thing.to.slug === map.slug) return { ...common, label: gettext("Go through"), picture };
      return {
        ...common,
        label: gettext("Go to %(name)s", phrased(thing.to)),
        note: levelsOf(thing.to),
        picture,
      };
    }
    case "monster":
    case "pack":
      return null;
    default:
      return look;
  }
}

/**
 * The nearest portal to the hardest map that the hero is ready for, if it has been seen.
 * @param {State} state
 * @param {Tile} tile
 * @param {Page} page
 * @returns {Offer[]}
 */
function setOutOffer({ things, you, adventure }, tile, page) {
  const lowest = (/** @type {Thing} */ it) => it.to?.levels[0] ?? Infinity;
  // An arena has a single level.
  const [portal] = nearestFirst(tile, things)
    .filter((it) => it.to && lowest(it) <= (you?.level ?? 0) && lowest(it) < it.to.levels[1] && !it.sealed)
    .sort((a, b) => lowest(b) - lowest(a));
  if (!portal?.to || adventure?.arena || !page.seen(portal)) return [];
  return [
    {
      label: gettext("Set out for %(name)s", phrased(portal.to)),
      note: levelsOf(portal.to),
      command: { type: "set_out" },
      key: "E",
      picture: "things/portal",
      run: () => page.approach(portal),
    },
  ];
}

/**
 * @param {Page} page
 * @returns {Offer}
 */
function classOffer(page) {
  const command = { type: "open_classes" };
  return { label: gettext("Change class"), command, key: "P", picture: "icons/class", run: page.openClasses };
}

/**
 * @param {You} you
 * @param {Item} item
 */
function lootWords(you, item) {
  const note = slotOf(item) && differences(you, item).map(({ text }) => text);
  return {
    label: gettext("Pick up %(name)s", { name: itemName(item) }),
    ...(note?.length && { note: note.join(", ") }),
  };
}

/**
 * @param {You} you
 * @returns {Offer[]}
 */
function upgradeOffer(you) {
  const [item] = you.backpack.filter((it) => isUpgrade(you, it)).sort((a, b) => strength(b) - strength(a));
  if (!item) return [];
  return [
    {
      ...classic.useOffer(you, item),
      ...lootWords(you, item),
      label: gettext("Wear %(name)s", { name: itemName(item) }),
      key: "U",
      picture: `items/${item.picture}`,
      tone: "upgrade",
    },
  ];
}

/**
 * @param {Item} item
 * @param {Page} page
 * @returns {Offer}
 */
function salvageOffer(item, page) {
  const command = { type: "salvage", item: item.id };
  // Classic's weapons and spells have no rarity, and some are hard to come by.
  const precious = item.rarity ? rankOf(item) > 0 : item.points === undefined;
  return {
    label: gettext("Salvage for %(scrap)s gold", item),
    command,
    key: "Delete",
    picture: "icons/salvage",
    run: precious ? () => page.confirmSalvage(item, command) : undefined,
  };
}

/**
 * An incoming offer is only a button, so that it takes neither the keys nor the screen.
 * @param {State} state
 * @param {Page} page
 * @returns {Offer[]}
 */
function tradeAnswers({ you, heroes }, page) {
  const other = heroes.find(
    ({ slot }) => slot !== you?.slot && you?.trade?.sides.some((it) => it.slot === slot),
  );
  if (!other) return [];
  return [
    {
      label: gettext("See the trade with %(name)s", other),
      command: { type: "open_trade" },
      key: "T",
      picture: "icons/trade",
      tone: "primary",
      run: page.openTrade,
    },
    { label: gettext("Decline"), command: { type: "cancel_trade" }, picture: "icons/ignore" },
  ];
}

/**
 * @param {State} state
 * @param {Tile} tile
 * @returns {Offer[]}
 */
function tradeOffer({ you, heroes }, tile) {
  const free = heroes.filter(
    (it) => it.slot !== you?.slot && it.health && !(it.away || it.duel || it.fighting),
  );
  const [other] = nearestFirst(tile, free);
  if (you?.trade || !other || !within(tile, other, TRADE_REACH)) return [];
  return [tradeWith(other)];
}

/**
 * @param {{name: string, slot: number}} hero
 * @returns {Offer}
 */
function tradeWith(hero) {
  const command = { type: "offer_trade", to: hero.slot };
  const badge = String(hero.slot);
  return { label: gettext("Trade with %(name)s", hero), command, key: "T", picture: "icons/trade", badge };
}
