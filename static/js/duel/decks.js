// What the pages that list decks, or the cards of one, share.
import { img } from "../shared/art.js";
import { language, phrase } from "../shared/i18n.js";

/** @import { Deck, Face } from "protocol/duel" */
/** @typedef {Map<string, Pick<Face, "family">>} Cards by slug */

const MOST_EMBLEMS = 2;

/** A name that a player typed is never translated. @param {Deck} deck */
export function deckName({ name, ready }) {
  return ready ? phrase(name) : name;
}

/** Without the neutral one. @param {string[]} list of slugs @param {Cards} cards */
export function familiesOf(list, cards) {
  const families = new Set(list.map((it) => cards.get(it)?.family ?? "neutral"));
  return [...families].filter((it) => it !== "neutral").sort();
}

/** @param {Deck} deck @param {Cards} cards */
export function deckEmblems(deck, cards) {
  const families = familiesOf(deck.cards, cards).slice(0, MOST_EMBLEMS);
  return (families.length ? families : ["neutral"]).map((it) => img(`families/${it}`));
}

/**
 * A sorted copy: by cost, and then by name.
 * @template {{cost: number, name: string}} T
 * @param {T[]} cards
 */
export function byCost(cards) {
  return [...cards].sort((a, b) => a.cost - b.cost || phrase(a.name).localeCompare(phrase(b.name), language));
}
