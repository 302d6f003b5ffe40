import { asWorn } from "../../adventure/ground.js";

/** @import { Acted, Power, Swap } from "protocol/dungeon" */
/** @import { State } from "../../state.js" */

/**
 * The class's power that a move is, or what the player's gear has put in its place. A basic attack is none.
 * @param {State} state
 * @param {Pick<Acted, "by" | "move" | "look"> & Partial<Pick<Acted, "shape">>} used
 * @returns {Power | Swap | undefined}
 */
export function powerOf(state, { by, move, look, shape }) {
  const usual = state.adventure?.classes
    .flatMap(({ powers }) => powers.flat())
    .find(({ slug }) => slug === move);
  if (usual && state.you && by.hero === state.you.slot) return asWorn(state, usual);
  // Another hero's swaps are not sent, and show only by their look or shape.
  return usual?.look === look && (shape ?? usual.shape) === usual.shape ? usual : undefined;
}

/**
 * The picture whose accent a power's effect takes. A swapped move only borrows its picture, so it gets none.
 * @param {Power | Swap | undefined} power
 */
export function accentOf(power) {
  return power && !("source" in power) ? power.picture : "";
}
