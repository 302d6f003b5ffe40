// The controls for one word of a condition or an action, chosen by the kind of its field.
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { choice, number, select, text } from "./controls.js";
import { addEntry, addQuest, longestName } from "./edits.js";
import { choicesFor, fittingThings } from "./names.js";
import { tableOf, usesOf } from "./outline.js";
import { getIn, setIn } from "./paths.js";
import { askName } from "./popups.js";
import { wordOf } from "./vocabulary.js";

/** @import { Field } from "../../editor/catalogue.js" */
/** @import { Campaign } from "../document.js" */
/** @import { Path } from "./paths.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Part, Words } from "./vocabulary.js" */

/** No slug has a space. */
const NEW = "new entry";

/** What can be made by naming it. @type {Record<string, {label: string, title: string, help: string}>} */
export const NAMEABLE = {
  flags: {
    label: gettext("New flag…"),
    title: gettext("New flag"),
    help: gettext("A flag remembers something for each hero, such as “Met the smith”. Players never see it."),
  },
  keys: {
    label: gettext("New key…"),
    title: gettext("New key"),
    help: gettext("A hero keeps a key for good. It opens every door that needs it."),
  },
  quest_items: {
    label: gettext("New quest item…"),
    title: gettext("New quest item"),
    help: gettext("A quest item is counted and can be handed in, but never sold, dropped or lost."),
  },
  quests: {
    label: gettext("New quest…"),
    title: gettext("New quest"),
    help: gettext("A quest shows players what to do next, step by step, and points the way."),
  },
};

/** Ask for a name. @param {Sheet} sheet @param {string} table @returns {Promise<[Campaign, string] | null>} a campaign with the new entry, and its slug */
export async function askForEntry(sheet, table) {
  const { title, help } = NAMEABLE[table];
  const name = await askName(title, longestName(sheet.catalogue), help);
  if (!name) return null;
  if (table === "quests") return addQuest(sheet.campaign, sheet.catalogue, name);
  return addEntry(sheet.campaign, sheet.catalogue, table, name, table === "quest_items" ? {} : undefined);
}

/** @param {Sheet} sheet @param {string} table */
export function isFull({ campaign, catalogue }, table) {
  const { most } = catalogue.vocabulary;
  return Object.keys(tableOf(campaign, table)).length >= (table === "quests" ? most.quests : most.entries);
}

/** A list of what `word` can name, with a way to make a new one. @param {Sheet} sheet @param {Path} path @param {Field} word @param {string} map */
export function slugControl(sheet, path, word, map) {
  const table = word.source === "items" ? "quest_items" : word.source;
  const fresh = NAMEABLE[table] && !isFull(sheet, table) ? [{ slug: NEW, name: NAMEABLE[table].label }] : [];
  return choice(
    sheet,
    path,
    word.title,
    [{ entries: fresh }, ...choicesFor(sheet, word, map)],
    async (slug) => {
      if (slug !== NEW) return sheet.set(path, slug);
      sheet.draw();
      const made = await askForEntry(sheet, table);
      if (made) sheet.change(setIn(made[0], path, made[1]), path);
    },
  );
}

/** The controls for the value of the part at `path`, and for its count. @param {Sheet} sheet @param {Path} path @param {Words} words @param {string} map */
export function valueControls(sheet, path, words, map) {
  const part = getIn(sheet.campaign, path);
  const word = wordOf(words, part);
  const at = [...path, word.name];
  if (word.kind === "text") return [text(sheet, at, word.title, word.high)];
  if (word.kind !== "slug") return [number(sheet, at, word.title, word)];
  const counts = words.details.filter(
    (it) =>
      it.kind === "int" &&
      it.goes_with.includes(word.name) &&
      (it.name in part || isCounted(sheet, word, part)),
  );
  const details = counts.map((it) => {
    const [sign, label] = it.name === "at_least" ? ["≥", gettext("At least")] : ["×", gettext("How many")];
    return el(
      "label",
      { class: "count", title: label },
      sign,
      number(sheet, [...path, it.name], label, { ...it, usual: 1 }),
    );
  });
  return [slugControl(sheet, at, word, map), ...details];
}

/** Most flags are only set or not, and a number beside them would puzzle. @param {Sheet} sheet @param {Field} word @param {Part} part */
function isCounted({ campaign, catalogue }, word, part) {
  const slug = part[word.name];
  if (word.source !== "flags") return getIn(campaign, ["quest_items", slug, "most"]) !== 1;
  return usesOf(campaign, catalogue, "flags", slug).some(({ path }) => getIn(campaign, [...path, "add"]));
}

/** What a part starts as: blank, unless there is only one thing that it can name. @param {Sheet} sheet @param {Field} word @param {string} map @returns {Part} */
export function blankPart(sheet, word, map) {
  if (word.kind === "int") return { [word.name]: Number(word.high) > 100 ? 10 : 2 };
  const sure = ["things", "keys"].includes(word.source) ? choicesFor(sheet, word, map)[0].entries : [];
  return { [word.name]: sure.length === 1 ? sure[0].slug : "" };
}

/** Whether the map has anything for the word to name. A quest's step has no map. @param {Sheet} sheet @param {Field} word @param {string} map */
export const fits = (sheet, word, map) =>
  word.source !== "things" || fittingThings(sheet, word.name, map).length > 0;

/** The controls of a condition: its word, then its value. @param {Sheet} sheet @param {Path} path @param {string} map */
export function conditionControls(sheet, path, map) {
  const { condition } = sheet.catalogue.vocabulary;
  const old = wordOf(condition, getIn(sheet.campaign, path));
  const words = condition.words.filter((it) => it === old || fits(sheet, it, map));
  /** @param {string} name */
  const reword = (name) => {
    const word = wordOf(condition, { [name]: "" });
    const { [old.name]: value, ...details } = getIn(sheet.campaign, path);
    const alike = word.source && word.source === old.source;
    sheet.set(path, alike ? { [name]: value, ...details } : blankPart(sheet, word, map));
  };
  const entries = words.map((it) => ({ slug: it.name, name: it.title }));
  const attributes = { class: "word", "aria-label": gettext("Condition"), "data-edits": "" };
  return [select(attributes, [{ entries }], old.name, reword), ...valueControls(sheet, path, condition, map)];
}
