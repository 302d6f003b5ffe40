// The site's kinds and maps, which a blueprint names by their slugs.

/** @import { Blueprint } from "./blueprint.js" */
/** @typedef {{slug: string, name: string, picture: string, retired: boolean}} Kind */
/** @typedef {Kind & {min_level: number, max_level: number}} MinionKind */
/** @typedef {Kind & {level: number}} ItemKind */
/** @typedef {{slug: string, name: string, published: boolean, url: string, leads_to: string[]}} MapEntry */
/** @typedef {{minions: MinionKind[], items: ItemKind[], maps: MapEntry[], most_marks: number, most_in_all: number}} Catalogue */

/**
 * @template {{slug: string}} T
 * @param {T[]} entries
 * @param {string | null | undefined} slug
 */
export function named(entries, slug) {
  return slug ? entries.find((entry) => entry.slug === slug) : undefined;
}

/**
 * The kinds that a minion of this level may be, as the rules choose them.
 * @param {Blueprint} blueprint
 * @param {Catalogue} catalogue
 * @param {number} level
 */
export function roamers(blueprint, catalogue, level) {
  const living = catalogue.minions.filter((kind) => !kind.retired);
  const chosen = living.filter((kind) => blueprint.minions.includes(kind.slug));
  const kinds = chosen.length ? chosen : living;
  const distances = kinds.map((kind) => Math.max(kind.min_level - level, level - kind.max_level, 0));
  return kinds.filter((_, index) => distances[index] === Math.min(...distances));
}

/**
 * Each item's chance, from 0 to 1, to be in a chest that fixes none.
 * @param {Blueprint} blueprint
 * @param {Catalogue} catalogue
 */
export function lootOdds(blueprint, catalogue) {
  const living = catalogue.items.filter((item) => !item.retired);
  const table = Object.entries(blueprint.loot).filter(([slug]) => named(living, slug));
  const weights = new Map(
    table.length ? table : living.filter((it) => it.level <= blueprint.max_level).map((it) => [it.slug, 1]),
  );
  const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  return new Map([...weights].map(([slug, weight]) => [slug, weight / total]));
}
