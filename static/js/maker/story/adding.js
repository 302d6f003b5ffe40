// The menus that add a condition or an action to a trigger or an answer.
import { same } from "../../editor/blueprint.js";
import { gettext } from "../../shared/i18n.js";
import { subjectOf } from "../document.js";
import { lift, onlyOnce } from "./edits.js";
import { choicesFor, entriesOf, subjectName, TABLE_PICTURES } from "./names.js";
import { mapOf, thingsOf } from "./outline.js";
import { getIn, insertIn, setIn } from "./paths.js";
import { fieldNamed } from "./vocabulary.js";
import { askForEntry, blankPart, fits, isFull } from "./words.js";

/** @import { Field } from "../../editor/catalogue.js" */
/** @import { Campaign } from "../document.js" */
/** @import { Path } from "./paths.js" */
/** @import { MenuItem } from "./popups.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Part } from "./vocabulary.js" */

/** @type {Record<string, string>} */
const PICTURES = {
  say: "icons/chat",
  ask: "icons/help",
  gold: "icons/gold",
  level: "icons/experience",
  experience: "icons/experience",
  open: "things/door-open",
  pulled: "things/lever-pulled",
  not_pulled: "things/lever",
  call: "icons/horn",
  called: "icons/horn",
  not_called: "icons/leave",
  dismiss: "icons/leave",
  spring: "things/trap",
  end: "icons/campaign",
};

/** @param {Field} word */
export const wordPicture = ({ name, source }) => PICTURES[name] ?? TABLE_PICTURES[source] ?? "icons/more";

/** @param {Sheet} sheet @param {Path} path a trigger's, or one within it */
export const subjectAt = ({ campaign }, path) => subjectOf(getIn(campaign, path.slice(0, 2)));

/**
 * A new part, in a campaign that has what it names. The first flag or key is asked for at once.
 * @param {Sheet} sheet
 * @param {Field} word
 * @param {string} map
 * @param {(campaign: Campaign, part: Part) => void} put
 */
async function begin(sheet, word, map, put) {
  const first = ["flags", "keys"].includes(word.source) && !choicesFor(sheet, word, map)[0].entries.length;
  if (!first) return put(sheet.campaign, blankPart(sheet, word, map));
  const made = await askForEntry(sheet, word.source);
  if (made) put(made[0], { [word.name]: made[1] });
}

/** @param {Sheet} sheet @param {string} map @param {(campaign: Campaign, condition: Part) => void} put @returns {MenuItem[]} */
export function conditionItems(sheet, map, put) {
  return sheet.catalogue.vocabulary.condition.words
    .filter((word) => fits(sheet, word, map))
    .map((word) => ({
      label: word.title,
      picture: wordPicture(word),
      run: () => begin(sheet, word, map, put),
    }));
}

/** A trigger that has become narrower than one above it goes above that one. @param {Sheet} sheet @param {Campaign} next @param {Path} block */
function narrow(sheet, next, block) {
  const [lifted, number] = block.length === 2 ? lift(next, Number(block[1])) : [next, block[1]];
  sheet.change(lifted, [...block.with(1, number), "if", getIn(next, [...block, "if"]).length - 1]);
}

/** @param {Sheet} sheet @param {Path} block */
export function makeOnce(sheet, block) {
  const stem = gettext("%(name)s: done once", { name: subjectName(sheet, subjectAt(sheet, block)) });
  const taken = entriesOf(sheet, "flags").filter((it) => it.name.startsWith(stem)).length;
  narrow(
    sheet,
    onlyOnce(sheet.campaign, sheet.catalogue, block, taken ? `${stem} ${taken + 1}` : stem),
    block,
  );
}

/** @param {Sheet} sheet @param {Path} block @returns {MenuItem[]} */
export function conditionMenu(sheet, block) {
  const map = mapOf(sheet.campaign, subjectAt(sheet, block));
  return [
    { label: gettext("Only the first time"), picture: "tools/history", run: () => makeOnce(sheet, block) },
    ...conditionItems(sheet, map, (next, it) => narrow(sheet, insertIn(next, [...block, "if"], it), block)),
  ];
}

/** @param {Sheet} sheet @param {Path} block @param {Part} action @param {Campaign} [campaign] */
export function addAction(sheet, block, action, campaign = sheet.campaign) {
  const list = [...block, "then"];
  // A person's new trigger starts with a blank speech, which gives way if it is not wanted.
  const others = same(getIn(campaign, list), [{ say: "" }]) ? [] : (getIn(campaign, list) ?? []);
  sheet.change(setIn(campaign, list, [...others, action]), [...list, others.length]);
}

export const blankQuestion = () => ({
  ask: "",
  answers: [{ text: gettext("Yes.") }, { text: gettext("No.") }],
});

/** @param {Sheet} sheet @param {Path} block */
export function canAsk({ campaign, catalogue }, block) {
  const { when } = getIn(campaign, block.slice(0, 2));
  const leaves = thingsOf(campaign).get(when.use ?? when.talk)?.thing.type === "portal";
  const deep = block.filter((it) => it === "answers").length >= catalogue.vocabulary.most.depth;
  return (
    !leaves && !deep && !getIn(campaign, [...block, "then"])?.some((/** @type {Part} */ it) => "ask" in it)
  );
}

/** All but speech, which has buttons of its own. @param {Sheet} sheet @param {Path} block @returns {(MenuItem | false)[]} */
export function actionMenu(sheet, block) {
  const [map, { words }] = [
    mapOf(sheet.campaign, subjectAt(sheet, block)),
    sheet.catalogue.vocabulary.action,
  ];
  /** @param {Field} word @returns {MenuItem} */
  const item = (word) => ({
    label: word.title,
    picture: wordPicture(word),
    why:
      !fits(sheet, word, map) &&
      (["call", "dismiss"].includes(word.name)
        ? gettext("This map has no foe, and no person with “Fights as”.")
        : gettext("This map has none.")),
    run: () => begin(sheet, word, map, (next, it) => addAction(sheet, block, it, next)),
  });
  const gold = [1, -1].map((sign) => ({
    ...item(fieldNamed(words, "gold")),
    label: goldTitle(sign),
    run: () => addAction(sheet, block, { gold: 10 * sign }),
  }));
  const beginQuest = async () => {
    const made = await askForEntry(sheet, "quests");
    if (made) addAction(sheet, block, { set: getIn(made[0], ["quests", made[1], "begins"]) }, made[0]);
  };
  return [
    !isFull(sheet, "quests") && {
      label: gettext("Begin a new quest…"),
      picture: TABLE_PICTURES.quests,
      run: beginQuest,
    },
    ...words
      .filter((it) => !["say", "ask"].includes(it.name))
      .flatMap((it) => (it.name === "gold" ? gold : item(it))),
  ];
}

/** @param {number} amount */
export const goldTitle = (amount) => (amount < 0 ? gettext("Take gold") : gettext("Give gold"));
