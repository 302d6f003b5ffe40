// The control for a key: one of this map's or of another's, or a new one.
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { withKey } from "../things.js";
import { freeSlug, input, listOptions } from "./fields.js";

/** @import { Editor } from "../editor.js" */

/** No slug has a space. */
const NEW = "new key";

/** @type {import("./controls.js").Builder} */
export function keyControl({ title }, editor, onChange) {
  const select = /** @type {HTMLSelectElement} */ (el("select"));
  const name = input({ type: "text", maxlength: 60, autocomplete: "off" });
  const naming = el("label", { class: "stacked" }, gettext("The key’s name, as players see it"), name);
  let chosen = "";

  /** @param {string} slug @param {string} text */
  const give = (slug, text) =>
    onChange(slug, slug ? { keys: withKey(editor.timeline.now, editor.catalogue, slug, text) } : {});
  select.onchange = () => {
    if (select.value !== NEW)
      return give(select.value, keysOf(editor).get(select.value)?.name ?? select.value);
    [naming.hidden, name.value] = [false, ""];
    name.focus();
  };
  name.onchange = () => {
    const text = name.value.trim().replace(/\s+/g, " ");
    // A key fits every door of the site that names its slug, so a new one needs a slug of its own.
    if (text)
      give(select.value === NEW ? freeSlug(text, "key", (it) => keysOf(editor).has(it)) : chosen, text);
  };
  const list = () => {
    const keys = keysOf(editor);
    const options = [...keys].map(([slug, { name, map }]) => ({
      slug,
      name: map ? `${name} (${map})` : name,
    }));
    listOptions(select, [...options, { slug: NEW, name: gettext("New key…") }], chosen, gettext("None"));
    [naming.hidden, name.value] = [!chosen, keys.get(chosen)?.name ?? chosen];
  };
  name.onblur = () => name.value.trim() || list();

  return {
    node: el("div", {}, el("label", { class: "stacked" }, title, select), naming),
    show(value) {
      chosen = value;
      list();
    },
  };
}

/** By slug: this map's keys, and then those that other maps' chests hold. @param {Editor} editor */
function keysOf({ blueprint, catalogue, standing }) {
  /** @type {Map<string, {name: string, map?: string}>} */
  const keys = new Map(Object.entries(blueprint.keys).map(([slug, name]) => [slug, { name }]));
  for (const map of catalogue.maps.filter((it) => it.slug !== standing.slug)) {
    for (const [slug, name] of Object.entries(map.keys))
      if (!keys.has(slug)) keys.set(slug, { name, map: map.name });
  }
  return keys;
}
