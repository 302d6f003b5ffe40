// The conditions and actions of a trigger or an answer, laid out like a script.
import { img } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import {
  actionMenu,
  addAction,
  blankQuestion,
  canAsk,
  conditionMenu,
  goldTitle,
  subjectAt,
  wordPicture,
} from "./adding.js";
import { adder, choice, link, listTools, number, text, tool } from "./controls.js";
import { questBegunBy } from "./edits.js";
import { entryPicture, fittingThings, placeAt, subjectName, subjectPicture } from "./names.js";
import { mapOf, thingsOf } from "./outline.js";
import { getIn, insertIn, pathText } from "./paths.js";
import { openMenu } from "./popups.js";
import { fieldNamed, wordOf } from "./vocabulary.js";
import { conditionControls, valueControls } from "./words.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Path } from "./paths.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Block, Part } from "./vocabulary.js" */

/** @param {Sheet} sheet @param {Path} path a trigger's or an answer's @returns {HTMLElement} */
export function script(sheet, path) {
  /** @type {Block} */
  const { if: conditions = [], then: actions = [] } = getIn(sheet.campaign, path);
  const { most } = sheet.catalogue.vocabulary;
  const [asksAt, full] = [actions.findIndex((it) => "ask" in it), actions.length >= most.actions];
  const lines = actions.flatMap((_, n) => [
    asksAt >= 0 && n === asksAt + 1 && el("p", { class: "lead" }, gettext("After any answer:")),
    actionLine(sheet, [...path, "then", n]),
  ]);
  return el(
    "div",
    { class: "script" },
    el("div", { class: "conditions" }, ...conditions.map((_, n) => conditionLine(sheet, [...path, "if", n]))),
    el("p", { class: "lead then" }, conditions.length > 0 && gettext("then")),
    el("div", { class: "script-lines" }, ...lines),
    el(
      "div",
      { class: "adders", "data-path": pathText([...path, "then"]) },
      asksAt >= 0 &&
        asksAt === actions.length - 1 &&
        el("span", { class: "aside" }, gettext("After any answer:")),
      adder(gettext("Say"), () => addAction(sheet, path, { say: "" }), full),
      canAsk(sheet, path) && adder(gettext("Ask"), () => addAction(sheet, path, blankQuestion()), full),
      adder(gettext("Do…"), (it) => openMenu(it, actionMenu(sheet, path)), full),
    ),
  );
}

/** @param {Sheet} sheet @param {Path} path a trigger's or an answer's */
export function conditionAdder(sheet, path) {
  const full = getIn(sheet.campaign, [...path, "if"])?.length >= sheet.catalogue.vocabulary.most.conditions;
  return adder(gettext("Only if…"), (it) => openMenu(it, conditionMenu(sheet, path)), full);
}

/** @param {Path} path @param {string} kind @param {Child} lead @param {Child[]} body @param {Child} tools */
function line(path, kind, lead, body, tools) {
  const attributes = { class: `line ${kind}`, "data-path": pathText(path), "data-key": kind };
  return el("div", attributes, lead, el("div", { class: "line-body" }, ...body), tools);
}

/** @param {Sheet} sheet @param {Path} path */
const mapAt = (sheet, path) => mapOf(sheet.campaign, subjectAt(sheet, path));

/** @param {Sheet} sheet @param {Path} path */
function conditionLine(sheet, path) {
  const lead = el("span", { class: "lead" }, path.at(-1) ? gettext("and") : gettext("if"));
  const remove = tool("×", gettext("Delete"), () => sheet.set(path, undefined, path));
  return line(path, "condition", lead, conditionControls(sheet, path, mapAt(sheet, path)), remove);
}

/** @param {Sheet} sheet @param {Path} path */
function actionLine(sheet, path) {
  const [action, { vocabulary }] = [getIn(sheet.campaign, path), sheet.catalogue];
  const word = wordOf(vocabulary.action, action);
  const tools = listTools(sheet, path, { most: vocabulary.most.actions, single: word.name === "ask" });
  if (["say", "ask"].includes(word.name)) return speech(sheet, path, tools);
  const value = action[word.name];
  const title = word.name === "gold" ? goldTitle(value) : word.title;
  const quest = questBegunBy(sheet.campaign, action.set ?? action.add);
  const at = [...path, word.name];
  const controls =
    word.name === "gold"
      ? [number(sheet, at, title, { low: 1, high: word.high, negative: value < 0 })]
      : word.name === "end"
        ? [text(sheet, at, title, word.high, { placeholder: gettext("The closing words") })]
        : valueControls(sheet, path, vocabulary.action, mapAt(sheet, path));
  const begins = quest && questLink(sheet, quest);
  const picture = word.source === "items" ? entryPicture(sheet, "items", value) : wordPicture(word);
  return line(
    path,
    "deed",
    img(picture),
    [el("span", { class: "title" }, title), ...controls, begins],
    tools,
  );
}

/** @param {Sheet} sheet @param {string} quest */
function questLink(sheet, quest) {
  const to = placeAt(sheet, ["quests", quest]);
  const written = getIn(sheet.campaign, ["quests", quest, "steps", 0, "text"]);
  return link(sheet, {
    ...to,
    name: written ? gettext("Begins “%(name)s”", to) : gettext("Write the quest’s steps"),
  });
}

/** @param {Sheet} sheet @param {Path} path @param {HTMLElement} tools */
function speech(sheet, path, tools) {
  const [action, subject] = [getIn(sheet.campaign, path), subjectAt(sheet, path)];
  const word = wordOf(sheet.catalogue.vocabulary.action, action);
  const own = thingsOf(sheet.campaign).has(subject) ? subjectName(sheet, subject) : gettext("Narrator");
  const others = fittingThings(sheet, "by", mapAt(sheet, path)).filter(
    (it) => it.slug !== subject || action.by === subject,
  );
  const speaker =
    others.length || action.by
      ? choice(sheet, [...path, "by"], gettext("Who speaks"), [
          { entries: [{ slug: "", name: own }, ...others] },
        ])
      : own;
  const placeholder = action.answers ? gettext("The question") : gettext("What is said");
  const words = text(sheet, [...path, word.name], placeholder, word.high, { placeholder, "data-first": "" });
  const face = img(subjectPicture(sheet, action.by ?? subject).replace(/^people\//, "portraits/"));
  const said = line(
    path,
    "speech",
    face,
    [el("span", { class: "speaker" }, speaker, action.answers && " " + gettext("asks")), words],
    tools,
  );
  if (action.answers) said.append(answers(sheet, [...path, "answers"]));
  return said;
}

/** @param {Sheet} sheet @param {Path} list */
function answers(sheet, list) {
  const { most, answer } = sheet.catalogue.vocabulary;
  /** @type {Part[]} */
  const given = getIn(sheet.campaign, list);
  const blocks = given.map((_, n) => {
    const [path, label] = [[...list, n], gettext("Answer %(number)s", { number: n + 1 })];
    const words = text(sheet, [...path, "text"], label, fieldNamed(answer, "text").high, {
      "data-first": "",
    });
    const tools = listTools(sheet, path, { most: most.answers, least: 1 });
    const caption = el("span", { class: "speaker" }, gettext("The hero answers"));
    const body = [caption, conditionAdder(sheet, path), words];
    const head = el(
      "div",
      { class: "line reply" },
      el("b", { class: "number" }, String(n + 1)),
      el("div", { class: "line-body" }, ...body),
      tools,
    );
    return el(
      "div",
      { class: "answer", role: "group", "aria-label": label, "data-path": pathText(path) },
      head,
      script(sheet, path),
    );
  });
  const add = () => sheet.change(insertIn(sheet.campaign, list, { text: "" }), [...list, given.length]);
  return el(
    "div",
    { class: "answers" },
    ...blocks,
    given.length < most.answers && adder(gettext("Answer"), add),
  );
}
