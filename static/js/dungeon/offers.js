// What the player can do here and now. Buttons and keys are both made from this list.
import { gettext } from "../shared/i18n.js";
import { sizeUp } from "./danger.js";
import { BACKPACK_SIZE, ownHero, thingsAt } from "./state.js";
import { forecast, itemFacts, title } from "./words.js";

/** @import { Frame } from "../shared/connection.js" */
/** @import { Item, State, Tile, You } from "./state.js" */

/**
 * @typedef {object} Offer
 * @property {string} label
 * @property {Frame} command
 * @property {string} [key] a letter, by its place on the keyboard
 * @property {string} [picture]
 * @property {string} [note]
 * @property {string} [tone]
 * @property {string} [hindrance] why it cannot be done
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
  const { heroes, minions, treasures } = thingsAt(state, tile);
  const fighting = ownHero(state)?.target;
  // Spells go at a hero only in a fight with it, so that one cast too many starts no feud.
  const target = fighting ?? (minions[0] && { minion: minions[0].id });
  const potion = you.backpack.find((item) => item.kind === "health_potion");
  const hurt = you.health < you.max_health * (fighting ? 1 : 0.5);
  /** @type {Offer[]} */
  const offers = [
    ...minions
      .filter(({ id }) => id !== fighting?.minion)
      .map((minion) => ({
        label: gettext("Fight %(foe)s", { foe: title(minion) }),
        command: { type: "attack", minion: minion.id },
        key: "F",
        picture: `minions/${minion.picture}`,
        note: forecast(you, minion),
        tone: dangerTone(sizeUp(you, minion).danger),
      })),
    ...(potion && hurt
      ? [
          {
            ...useOffer(you, potion),
            key: "H",
            picture: `items/${potion.picture}`,
            note: itemFacts(potion),
            tone: undefined,
          },
        ]
      : []),
    ...(target ? you.spells : []).map((spell, index) => ({
      label: spell.name,
      command: { type: "cast", spell: spell.id, ...target },
      key: SPELL_KEYS[index],
      picture: `items/${spell.picture}`,
      note: gettext("%(mana_cost)s mana", spell),
      hindrance: you.mana < (spell.mana_cost ?? 0) ? gettext("Needs %(mana_cost)s mana", spell) : undefined,
    })),
    ...treasures.map(({ id, item }) => ({
      label: item ? gettext("Pick up %(name)s", item) : gettext("Open the chest"),
      command: { type: "pick_up", item: id },
      key: "E",
      picture: item ? `items/${item.picture}` : "props/chest",
      tone: "primary",
      hindrance: roomHindrance(you),
    })),
    ...heroes
      .filter(({ slot }) => slot !== fighting?.hero)
      .map((hero) => ({
        label: gettext("Attack %(foe)s", { foe: title(hero) }),
        command: { type: "attack", hero: hero.slot },
        key: "P",
        picture: `heroes/${hero.look}`,
        note: forecast(you, hero),
        hindrance: hero.safe ? gettext("Safe: has just arrived") : undefined,
      })),
  ];
  return oneKeyEach(offers);
}

/**
 * @param {State} state
 * @param {Tile} tile
 * @param {Item} item
 * @returns {Offer[]}
 */
export function offersFor(state, tile, item) {
  const you = state.you;
  if (!you?.health || you.spells.includes(item)) return [];
  if (item === you.weapon) {
    return [
      { label: gettext("Put away"), command: { type: "unequip" }, key: "R", hindrance: roomHindrance(you) },
    ];
  }
  const gifts = thingsAt(state, tile).heroes.map((hero) => ({
    label: gettext("Give to %(name)s", hero),
    command: { type: "give", item: item.id, to: hero.slot },
    key: "G",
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
 * @param {You} you
 * @param {Item} item
 */
export function lacksLevel(you, item) {
  return (item.kind === "weapon" || item.kind === "spell") && you.level < item.level;
}

/**
 * @param {You} you
 * @param {Item} item
 * @returns {Offer}
 */
export function useOffer(you, item) {
  const [label, useless] = {
    weapon: [gettext("Equip"), undefined],
    spell: [
      gettext("Learn"),
      you.spells.some(({ slug }) => slug === item.slug) ? gettext("Already known") : undefined,
    ],
    health_potion: [gettext("Drink"), you.health >= you.max_health ? gettext("Health is full") : undefined],
    mana_potion: [gettext("Drink"), you.mana >= you.max_mana ? gettext("Mana is full") : undefined],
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

/** @param {string} danger */
function dangerTone(danger) {
  return danger === "easy" || danger === "fair" ? "primary" : danger;
}

/** @param {You} you */
function roomHindrance(you) {
  return you.backpack.length >= BACKPACK_SIZE ? gettext("Backpack is full") : undefined;
}

/** @param {Offer[]} offers */
function oneKeyEach(offers) {
  return offers.map((offer, index) =>
    offers.findIndex(({ key }) => key === offer.key) < index ? { ...offer, key: undefined } : offer,
  );
}
