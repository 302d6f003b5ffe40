// What a template asks. Each question is a field as the map editor's forms take it.
import { gettext } from "../../shared/i18n.js";

/** @import { Field } from "../../editor/catalogue.js" */
/** @import { Action } from "../document.js" */
/** @import { Building } from "../maps/building.js" */
/** @typedef {Record<string, any>} Answers */
/**
 * @typedef {object} Piece
 * @property {string} title
 * @property {string} picture
 * @property {string} about
 * @property {(building: Building) => Field[]} questions
 * @property {(building: Building, answers: Answers) => string} build returns the id of its main thing
 */

export const [NAME, ANSWER, SPEECH] = [60, 100, 400];

/** @param {Field["kind"]} kind @param {string} name @param {string} title @param {unknown} usual @param {Partial<Field>} [more] @returns {Field} */
export function question(kind, name, title, usual, more = {}) {
  const blank = {
    help: "",
    required: true,
    low: null,
    high: null,
    labels: {},
    source: "",
    inner: [],
    only_if: null,
    translated: false,
  };
  return { ...blank, kind, name, title, default: usual, ...more };
}

/** @param {string} name @param {string} title @param {string} usual @param {number} [high] */
export const text = (name, title, usual, high = NAME) => question("text", name, title, usual, { high });

/** The first is the usual one. @param {string} name @param {string} title @param {Record<string, string>} labels */
export const choice = (name, title, labels) =>
  question("choice", name, title, Object.keys(labels)[0], { labels });

/** @param {string} title @param {string} name @param {string} picture */
export const person = (title, name, picture) => [
  text("name", title, name),
  question("picture", "picture", gettext("Picture"), picture, { source: "people" }),
];

/** @param {Answers} answers */
export const personOf = ({ name, picture }) => ({ type: "person", name, picture });

/** @param {number} gold */
export const reward = (gold) => [
  question("int", "gold", gettext("Reward, in gold"), gold, { low: 0, high: 1_000_000 }),
  question("slug", "item", gettext("And an item"), "", { source: "items", required: false }),
];

/** @param {Answers} answers @returns {Action[]} */
export const rewardOf = ({ gold, item }) => [
  ...(gold ? [{ gold }] : []),
  ...(item ? [{ give_item: item }] : []),
];

/** What was left blank gets its usual answer. @param {Field[]} questions @param {Answers} given @returns {Answers} */
export function completed(questions, given) {
  /** @param {Field} field */
  const answer = ({ name, kind, default: usual }) =>
    kind === "text" ? given[name]?.trim() || usual : (given[name] ?? usual);
  return Object.fromEntries(questions.map((it) => [it.name, answer(it)]));
}
