// What the player can do here and now. Buttons and keys are both made from this list.
import { gettext, phrased } from "../shared/i18n.js";
import { sizeUp } from "./danger.js";
import { slotOf } from "./gear.js";
import { BACKPACK_SIZE, fighter, ownHero, pictureOf, sameTile, thingsAt } from "./state.js";
import { wayOffer } from "./ways.js";
import { forecast, itemFacts, nameOf, title } from "./words.js";

/** @import { Frame } from "../shared/connection.js" */
/** @import { Hero, Item, Minion, Treasure, You } from "protocol/dungeon" */
/** @import { State, Tile } from "./state.js" */

/**
 * @typedef {object} Offer
 * @property {string} label
 * @property {Frame} command
 * @property {string} [key] a letter, by its place on the keyboard
 * @property {string} [picture]
 * @property {string} [note]
 * @property {string} [tone]
 * @property {boolean} [compact] shown as only its picture and badge
 * @property {string} [badge]
 * @property {string} [hindrance] why it cannot be done
 * @property {() => void} [run] what the page does itself. The command then only names the offer
 * @property {(reply: Frame) => void} [answered]
 */

export const SPELL_KEYS = "ZXCVBNM";

/**
 * @param {State} state
 * @param {Tile} tile
 * @returns {Offer[]}
 */
export function offersAt(state, tile) {
  const you = state.you;
  if (!you?.health) return [];
  const { heroes, minions, treasures, stairs } = thingsAt(state, tile);
  const foe = foeAt(state, tile);
  const fighting = Boolean(ownHero(state)?.target);
  const spells = foe ? [...you.spells].sort((a, b) => (b.attack ?? 0) - (a.attack ?? 0)) : [];
  const potions = [
    (foe || you.health < you.max_health / 2) && potionOffer(you, "H"),
    spells.length > 0 && potionOffer(you, "J"),
  ];
  // The foe keeps the first place when the fight starts, so that no button moves under a finger.
  const main = foe ? [attackOffer(state, foe, fighting)] : [];
  const others = [
    ...treasures.map((treasure) => pickUpOffer(you, treasure)),
    ...[...minions, ...(state.map.hero_fights ? heroes : [])]
      .filter((it) => it !== foe)
      .map((it) => attackOffer(state, it, false)),
  ];
  // The descent is offered everywhere, so it gives way to all that is on the tile.
  const way = !foe && (stairs || !others.length) && wayOffer(state, tile);
  if (way) others.unshift(way);
  const room = foe ? Number(!spells.length) : others.length > 2 ? 1 : 2;
  return oneKeyEach([
    ...main,
    ...potions.flatMap((offer) => offer || []),
    ...spells.map((spell) => ({ ...castOffer(state, tile, you, spell), compact: true })),
    ...others.map((offer, index) => ({ ...offer, compact: index >= room })),
  ]);
}

/**
 * @param {State} state
 * @param {Tile} tile
 * @param {Item} item
 * @returns {Offer[]}
 */
export function offersFor(state, tile, item) {
  const you = state.you;
  if (!you?.health) return [];
  if (you.spells.includes(item)) {
    return [{ ...castOffer(state, tile, you, item), label: gettext("Cast"), picture: undefined }];
  }
  const slot = slotOf(item);
  if (slot && item === you[slot]) {
    const command = { type: "unequip", slot };
    return [{ label: gettext("Put away"), command, key: "R", hindrance: roomHindrance(you) }];
  }
  const gifts = thingsAt(state, tile).heroes.map((hero, _, all) => ({
    label: gettext("Give to %(name)s", hero),
    command: { type: "give", item: item.id, to: hero.slot },
    key: "G",
    ...(all.length > 1 && { compact: true, picture: "icons/give", badge: String(hero.slot) }),
  }));
  const noGift = {
    label: gettext("Give"),
    command: { type: "give" },
    key: "G",
    hindrance: gettext("Stand on a friend’s tile to give"),
  };
  const drop = { label: gettext("Drop"), command: { type: "drop", item: item.id }, key: "Q" };
  return oneKeyEach([useOffer(you, item), drop, ...(gifts.length ? gifts : [noGift])]);
}

/**
 * The weakest potion that fills the bar, or else the strongest.
 * @param {You} you
 * @param {"H" | "J"} key for health or for mana
 * @returns {Offer | null}
 */
export function potionOffer(you, key) {
  const [kind, missing] =
    key === "H" ? ["health_potion", you.max_health - you.health] : ["mana_potion", you.max_mana - you.mana];
  const potions = you.backpack
    .filter((item) => item.kind === kind)
    .sort((a, b) => (a.points ?? 0) - (b.points ?? 0));
  const potion = potions.find(({ points = 0 }) => points >= missing) ?? potions.at(-1);
  if (!potion) return null;
  const [label, picture] = [gettext("Use %(name)s", phrased(potion)), `items/${potion.picture}`];
  return {
    ...useOffer(you, potion),
    label,
    key,
    picture,
    badge: `+${potion.points}`,
    tone: undefined,
    compact: true,
  };
}

/**
 * Whom a spell would hit: a hero only in a fight with it, so that one cast too many starts no feud.
 * @param {State} state
 * @param {Tile} tile
 */
function foeAt(state, tile) {
  const target = ownHero(state)?.target;
  const foe = target && fighter(state, target);
  return foe && sameTile(foe, tile) ? foe : thingsAt(state, tile).minions.at(0);
}

/** @param {Hero | Minion} it */
export function aimAt(it) {
  return "slot" in it ? { hero: it.slot } : { minion: it.id };
}

/**
 * @param {State} state
 * @param {Hero | Minion} it
 * @param {boolean} begun
 * @returns {Offer}
 */
function attackOffer(state, it, begun) {
  const command = { type: "attack", ...aimAt(it) };
  const picture = pictureOf(it);
  const [words, note] = [{ foe: title(it) }, forecast(state, it)];
  if (begun) {
    return {
      label: nameOf(it),
      command,
      picture,
      note: gettext("%(health)s health left", it),
      tone: "foe begun",
    };
  }
  if ("slot" in it) {
    const spared = state.odds?.heroes[it.slot]?.safe_from_you
      ? gettext("Safe from you for a while")
      : undefined;
    const hindrance = it.safe ? gettext("Safe: has just arrived") : spared;
    return {
      label: gettext("Attack %(foe)s", words),
      command,
      picture,
      note,
      key: "P",
      badge: String(it.slot),
      hindrance,
    };
  }
  const { danger } = sizeUp(state, it);
  const tone = danger === "easy" || danger === "fair" ? "foe primary" : `foe ${danger}`;
  return { label: gettext("Fight %(foe)s", words), command, picture, note, key: "F", tone };
}

/**
 * @param {State} state
 * @param {Tile} tile
 * @param {You} you
 * @param {Item} spell
 * @returns {Offer}
 */
function castOffer(state, tile, you, spell) {
  const foe = foeAt(state, tile);
  const lacking = you.mana < (spell.mana_cost ?? 0) ? gettext("Needs %(mana_cost)s mana", spell) : undefined;
  return {
    label: gettext("Cast %(name)s", phrased(spell)),
    command: { type: "cast", spell: spell.id, ...(foe && aimAt(foe)) },
    key: SPELL_KEYS[you.spells.indexOf(spell)],
    picture: `items/${spell.picture}`,
    badge: String(spell.mana_cost),
    hindrance: foe ? lacking : gettext("Needs a minion on your tile, or a fight"),
  };
}

/**
 * @param {You} you
 * @param {Treasure} treasure
 * @returns {Offer}
 */
export function pickUpOffer(you, { id, item }) {
  return {
    label: item ? gettext("Pick up %(name)s", phrased(item)) : gettext("Open the chest"),
    command: { type: "pick_up", item: id },
    key: "E",
    picture: item ? `items/${item.picture}` : "props/chest",
    note: item ? itemFacts(item) : undefined,
    tone: "primary",
    hindrance: roomHindrance(you),
  };
}

/**
 * @param {You} you
 * @param {Item} item
 */
export function lacksLevel(you, item) {
  return (Boolean(slotOf(item)) || item.kind === "spell") && you.level < item.level;
}

/**
 * @param {You} you
 * @param {Item} item
 * @returns {Offer}
 */
export function useOffer(you, item) {
  const [label, useless] = {
    weapon: [gettext("Equip"), undefined],
    armour: [gettext("Equip"), undefined],
    charm: [gettext("Equip"), undefined],
    spell: [
      gettext("Learn"),
      you.spells.some(({ slug }) => slug === item.slug) ? gettext("Already known") : undefined,
    ],
    health_potion: [gettext("Use"), you.health >= you.max_health ? gettext("Health is full") : undefined],
    mana_potion: [gettext("Use"), you.mana >= you.max_mana ? gettext("Mana is full") : undefined],
  }[item.kind];
  const hindrance = lacksLevel(you, item) ? gettext("Needs level %(level)s", item) : useless;
  return {
    label: String(label),
    command: { type: "use", item: item.id },
    key: "R",
    tone: "primary",
    hindrance,
  };
}

/** @param {You} you */
export function roomHindrance(you) {
  return you.backpack.length >= BACKPACK_SIZE ? gettext("Backpack is full") : undefined;
}

/** @param {Offer[]} offers */
export function oneKeyEach(offers) {
  return offers.map((offer, index) =>
    offers.findIndex(({ key }) => key === offer.key) < index ? { ...offer, key: undefined } : offer,
  );
}
