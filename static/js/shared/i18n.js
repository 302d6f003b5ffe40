/**
 * @typedef {object} Translations
 * @property {string} language
 * @property {(count: number) => number} plural Which of a message's forms goes with a count.
 * @property {Map<string, string | string[]>} messages
 * @property {Map<string, string>} phrases
 */
/** @typedef {Record<string, unknown>} Values */

// /catalog.js defines this before any module runs. Without it, all is English.
const catalog = /** @type {{translations?: Translations}} */ (globalThis).translations;

/** The page's language, for `Intl` and `toLocaleString`. */
export const language = catalog?.language ?? "en";

const decimals = new Intl.NumberFormat(language, { maximumFractionDigits: 3, useGrouping: false });

/**
 * Translate `text`, and fill each `%(name)s` in it from `values`.
 * @param {string} text
 * @param {Values} [values]
 */
export function gettext(text, values = {}) {
  return fill(lookUp(text) ?? text, values);
}

/**
 * As `gettext`, for English that has more than one meaning.
 * @param {string} context
 * @param {string} text
 * @param {Values} [values]
 */
export function pgettext(context, text, values = {}) {
  return fill(lookUp(`${context}\x04${text}`) ?? text, values);
}

/**
 * As `gettext`, in the form that goes with `count`, which also fills `%(count)s`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values = {}) {
  return fill(lookUp(singular, count) ?? (count === 1 ? singular : plural), { count, ...values });
}

/**
 * The name or description of an item, a card or other content, in the page's language.
 * Never for what a player typed.
 * @param {string} text
 */
export function phrase(text) {
  return catalog?.phrases.get(text) ?? text;
}

/**
 * A copy of a piece of content with its `name` translated, to fill a sentence with.
 * @template {{name: string}} T
 * @param {T} content
 * @returns {T}
 */
export function phrased(content) {
  return { ...content, name: phrase(content.name) };
}

/**
 * "A, B and C".
 * @param {string[]} parts
 */
export function listed(parts) {
  return new Intl.ListFormat(language === "en" ? "en-GB" : language).format(parts);
}

/**
 * @param {string} key
 * @param {number} [count]
 */
function lookUp(key, count = 1) {
  const found = catalog?.messages.get(key);
  if (!catalog || !Array.isArray(found)) return /** @type {string | undefined} */ (found);
  // gettext's rules are for whole numbers. A fraction takes the form of two: "1,5 секунды".
  return found[catalog.plural(Number.isInteger(count) ? Math.abs(count) : 2)];
}

/**
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? decimals.format(value) : String(value);
  });
}
