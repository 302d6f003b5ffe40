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

/** The one that the page is in, with its own translations. */
let campaign = { slug: "", phrases: /** @type {Map<string, string>} */ (new Map()) };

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
 * @param {string} [slug] of what it names. An item or a map may be another campaign's, or the site's
 */
export function phrase(text, slug = undefined) {
  const local = slug === undefined || slug.startsWith(`${campaign.slug}.`);
  const own = (local && campaign.phrases.get(text)) || (slug?.includes(".") && inScope(slug, text));
  return own || (django?.pgettext?.("content", text) ?? text);
}

/**
 * As `phrase`, for where a player is. It may be in any campaign, and comes with no slug.
 * @param {string} name
 */
export function placePhrase(name) {
  return inScope("places", name) || phrase(name, "");
}

/**
 * @param {string} slug "" outside any campaign
 * @param {Record<string, string>} phrases
 */
export function useCampaign(slug, phrases) {
  campaign = { slug, phrases: new Map(Object.entries(phrases)) };
}

/**
 * "" if the scope has no translation of it.
 * @param {string} scope
 * @param {string} text
 */
function inScope(scope, text) {
  const found = django?.pgettext?.(`content ${scope}`, text) ?? text;
  return found === text ? "" : found;
}

/**
 * A copy of a piece of content with its `name` translated, to fill a sentence with.
 * @template {{name: string, slug?: string}} T
 * @param {T} content
 * @returns {T}
 */
export function phrased(content) {
  return { ...content, name: phrase(content.name, content.slug) };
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
