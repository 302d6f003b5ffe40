// The form for a monster, a move or any other spec, built from its fields.
import { formFor } from "../../editor/panels/controls.js";
import { gettext } from "../../shared/i18n.js";
import { TABLES, without } from "../document.js";
import { entriesOf, entryOf, siteEntries } from "../story/names.js";
import { getIn, pathText, setIn } from "../story/paths.js";
import { fieldNamed } from "../story/vocabulary.js";

/** @import { Field } from "../../editor/catalogue.js" */
/** @import { Maker } from "../maker.js" */

const IN_THE_HEADING = ["name", "text", "picture"];

/** The map editor's controls, for a spec's fields. Returns a function that shows one. @param {Maker} maker @param {HTMLElement} element */
export function specForm(maker, element) {
  let [shownFor, form] = ["", /** @type {ReturnType<typeof formFor> | null} */ (null)];
  /** All that the controls read of an editor. @type {any} */
  const editor = { catalogue: maker.catalogue, blueprint: { things: [] } };
  /** @param {string} table */
  const offered = (table) => [
    ...entriesOf(maker, table).map(({ slug, name }) => ({
      slug,
      name: gettext("%(name)s (this campaign’s)", { name }),
    })),
    ...siteEntries(maker, table).filter((it) => !getIn(maker.campaign, [table, it.slug])),
  ];
  return (/** @type {string[]} */ path) => {
    const tables = Object.fromEntries(TABLES.map((it) => [it, offered(it)]));
    const { class_moves } = maker.catalogue.vocabulary;
    // The only item that a move names is its spell.
    if (path[0] === "moves")
      tables.items = tables.items.filter((it) => entryOf(maker, "items", it.slug).kind === "spell");
    editor.catalogue = { ...maker.catalogue, tables: { ...tables, class_moves } };
    element.toggleAttribute("disabled", !maker.editable);
    if (pathText(path) !== shownFor) {
      // First, so that a field that commits as it is taken away changes its own spec.
      element.replaceChildren();
      shownFor = pathText(path);
      /** @type {Field[]} */
      const fields = maker.catalogue.vocabulary.tables[path[0]] ?? [];
      const built = formFor(
        fields
          .filter((it) => !IN_THE_HEADING.includes(it.name) && it.name !== "roams")
          .toSorted((a, b) => Number(a.kind === "list") - Number(b.kind === "list"))
          .map((it) => titled(it.name === "replaces" ? { ...it, source: "class_moves" } : it)),
        editor,
        (next, more) => {
          const spec = getIn(maker.campaign, path);
          if (!spec) return;
          const heading = Object.fromEntries(
            IN_THE_HEADING.filter((it) => it in spec).map((it) => [it, spec[it]]),
          );
          maker.change(
            setIn(maker.campaign, path, {
              ...without(next, ...IN_THE_HEADING, ...hiddenSlugs(fields, next)),
              ...heading,
            }),
            more?.typed ? shownFor : "",
          );
          // Not in the next frame, for the controls hold the values that the next change starts from.
          built.show(getIn(maker.campaign, path), {});
        },
      );
      element.append((form = built).node);
    }
    if (path.length) form?.show(getIn(maker.campaign, path), {});
  };
}

/** A hidden field must name nothing, for the admin could not mend the fault. @param {Field[]} fields @param {Record<string, any>} spec */
function hiddenSlugs(fields, spec) {
  /** @param {[string, string[]]} condition */
  const holds = ([name, values]) => values.includes(spec[name] ?? fieldNamed(fields, name).default);
  return fields.filter((it) => it.kind === "slug" && it.only_if && !holds(it.only_if)).map((it) => it.name);
}

/** A list's elements have no title of their own, and a screen reader needs one. @param {Field} field @returns {Field} */
function titled(field) {
  const inner = field.inner.map((it) =>
    titled(it.kind === "slug" && !it.title ? { ...it, title: field.title } : it),
  );
  return { ...field, inner };
}
