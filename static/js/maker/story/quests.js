// The Quests tab.
import { img } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { adder, button, choice, links, listEntry, listTools, select, text, twoPanes } from "./controls.js";
import { addEntry, blankStep, longestName, removeEntry, setFlagOn } from "./edits.js";
import { findingList, findingsBeyondBlanks, isFaulty } from "./findings.js";
import { byName, nameOf, occasionText, subjectName, TABLE_PICTURES } from "./names.js";
import { tableOf, thingsOf, triggersOf, usesOf } from "./outline.js";
import { getIn, insertIn, pathText, setIn } from "./paths.js";
import { ask } from "./popups.js";
import { onReveal, Sheet } from "./sheet.js";
import { fieldNamed, occasionsOf, wordOf } from "./vocabulary.js";
import { askForEntry, conditionControls, isFull, NAMEABLE, slugControl } from "./words.js";

/** @import { Maker } from "../maker.js" */
/** @import { Path } from "./paths.js" */
/** @import { Part } from "./vocabulary.js" */

/** @param {Maker} maker @param {HTMLElement} element */
export function showQuests(maker, element) {
  const panes = twoPanes(element, gettext("Quests"));
  let chosen = "";
  const slugs = () => Object.keys(tableOf(maker.campaign, "quests"));
  const open = () => (slugs().includes(chosen) ? chosen : slugs()[0]);
  /** @param {string} slug */
  const choose = (slug) => {
    chosen = slug;
    for (const it of [list, page]) it.draw();
    panes.page.scrollTo(0, 0);
  };
  const add = async () => {
    const made = await askForEntry(page, "quests");
    if (!made) return;
    maker.change(made[0]);
    choose(made[1]);
    page.focus(["quests", made[1], "begins", "source"]);
  };
  /** @param {Sheet} sheet */
  const newQuest = (sheet) => adder(NAMEABLE.quests.label, add, isFull(sheet, "quests"));
  const list = new Sheet(maker, panes.list, (sheet) => [
    newQuest(sheet),
    ...slugs().map((slug) => {
      const [path, picture] = [["quests", slug], TABLE_PICTURES.quests];
      const count = getIn(maker.campaign, [...path, "steps"]).length;
      const shown = { name: nameOf(sheet, "quests", slug), picture, count, faulty: isFaulty(maker, path) };
      return listEntry(shown, slug === open(), () => choose(slug));
    }),
  ]);
  const page = new Sheet(maker, panes.page, (sheet) =>
    open()
      ? questPage(sheet, open())
      : [
          el(
            "div",
            { class: "story-empty" },
            img(TABLE_PICTURES.quests),
            el("p", {}, NAMEABLE.quests.help),
            newQuest(sheet),
          ),
        ],
  );
  onReveal(maker, "quests", ({ quest }) => {
    if (!quest) return;
    choose(quest);
    page.focus(["quests", quest, "steps"]);
  });
}

/** @param {Sheet} sheet @param {string} slug */
function questPage(sheet, slug) {
  const [path, { vocabulary }] = [["quests", slug], sheet.catalogue];
  /** @type {{begins: string, steps: Part[]}} */
  const { begins, steps } = getIn(sheet.campaign, path);
  const flag = {
    ...fieldNamed(vocabulary.condition.words, "flag"),
    title: gettext("It begins when this flag is set"),
  };
  const addStep = () =>
    sheet.change(insertIn(sheet.campaign, [...path, "steps"], blankStep()), [...path, "steps", steps.length]);
  const targets = thingsByMap(sheet);
  return [
    el(
      "header",
      {},
      img(TABLE_PICTURES.quests),
      text(sheet, [...path, "name"], gettext("The quest’s name"), longestName(sheet.catalogue), {
        class: "page-name",
      }),
      rankControl(sheet, [...path, "main"]),
      button(gettext("Delete"), () => remove(sheet, slug)),
    ),
    findingList(findingsBeyondBlanks(sheet.maker, path)),
    el(
      "div",
      { class: "story-card", "data-key": slug },
      el(
        "div",
        { class: "line-body" },
        el("span", { class: "title" }, flag.title),
        slugControl(sheet, [...path, "begins"], flag, ""),
      ),
      sources(sheet, [...path, "begins"], "flags", begins, () => []),
    ),
    el(
      "div",
      { "data-path": pathText([...path, "steps"]) },
      ...steps.map((_, n) => stepCard(sheet, slug, n, targets)),
    ),
    adder(gettext("Step"), addStep, steps.length >= vocabulary.most.steps),
  ];
}

/** @param {Sheet} sheet @param {import("./paths.js").Path} path */
function rankControl(sheet, path) {
  const entries = [
    { slug: "side", name: gettext("Side quest") },
    { slug: "main", name: gettext("Main quest") },
  ];
  const label = gettext("Other quests do not take a main quest’s place in the tracker");
  const attributes = { "aria-label": label, title: label, "data-edits": "" };
  return select(attributes, [{ entries }], getIn(sheet.campaign, path) ? "main" : "side", (it) =>
    sheet.set(path, it === "main" || undefined),
  );
}

/** Props are left out, unless they have a trigger. @param {Sheet} sheet */
function thingsByMap(sheet) {
  return Object.entries(sheet.campaign.maps).map(([map, { name, things = [] }]) => {
    const usable = things.filter((it) => it.type !== "prop" || triggersOf(sheet.campaign).has(it.id));
    return {
      map,
      title: name,
      entries: byName(usable.map(({ id }) => ({ slug: id, name: subjectName(sheet, id) }))),
    };
  });
}

/** @param {Sheet} sheet @param {string} quest @param {number} step @param {import("./names.js").Group[]} targets */
function stepCard(sheet, quest, step, targets) {
  const [path, { vocabulary }] = [["quests", quest, "steps", step], sheet.catalogue];
  const done = getIn(sheet.campaign, [...path, "done"]);
  const [word, label] = [
    wordOf(vocabulary.condition, done),
    gettext("Step %(number)s", { number: step + 1 }),
  ];
  const before = () => {
    const { begins, steps } = getIn(sheet.campaign, path.slice(0, 2));
    return [{ flag: begins }, steps[step - 1]?.done].filter((it) => it && Object.values(it).every(Boolean));
  };
  const placeholder = gettext("What the player is to do");
  const pointing = gettext("Point the way to");
  const found = [{ entries: [{ slug: "", name: gettext("Whatever does it") }] }, ...targets];
  return el(
    "div",
    { class: "story-card step", role: "group", "aria-label": label, "data-path": pathText(path) },
    el(
      "div",
      { class: "line" },
      el("b", { class: "number" }, String(step + 1)),
      text(sheet, [...path, "text"], placeholder, fieldNamed(vocabulary.step, "text").high, { placeholder }),
      listTools(sheet, path, { most: vocabulary.most.steps, least: 1 }),
    ),
    el(
      "div",
      { class: "line-body" },
      el("span", { class: "title" }, gettext("Done when")),
      ...conditionControls(sheet, [...path, "done"], ""),
    ),
    word.kind === "slug" &&
      !word.name.startsWith("not_") &&
      sources(sheet, [...path, "done", word.name], word.source, done[word.name], before),
    el(
      "div",
      { class: "line-body" },
      el("span", { class: "title" }, pointing),
      choice(sheet, [...path, "at"], pointing, found),
      el(
        "button",
        { type: "button", class: "chip last", onclick: () => sheet.maker.playtest({ quest, step }) },
        img("tools/play"),
        gettext("Play-test from here"),
      ),
    ),
  );
}

/**
 * Where a hero gets what a quest waits for. For a flag that nothing sets, a way to have it set.
 * @param {Sheet} sheet
 * @param {Path} path of the slug
 * @param {string} table
 * @param {string} slug
 * @param {() => Part[]} before what has to hold first
 */
function sources(sheet, path, table, slug, before) {
  const givers = usesOf(sheet.campaign, sheet.catalogue, table, slug).filter((it) => it.gives);
  const attributes = { class: "places", "data-path": pathText([...path, "source"]) };
  const title = table === "flags" ? gettext("Set by") : gettext("Given by");
  if (givers.length) return el("p", attributes, el("span", {}, title), ...links(sheet, givers));
  if (table !== "flags") return el("p", attributes, slug && gettext("No trigger gives this yet."));
  const wire = button(gettext("Choose what a hero has to do…"), () => chooseDeed(sheet, path, before()), {
    class: "chip wanted",
  });
  return el(
    "p",
    attributes,
    slug ? gettext("Nothing sets this flag yet.") : gettext("Or, with a new flag:"),
    wire,
  );
}

/** Have a talk, a kill or the like set the flag at `path`, which is made if it is blank. @param {Sheet} sheet @param {Path} path @param {Part[]} before */
async function chooseDeed(sheet, path, before) {
  /** @param {string} subject */
  const when = (subject) => ({ [occasionsOf(thingsOf(sheet.campaign).get(subject)?.thing)[0]]: subject });
  const groups = thingsByMap(sheet).map(({ map, title, entries }) => ({
    title,
    entries: byName(
      [...entries.map((it) => it.slug), map].map((slug) => ({ slug, name: occasionText(sheet, when(slug)) })),
    ),
  }));
  const deed = select({ required: "" }, groups, "", () => {});
  const most = Number(fieldNamed(sheet.catalogue.vocabulary.action.words, "say").high);
  const speech = /** @type {HTMLTextAreaElement} */ (el("textarea", { rows: 2, maxlength: most }));
  const answer = await ask(
    gettext("What does a hero have to do?"),
    gettext("Add"),
    el("label", { class: "stacked" }, gettext("It happens"), deed),
    el("label", { class: "stacked" }, gettext("What is said then, if anything"), speech),
    el(
      "p",
      { class: "aside" },
      gettext("This writes a trigger. Open it afterwards to add a question or a reward."),
    ),
  );
  if (!answer) return;
  const { campaign, catalogue } = sheet;
  const name = `${nameOf(sheet, "quests", String(path[1]))}: ${subjectName(sheet, deed.value)}`;
  const [next, flag] = getIn(campaign, path)
    ? [campaign, getIn(campaign, path)]
    : addEntry(campaign, catalogue, "flags", name);
  const stepText = [...path.slice(0, 4), "text"];
  const worded = getIn(next, stepText) === "" ? setIn(next, stepText, taskText(sheet, deed.value)) : next;
  sheet.change(setFlagOn(setIn(worded, path, flag), when(deed.value), flag, before, speech.value.trim()), [
    ...path,
    "source",
  ]);
}

/** Blank for a thing that players know by no name. @param {Sheet} sheet @param {string} subject */
function taskText(sheet, subject) {
  const thing = thingsOf(sheet.campaign).get(subject)?.thing;
  if (!thing) return gettext("Go to %(name)s.", { name: nameOf(sheet, "maps", subject) });
  if (thing.type === "person") return gettext("Talk to %(name)s.", thing);
  if (thing.type !== "monster" && thing.type !== "pack") return "";
  return gettext("Beat %(name)s.", { name: nameOf(sheet, `${thing.type}s`, thing.kind) });
}

/** @param {Sheet} sheet @param {string} slug */
async function remove(sheet, slug) {
  const title = gettext("Delete “%(name)s”?", { name: nameOf(sheet, "quests", slug) });
  if (!(await ask(title, gettext("Delete"), el("p", {}, gettext("Its triggers stay as they are."))))) return;
  const { campaign, catalogue } = sheet;
  const [next, flag] = [
    setIn(campaign, ["quests", slug], undefined),
    getIn(campaign, ["quests", slug, "begins"]),
  ];
  sheet.change(
    usesOf(next, catalogue, "flags", flag).length ? next : removeEntry(next, catalogue, "flags", flag),
    [],
  );
}
