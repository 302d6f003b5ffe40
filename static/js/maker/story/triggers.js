// The triggers of one thing or map, in the order in which they are tried.
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { subjectOf } from "../document.js";
import { conditionItems, makeOnce } from "./adding.js";
import { adder, button, listTools } from "./controls.js";
import { addTrigger, firstActions, hiddenBy, isCatchAll, lift, payingBlock, paysOnce } from "./edits.js";
import { findingList, findingsBeyondBlanks } from "./findings.js";
import { occasionText } from "./names.js";
import { mapOf, rivals, thingsOf, triggersOf } from "./outline.js";
import { getIn, pathText } from "./paths.js";
import { openMenu } from "./popups.js";
import { conditionAdder, script } from "./script.js";
import { Sheet } from "./sheet.js";
import { occasionsOf, verbOf } from "./vocabulary.js";

/** @import { Campaign } from "../document.js" */
/** @import { Maker } from "../maker.js" */
/** @import { Part } from "./vocabulary.js" */

/** For the map's inspector. It keeps itself up to date. @param {Maker} maker @param {string} subject a thing's id or a map's slug */
export function triggersPanel(maker, subject) {
  const sheet = new Sheet(maker, el("div", { class: "story" }), (it) => triggerList(it, subject));
  sheet.draw();
  return sheet.element;
}

/** @param {Sheet} sheet @param {string} subject */
export function triggerList(sheet, subject) {
  const { campaign } = sheet;
  const thing = thingsOf(campaign).get(subject)?.thing;
  const offered = thing || Object.hasOwn(campaign.maps, subject) ? occasionsOf(thing) : [];
  const written = (triggersOf(campaign).get(subject) ?? []).map((it) =>
    getIn(campaign, ["triggers", it, "when"]),
  );
  const occasions = [...offered.map((word) => ({ [word]: subject })), ...written];
  return occasions
    .filter((when, n) => occasions.findIndex((it) => verbOf(it) === verbOf(when)) === n)
    .map((when) => occasion(sheet, when));
}

/** @param {Sheet} sheet @param {Part} when */
function occasion(sheet, when) {
  const { campaign, catalogue } = sheet;
  const [numbers, subject] = [rivals(campaign, when), subjectOf({ when })];
  const thing = thingsOf(campaign).get(subject)?.thing;
  const full = (campaign.triggers?.length ?? 0) >= catalogue.vocabulary.most.triggers;
  /** @param {Campaign} from @param {Part} [condition] */
  const add = (from, condition) => {
    const then = firstActions(from, when);
    const [next, number] = addTrigger(from, { when, ...(condition && { if: [condition] }), then });
    sheet.change(next, ["triggers", number, ...(condition || then.length ? [] : ["then"])]);
  };
  const attributes = { class: "occasion", "data-key": `${verbOf(when)} ${subject}` };
  if (!numbers.length)
    return el(
      "div",
      attributes,
      adder(`${occasionText(sheet, when)}…`, () => add(sheet.campaign), full),
    );
  const open = !numbers.some((it) => isCatchAll(campaign, it));
  const says = verbOf(when) === "use" && thing?.says;
  return el(
    "div",
    attributes,
    el(
      "div",
      { class: "adders spread" },
      adder(
        gettext("Another trigger, if…"),
        (it) => openMenu(it, conditionItems(sheet, mapOf(campaign, subject), add)),
        full,
      ),
      numbers.length > 1 && el("span", { class: "aside" }, gettext("Only the first that fits runs.")),
    ),
    el("div", { "data-path": "triggers" }, ...numbers.map((it) => card(sheet, it, numbers))),
    says &&
      el(
        "p",
        { class: "aside" },
        open
          ? gettext("Otherwise: “%(says)s”", { says })
          : gettext("A trigger always runs, so nobody hears: “%(says)s”", { says }),
      ),
    open && adder(gettext("Otherwise…"), () => add(sheet.campaign), full),
  );
}

/** @param {Sheet} sheet @param {number} number @param {number[]} among the triggers of its occasion */
function card(sheet, number, among) {
  const [path, place] = [["triggers", number], among.indexOf(number)];
  const trigger = getIn(sheet.campaign, path);
  const opening = occasionText(sheet, trigger.when);
  const hidden = hiddenBy(sheet.campaign, number) !== undefined;
  const findings = findingsBeyondBlanks(sheet.maker, path);
  const again = findings.some((it) => it.code === "pays_again");
  // The advice says the same as these findings, and offers the cure.
  const others = findings.filter((it) => it.code !== "pays_again" && !(hidden && it.code === "idle"));
  const head = el(
    "header",
    {},
    among.length > 1 && el("b", { class: "number" }, String(place + 1)),
    el("h3", {}, place ? gettext("Otherwise") : opening),
    conditionAdder(sheet, path),
    listTools(sheet, path, { most: sheet.catalogue.vocabulary.most.triggers, among }),
  );
  const label = gettext("%(occasion)s, trigger %(number)s", { occasion: opening, number: place + 1 });
  return el(
    "div",
    { class: "trigger", role: "group", "aria-label": label, "data-path": pathText(path) },
    head,
    el(
      "p",
      { class: "advice" },
      ...(hidden ? neverRuns(sheet, number) : again ? paysAgain(sheet, path) : []),
    ),
    findingList(others),
    script(sheet, path),
    paysOnce(sheet.campaign, trigger) && el("p", { class: "aside" }, gettext("A chest pays each hero once.")),
  );
}

/** @param {Sheet} sheet @param {number} number */
function neverRuns(sheet, number) {
  if (lift(sheet.campaign, number)[1] === number)
    return [gettext("This never runs: a trigger above has the same conditions. Add one with “Only if…”.")];
  const raise = () => {
    const [next, to] = lift(sheet.campaign, number);
    sheet.change(next, ["triggers", to]);
  };
  return [
    gettext("This never runs: a trigger above always comes first."),
    button(gettext("Move it up"), raise),
  ];
}

/** @param {Sheet} sheet @param {import("./paths.js").Path} path */
function paysAgain(sheet, path) {
  // The finding stays until the next check, and the button must not act twice.
  if (!sheet.maker.checked?.triggers?.includes(getIn(sheet.campaign, path))) return [];
  const once = () => makeOnce(sheet, payingBlock(sheet.campaign, path));
  return [
    gettext("A hero can get this reward again and again."),
    button(gettext("Only the first time"), once),
  ];
}
