// Who is on whose side. Only an arena sets heroes against each other.

/** @import { Fighter, Hero, MarkedTiles, Minion } from "protocol/dungeon" */
/** @import { State } from "../../state.js" */

/**
 * @param {State} state
 * @param {number | undefined} slot
 */
export function contestant(state, slot) {
  return state.adventure?.arena?.contestants.find((it) => it.slot === slot);
}

/**
 * The slot of the hero who is this fighter, or who summoned it.
 * @param {State} state
 * @param {Fighter} ref
 */
export function slotBehind(state, ref) {
  return ref.hero ?? state.minions.find(({ id }) => id === ref.minion)?.ally;
}

/**
 * Whether the hero in this slot is the viewer's own, or in the viewer's team.
 * @param {State} state
 * @param {number} slot
 */
function isTeamMate(state, slot) {
  const side = contestant(state, state.you?.slot)?.side;
  return (
    slot === state.you?.slot ||
    (side !== undefined && side !== "alone" && side === contestant(state, slot)?.side)
  );
}

/**
 * @param {State} state
 * @param {Hero | Minion} it
 */
export function isFriend(state, it) {
  const slot = "slot" in it ? it.slot : it.ally;
  if (slot === undefined) return false;
  const fighting = [slot, state.you?.slot].every((one) => contestant(state, one)?.in_round);
  return !fighting || isTeamMate(state, slot);
}

/**
 * The server tells everyone the same, so in an arena it calls the marks of one's own side dangerous.
 * @param {State} state
 * @param {Pick<MarkedTiles, "by" | "intent">} mark
 * @returns {MarkedTiles["intent"]}
 */
export function intentOf(state, { by, intent }) {
  const slot = state.adventure?.arena ? slotBehind(state, by) : undefined;
  return slot !== undefined && isTeamMate(state, slot) ? "friendly" : intent;
}
