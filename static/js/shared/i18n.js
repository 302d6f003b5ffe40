// Django's catalog translates. This fills in the values, with numbers as the language writes them.

/**
 * @typedef {object} Catalog
 * @property {(text: string) => string} gettext
 * @property {(context: string, text: string) => string} pgettext
 * @property {(singular: string, plural: string, count: number) => string} ngettext
 */
/** @typedef {Record<string, any>} Values */

// /catalog.js defines this before any module runs. Without it, all is English.
const { django } = /** @type {{django?: Partial<Catalog>}} */ (globalThis);

/** The page's language, for `Intl` and `toLocaleString`. */
export const language = globalThis.document?.documentElement.lang || "en";

const decimals = new Intl.NumberFormat(language, { maximumFractionDigits: 3, useGrouping: false });

/**
 * Translate `text`, and fill each `%(name)s` in it from `values`.
 * @param {string} text
 * @param {Values} [values]
 */
export function gettext(text, values = {}) {
  return fill(django?.gettext?.(text) ?? text, values);
}

/**
 * As `gettext`, for English that has more than one meaning.
 * @param {string} context
 * @param {string} text
 * @param {Values} [values]
 */
export function pgettext(context, text, values = {}) {
  return fill(django?.pgettext?.(context, text) ?? text, values);
}

/**
 * As `gettext`, in the form that goes with `count`, which also fills `%(count)s`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values = {}) {
  // gettext's rules are for whole numbers. A fraction takes the form of two: "1,5 секунды".
  const form = django?.ngettext?.(singular, plural, Number.isInteger(count) ? Math.abs(count) : 2);
  return fill(form ?? (count === 1 ? singular : plural), { count, ...values });
}

/**
 * The name or description of an item, a card or other content, in the page's language.
 * Never for what a player typed.
 * @param {string} text
 */
export function phrase(text) {
  return django?.pgettext?.("content", text) ?? text;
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
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? decimals.format(value) : String(value);
  });
}
