// The small motions that many scenes share.
import { el } from "../../shared/dom.js";
import { seats } from "../state.js";
import { centre, flash } from "./motion.js";

/** @import { State } from "../state.js" */

export const RISE = { offset: [0, 0.12, 0.75, 1], opacity: [0, 1, 1, 0] };

/**
 * @param {State} state
 * @param {number} player
 * @param {"hand" | "deck" | "row"} name
 */
export function part(state, player, name) {
  const seat = state.players[player] === seats(state).near ? "near" : "far";
  const shown = name === "hand" && !state.players[player].hand ? "backs" : name;
  return document.getElementById(`${seat}-${shown}`);
}

/**
 * @param {Element} piece
 * @param {string} tone
 * @param {(Node | string | undefined)[]} parts
 */
export function float(piece, tone, ...parts) {
  const transform = ["scale(0.4)", "scale(1.15)", "translateY(-35%)", "translateY(-70%)"];
  flash(el("b", { class: `float ${tone}` }, ...parts), centre(piece), { ...RISE, transform }, 1000);
}

/**
 * @param {HTMLElement} piece
 * @param {string} tone
 */
export function sparks(piece, tone) {
  const [point, reach] = [centre(piece), piece.offsetWidth];
  for (let index = 0; index < 6; index++) {
    const flight = `translateX(${reach * (0.5 + Math.random() * 0.45)}px) scale(0.4)`;
    const turn = `rotate(${index * 60 + Math.random() * 45}deg)`;
    const frames = { opacity: [1, 0], transform: [`${turn} translateX(0) scale(1)`, `${turn} ${flight}`] };
    flash(el("i", { class: `spark ${tone}` }), point, frames, 550);
  }
}
