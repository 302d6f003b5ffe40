import { touchOnly } from "../shared/device.js";
import { gettext } from "../shared/i18n.js";
import { Lessons } from "../shared/lessons.js";
import { chances } from "./prompts.js";
import { isOwnTurn } from "./state.js";

/** @import { State } from "./state.js" */

/** Teaches a new player one thing at a time, each until they have done it once. */
export class Hints extends Lessons {
  /** @param {State} state */
  current(state) {
    const done = this.done;
    if (state.you === null || state.result) return "";
    const touch = touchOnly.matches;
    const left = state.legal && chances(state.legal);
    if (left?.play && !done.play_card)
      return gettext("Bring the enemy hero to 0. Choose a glowing card, or drag it onto the table.");
    if (left?.attack && !done.attack && !done.auto_attack)
      return gettext("A creature with swords is ready. Choose it, and then its target.");
    if (left && !left.play && !left.attack && !done.end_turn)
      return gettext("New creatures attack from your next turn on. Press End turn.");
    if (isOwnTurn(state) || state.turn > 6) return "";
    if (!done.inspect)
      return touch
        ? gettext("While you wait: press and hold any card to read what it does.")
        : gettext("While you wait: point at any card to read what it does.");
    return done.help ? "" : gettext("It is your opponent’s turn. The ? button explains the rest.");
  }
}
