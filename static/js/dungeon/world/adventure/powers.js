/** @import { State } from "../../state.js" */

/**
 * One of the classes' powers, by its move. A basic attack is none.
 * @param {State} state
 * @param {string} move
 */
export function powerOf(state, move) {
  return state.adventure?.classes.flatMap(({ powers }) => powers.flat()).find(({ slug }) => slug === move);
}
