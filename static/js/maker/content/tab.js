// The Content tab: the campaign's own monsters, moves, packs, loot tables, shops, affixes and items.
import { img } from "../../shared/art.js";
import { el, show } from "../../shared/dom.js";
import { gettext, pgettext } from "../../shared/i18n.js";
import { without } from "../document.js";
import { adder, button, links, listEntry, searchField, text, tool, twoPanes } from "../story/controls.js";
import { addEntry, longestName } from "../story/edits.js";
import { findingList, findingsAt, isFaulty } from "../story/findings.js";
import { entriesOf, entryPicture, matches, siteEntries, TABLE_PICTURES } from "../story/names.js";
import { usesOf } from "../story/outline.js";
import { entryAt, getIn, pathText } from "../story/paths.js";
import { ask, askName } from "../story/popups.js";
import { onReveal, Sheet } from "../story/sheet.js";
import { fieldNamed } from "../story/vocabulary.js";
import { isFull } from "../story/words.js";
import { specForm } from "./form.js";
import { pictureButton } from "./pictures.js";

/** @import { Maker } from "../maker.js" */

/** @type {Record<string, {title: string, add: string, unused: string}>} */
const TABLES = {
  monsters: {
    title: gettext("Monsters and bosses"),
    add: gettext("New monster or boss"),
    unused: gettext("Place it on a map, with the tool Monster."),
  },
  moves: {
    title: gettext("Moves"),
    add: gettext("New move"),
    unused: gettext("Give it to a monster or a trap."),
  },
  packs: {
    title: gettext("Packs"),
    add: gettext("New pack"),
    unused: gettext("Place it on a map, with the tool Pack."),
  },
  loot: {
    title: gettext("Loot tables"),
    add: gettext("New loot table"),
    unused: gettext("Give it to a chest or a monster."),
  },
  shops: {
    title: gettext("Shops"),
    add: gettext("New shop"),
    unused: gettext("Give it to a person on a map."),
  },
  affixes: {
    title: gettext("Affixes"),
    add: gettext("New affix"),
    unused: gettext("Make it an item’s own affix, or say what it is found on."),
  },
  items: {
    title: gettext("Items"),
    add: gettext("New item"),
    unused: gettext("Have a trigger give it, or put it in a shop or a loot table."),
  },
};
/** A campaign has no tiles for roaming monsters, and a copied move must not take over the site's spell. */
const NOT_COPIED = ["roams", "spell", "retired"];

/** @param {Maker} maker @param {HTMLElement} element */
export function showContent(maker, element) {
  const panes = twoPanes(element, gettext("The campaign’s own content"));
  const [head, body] = [el("div"), el("fieldset", { class: "spec-form" })];
  panes.page.append(head, body);
  /** @type {string[]} */
  let chosen = [];
  /** A table and a slug, or neither. */
  const open = () => {
    if (chosen.length && getIn(maker.campaign, chosen)) return chosen;
    return (
      Object.keys(TABLES).flatMap((table) => entriesOf(maker, table).map((it) => [table, it.slug]))[0] ?? []
    );
  };
  /** @param {string[]} entry */
  const choose = (entry) => {
    chosen = entry;
    for (const it of [list, page]) it.draw();
    panes.page.scrollTo(0, 0);
  };
  /** For one that the list may not be showing. @param {string[]} entry */
  const goTo = (entry) => {
    search = "";
    choose(entry);
    panes.list.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  };
  /** @param {string} table */
  const add = async (table) => {
    const slug = await copyOne(maker, table);
    if (slug) goTo([table, slug]);
  };
  let search = "";
  /** @param {string} text */
  const look = (text) => {
    search = text;
    list.draw();
  };
  const list = new Sheet(maker, panes.list, (sheet) => [
    searchField(gettext("Search"), look, search),
    ...Object.entries(TABLES).map(([table, words]) => {
      const found = entriesOf(sheet, table).filter((it) => matches(it.name, search));
      const entries = found.map(({ slug, name }) => {
        const shown = {
          name,
          picture: entryPicture(sheet, table, slug),
          faulty: isFaulty(maker, [table, slug]),
        };
        return listEntry(shown, pathText([table, slug]) === pathText(open()), () => choose([table, slug]));
      });
      const plus = tool("+", words.add, () => add(table), {
        disabled: isFull(sheet, table) ? "" : undefined,
      });
      return el("div", {}, el("div", { class: "list-title" }, el("h2", {}, words.title), plus), ...entries);
    }),
  ]);
  const showForm = specForm(maker, body);
  const page = new Sheet(maker, head, (sheet) => {
    chosen = open();
    showForm(chosen);
    return chosen.length ? heading(sheet, chosen, goTo) : [welcome(add)];
  });
  onReveal(maker, "content", ({ path }) => entryAt(path)[0] in TABLES && goTo(entryAt(path)));
}

/** @param {(table: string) => void} add */
function welcome(add) {
  const buttons = Object.entries(TABLES).map(([table, it]) => adder(it.add, () => add(table)));
  return el(
    "div",
    { class: "story-empty" },
    img(TABLE_PICTURES.monsters),
    el(
      "p",
      {},
      gettext(
        "A campaign can use all of the site’s monsters and items as they are. To have one of its own, copy one and change it.",
      ),
    ),
    el("div", { class: "adders" }, ...buttons),
  );
}

/** @param {Sheet} sheet @param {string[]} path @param {(entry: string[]) => void} choose */
function heading(sheet, path, choose) {
  const [[table, slug], { campaign, catalogue, maker }] = [path, sheet];
  const fields = catalogue.vocabulary.tables[table];
  const [picture, uses] = [
    fields.find((it) => it.kind === "picture"),
    usesOf(campaign, catalogue, table, slug),
  ];
  const duplicate = async () => {
    const copy = await addCopy(maker, table, getIn(maker.campaign, path));
    if (copy) choose([table, copy]);
  };
  // With the site's own of the same slug to fall back on, nothing is left dangling.
  const needed = uses.length > 0 && !getIn(catalogue.vocabulary.site, path);
  const remove = () => {
    if (!needed) return sheet.set(path, undefined, []);
    const names = el(
      "p",
      { class: "places" },
      ...links(sheet, uses).map((it) => el("span", {}, it.textContent)),
    );
    ask(
      gettext("It is still in use"),
      "",
      el("p", {}, gettext("Choose another in these places first.")),
      names,
    );
  };
  const about = gettext("Description");
  return [
    el(
      "header",
      { "data-key": pathText(path) },
      picture ? pictureButton(sheet, [...path, "picture"], picture) : img(entryPicture(sheet, table, slug)),
      text(sheet, [...path, "name"], pgettext("of a thing", "Name"), longestName(catalogue), {
        class: "page-name",
      }),
      !isFull(sheet, table) && button(gettext("Duplicate"), duplicate),
      button(gettext("Delete"), remove),
    ),
    el(
      "p",
      { class: "places" },
      el("span", {}, gettext("Used by")),
      ...links(sheet, uses),
      !uses.length && `${gettext("nothing yet")}. ${TABLES[table].unused}`,
    ),
    findingList(findingsAt(maker, path)),
    el(
      "label",
      { class: "stacked" },
      about,
      text(sheet, [...path, "text"], about, fieldNamed(fields, "text").high, { required: undefined }),
    ),
  ];
}

/** Ask which of the site's to start from. @param {Maker} maker @param {string} table @returns {Promise<string>} the copy's slug, or "" */
async function copyOne(maker, table) {
  const [site, found] = [maker.catalogue.vocabulary.site[table], el("div", { class: "copy-grid" })];
  const context = {
    catalogue: maker.catalogue,
    campaign: { ...maker.campaign, monsters: {}, quest_items: {}, [table]: {} },
  };
  /** @param {string} search */
  const look = (search) => {
    const entries = siteEntries(maker, table).map((it) => ({
      ...it,
      note: site[it.slug].role === "boss" ? gettext("Boss") : "",
    }));
    const buttons = entries
      .filter((it) => matches(`${it.name} ${it.note}`, search))
      .toSorted((a, b) => b.note.length - a.note.length)
      .map(({ slug, name, note }) =>
        el(
          "button",
          { class: "list-entry", value: slug },
          img(entryPicture(context, table, slug)),
          el("span", {}, name, note && el("small", {}, note)),
        ),
      );
    show(
      found,
      ...buttons,
      !buttons.length && el("p", { class: "aside" }, gettext("The site has none like that.")),
    );
  };
  look("");
  const help = el(
    "p",
    { class: "aside" },
    gettext("Copy from the site’s, and then change what you like. The site’s own stays as it is."),
  );
  const slug = await ask(TABLES[table].add, "", help, searchField(gettext("Search"), look), found);
  return Object.hasOwn(site, slug) ? addCopy(maker, table, site[slug]) : "";
}

/** @param {Maker} maker @param {string} table @param {Record<string, any>} spec @returns {Promise<string>} its slug, or "" */
async function addCopy(maker, table, spec) {
  const name = await askName(TABLES[table].add, longestName(maker.catalogue), "", spec.name);
  if (!name) return "";
  const [next, slug] = addEntry(maker.campaign, maker.catalogue, table, name, without(spec, ...NOT_COPIED));
  maker.change(next);
  return slug;
}
