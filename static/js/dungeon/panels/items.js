// An item as a square in a grid, and as a card.
import { img } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { gettext, phrase } from "../../shared/i18n.js";
import {
  affixText,
  classicNote,
  differences,
  isUpgrade,
  itemName,
  ownAffix,
  rarityName,
  slotOf,
  stars,
} from "../gear.js";
import { lacksLevel } from "../offers.js";
import { itemFacts } from "../words.js";

/** @import { Item, You } from "protocol/dungeon" */
/** @import { State } from "../state.js" */

/**
 * @param {State} state
 * @param {Item} item
 * @param {{chosen: boolean, onclick: () => void, key?: string, price?: number}} how
 */
export function itemSlot({ you, adventure }, item, { chosen, onclick, key, price }) {
  const better = adventure && you && isUpgrade(you, item);
  return el(
    "button",
    { class: "slot", "data-rarity": item.rarity, "aria-pressed": chosen, onclick },
    img(`items/${item.picture}`, itemName(item)),
    key && el("kbd", { "aria-hidden": true }, key),
    stars(item) && el("span", { class: "stars", "aria-hidden": true }, stars(item)),
    better && el("span", { class: "better", role: "img", "aria-label": gettext("An upgrade") }, "▲"),
    you && lacksLevel(you, item) && el("span", { class: "needs" }, gettext("Lv %(level)s", item)),
    price !== undefined && el("span", { class: "price" }, img("icons/gold", gettext("Gold")), String(price)),
  );
}

/**
 * @param {State} state
 * @param {Item} item
 * @param {string} [hindrance]
 */
export function itemCard({ you, adventure }, item, hindrance) {
  const aside = (/** @type {string} */ text, tone = "") =>
    text && el("span", { class: `aside ${tone}` }, text);
  const own = ownAffix(item);
  const affixes = (item.affixes ?? [])
    .filter((affix) => affix !== own)
    .map((affix) =>
      el("span", { class: "affix" }, el("b", {}, `${phrase(affix.name, affix.slug)}: `), affixText(affix)),
    );
  return el(
    "p",
    { class: "item-card", "data-rarity": item.rarity },
    el("strong", {}, phrase(item.name, item.slug)),
    item.rarity && el("span", { class: "rarity" }, rarityName(item)),
    own && el("span", { class: "affix own" }, el("b", {}, phrase(own.name, own.slug)), " ", affixText(own)),
    aside(
      adventure && item.kind === "spell" ? spellFacts(adventure.spells[item.slug], item) : itemFacts(item),
    ),
    ...affixes,
    adventure ? you && comparison(you, item) : aside(classicNote(item)),
    aside(hindrance ?? "", "hindrance"),
  );
}

/**
 * @param {{slug: string, text: string} | undefined} move
 * @param {Item} spell
 */
function spellFacts(move, spell) {
  const facts = gettext("Level %(level)s spell: +%(attack)s attack, %(mana_cost)s mana", spell);
  return move?.text ? `${facts}. ${phrase(move.text, move.slug)}` : facts;
}

/**
 * @param {You} you
 * @param {Item} item
 */
function comparison(you, item) {
  const slot = slotOf(item);
  const worn = slot && you[slot];
  if (!slot || worn?.id === item.id) return null;
  const changes = differences(you, item).map(({ by, text }) =>
    el("b", { class: by > 0 ? "up" : "down" }, text),
  );
  const lost = (worn?.affixes ?? []).filter(({ slug }) => !item.affixes?.some((it) => it.slug === slug));
  return el(
    "span",
    { class: "comparison" },
    el(
      "span",
      {},
      worn ? gettext("Against your %(item)s:", { item: itemName(worn) }) : gettext("You wear none yet:"),
    ),
    ...(changes.length ? changes : [el("b", {}, gettext("The same numbers"))]),
    ...lost.map((affix) =>
      el("span", { class: "down" }, gettext("▼ You lose: %(affix)s", { affix: affixText(affix) })),
    ),
  );
}
