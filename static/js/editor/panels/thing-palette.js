// The things that can be placed, and the looks that the chosen type can have.
import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { typeOf } from "../catalogue.js";
import { lookField, lookOf, picturesOf, picturesOfEntry } from "../thing-art.js";
import { optionsOf, starter, tidy } from "../things.js";
import { card, onField, tick } from "./fields.js";

/** @import { Stamp } from "../blueprint.js" */
/** @import { ThingType } from "../catalogue.js" */
/** @import { Editor } from "../editor.js" */

/** @param {Editor} editor */
export function showThingPalette(editor) {
  const [types, looks] = [byId("types", HTMLElement), byId("looks", HTMLElement)];
  /** The look that each type was last placed with. @type {Record<string, Record<string, string>>} */
  const lastLooks = {};
  /** @param {ThingType} type @returns {Stamp | null} */
  const stampOf = (type) => {
    const stamp = starter(type, editor.catalogue, editor.standing.slug);
    return stamp && tidy({ ...stamp, ...lastLooks[type.type] }, editor.catalogue);
  };

  onField(types, "click", ({ value }) => editor.take(stampOf(typeOf(editor.catalogue, { type: value }))));
  onField(looks, "click", ({ name, value }) => {
    const { stamp, catalogue } = editor;
    if (!stamp) return;
    lastLooks[stamp.type] = { [name]: value };
    editor.take(tidy({ ...stamp, [name]: value }, catalogue));
  });

  editor.watch(
    () => [editor.catalogue, editor.blueprint.rules, editor.tool, editor.stamp],
    () => {
      const { catalogue, blueprint } = editor;
      if (blueprint.rules !== "adventure") {
        if (editor.tool === "place") editor.set({ tool: "brush" });
        return;
      }
      const stamp = editor.tool === "place" ? editor.stamp : null;
      const offered = catalogue.types.filter((it) => editor.inCampaign || !it.needs_triggers);
      show(types, ...offered.map((type) => typeCard(type, stampOf(type), editor)));
      tick(types, (type) => type === stamp?.type);
      const field = stamp && lookField(typeOf(catalogue, stamp));
      looks.hidden = !field;
      if (!field) return;
      const look = lookOf(stamp, catalogue);
      const cards = optionsOf(field, catalogue).map((it) =>
        card(
          { name: field.name, value: it.slug, title: it.name, "aria-label": it.name },
          huddle(picturesOfEntry(field, it)),
        ),
      );
      const legend = gettext("%(field)s: %(name)s", { field: field.title, name: look?.name ?? "?" });
      show(looks, el("legend", {}, legend), el("div", { class: "cards kinds" }, ...cards));
      tick(looks, (slug) => slug === look?.slug);
    },
  );
}

/** @param {ThingType} type @param {Stamp | null} stamp @param {Editor} editor */
function typeCard({ type, title }, stamp, { catalogue }) {
  const why = stamp ? {} : { disabled: "", title: gettext("This site has nothing yet that it could name.") };
  return card({ name: "type", value: type, ...why }, huddle(picturesOf(stamp ?? { type }, catalogue)), title);
}

/** Up to three pictures in the space of one. @param {string[]} pictures */
function huddle(pictures) {
  const shown = [...new Set(pictures), ...pictures].slice(0, Math.min(3, pictures.length));
  return el("span", { class: "huddle" }, ...shown.map((name) => img(name)));
}
