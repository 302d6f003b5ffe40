// A deck's list has a slug for each copy.
import { familiesOf } from "../decks.js";

/** @import { ListedCard } from "protocol/duel" */
/** @typedef {Map<string, ListedCard>} Cards the published ones, by slug */
/** @typedef {Record<string, number>} Copies by slug */
/** @typedef {{size: number, families: number, decks: number, name: number}} Limits */
/** @typedef {"not_owned" | "families" | "copies" | "full"} Hindrance */

/** @param {string[]} list */
export function counted(list) {
  /** @type {Map<string, number>} */
  const copies = new Map();
  for (const slug of list) copies.set(slug, (copies.get(slug) ?? 0) + 1);
  return copies;
}

/**
 * @param {string[]} list
 * @param {Copies} copies the new number of each card that it names
 */
export function changed(list, copies) {
  const all = new Map([...counted(list), ...Object.entries(copies)]);
  return [...all].flatMap(([slug, count]) => Array.from({ length: count }, () => slug));
}

/**
 * What `changed` needs to turn one list into the other.
 * @param {string[]} from
 * @param {string[]} to
 * @returns {Copies}
 */
export function difference(from, to) {
  const [before, after] = [counted(from), counted(to)];
  const differing = [...from, ...to].filter((it) => before.get(it) !== after.get(it));
  return Object.fromEntries(differing.map((it) => [it, after.get(it) ?? 0]));
}

/**
 * The copies in `list` beyond those in `other`.
 * @param {string[]} list
 * @param {string[]} other
 */
export function beyond(list, other) {
  const had = counted(other);
  const more = [...counted(list)].map(([slug, count]) => [slug, Math.max(0, count - (had.get(slug) ?? 0))]);
  return changed([], Object.fromEntries(more));
}

/** @param {string[]} list @param {Cards} cards */
export function faces(list, cards) {
  return list.flatMap((it) => cards.get(it) ?? []);
}

/** @param {ListedCard} card */
export function mostCopies(card) {
  return card.rarity === "legendary" ? 1 : 2;
}

/**
 * Why one more of `card` cannot be added. The server's rules/decks.py has the last word on a deck.
 * @param {ListedCard} card
 * @param {string[]} list
 * @param {Cards} cards
 * @param {Limits} limits
 * @returns {Hindrance | null}
 */
export function hindrance(card, list, cards, limits) {
  if (!card.owned) return "not_owned";
  if (list.filter((it) => it === card.id).length >= mostCopies(card)) return "copies";
  const { length } = familiesOf([...list, card.id], cards);
  if (length > Math.max(limits.families, familiesOf(list, cards).length)) return "families";
  return list.length >= limits.size ? "full" : null;
}
