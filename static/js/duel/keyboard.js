// The table by keys alone. They are read by `event.code`, so they lie alike on every layout.
import { byId } from "../shared/dom.js";
import { onKeys } from "../shared/keys.js";
import { isOpening } from "./panels/opening.js";
import { idAt, pieceOf } from "./table/pieces.js";
import { HAND_KEYS, ROW_KEYS } from "./table/table.js";

/** @import { Moves } from "./moves.js" */
/** @import { Play } from "./play.js" */
/** @import { Player } from "protocol/duel" */

/** @param {KeyboardEvent} event */
export const isArrow = ({ code }) => code.startsWith("Arrow");

/**
 * @param {Play} play
 * @param {{help: () => void, chat: () => void, escape: () => void}} on
 */
export function wireKeyboard(play, on) {
  const { moves, animator } = play;
  /** @type {Record<string, () => void>} */
  const actions = {
    KeyA: () => moves.autoAttack(),
    KeyD: () => moves.draw(),
    KeyE: () => moves.endTurn(),
    KeyT: on.chat,
    Slash: on.help,
    ArrowLeft: () => step(moves, -1),
    ArrowRight: () => step(moves, 1),
    Escape: () => {
      moves.cancel();
      on.escape();
    },
  };
  onKeys(({ code, key }) => {
    if (!animator.shown) return undefined;
    // The draft and the swap have keys of their own.
    if (isOpening(play.state) && key !== "?" && !["KeyT", "Slash", "Escape"].includes(code)) return undefined;
    const [, digit, letter] = /^(?:(?:Digit|Numpad)(\d)|Key(\w))$/.exec(code) ?? [];
    const [held, standing] = [HAND_KEYS.indexOf(digit), ROW_KEYS.indexOf(letter)];
    if (held >= 0) return () => take(moves, ({ hand }) => hand?.[held]?.id);
    if (standing >= 0) return () => take(moves, ({ board }) => board[standing]?.id);
    return key === "?" ? on.help : actions[code];
  }, isArrow);
  const table = byId("table", HTMLElement);
  table.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) moves.aim(idAt(target));
  });
  // A click that no pointer made: Enter, Space or a screen reader.
  table.addEventListener("click", ({ target, detail }) => {
    const id = detail ? "" : idAt(target);
    if (!id) return;
    moves.means = "keys";
    const kind = moves.choice?.kind;
    moves.pick(id);
    const placed = kind === "summon" && moves.choice?.kind === "cast";
    if (placed || moves.choice?.card.id === id) focusLastTarget(moves);
  });
}

/**
 * @param {Moves} moves
 * @param {(own: Player) => string | undefined} find
 */
function take(moves, find) {
  moves.means = "keys";
  moves.take(find, () => focusLastTarget(moves));
}

/**
 * That is the hero, or the right end of the row.
 * @param {Moves} moves
 */
function focusLastTarget(moves) {
  focus(moves, [...(moves.choice?.targets.keys() ?? [])].at(-1));
}

/**
 * Along the targets, or with nothing chosen along all the pieces.
 * @param {Moves} moves
 * @param {number} way
 */
function step(moves, way) {
  moves.means = "keys";
  const ids = [...(moves.choice?.targets.keys() ?? [...document.querySelectorAll("button.piece")].map(idAt))];
  const from = ids.indexOf(moves.choice?.aim ?? idAt(document.activeElement));
  focus(moves, ids.at((from < 0 ? Math.min(way, 0) : from + way) % ids.length));
}

/**
 * @param {Moves} moves
 * @param {string | undefined} id
 */
function focus(moves, id) {
  if (!id) return;
  pieceOf(id)?.focus();
  moves.aim(id);
}
