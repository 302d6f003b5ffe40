// Which quest the page follows, where it leads, and what has just changed in a hero's story. No DOM.
import { thingsThere } from "../adventure/ground.js";
import { ownHero } from "../state.js";

/** @import { Quest, QuestItem, Thing, You } from "protocol/dungeon" */
/** @import { State } from "../state.js" */
/**
 * @typedef {{kind: "begun" | "finished" | "counted", quest: Quest}
 *   | {kind: "stepped", quest: Quest, steps: string[]}
 *   | {kind: "found" | "handed_in", item: QuestItem, count: number}} Change
 */
/** @typedef {Pick<Partial<You>, "quests" | "quest_items">} Standing */

/**
 * Every letter has a use, so J is shared: in a fight it drinks a mana potion.
 * @param {State} state
 */
export function opensJournal(state) {
  return Boolean(state.campaign) && !ownHero(state)?.fighting;
}

/**
 * The one wished for, or else the last main quest, or else the first of any kind.
 * @param {Quest[]} quests
 * @param {string[]} wishes slugs, with the latest first
 */
export function followedQuest(quests, wishes) {
  const open = quests.filter(({ done }) => !done);
  const wished = wishes.map((wish) => open.find(({ slug }) => slug === wish)).find(Boolean);
  return wished ?? open.findLast(({ main }) => main) ?? open.at(0);
}

/**
 * Whether a quest that has just begun is followed at once. An errand does not push the main story aside.
 * @param {Quest} quest
 * @param {Quest[]} quests all of the hero's
 */
export function takesOver(quest, quests) {
  return Boolean(quest.main) || !quests.some(({ main, done }) => main && !done);
}

/**
 * What the pointer leads to. With no quest to follow, that is whoever has one to give.
 * @param {Pick<State, "things" | "you">} state
 * @param {Quest | undefined} quest
 * @returns {Thing[]}
 */
export function goalsOf(state, quest) {
  const marks = state.you?.marks;
  return thingsThere(state).filter(({ id }) =>
    quest ? quest.targets?.includes(id) : marks?.[id] === "quest",
  );
}

/**
 * @param {Standing} before
 * @param {Standing} changes the fields of `you` that have changed
 * @returns {Change[]} in the order in which to tell them
 */
export function changesOf(before, changes) {
  const quests = (changes.quests ?? []).flatMap((quest) =>
    questChanges(
      before.quests?.find(({ slug }) => slug === quest.slug),
      quest,
    ),
  );
  return [
    ...(changes.quest_items ? itemChanges(before.quest_items ?? [], changes.quest_items) : []),
    ...quests.filter(({ kind }) => kind !== "begun"),
    ...quests.filter(({ kind }) => kind === "begun"),
  ];
}

/**
 * @param {Quest | undefined} old
 * @param {Quest} quest
 * @returns {Change[]}
 */
function questChanges(old, quest) {
  if (quest.done) return old?.done ? [] : [{ kind: "finished", quest }];
  if (!old) return [{ kind: "begun", quest }];
  if (quest.step > old.step)
    return [{ kind: "stepped", quest, steps: quest.steps.slice(old.step, quest.step) }];
  const counted = quest.step === old.step && quest.count && old.count && quest.count[0] > old.count[0];
  return counted ? [{ kind: "counted", quest }] : [];
}

/**
 * @param {QuestItem[]} before
 * @param {QuestItem[]} after
 * @returns {Change[]}
 */
function itemChanges(before, after) {
  /** @type {(kind: "found" | "handed_in", items: QuestItem[], others: QuestItem[]) => Change[]} */
  const surplus = (kind, items, others) =>
    items.flatMap((item) => {
      const count = item.count - (others.find(({ slug }) => slug === item.slug)?.count ?? 0);
      return count > 0 ? [{ kind, item, count }] : [];
    });
  return [...surplus("handed_in", before, after), ...surplus("found", after, before)];
}
