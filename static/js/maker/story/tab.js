// The Story tab: all triggers by map and thing, and the flags, keys and quest items.
import { img } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { subjectOf } from "../document.js";
import { link, listEntry, searchField, twoPanes } from "./controls.js";
import { ENTRY_PAGES, entriesPage } from "./entries.js";
import { currentFindings, findingList } from "./findings.js";
import { byName, entriesOf, matches, nameOf, subjectName, subjectPicture, TABLE_PICTURES } from "./names.js";
import { mapOf, partsOf, thingsOf, triggersOf, wordsIn } from "./outline.js";
import { entryAt, getIn } from "./paths.js";
import { onReveal, Sheet } from "./sheet.js";
import { triggerList } from "./triggers.js";
import { wordOf } from "./vocabulary.js";

/** @import { Maker } from "../maker.js" */
/** What is open: a subject's triggers, or a table. @typedef {{subject?: string, table?: string}} Open */

/** These are listed only once they have a trigger, or are searched for. */
const SCENERY = ["prop", "trap", "waystone", "portal"];
/** With more maps than this, only the open one lists its things. */
const FEW_MAPS = 4;

/** @param {Maker} maker @param {HTMLElement} element */
export function showStory(maker, element) {
  const panes = twoPanes(element, gettext("Maps and things"));
  /** @type {Open} */
  let chosen = {};
  let search = "";
  /** What was chosen may have been removed since. @returns {Open} */
  const open = () => {
    const { campaign } = maker;
    const { table, subject = "" } = chosen;
    const known = [thingsOf(campaign), triggersOf(campaign)].some((it) => it.has(subject));
    if (table || known || Object.hasOwn(campaign.maps, subject)) return chosen;
    return {
      subject:
        campaign.maps[campaign.start]?.things?.find((it) => it.type === "person")?.id ?? campaign.start,
    };
  };
  const redraw = () => [list, page].forEach((it) => it.draw());
  /** @param {Open} next */
  const choose = (next) => {
    chosen = next;
    redraw();
    panes.page.scrollTo(0, 0);
  };
  /** @param {string} text */
  const look = (text) => {
    search = text;
    list.draw();
    if (chosen.table) page.draw();
  };
  const list = new Sheet(maker, panes.list, (sheet) => [
    searchField(gettext("Search names and speech"), look, search),
    ...contents(sheet, open(), search, choose),
  ]);
  const page = new Sheet(maker, panes.page, (sheet) => {
    const { table, subject = "" } = open();
    return table ? entriesPage(sheet, table, search) : subjectPage(sheet, subject);
  });
  onReveal(maker, "story", ({ trigger, flag, path, thing, map }) => {
    const named = maker.campaign.triggers?.[trigger ?? -1];
    const entry = flag ? ["flags", flag] : entryAt(path)[0] in ENTRY_PAGES && entryAt(path);
    search = "";
    if (named) choose({ subject: subjectOf(named) });
    else if (entry) choose({ table: entry[0] });
    else if (thing || map) choose({ subject: thing || map });
    if (named) page.point(["triggers", Number(trigger)]);
    else if (entry) page.point(entry);
    panes.list.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  });
}

/** @param {Sheet} sheet @param {string} subject */
function subjectPage(sheet, subject) {
  const [map, thing] = [mapOf(sheet.campaign, subject), thingsOf(sheet.campaign).has(subject) ? subject : ""];
  const placed = Object.hasOwn(sheet.campaign.maps, map);
  const place = { tab: /** @type {const} */ ("maps"), map, ...(thing && { thing }) };
  const findings = currentFindings(sheet.maker).filter(
    (it) => it.trigger === null && (it.thing || it.map) === subject,
  );
  const help = placed
    ? gettext(
        "A trigger says what happens here: speech, a question, a reward, a door that opens, the ending.",
      )
    : gettext("This is on no map, so its triggers never run. Delete them.");
  return [
    el(
      "header",
      {},
      img(subjectPicture(sheet, subject)),
      el("h2", {}, subjectName(sheet, subject)),
      placed && link(sheet, { name: gettext("Show on the map"), picture: TABLE_PICTURES.maps, place }),
    ),
    el("p", { class: "aside" }, !(placed && triggersOf(sheet.campaign).has(subject)) && help),
    findingList(findings),
    ...triggerList(sheet, subject),
  ];
}

/** The list at the side. @param {Sheet} sheet @param {Open} open @param {string} search @param {(next: Open) => void} choose */
function contents(sheet, open, search, choose) {
  const { campaign, maker } = sheet;
  const [triggers, maps] = [triggersOf(campaign), Object.keys(campaign.maps)];
  const faults = currentFindings(maker).filter((it) => it.fault);
  const faulty = new Set(
    faults.flatMap((it) => {
      const trigger = getIn(campaign, ["triggers", it.trigger ?? ""]);
      const subject = trigger ? subjectOf(trigger) : it.thing || it.map;
      return [subject, mapOf(campaign, subject)];
    }),
  );
  /** @param {string} subject @param {number} [count] */
  const entry = (subject, count = triggers.get(subject)?.length) => {
    const name = subjectName(sheet, subject);
    const note = textsOf(sheet, subject, !!search).find((it) => matches(it, search));
    const shown = { name, note, count, picture: subjectPicture(sheet, subject), faulty: faulty.has(subject) };
    const node = listEntry(shown, subject === open.subject, () => choose({ subject }));
    return { name, node, found: !!note || matches(name, search) };
  };
  const sections = maps.map((map) => {
    const ids = (campaign.maps[map].things ?? [])
      .filter((it) => search || triggers.has(it.id) || !SCENERY.includes(it.type))
      .map((it) => it.id);
    const unfolded = search || maps.length <= FEW_MAPS || map === mapOf(campaign, open.subject ?? "");
    const total = [map, ...ids].reduce((sum, it) => sum + (triggers.get(it)?.length ?? 0), 0);
    const head = entry(map, unfolded ? undefined : total);
    const things = byName(unfolded ? ids.map((it) => entry(it)) : []).filter((it) => it.found);
    return (
      (head.found || things.length > 0) &&
      el("div", { class: "list-group" }, head.node, ...things.map((it) => it.node))
    );
  });
  const strays = [...triggers.keys()].filter((it) => !Object.hasOwn(campaign.maps, mapOf(campaign, it)));
  const tables = Object.entries(ENTRY_PAGES).map(([table, { title }]) => {
    const { length: count } = entriesOf(sheet, table).filter((it) => matches(it.name, search));
    return listEntry({ name: title, picture: TABLE_PICTURES[table], count }, table === open.table, () =>
      choose({ table }),
    );
  });
  return [
    el("div", {}, ...tables),
    ...sections,
    !sections.some(Boolean) && el("p", { class: "aside" }, gettext("No trigger has that.")),
    strays.length > 0 &&
      el("div", {}, el("h2", {}, gettext("On no map")), ...strays.map((it) => entry(it).node)),
  ];
}

/** What is said in a subject's triggers and, for a search, the names of what they test and give. @param {Sheet} sheet @param {string} subject @param {boolean} names */
function textsOf(sheet, subject, names) {
  const triggers = (triggersOf(sheet.campaign).get(subject) ?? []).map((it) =>
    getIn(sheet.campaign, ["triggers", it]),
  );
  const named = (names ? triggers : [])
    .flatMap((it) => [...partsOf(it)])
    .flatMap(({ kind, part }) => {
      const word = kind !== "answer" && wordOf(sheet.catalogue.vocabulary[kind], part);
      return word && word.kind === "slug" && word.source !== "things"
        ? nameOf(sheet, word.source, part[word.name])
        : [];
    });
  // The last trigger is usually the first that a hero meets.
  return [...triggers.toReversed().flatMap(wordsIn), ...named];
}
