// Heroes, creatures, cards in hand and gaps are pieces: buttons that are found by their ids.
import { el, show } from "../../shared/dom.js";
import { move } from "./motion.js";

/** @import { Child } from "../../shared/dom.js" */
/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {(string | false | undefined)[]} looks its classes
 * @property {string} label
 * @property {unknown[]} facts all that its parts are made from, so that they are made only when that changes
 * @property {() => Child[]} parts
 */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {string} id */
export function pieceOf(id) {
  const found = document.querySelector(`button[data-piece="${CSS.escape(id)}"]`);
  return found instanceof HTMLElement ? found : null;
}

/**
 * @param {EventTarget | null} target
 * @returns {string} the id of the piece that it is part of, or ""
 */
export function idAt(target) {
  return (target instanceof Element && target.closest("[data-piece]")?.getAttribute("data-piece")) || "";
}

/**
 * Make a row hold these pieces. One that stays keeps its element, and so its focus and animations.
 * @param {HTMLElement} row
 * @param {Piece[]} pieces
 */
export function arrange(row, pieces) {
  const old = new Map([...row.querySelectorAll("button")].map((it) => [idAt(it), it]));
  const changed = String([...old.keys()]) !== String(pieces.map(({ id }) => id));
  const places = new Map(changed ? [...old.values()].map((it) => [it, it.offsetLeft]) : []);
  for (const [id, button] of old) if (!pieces.some((it) => it.id === id)) button.remove();
  pieces.forEach(({ id, looks, label, facts, parts }, index) => {
    const button = old.get(id) ?? el("button", { "data-piece": id });
    const essence = JSON.stringify([index, looks, label, facts]);
    if (drawn.get(button) !== essence) {
      drawn.set(button, essence);
      button.className = ["piece", ...looks].filter(Boolean).join(" ");
      button.ariaLabel = label;
      button.style.setProperty("--place", String(index));
      show(button, ...parts());
    }
    if (row.children[index] !== button) row.insertBefore(button, row.children[index] ?? null);
  });
  const count = pieces.filter(({ looks }) => !looks.includes("gap")).length;
  row.style.setProperty("--count", String(Math.max(1, count)));
  row.style.setProperty("--half", String(Math.ceil(count / 2)));
  for (const [button, left] of places) {
    const shift = button.isConnected ? left - button.offsetLeft : 0;
    if (shift) move(button, { transform: [`translateX(${shift}px)`, "none"] }, 220);
  }
}
