// The site's kinds and maps, which a blueprint names by their slugs.

/** @import { Blueprint } from "./blueprint.js" */
/** @typedef {{slug: string, name: string, picture: string, retired: boolean}} Kind */
/** @typedef {Kind & {min_level: number, max_level: number}} MinionKind */
/** @typedef {Kind & {level: number}} ItemKind */
/**
 * @typedef {object} MapEntry
 * @property {string} slug
 * @property {string} name
 * @property {boolean} published
 * @property {string} url
 * @property {string[]} leads_to
 * @property {string[]} ground its rows, with floor where a hero can stand and obstacles elsewhere
 * @property {Record<string, string>} keys those that its chests hold
 * @property {{id: string, to: string, at: [number, number] | null}[]} portals
 */
/**
 * As in rules/spec_fields.py.
 * @typedef {object} Field
 * @property {"int" | "float" | "bool" | "text" | "choice" | "slug" | "picture" | "list" | "pair" | "part"} kind
 * @property {string} name
 * @property {string} title
 * @property {string} help
 * @property {boolean} required
 * @property {any} default
 * @property {number | null} low
 * @property {number | null} high
 * @property {Record<string, string>} labels
 * @property {string} source
 * @property {boolean} [translated]
 * @property {boolean} [in_campaigns] it means nothing on the site's own maps
 * @property {Field[]} inner
 * @property {[string, string[]] | null} only_if
 */
/** @typedef {{type: string, title: string, blocks: boolean, needs_triggers: boolean, fields: Field[], usual: Record<string, string>}} ThingType */
/** @typedef {{slug: string, name: string, figures?: string[], boss?: boolean, roams?: number[]}} Entry */
/**
 * @typedef {object} Catalogue
 * @property {MinionKind[]} minions
 * @property {ItemKind[]} items
 * @property {MapEntry[]} maps
 * @property {ThingType[]} types
 * @property {Record<string, Entry[]>} tables Adventure's content
 * @property {Record<string, Entry[]>} pictures by folder
 * @property {number} most_marks
 * @property {number} most_in_all
 * @property {number} most_things
 * @property {number} most_keys
 */

/**
 * @template {{slug: string}} T
 * @param {T[]} entries
 * @param {string | null | undefined} slug
 */
export function named(entries, slug) {
  return slug ? entries.find((entry) => entry.slug === slug) : undefined;
}

/** @param {Catalogue} catalogue @param {{type: string}} thing */
export function typeOf({ types }, { type }) {
  return /** @type {ThingType} */ (types.find((it) => it.type === type));
}

/**
 * The kinds that a map can choose for its minions. Under Adventure's rules, a kind counts only
 * if a monster has its slug.
 * @param {Blueprint} blueprint
 * @param {Catalogue} catalogue
 */
export function minionKinds({ rules }, { minions, tables }) {
  return minions.filter((it) => !it.retired && (rules === "classic" || named(tables.monsters, it.slug)));
}

/**
 * The kinds that a minion of this level may be, as the rules choose them.
 * @param {Blueprint} blueprint
 * @param {Catalogue} catalogue
 * @param {number} level
 */
export function roamers(blueprint, catalogue, level) {
  const all = blueprint.rules === "classic" ? catalogue.minions : catalogue.tables.monsters.map(asMinion);
  const living = all.filter((kind) => !kind.retired);
  const chosen = (blueprint.rules === "classic" ? living : all).filter((it) =>
    blueprint.minions.includes(it.slug),
  );
  const kinds = chosen.length ? chosen : living;
  const distances = kinds.map((kind) => Math.max(kind.min_level - level, level - kind.max_level, 0));
  return kinds.filter((_, index) => distances[index] === Math.min(...distances));
}

/** One that does not roam counts as retired. @param {Entry} monster @returns {MinionKind} */
function asMinion({ slug, name, figures = [], roams = [] }) {
  const [min_level = 1, max_level = Infinity] = roams;
  return { slug, name, picture: figures[0], min_level, max_level, retired: !roams.length };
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
