// The fields that each hold one setting of the map.
import { byId } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { named } from "../catalogue.js";
import { freeSlug, listMaps, onField, showNumber, wholeNumber } from "./fields.js";

/** @import { Blueprint } from "../blueprint.js" */
/** @import { Editor } from "../editor.js" */

/** @param {Editor} editor */
export function showSettings(editor) {
  showFields(editor);
  showName(editor);
  showRules(editor);
}

/** Those with a `data-setting`. @param {Editor} editor */
export function showFields(editor) {
  const root = byId("settings", HTMLElement);
  const fill = () => {
    for (const field of root.querySelectorAll("[data-setting]")) {
      const value = Reflect.get(editor.timeline.now, String(field.getAttribute("data-setting")));
      if (field instanceof HTMLSelectElement) listMaps(field, editor, value, gettext("Nowhere"));
      else if (!(field instanceof HTMLInputElement)) continue;
      else if (field.type === "number") showNumber(field, value);
      else field.checked = field.type === "radio" ? field.value === String(value) : value;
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
}

/** Hides what does not count under the map's rules. The blueprint keeps it all. @param {Editor} editor */
export function showRules(editor) {
  editor.watch(
    () => [editor.blueprint.rules, editor.blueprint.things.length],
    () => {
      const { rules, things } = editor.blueprint;
      for (const it of document.querySelectorAll("[data-rules]"))
        it.toggleAttribute("hidden", it.getAttribute("data-rules") !== rules);
      const kept = gettext("Its things (%(count)s) are kept, and come back with Adventure’s rules.", {
        count: things.length,
      });
      if (!editor.inCampaign) byId("kept-things", HTMLElement).textContent = things.length ? kept : "";
    },
  );
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
function valueOf(field) {
  if (field instanceof HTMLSelectElement) return field.value || null;
  // One with a placeholder may be left empty.
  if (field.type === "number") return wholeNumber(field) ?? (field.placeholder ? null : undefined);
  if (["true", "false"].includes(field.value)) return field.value === "true";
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
      if (!ownSlug)
        slug.value = name.value && freeSlug(name.value, "map", (it) => named(editor.catalogue.maps, it));
      byId("slug-row", HTMLElement).hidden = !!editor.standing.slug;
    },
  );
}
