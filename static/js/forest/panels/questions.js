// What the page asks before a player leaves a run or ends it.
import { showCurtain } from "../../shared/curtain.js";
import { byId } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { playsAlone, stranded } from "../state.js";

/** @import { State } from "../state.js" */

const dialog = () => byId("curtain", HTMLDialogElement);
const close = () => dialog().close();

/**
 * @param {State} state
 * @param {() => void} leave
 */
export function askToLeave(state, leave) {
  ask(gettext("Leave this run?"), costOfLeaving(state), [gettext("Leave"), leave]);
}

/**
 * @param {State} state
 * @param {() => void} giveUp
 */
export function askToGiveUp(state, giveUp) {
  if (stranded(state)) {
    const text = gettext(
      "It ends as a defeat. You are paid for your totems, but friends who are away get nothing.",
    );
    return ask(gettext("End this run?"), text, [gettext("End the run"), giveUp]);
  }
  const text =
    state.party.length > 1
      ? gettext("It ends here for the whole party, and pays no experience.")
      : gettext("It ends here, with the score that you have, and pays no experience.");
  ask(gettext("Give up this run?"), text, [gettext("Give up"), giveUp]);
}

/**
 * Close a question whose answer would no longer do what it says. A farewell opens itself again.
 * @param {State} state
 * @param {State} before
 */
export function dropStaleQuestion(state, before) {
  const terms = (/** @type {State} */ it) => [it.phase === "ended", stranded(it), costOfLeaving(it)].join();
  if (terms(state) !== terms(before)) close();
}

/** @param {State} state */
function costOfLeaving(state) {
  const { party, you, phase } = state;
  if (party.length === 1) return gettext("The run is saved, and waits for you.");
  if (playsAlone(state))
    return gettext("The run is saved. If a friend finishes it without you, you lose your reward.");
  const friends = party.filter(({ index }) => index !== you?.index);
  return phase === "running" && friends.every((it) => !it.health) && friends.some((it) => !it.away)
    ? gettext("You are the last one standing, so the run ends, and you lose your reward.")
    : gettext(
        "You lose your reward unless you are back before the run ends. Levels that you miss pay nothing.",
      );
}

/**
 * @param {string} title
 * @param {string} text
 * @param {[label: string, go: () => void]} yes
 */
function ask(title, text, [label, go]) {
  const agree = () => {
    close();
    go();
  };
  showCurtain(dialog(), title, text, [
    [gettext("Stay"), close],
    [label, agree],
  ]);
  dialog().onclose = null;
}
