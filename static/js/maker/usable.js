// The server stores a draft unread. This gives it the shape that the tabs rely on, whatever it holds.
import { ARRIVAL, FLOOR, holds, OBSTACLE } from "../editor/blueprint.js";
import { typeOf } from "../editor/catalogue.js";
import { THEMES } from "../dungeon/world/themes.js";
import { gettext } from "../shared/i18n.js";
import { TABLES, without } from "./document.js";
import { MOST_SIDE } from "./maps/ground.js";

/** @import { Field } from "../editor/catalogue.js" */
/** @import { Campaign, CampaignMap, Catalogue } from "./document.js" */

const NUMBERS = ["gold", "level", "experience", "at_least", "count"];
const [WALL, HALL] = [OBSTACLE.repeat(15), OBSTACLE + FLOOR.repeat(13) + OBSTACLE];
export const BLANK_ROWS = [
  WALL,
  ...Array(4).fill(HALL),
  `#..@${HALL.slice(4)}`,
  ...Array(4).fill(HALL),
  WALL,
];

/** @param {any} it */
const isTable = (it) => !!it && typeof it === "object" && !Array.isArray(it);
/** @param {any} it */
const isBlank = (it) => it === undefined || it === null;
/** @param {any} it @returns {Record<string, any>} */
const table = (it) => (isTable(it) ? it : {});
/** @param {any} it @returns {any[]} */
const list = (it) => (Array.isArray(it) ? it.filter(isTable) : []);
/** @param {any} it */
const text = (it) => (typeof it === "string" ? it : "");
/** @param {(value: any) => unknown} mend @returns {(given: any) => Record<string, any>} */
const each = (mend) => (given) =>
  Object.fromEntries(Object.entries(table(given)).map(([name, it]) => [name, mend(it)]));

/**
 * A field that is absent stays so.
 * @param {any} given
 * @param {Record<string, (value: any) => unknown>} menders
 * @returns {any}
 */
function mended(given, menders) {
  const present = Object.entries(menders).filter(([name]) => name in table(given));
  return { ...table(given), ...Object.fromEntries(present.map(([name, mend]) => [name, mend(given[name])])) };
}

/** Whether a value is of the field's type. Its range and its names are the checker's to judge. @param {Field} field @param {any} value @returns {boolean} */
function fits({ kind, inner }, value) {
  if (kind === "part")
    return isTable(value) && inner.every((it) => isBlank(value[it.name]) || fits(it, value[it.name]));
  // It becomes part of a URL.
  if (kind === "picture") return typeof value === "string" && /^[\w-]*$/.test(value);
  if (kind === "list" || kind === "pair")
    return Array.isArray(value) && value.every((it, n) => fits(inner[n] ?? inner[0], it));
  return (
    typeof value === (kind === "bool" ? "boolean" : kind === "int" || kind === "float" ? "number" : "string")
  );
}

/** Without the values that no control could show. @param {any} given @param {Field[]} fields */
function fitting(given, fields) {
  const misfits = fields.filter((it) => !isBlank(given?.[it.name]) && !fits(it, given[it.name]));
  return without(table(given), ...misfits.map((it) => it.name));
}

/** A condition or an action. @param {any} given */
function words(given) {
  const kept = Object.entries(table(given)).filter(
    ([name, it]) => name === "answers" || typeof it === (NUMBERS.includes(name) ? "number" : "string"),
  );
  return Object.fromEntries(kept);
}

/**
 * A well-formed campaign comes back equal.
 * @param {unknown} data
 * @param {string} slug
 * @param {Catalogue} catalogue
 * @returns {Campaign}
 */
export function usable(data, slug, catalogue) {
  const { tables, quest_item } = catalogue.vocabulary;
  /** @param {Field[]} fields */
  const named = (fields) => each((it) => ({ ...fitting(it, fields), name: text(it?.name) }));
  const given = mended(data, {
    ...Object.fromEntries(TABLES.map((it) => [it, named(tables[it])])),
    quest_items: named(quest_item),
    ...{ text, keys: each(text), flags: each(text), translations: each(each(text)), quests: each(quest) },
    triggers: (all) => list(all).map((it) => block({ ...it, when: occasion(it.when), then: it.then })),
  });
  const maps = each((it) => usableMap(it, catalogue))(given.maps);
  if (!Object.keys(maps).length) maps["first-map"] = { name: gettext("First map"), rows: BLANK_ROWS };
  const start = Object.hasOwn(maps, text(given.start)) ? given.start : Object.keys(maps)[0];
  return { ...given, format: 1, slug, name: text(given.name), start, maps };
}

/** @param {any} given */
function occasion(given) {
  const when = each(text)(given);
  return Object.keys(when).length ? when : { talk: "" };
}

/** @param {any} given */
function quest(given) {
  const steps = list(given?.steps).map((it) => ({ ...it, text: text(it.text), done: words(it.done) }));
  return { ...table(given), name: text(given?.name), begins: text(given?.begins), steps };
}

/** A trigger or an answer. @param {any} given @returns {unknown} */
function block(given) {
  /** @param {any} action */
  const mend = (action) => mended(words(action), { answers: (all) => list(all).map(block) });
  return mended(given, { text, if: (all) => list(all).map(words), then: (all) => list(all).map(mend) });
}

/** @param {any} given @param {Catalogue} catalogue @returns {CampaignMap} */
function usableMap(given, catalogue) {
  const lines = Array.isArray(given?.rows) ? given.rows.slice(0, MOST_SIDE).map(text) : [];
  const width = Math.min(MOST_SIDE, Math.max(0, ...lines.map((/** @type {string} */ it) => it.length)));
  const foreign = new RegExp(`[^${FLOOR}${OBSTACLE}${ARRIVAL}]`, "g");
  const rows = width
    ? lines.map((/** @type {string} */ it) =>
        it.slice(0, width).replace(foreign, FLOOR).padEnd(width, OBSTACLE),
      )
    : BLANK_ROWS;
  /** @param {any} thing */
  const stands = ({ id, type, x, y }) =>
    text(id) && typeOf(catalogue, { type }) && [x, y].every(Number.isInteger) && holds({ rows }, { x, y });
  const map = mended(given, {
    things: (all) =>
      list(all)
        .filter(stands)
        .map((it) => fitting(it, typeOf(catalogue, it).fields)),
    levels: (it) => (Array.isArray(it) && it.length === 2 && it.every(Number.isInteger) ? it : [1, 1]),
  });
  return {
    ...(Object.hasOwn(THEMES, text(map.theme)) ? map : without(map, "theme")),
    name: text(map.name),
    rows,
  };
}
