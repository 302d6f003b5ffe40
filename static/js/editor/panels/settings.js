// The fields that each hold one setting of the map.
import { byId } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { named } from "../catalogue.js";
import { listMaps, onField, showNumber, wholeNumber } from "./fields.js";

/** @import { Blueprint } from "../blueprint.js" */
/** @import { Editor } from "../editor.js" */

/** The admin's own, which also spells Cyrillic in Latin letters. */
const { URLify } = /** @type {{URLify?: (text: string, most: number) => string}} */ (globalThis);

/** @param {Editor} editor */
export function showSettings(editor) {
  const root = byId("settings", HTMLElement);
  const fill = () => {
    for (const field of root.querySelectorAll("[data-setting]")) {
      const value = Reflect.get(editor.timeline.now, String(field.getAttribute("data-setting")));
      if (field instanceof HTMLSelectElement) listMaps(field, editor, value, gettext("Nowhere"));
      else if (!(field instanceof HTMLInputElement)) continue;
      else if (field.type === "number") showNumber(field, value);
      else field.checked = field.type === "radio" ? field.value === value : value;
    }
  };
  editor.watch(() => [editor.timeline.now, editor.catalogue], fill);
  onField(root, "change", (field) => {
    const { setting } = field.dataset;
    if (!setting) return;
    const value = valueOf(field);
    if (value === undefined) field.value = String(field.dataset.shown);
    else editor.change(inOrder({ ...editor.timeline.now, [setting]: value }, setting));
  });
  showName(editor);
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
function valueOf(field) {
  if (field instanceof HTMLSelectElement) return field.value || null;
  if (field.type === "number") return wholeNumber(field);
  return field.type === "checkbox" ? field.checked : field.value;
}

/** One end of the level range pushes the other along. @param {Blueprint} blueprint @param {string} moved */
function inOrder(blueprint, moved) {
  if (blueprint.min_level <= blueprint.max_level) return blueprint;
  const level = moved === "min_level" ? blueprint.min_level : blueprint.max_level;
  return { ...blueprint, min_level: level, max_level: level };
}

/** @param {Editor} editor */
function showName(editor) {
  const [name, slug] = [byId("name", HTMLInputElement), byId("slug", HTMLInputElement)];
  let ownSlug = false;
  name.oninput = () => editor.change({ name: name.value }, "name");
  slug.oninput = () => (ownSlug = !!slug.value);
  editor.watch(
    () => [editor.blueprint.name, editor.standing],
    () => {
      if (name.value !== editor.blueprint.name) name.value = editor.blueprint.name;
      if (!ownSlug) slug.value = name.value && freeSlug(editor, URLify?.(name.value, 46) || "map");
      byId("slug-row", HTMLElement).hidden = !!editor.standing.slug;
    },
  );
}

/** @param {Editor} editor @param {string} stem */
function freeSlug({ catalogue }, stem) {
  let slug = stem;
  for (let number = 2; named(catalogue.maps, slug); number++) slug = `${stem}-${number}`;
  return slug;
}
