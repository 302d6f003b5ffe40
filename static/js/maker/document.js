// A campaign as one value, as in rules/campaigns/document.py. It is never changed in place.
import { named, typeOf } from "../editor/catalogue.js";
import { gettext } from "../shared/i18n.js";

/** @import { Thing } from "../editor/blueprint.js" */
/** @import { Entry } from "../editor/catalogue.js" */
/** @typedef {Record<string, any>} Condition one word, such as `flag`, and maybe `at_least` */
/** @typedef {{text: string, if?: Condition[], then?: Action[]}} Answer */
/** @typedef {{answers?: Answer[]} & Record<string, any>} Action one word, such as `say`, and its details */
/** @typedef {{when: Record<string, string>, if?: Condition[], then: Action[]}} Trigger */
/** @typedef {{text: string, done: Condition, at?: string | null}} Step */
/** @typedef {{name: string, begins: string, steps: Step[]}} Quest */
/** @typedef {{name: string, picture?: string, most?: number}} QuestItem */
/** @typedef {{name: string} & Record<string, any>} Spec */
/**
 * @typedef {object} CampaignMap
 * @property {string} name
 * @property {string[]} rows
 * @property {Thing[]} [things]
 * @property {string} [theme]
 * @property {string | null} [music]
 * @property {number[]} [levels]
 * @property {boolean} [shared]
 * @property {number | null} [packs_return_seconds]
 */
/**
 * @typedef {object} Campaign
 * @property {number} format
 * @property {string} slug
 * @property {string} name
 * @property {string} start
 * @property {Record<string, CampaignMap>} maps
 * @property {string} [text]
 * @property {Record<string, string>} [keys]
 * @property {Record<string, string>} [flags]
 * @property {Record<string, QuestItem>} [quest_items]
 * @property {Record<string, Quest>} [quests]
 * @property {Trigger[]} [triggers]
 * @property {Record<string, Spec>} [moves]
 * @property {Record<string, Spec>} [monsters]
 * @property {Record<string, Spec>} [packs]
 * @property {Record<string, Spec>} [loot]
 * @property {Record<string, Spec>} [shops]
 * @property {Record<string, Spec>} [affixes]
 * @property {Record<string, Spec>} [items]
 * @property {Record<string, Record<string, string>>} [translations]
 */
/** The site's, without the campaign's own. @typedef {import("../editor/catalogue.js").Catalogue & {vocabulary: import("./story/vocabulary.js").Vocabulary, most_maps: number}} Catalogue */
/** @typedef {{text: string, map: string, thing: string, trigger: number | null}} Deed */
/**
 * @typedef {object} Finding
 * @property {string} code
 * @property {string} message
 * @property {string} template its message, with a `%(name)s` for each of `params`
 * @property {Record<string, string>} params
 * @property {string[]} involved the flags, keys and items that bring a dead end about
 * @property {string} [remedy] what to do about it
 * @property {boolean} fault anything else is only a note
 * @property {string} path
 * @property {string} map
 * @property {string} thing
 * @property {string} quest
 * @property {number | null} trigger
 * @property {string} flag
 * @property {Deed[]} way
 * @property {boolean} shortest
 */
/** @typedef {{verdict: "proved" | "faulty" | "not_proved", findings: Finding[], way: Deed[]}} Report */

/** The content that a campaign can have of its own. */
export const TABLES = /** @type {const} */ ([
  "moves",
  "monsters",
  "packs",
  "loot",
  "shops",
  "affixes",
  "items",
]);
/** The conditions and actions that are about a thing. */
const THING_WORDS = ["pulled", "not_pulled", "called", "not_called", "open", "call", "dismiss", "spring"];
const LONGEST_STEM = 30;
const CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ";
const LATIN = "a b v g d e yo zh z i y k l m n o p r s t u f h ts ch sh sht a y  e yu ya i yi ye g".split(
  " ",
);

/** @type {WeakMap<object, {map: string, thing: Thing}[]>} */
const placings = new WeakMap();

/**
 * A slug for something new.
 * @param {string} name
 * @param {Iterable<string> | Record<string, unknown>} [taken] slugs, or a table by slug
 */
export function freshSlug(name, taken = []) {
  const used = new Set(Symbol.iterator in taken ? taken : Object.keys(taken));
  const latin = [...name.toLowerCase()].map((it) => LATIN[CYRILLIC.indexOf(it)] ?? it).join("");
  const plain = latin.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  const words = plain.match(/[a-z0-9]+/g) ?? ["unnamed"];
  const stem = words.join("-").slice(0, LONGEST_STEM).replace(/-$/, "");
  let slug = stem;
  // "constructor" would be found in any table.
  for (let number = 2; used.has(slug) || slug in {}; number++) slug = `${stem}-${number}`;
  return slug;
}

/**
 * An id for a new thing. It is random, since heroes keep a record of a removed chest by its id,
 * and since two admins may each place one at the same time.
 * @param {string} type
 * @param {Campaign} campaign
 * @returns {string}
 */
export function freshId(type, campaign) {
  const id = `${type}-${Math.floor((1 + Math.random()) * 36 ** 4)
    .toString(36)
    .slice(1)}`;
  return findThing(campaign, id) || id in campaign.maps ? freshId(type, campaign) : id;
}

/** Every thing, with its map's slug. @param {Campaign} campaign */
export function placed({ maps }) {
  const all =
    placings.get(maps) ??
    Object.entries(maps).flatMap(([map, { things = [] }]) => things.map((thing) => ({ map, thing })));
  placings.set(maps, all);
  return all;
}

/** @param {Campaign} campaign @param {string} id */
export const findThing = (campaign, id) => placed(campaign).find((it) => it.thing.id === id);

/** The thing or the map that sets it off. @param {Pick<Trigger, "when">} trigger */
export const subjectOf = ({ when }) => Object.values(when)[0];

/**
 * What an admin knows a thing by. One with no name of its own has its tile too, counted from 1.
 * @param {Thing} thing
 * @param {Campaign} campaign
 * @param {Catalogue} catalogue
 * @returns {string}
 */
export function thingLabel(thing, campaign, catalogue) {
  if (thing.name) return String(thing.name);
  const { type, kind, picture, to } = thing;
  /** @param {Record<string, {name: string}> | undefined} own @param {Entry[]} site @param {string} slug */
  const nameIn = (own, site, slug) => (own?.[slug] ?? named(site, slug))?.name;
  const map = type === "portal" && nameIn(campaign.maps, catalogue.maps, to);
  if (map) return gettext("Portal to %(map)s", { map });
  const name =
    (type === "monster" && nameIn(campaign.monsters, catalogue.tables.monsters, kind)) ||
    (type === "pack" && nameIn(campaign.packs, catalogue.tables.packs, kind)) ||
    (type === "prop" && nameIn({}, catalogue.pictures.scenery, picture)) ||
    typeOf(catalogue, thing).title;
  return `${name} (${thing.x + 1}, ${thing.y + 1})`;
}

/** @param {Campaign} campaign @param {string} slug @param {Partial<CampaignMap>} fields @returns {Campaign} */
export function withMap(campaign, slug, fields) {
  return { ...campaign, maps: { ...campaign.maps, [slug]: { ...campaign.maps[slug], ...fields } } };
}

/**
 * Change each trigger and each answer, however deep.
 * @param {Campaign} campaign
 * @param {<T extends Trigger | Answer>(block: T) => T} change
 * @returns {Campaign}
 */
export function mapBlocks(campaign, change) {
  /** @template {Trigger | Answer} T @param {T} block @returns {T} */
  const visit = (block) => {
    if (!block.then?.some((it) => it.answers)) return change(block);
    const then = block.then.map((it) => (it.answers ? { ...it, answers: it.answers.map(visit) } : it));
    return change({ ...block, then });
  };
  return campaign.triggers ? { ...campaign, triggers: campaign.triggers.map(visit) } : campaign;
}

/** Its triggers go with it, and so does each seal, condition, action and pointer that names it. @param {Campaign} campaign @param {string} id */
export const removeThing = (campaign, id) => removeThings(campaign, new Set([id]));

/** @param {Campaign} campaign @param {Set<string>} ids @returns {Campaign} */
export function removeThings(campaign, ids) {
  if (!ids.size) return campaign;
  /** @template {Record<string, any>} T @param {T} value @param {string} field */
  const unnamed = (value, field) => (ids.has(value[field]) ? without(value, field) : value);
  /** @param {Record<string, any>} part */
  const stays = (part) => !THING_WORDS.some((it) => ids.has(part[it]));
  let next = campaign;
  for (const [slug, { things = [] }] of Object.entries(campaign.maps)) {
    if (things.some((it) => ids.has(it.id) || ids.has(it.after))) {
      const kept = things.filter((it) => !ids.has(it.id)).map((it) => unnamed(it, "after"));
      next = withMap(next, slug, { things: kept });
    }
  }
  if (next.triggers) next = { ...next, triggers: next.triggers.filter((it) => !ids.has(subjectOf(it))) };
  if (next.quests) {
    const quests = Object.entries(next.quests).map(([slug, it]) => [
      slug,
      { ...it, steps: it.steps.map((step) => unnamed(step, "at")) },
    ]);
    next = { ...next, quests: Object.fromEntries(quests) };
  }
  return mapBlocks(next, (block) => ({
    ...block,
    ...(block.if && { if: block.if.filter(stays) }),
    ...(block.then && { then: block.then.filter(stays).map((it) => unnamed(it, "by")) }),
  }));
}

/** With its things, its triggers and the portals that lead to it. It must not be the last. @param {Campaign} campaign @param {string} slug @returns {Campaign} */
export function removeMap(campaign, slug) {
  const gone = placed(campaign).filter(({ map, thing }) => map === slug || thing.to === slug);
  const next = removeThings(campaign, new Set([slug, ...gone.map((it) => it.thing.id)]));
  const maps = without(next.maps, slug);
  return { ...next, maps, start: next.start === slug ? Object.keys(maps)[0] : next.start };
}

/** @template {object} T @param {T} value @param {string[]} names @returns {T} */
export function without(value, ...names) {
  return /** @type {T} */ (Object.fromEntries(Object.entries(value).filter(([it]) => !names.includes(it))));
}
