// A campaign's progress as sentences.
import { gettext, phrase } from "../../shared/i18n.js";

/** @import { Quest, QuestItem } from "protocol/dungeon" */
/** @import { Change } from "./quests.js" */

/** "" for a step that counts nothing. @param {Quest} quest */
export function countOf({ count }) {
  return count ? `${count[0]}/${count[1]}` : "";
}

/** @param {Quest} quest one that is not done */
export function nextStep(quest) {
  return [phrase(quest.steps[quest.step]), countOf(quest)].filter(Boolean).join(" ");
}

/**
 * @param {QuestItem} item
 * @param {number} count
 */
export function counted({ name }, count) {
  return count > 1 ? `${phrase(name)} ×${count}` : phrase(name);
}

/**
 * For the log.
 * @param {Change} change
 */
export function changeLine(change) {
  if ("item" in change) {
    const item = counted(change.item, change.count);
    return change.kind === "found" ? gettext("You get: %(item)s.", { item }) : handedIn(item);
  }
  const name = phrase(change.quest.name);
  if (change.kind === "finished") return gettext("Quest finished: %(name)s.", { name });
  const step = nextStep(change.quest);
  if (change.kind === "begun") return gettext("New quest: %(name)s. %(step)s", { name, step });
  if (change.kind !== "stepped") return `${name}: ${step}`;
  const done = change.steps.map((it) => phrase(it)).join(" ");
  return gettext("Done: %(done)s Next: %(step)s", { done, step });
}

/** @param {string} item */
export function handedIn(item) {
  return gettext("You hand over: %(item)s.", { item });
}

/** @param {string} game */
export function gameName(game) {
  return game === "duel" ? gettext("BattleScript") : gettext("The Forest");
}
