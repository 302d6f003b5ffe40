// The pages that manage flags, keys and quest items.
import { img } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { gettext, pgettext } from "../../shared/i18n.js";
import { pictureButton } from "../content/pictures.js";
import { adder, links, number, text, tool } from "./controls.js";
import { longestName, removeEntry } from "./edits.js";
import { findingList, findingsAt } from "./findings.js";
import { entriesOf, matches, nameOf, TABLE_PICTURES } from "./names.js";
import { usesOf } from "./outline.js";
import { pathText } from "./paths.js";
import { ask } from "./popups.js";
import { fieldNamed } from "./vocabulary.js";
import { askForEntry, isFull, NAMEABLE } from "./words.js";

/** @import { Use } from "./outline.js" */
/** @import { Sheet } from "./sheet.js" */

/** @type {Record<string, {title: string, given: string, needed: string}>} */
export const ENTRY_PAGES = {
  flags: { title: gettext("Flags"), given: gettext("Set by"), needed: gettext("Tested by") },
  keys: { title: gettext("Keys"), given: gettext("Given by"), needed: gettext("Needed by") },
  quest_items: { title: gettext("Quest items"), given: gettext("Given by"), needed: gettext("Needed by") },
};

/** @param {Sheet} sheet @param {string} table @param {string} search */
export function entriesPage(sheet, table, search) {
  const add = async () => {
    const made = await askForEntry(sheet, table);
    if (made) sheet.change(made[0], [table, made[1]]);
  };
  // By slug, which never changes, so that a row stays put while it is renamed.
  const shown = entriesOf(sheet, table).filter(
    ({ slug, name }) => matches(name, search) || sheet.find([table, slug])?.contains(document.activeElement),
  );
  const rows = shown
    .map((it) => it.slug)
    .sort()
    .map((slug) => row(sheet, table, slug));
  return [
    el(
      "header",
      {},
      img(TABLE_PICTURES[table]),
      el("h2", {}, ENTRY_PAGES[table].title),
      adder(NAMEABLE[table].label, add, isFull(sheet, table)),
    ),
    el("p", { class: "aside" }, NAMEABLE[table].help),
    el("div", { "data-key": table }, ...rows),
  ];
}

/** @param {Sheet} sheet @param {string} table @param {string} slug */
function row(sheet, table, slug) {
  const { campaign, catalogue } = sheet;
  const [path, uses] = [[table, slug], usesOf(campaign, catalogue, table, slug)];
  const fields = table === "quest_items" && catalogue.vocabulary.quest_item;
  const most = fields && fieldNamed(fields, "most");
  const name = text(
    sheet,
    fields ? [...path, "name"] : path,
    pgettext("of a thing", "Name"),
    longestName(catalogue),
    {
      "data-first": "",
      placeholder: slug,
      ...(table === "flags" && { required: undefined }),
    },
  );
  /** @param {string} title @param {Use[]} own */
  const places = (title, own) =>
    el(
      "p",
      { class: "places" },
      el("span", {}, title),
      ...links(sheet, own),
      !own.length && gettext("nothing yet"),
    );
  return el(
    "div",
    {
      class: "story-card named",
      role: "group",
      "aria-label": nameOf(sheet, table, slug),
      "data-path": pathText(path),
    },
    el(
      "div",
      { class: "line-body" },
      fields && pictureButton(sheet, [...path, "picture"], fieldNamed(fields, "picture")),
      name,
      most &&
        el(
          "label",
          { class: "count" },
          most.title,
          number(sheet, [...path, "most"], most.title, { ...most, usual: most.default }),
        ),
    ),
    el(
      "div",
      {},
      places(
        ENTRY_PAGES[table].given,
        uses.filter((it) => it.gives),
      ),
      places(
        ENTRY_PAGES[table].needed,
        uses.filter((it) => !it.gives),
      ),
    ),
    tool("×", gettext("Delete"), () => remove(sheet, table, slug)),
    findingList(findingsAt(sheet.maker, path)),
  );
}

/** @param {Sheet} sheet @param {string} table @param {string} slug */
async function remove(sheet, table, slug) {
  const { length: count } = usesOf(sheet.campaign, sheet.catalogue, table, slug);
  const title = gettext("Delete “%(name)s”?", { name: nameOf(sheet, table, slug) });
  const warning = gettext(
    "Every condition and action that names it goes too. Places that name it: %(count)s.",
    { count },
  );
  if (!count || (await ask(title, gettext("Delete"), el("p", {}, warning))))
    sheet.change(removeEntry(sheet.campaign, sheet.catalogue, table, slug), [table]);
}
