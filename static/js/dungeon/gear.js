// Words for weapons, armour and charms, and how one compares with what is worn.
import { gettext, pgettext, phrase } from "../shared/i18n.js";

/** @import { Affix, Item, You } from "protocol/dungeon" */
/** @import { GameEvent } from "./state.js" */
/** @typedef {"weapon" | "armour" | "charm"} GearSlot */

/** @type {GearSlot[]} */
export const GEAR_SLOTS = ["weapon", "armour", "charm"];
const RARITIES = ["common", "rare", "epic", "legendary"];
/** Numbers this many times as high make up for the loss of an affix. */
const AFFIX_WORTH = 1.25;

/**
 * @param {Item} item
 * @returns {GearSlot | undefined}
 */
export function slotOf(item) {
  return GEAR_SLOTS.find((slot) => slot === item.kind);
}

/** @param {GearSlot} slot */
export function slotName(slot) {
  return { weapon: gettext("Weapon"), armour: gettext("Armour"), charm: pgettext("gear", "Charm") }[slot];
}

/** From 0, for common gear and for what has no rarity. @param {Item} item */
export function rankOf(item) {
  return RARITIES.indexOf(item.rarity ?? "common");
}

/** With a star for each rank, so that colour is not the only sign. @param {Item} item */
export function rarityName(item) {
  const names = [
    pgettext("rarity", "Common"),
    pgettext("rarity", "Rare"),
    pgettext("rarity", "Epic"),
    pgettext("rarity", "Legendary"),
  ];
  return `${stars(item)}\u00a0${names[rankOf(item)]}`.trim();
}

/** @param {Item} item */
export function stars(item) {
  return "★".repeat(rankOf(item));
}

/** @param {Item} item */
export function itemName(item) {
  return rankOf(item)
    ? `${phrase(item.name, item.slug)} (${rarityName(item)})`
    : phrase(item.name, item.slug);
}

/** @param {Affix} affix */
export function affixText({ slug, text, amount }) {
  return phrase(text, slug).replaceAll("{amount}", String(amount));
}

/**
 * The affix that makes a campaign's item what it is. It is always the first, and of the same campaign.
 * @param {Item} item
 */
export function ownAffix({ slug, affixes = [] }) {
  const campaign = slug.slice(0, slug.indexOf(".") + 1);
  return campaign && affixes[0]?.slug.startsWith(campaign) ? affixes[0] : undefined;
}

/**
 * The legendary item that this event brings the player, if any.
 * @param {GameEvent} event
 */
export function prizeOf(event) {
  const given = event.kind === "received" && event.reason === "loot" && event.item;
  const dropped = event.kind === "treasure_appeared" && event.treasure.yours && event.treasure.item;
  const item = given || dropped;
  return item && item.rarity === "legendary" ? item : undefined;
}

/** What a Classic map takes from this item, or "". @param {Item} item */
export function classicNote(item) {
  if (item.kind === "armour" || item.kind === "charm") return gettext("It does nothing on a Classic map.");
  return item.rarity
    ? gettext(
        "On a Classic map it has no affixes, and hits no harder than the best weapon of its level there.",
      )
    : "";
}

/**
 * What wearing the item would add to each number, or take from it.
 * @param {You} you
 * @param {Item} item
 */
export function differences(you, item) {
  const slot = slotOf(item);
  const worn = slot && you[slot];
  const attack = (item.attack ?? 0) - (worn?.attack ?? 0);
  const defence = (item.defence ?? 0) - (worn?.defence ?? 0);
  const signed = (/** @type {number} */ by) => ({ points: by > 0 ? `▲ +${by}` : `▼ −${-by}` });
  return [
    { by: attack, text: gettext("%(points)s attack", signed(attack)) },
    { by: defence, text: gettext("%(points)s defence", signed(defence)) },
  ].filter(({ by }) => by);
}

/**
 * Whether the hero can wear it now, and it plainly beats what is worn.
 * @param {You} you
 * @param {Item} item
 */
export function isUpgrade(you, item) {
  const slot = slotOf(item);
  if (!slot || item.level > you.level) return false;
  const worn = you[slot];
  if (!worn) return true;
  const more = rankOf(item) - rankOf(worn);
  if (more < 0) return strength(item) >= strength(worn) * AFFIX_WORTH ** -more;
  return strength(item) > strength(worn) || (more > 0 && strength(item) === strength(worn));
}

/** @param {Item} item */
export function strength({ attack = 0, defence = 0 }) {
  return attack + defence;
}
