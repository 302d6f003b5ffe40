// A campaign's texts, and their translations.
import { leaves } from "../../editor/things.js";
import { subjectOf, TABLES } from "../document.js";
import { tableOf, wordsIn } from "../story/outline.js";
import { getIn, setIn } from "../story/paths.js";

/** @import { Field } from "../../editor/catalogue.js" */
/** @import { Campaign, Catalogue } from "../document.js" */
/** Where a text first appears: a table and a slug, or `subjects` and a thing's id or a map's slug. @typedef {[string, string]} Origin */

/** As `Campaign.texts` in Python. @param {Campaign} campaign @param {Catalogue} catalogue @returns {Map<string, Origin>} */
export function textsOf(campaign, { types, vocabulary }) {
  /** @type {Map<string, Origin>} */
  const found = new Map();
  /** @param {Origin} origin @param {(string | undefined)[]} texts */
  const add = (origin, texts) => texts.forEach((it) => it && !found.has(it) && found.set(it, origin));
  /** @param {Field[]} fields @param {Record<string, any>} value */
  const within = (fields, value) =>
    leaves(fields, value).flatMap(([field, it]) => (field.translated ? it : []));
  /** @param {string} table @param {(entry: any) => string[]} texts */
  const addTable = (table, texts) => {
    for (const [slug, it] of Object.entries(tableOf(campaign, table))) add([table, slug], texts(it));
  };
  add(["", ""], [campaign.name, campaign.text]);
  addTable("maps", (it) => [it.name]);
  addTable("keys", (it) => [it]);
  addTable("quest_items", (it) => [it.name]);
  for (const thing of Object.values(campaign.maps).flatMap((it) => it.things ?? []))
    add(["subjects", thing.id], within(types.find((it) => it.type === thing.type)?.fields ?? [], thing));
  addTable("quests", (it) => [it.name, ...it.steps.map((/** @type {{text: string}} */ step) => step.text)]);
  for (const trigger of campaign.triggers ?? []) add(["subjects", subjectOf(trigger)], wordsIn(trigger));
  for (const table of TABLES)
    addTable(table, (it) => [it.name, it.text, ...within(vocabulary.tables[table], it)]);
  return found;
}

/** A blank one is removed, and so is a language that has none left. @param {Campaign} campaign @param {string} language @param {string} original @param {string} text */
export function translate(campaign, language, original, text) {
  const next = setIn(campaign, ["translations", language, original], text.trim() ? text : undefined);
  const left = Object.keys(getIn(next, ["translations", language])).length;
  return left ? next : setIn(next, ["translations", language], undefined);
}

/**
 * A text that has been reworded keeps its translations.
 * @param {Campaign} before with the text as it was before the first keystroke
 * @param {Campaign} after
 * @param {Catalogue} catalogue
 * @returns {Campaign}
 */
export function carryTranslations(before, after, catalogue) {
  const { translations } = before;
  if (!translations) return after;
  const [old, now] = [before, after].map((it) => textsOf(it, catalogue));
  const gone = [...old.keys()].filter((it) => !now.has(it));
  const fresh = [...now.keys()].filter((it) => !old.has(it));
  let next = /** @type {Campaign} */ ({ ...after, translations });
  if (gone.length !== 1 || fresh.length !== 1) return next;
  for (const language of Object.keys(translations)) {
    const [text, own] = [gone[0], fresh[0]].map((it) => getIn(translations, [language, it]));
    if (text && !own) next = translate(translate(next, language, fresh[0], text), language, gone[0], "");
  }
  return next;
}

/** The originals that are translated, but no longer in the campaign. @param {Campaign} campaign @param {Map<string, Origin>} texts */
export function leftOver({ translations = {} }, texts) {
  return [...new Set(Object.values(translations).flatMap(Object.keys))].filter((it) => !texts.has(it));
}
