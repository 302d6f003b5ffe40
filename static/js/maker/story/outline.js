// Looking things up in a campaign. A document never changes, so each index is built once for it.
import { leaves } from "../../editor/things.js";
import { subjectOf } from "../document.js";
import { fieldNamed, verbOf, wordOf } from "./vocabulary.js";

/** @import { Field } from "../../editor/catalogue.js" */
/** @import { Campaign, Catalogue } from "../document.js" */
/** @import { Path } from "./paths.js" */
/** @import { Block, Part } from "./vocabulary.js" */
/**
 * A place that names a flag, a key or some content. `gives` is true if a hero gets it there.
 * @typedef {{path: Path, gives: boolean}} Use
 */

const GIVING = ["set", "add", "give_key", "give_item"];

/**
 * @template {object} K
 * @template V
 * @template {unknown[]} More
 * @param {(key: K, ...more: More) => V} build
 * @returns {(key: K, ...more: More) => V}
 */
export function cached(build) {
  const known = new WeakMap();
  return (key, ...more) => known.get(key) ?? known.set(key, build(key, ...more)).get(key);
}

const indexThings = cached((/** @type {Campaign["maps"]} */ maps) => {
  const placed = Object.entries(maps).flatMap(([map, it]) =>
    (it.things ?? []).map((thing) => ({ map, thing })),
  );
  return new Map(placed.map((it) => [it.thing.id, it]));
});

/** Each thing with its map's slug, by its id. @param {Campaign} campaign */
export const thingsOf = ({ maps }) => indexThings(maps);

/** The slug of a subject's map. A map is its own. @param {Campaign} campaign @param {string} subject */
export const mapOf = (campaign, subject) => thingsOf(campaign).get(subject)?.map ?? subject;

/** The numbers of each subject's triggers, in order. */
export const triggersOf = cached((/** @type {Campaign} */ { triggers = [] }) => {
  /** @type {Map<string, number[]>} */
  const found = new Map();
  triggers.forEach((it, number) => append(found, subjectOf(it), number));
  return found;
});

/** The numbers of the triggers of one occasion, of which the first that fits runs. @param {Campaign} campaign @param {Part} when */
export function rivals(campaign, when) {
  const { triggers = [] } = campaign;
  return (triggersOf(campaign).get(subjectOf({ when })) ?? []).filter(
    (it) => verbOf(triggers[it].when) === verbOf(when),
  );
}

/**
 * Each condition, action and answer of a trigger, however deep.
 * @param {Block} block
 * @param {Path} [path]
 * @returns {Generator<{kind: "condition" | "action" | "answer", part: Part, path: Path}>}
 */
export function* partsOf(block, path = []) {
  for (const [n, part] of (block.if ?? []).entries())
    yield { kind: "condition", part, path: [...path, "if", n] };
  for (const [n, part] of (block.then ?? []).entries()) {
    yield { kind: "action", part, path: [...path, "then", n] };
    for (const [choice, answer] of (part.answers ?? []).entries()) {
      const inner = [...path, "then", n, "answers", choice];
      yield { kind: "answer", part: answer, path: inner };
      yield* partsOf(answer, inner);
    }
  }
}

/** All that is said in a trigger. @param {Block} trigger @returns {string[]} */
export function wordsIn(trigger) {
  return [...partsOf(trigger)]
    .map(({ part }) => part.say ?? part.ask ?? part.end ?? part.text)
    .filter(Boolean);
}

const indexUses = cached(
  (/** @type {Campaign} */ campaign, /** @type {Catalogue} */ { types, vocabulary }) => {
    /** @type {Map<string, Use[]>} */
    const found = new Map();
    /** @param {Field} field @param {unknown} slug @param {Path} path */
    const note = ({ kind, source }, slug, path, gives = false) =>
      kind === "slug" && slug && append(found, `${source}:${slug}`, { path, gives });
    for (const [number, trigger] of (campaign.triggers ?? []).entries()) {
      for (const { kind, part, path } of partsOf(trigger, ["triggers", number])) {
        const word = kind !== "answer" && wordOf(vocabulary[kind], part);
        if (word) note(word, part[word.name], path, GIVING.includes(word.name));
      }
    }
    for (const [slug, { things = [] }] of Object.entries(campaign.maps)) {
      for (const [n, thing] of things.entries()) {
        for (const [field, value] of leaves(
          types.find((it) => it.type === thing.type)?.fields ?? [],
          thing,
        )) {
          const holds = thing.type === "chest" && field.name === "key";
          note(field, value, ["maps", slug, "things", n, field.name], holds);
        }
      }
    }
    for (const [slug, quest] of Object.entries(campaign.quests ?? {})) {
      note(fieldNamed(vocabulary.condition.words, "flag"), quest.begins, ["quests", slug, "begins"]);
      for (const [n, { done }] of quest.steps.entries()) {
        const word = wordOf(vocabulary.condition, done);
        note(word, Reflect.get(done, word.name), ["quests", slug, "steps", n, "done", word.name]);
      }
    }
    for (const [table, fields] of Object.entries(vocabulary.tables)) {
      for (const [slug, spec] of Object.entries(tableOf(campaign, table)))
        for (const [field, value] of leaves(fields, spec))
          note(field, value, [table, slug], table === "shops");
    }
    return found;
  },
);

/** @param {Campaign} campaign @param {Catalogue} catalogue @param {string} table @param {string} slug */
export function usesOf(campaign, catalogue, table, slug) {
  return indexUses(campaign, catalogue).get(`${table === "quest_items" ? "items" : table}:${slug}`) ?? [];
}

/** @param {Campaign} campaign @param {string} table @returns {Record<string, any>} */
export const tableOf = (campaign, table) => Reflect.get(campaign, table) ?? {};

/** A table's slugs. An imported flag may have no entry, and still be used. @param {Campaign} campaign @param {Catalogue} catalogue @param {string} table */
export function slugsOf(campaign, catalogue, table) {
  const used = table === "flags" ? [...indexUses(campaign, catalogue).keys()] : [];
  const flags = used.filter((it) => it.startsWith("flags:")).map((it) => it.slice("flags:".length));
  return [...new Set([...Object.keys(tableOf(campaign, table)), ...flags])];
}

/** @template K, V @param {Map<K, V[]>} lists @param {K} key @param {V} value */
export function append(lists, key, value) {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
