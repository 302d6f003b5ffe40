// The words of triggers, as admin/campaign_vocabulary.py describes them.
import { comesAndGoes } from "../../editor/things.js";

/** @import { Field } from "../../editor/catalogue.js" */
/** @typedef {{slug: string, name: string}} Named */
/** @typedef {{words: Field[], details: (Field & {goes_with: string[]})[]}} Words */
/**
 * @typedef {object} Vocabulary
 * @property {Words} when
 * @property {Words} condition
 * @property {Words} action
 * @property {Record<string, string[]>} on_this_map the types of thing that a word can name
 * @property {Field[]} answer
 * @property {Field[]} step
 * @property {Field[]} quest
 * @property {Field[]} quest_item
 * @property {Record<string, Field[]>} tables a campaign's own content
 * @property {Record<"answers" | "conditions" | "actions" | "depth" | "triggers" | "quests" | "steps" | "entries" | "translation", number>} most
 * @property {Record<string, Record<string, Record<string, any>>>} site its content, by table and slug
 * @property {Named[]} class_moves those that an affix can replace
 * @property {Named[]} languages
 */
/** An occasion, a condition or an action: one word with its value, and maybe details. @typedef {Record<string, any>} Part */
/** A trigger or an answer. @typedef {{if?: Part[], then?: Part[]}} Block */

/** The field of the word that says what a part is. @param {Words} words @param {Part} part */
export function wordOf({ words }, part) {
  return words.find((it) => part[it.name] !== undefined) ?? words[0];
}

/** @param {Field[]} fields @param {string} name */
export function fieldNamed(fields, name) {
  return /** @type {Field} */ (fields.find((it) => it.name === name));
}

/** The types of thing that a word can name. @param {string} word @param {Vocabulary} vocabulary */
export function typesFor(word, { on_this_map }) {
  return on_this_map[word.replace(/^not_/, "")];
}

/** @type {Record<string, string[]>} */
const OCCASIONS = {
  person: ["talk"],
  door: ["use", "enter"],
  plate: ["enter"],
  trap: ["enter"],
  portal: ["use", "enter"],
  waystone: ["use", "enter"],
  monster: ["kill"],
  pack: ["kill"],
};

/** The words of `when` that fit a thing, the usual one first. With no thing, a map's. @param {Part} [thing] */
export function occasionsOf(thing) {
  if (!thing) return ["enter"];
  const all = OCCASIONS[thing.type] ?? (thing.solid === false ? ["use", "enter"] : ["use"]);
  return all.filter((it) => it !== "enter" || !comesAndGoes(thing));
}

/** To talk and to use are one occasion. @param {Part} when */
export const verbOf = (when) => ("kill" in when ? "kill" : "enter" in when ? "enter" : "use");
