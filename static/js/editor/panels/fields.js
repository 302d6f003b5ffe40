// The controls that panels and dialogs share.
import { el, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Editor } from "../editor.js" */

/** The admin's own, which also spells Cyrillic in Latin letters. */
const { URLify } = /** @type {{URLify?: (text: string, most: number) => string}} */ (globalThis);

/** @param {Record<string, string | number | undefined>} attributes */
export function input(attributes) {
  return /** @type {HTMLInputElement} */ (el("input", attributes));
}

/**
 * A radio button or checkbox that looks like a card.
 * @param {Record<string, string | undefined>} attributes of its input
 * @param {Child[]} children
 */
export function card(attributes, ...children) {
  return el("label", { class: "choice" }, input({ type: "radio", ...attributes }), ...children);
}

/** @param {Element} parent @param {(value: string) => boolean} isOn */
export function tick(parent, isOn) {
  for (const it of parent.querySelectorAll(".choice input"))
    if (it instanceof HTMLInputElement) it.checked = isOn(it.value);
}

/**
 * @param {Element} parent
 * @param {string} type
 * @param {(field: HTMLInputElement | HTMLSelectElement) => void} handle
 */
export function onField(parent, type, handle) {
  parent.addEventListener(type, ({ target }) => {
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) handle(target);
  });
}

/**
 * Show a number, unless it is the one shown last: the admin may have begun to type over that.
 * @param {HTMLInputElement} field
 * @param {number | undefined} number
 */
export function showNumber(field, number) {
  const text = String(number ?? "");
  if (field.dataset.shown === text) return;
  field.dataset.shown = text;
  if (field.value === text) return;
  field.value = text;
  // Tab had selected it, so that typing replaces it.
  if (field === document.activeElement) field.select();
}

/** The nearest number that the field allows, which it then shows. @param {HTMLInputElement} field */
export function wholeNumber(field) {
  if (field.value === "") return undefined;
  field.valueAsNumber = Math.max(+field.min, Math.min(+field.max, Math.round(field.valueAsNumber)));
  return field.valueAsNumber;
}

/**
 * @param {HTMLSelectElement} select
 * @param {Editor} editor
 * @param {string | null | undefined} chosen
 * @param {string | null} none what choosing no map is called, if that can be chosen
 */
export function listMaps(select, { catalogue, standing }, chosen, none) {
  const maps = catalogue.maps
    .filter((it) => it.slug !== standing.slug)
    .map((it) => ({ slug: it.slug, name: it.published ? it.name : gettext("%(name)s (draft)", it) }));
  listOptions(select, maps, chosen, none);
}

/**
 * A chosen value that is not among them is listed too, so that showing it does not change it.
 * @param {HTMLSelectElement} select
 * @param {{slug: string, name: string}[]} entries
 * @param {string | null | undefined} chosen
 * @param {string | null} none
 */
export function listOptions(select, entries, chosen, none) {
  const options = entries.map((it) => new Option(it.name, it.slug));
  if (chosen && !entries.some((it) => it.slug === chosen))
    options.push(new Option(gettext("%(chosen)s (unknown)", { chosen }), chosen));
  show(select, none && new Option(none, ""), ...options);
  select.value = chosen ?? "";
}

/** @param {string} name @param {string} fallback for a name with no letters @param {(slug: string) => unknown} isTaken */
export function freeSlug(name, fallback, isTaken) {
  const stem = URLify?.(name, 46) || fallback;
  let slug = stem;
  for (let number = 2; isTaken(slug); number++) slug = `${stem}-${number}`;
  return slug;
}
