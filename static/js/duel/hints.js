import { touchOnly } from "../shared/device.js";
import { gettext } from "../shared/i18n.js";
import { effectMarks } from "./card.js";
import { chances } from "./prompts.js";
import { isOwnTurn } from "./state.js";

/** @import { Hints } from "../shared/hints.js" */
/** @import { State } from "./state.js" */

/**
 * A hint is named for the command that ends it.
 * @param {Hints} hints
 * @param {State} state
 */
export function currentHint(hints, state) {
  if (state.you === null || state.result || !state.turn) return "";
  const left = state.legal && chances(state.legal);
  const [canAttack, spent] = [left?.attack && !hints.done.auto_attack, left && !left.play && !left.attack];
  const waiting = !isOwnTurn(state) && state.turn <= 6;
  const marked =
    state.turn <= 10 && state.players.some(({ board }) => board.some((it) => effectMarks(it).length));
  const reading = touchOnly.matches
    ? gettext("While you wait: press and hold any card to read what it does.")
    : gettext("While you wait: point at any card to read what it does.");
  const playing = gettext("Bring the enemy hero to 0. Choose a glowing card, or drag it onto the table.");
  return hints.pick([
    ["play_card", left?.play, playing],
    ["attack", canAttack, gettext("A creature with swords is ready. Choose it, and then its target.")],
    ["end_turn", spent, gettext("New creatures attack from your next turn on. Press End turn.")],
    ["inspect", waiting, reading],
    [
      "effects",
      marked && !isOwnTurn(state),
      gettext("A creature with effects has marks at its side. Its card says what they do."),
    ],
    ["help", waiting, gettext("It is your opponent’s turn. The ? button explains the rest.")],
  ]);
}
