// A match's stored steps, in words.
import { apply } from "./state.js";
import { line } from "./words.js";

/** @import { GameEvent, State } from "./state.js" */
/** @typedef {{events: GameEvent[], state: State}} Step */
/** @typedef {[text: string, tone?: string]} Line */

/**
 * The battle log of the steps from `first` to `last`, both included.
 * @param {Step[]} steps
 * @param {number} first
 * @param {number} last
 * @returns {Line[]}
 */
export function linesOf(steps, first, last) {
  return steps.slice(first, last + 1).flatMap(({ events }, offset) => {
    const index = first + offset;
    const state = structuredClone(steps[Math.max(0, index - 1)].state);
    // The first step is the deal, whose events have no state before them.
    const told = index ? events : events.filter(({ kind }) => ["swapped", "turn_started"].includes(kind));
    return told.flatMap((event) => {
      const words = line(state, event);
      apply(state, event);
      return words ? [words] : [];
    });
  });
}

/**
 * The index of the step that led to a state, or -1.
 * @param {Step[]} steps
 * @param {State} state
 */
export function stepOf(steps, state) {
  const wanted = position(state);
  return steps.findIndex((step) => position(step.state) === wanted);
}

/**
 * Every move uses up a card, mana, an attack, health, a choice or the turn, so no two steps have the same.
 * @param {State} state
 */
function position({ turn, result, players }) {
  const sides = players.map(({ health, deck_size: deck, hand_size: hand, fatigue, board, ...rest }) => [
    ...[health, deck, hand, fatigue, rest.mana, rest.reserve, Boolean(rest.swapping), turn ? 0 : rest.picked],
    ...board.map((it) => [it.id, it.attack, it.health, it.attacks]),
  ]);
  return JSON.stringify([turn, Boolean(result), sides]);
}
