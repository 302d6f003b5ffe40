// Changes to a campaign's story that take more than setting one field.
import { same } from "../../editor/blueprint.js";
import { gettext } from "../../shared/i18n.js";
import { freshSlug, subjectOf } from "../document.js";
import { distance } from "../maps/ground.js";
import { partsOf, rivals, slugsOf, tableOf, thingsOf, triggersOf, usesOf } from "./outline.js";
import { getIn, insertIn, moveIn, setIn } from "./paths.js";
import { fieldNamed } from "./vocabulary.js";

/** @import { Campaign, Catalogue } from "../document.js" */
/** @import { Path } from "./paths.js" */
/** @import { Block, Part } from "./vocabulary.js" */

/** @param {Part} action */
const takes = (action) => "take_item" in action || action.gold < 0;

/** @param {Part} action */
const pays = (action) =>
  "add" in action || "give_item" in action || "experience" in action || action.gold > 0;

/** A chest's trigger that pays runs once for each hero. @param {Campaign} campaign @param {Part} trigger */
export function paysOnce(campaign, trigger) {
  const chest = thingsOf(campaign).get(trigger.when.use ?? trigger.when.talk)?.thing.type === "chest";
  return chest && (trigger.then ?? []).some(pays);
}

/** Whether it runs whatever the hero has. @param {Campaign} campaign @param {number} number */
export function isCatchAll(campaign, number) {
  return covers(campaign, getIn(campaign, ["triggers", number]), {});
}

/** Whether `earlier` can run whenever `later` can. @param {Campaign} campaign @param {Part} earlier @param {Block} later */
function covers(campaign, earlier, later) {
  if ((earlier.then ?? []).some(takes) || paysOnce(campaign, earlier)) return false;
  return (earlier.if ?? []).every((/** @type {Part} */ it) => later.if?.some((other) => same(it, other)));
}

/** The number of an earlier trigger that always runs in this one's place. @param {Campaign} campaign @param {number} number */
export function hiddenBy(campaign, number) {
  const { triggers = [] } = campaign;
  return rivals(campaign, triggers[number].when).find(
    (it) => it < number && covers(campaign, triggers[it], triggers[number]),
  );
}

/**
 * Move a trigger above one that hides it, unless it would then hide that one.
 * @param {Campaign} campaign
 * @param {number} number
 * @returns {[Campaign, number]} with the trigger's new number
 */
export function lift(campaign, number) {
  const [{ triggers = [] }, above] = [campaign, hiddenBy(campaign, number)];
  if (above === undefined || covers(campaign, triggers[number], triggers[above])) return [campaign, number];
  return [moveIn(campaign, ["triggers"], number, above), above];
}

/**
 * One with conditions goes first: a story is written from its start, and its later state has to win.
 * @param {Campaign} campaign
 * @param {Part} trigger
 * @returns {[Campaign, number]} with the trigger's number
 */
export function addTrigger(campaign, trigger) {
  const [others, end] = [rivals(campaign, trigger.when), campaign.triggers?.length ?? 0];
  const number = !others.length ? end : trigger.if?.length ? others[0] : others[others.length - 1] + 1;
  return [insertIn(campaign, ["triggers"], trigger, number), number];
}

/** The doors that a thing's triggers open, and whatever they call or spring. @param {Campaign} campaign @param {string} subject @returns {string[]} */
export function openedBy(campaign, subject) {
  const own = (triggersOf(campaign).get(subject) ?? []).map((it) => getIn(campaign, ["triggers", it]));
  return own.flatMap((it) =>
    [...partsOf(it)].flatMap(({ part }) => part.open ?? part.call ?? part.spring ?? []),
  );
}

/** What a new trigger most likely does: a person speaks, and a lever opens the nearest spare door. @param {Campaign} campaign @param {Part} when @returns {Part[]} */
export function firstActions(campaign, when) {
  const own = thingsOf(campaign).get(subjectOf({ when }));
  if ("talk" in when || own?.thing.type === "sign") return [{ say: "" }];
  if (own?.thing.type !== "lever") return [];
  const { things = [] } = campaign.maps[own.map];
  const opened = things.flatMap((it) => openedBy(campaign, it.id));
  const doors = things.filter((it) => it.type === "door" && !it.key && !it.after && !opened.includes(it.id));
  const [door] = doors.toSorted((a, b) => distance(a, own.thing) - distance(b, own.thing));
  return door ? [{ open: door.id }] : [];
}

/** The path of the trigger, or else of its first answer, that hands out a reward. @param {Campaign} campaign @param {Path} path a trigger's */
export function payingBlock(campaign, path) {
  const rewards = [...partsOf(getIn(campaign, path), path)].filter(
    (it) => it.kind === "action" && pays(it.part),
  );
  return rewards.toSorted((a, b) => a.path.length - b.path.length)[0]?.path.slice(0, -2) ?? path;
}

/**
 * Add to a table under a slug that nothing else has, here or on the site.
 * @param {Campaign} campaign
 * @param {Catalogue} catalogue
 * @param {string} table
 * @param {string} name
 * @param {object} [fields] none for a flag or a key, which is only a name
 * @returns {[Campaign, string]} with the slug
 */
export function addEntry(campaign, catalogue, table, name, fields) {
  const items = ["items", "quest_items"].includes(table);
  const own = (items ? ["items", "quest_items"] : [table]).flatMap((it) => slugsOf(campaign, catalogue, it));
  const site = Object.keys(catalogue.vocabulary.site[items ? "items" : table] ?? {});
  const slug = freshSlug(name, new Set([...own, ...site]));
  const short = [...name].slice(0, longestName(catalogue)).join("");
  return [setIn(campaign, [table, slug], fields ? { ...fields, name: short } : short), slug];
}

/** @param {Catalogue} catalogue */
export const longestName = ({ vocabulary }) => Number(fieldNamed(vocabulary.quest, "name").high);

export const blankStep = () => ({ text: "", done: { flag: "" } });

/** With a flag of its own to begin it. @param {Campaign} campaign @param {Catalogue} catalogue @param {string} name */
export function addQuest(campaign, catalogue, name) {
  const [flagged, begins] = addEntry(campaign, catalogue, "flags", gettext("%(name)s: begun", { name }));
  return addEntry(flagged, catalogue, "quests", name, { begins, steps: [blankStep()] });
}

/**
 * Have the trigger or answer at `path` run once for each hero, by a flag of its own.
 * @param {Campaign} campaign
 * @param {Catalogue} catalogue
 * @param {Path} path
 * @param {string} name the flag's
 */
export function onlyOnce(campaign, catalogue, path, name) {
  const [flagged, flag] = addEntry(campaign, catalogue, "flags", name);
  return insertIn(insertIn(flagged, [...path, "if"], { not_flag: flag }), [...path, "then"], { set: flag });
}

/**
 * Have an occasion set a flag, and keep what it does already.
 * @param {Campaign} campaign
 * @param {Part} when
 * @param {string} flag
 * @param {Part[]} after what has to hold before a talk counts
 * @param {string} speech may be empty
 */
export function setFlagOn(campaign, when, flag, after, speech) {
  const then = [...(speech ? [{ say: speech }] : []), { set: flag }];
  if ("talk" in when) return addTrigger(campaign, { when, if: [...after, { not_flag: flag }], then })[0];
  const others = rivals(campaign, when);
  let next = campaign;
  for (const number of others) for (const it of then) next = insertIn(next, ["triggers", number, "then"], it);
  if (others.some((it) => isCatchAll(next, it))) return next;
  const trigger = { when, if: [{ not_flag: flag }], then };
  return insertIn(next, ["triggers"], trigger, others.length ? others[others.length - 1] + 1 : Infinity);
}

/**
 * Remove a flag, a key or a quest item, with the conditions and actions that name it. A quest is
 * left with a blank to fill.
 * @param {Campaign} campaign
 * @param {Catalogue} catalogue
 * @param {string} table
 * @param {string} slug
 */
export function removeEntry(campaign, catalogue, table, slug) {
  // From the last, so that the paths of the others stay right.
  return usesOf(campaign, catalogue, table, slug).reduceRight(
    (next, { path }) =>
      path[0] === "quests" ? setIn(next, path, "") : path.length > 2 ? setIn(next, path, undefined) : next,
    setIn(campaign, [table, slug], undefined),
  );
}

/** The quest that a flag begins, by its slug. @param {Campaign} campaign @param {string} flag */
export function questBegunBy(campaign, flag) {
  return Object.entries(tableOf(campaign, "quests")).find(([, it]) => flag && it.begins === flag)?.[0];
}
