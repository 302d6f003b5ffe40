// The dialog before any way out of a running match. It says what would be lost.
import { byId, el, setText, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { stakeWarning } from "./stakes.js";

/** @import { State } from "../state.js" */

const dialog = () => byId("conceding", HTMLDialogElement);

/**
 * @param {() => State} newest
 * @param {() => void} concede
 */
export function wireLeaving(newest, concede) {
  byId("concede-now", HTMLElement).onclick = concede;
  byId("concede", HTMLElement).onclick = () => {
    const state = newest();
    if (!state.result) ask(state, gettext("Concede this match?"), gettext("It counts as a defeat."));
  };
  byId("home", HTMLElement).onclick = (event) => {
    const state = newest();
    if (state.you === null || state.result) return;
    event.preventDefault();
    const text = gettext("The match goes on. Unless you come back soon, it counts as a defeat.");
    ask(state, gettext("Leave the table?"), text, "leave-now");
  };
}

/**
 * For a player who opened a challenge link during a match.
 * @param {State} state
 */
export function showWaitingChallenge(state) {
  const text = gettext(
    "You are in a match already, and can accept the challenge after it. Conceding counts as a defeat.",
  );
  ask(state, gettext("A friend has challenged you!"), text);
}

export function closeLeaving() {
  dialog().close();
}

/**
 * @param {State} state
 * @param {string} title
 * @param {string} text
 * @param {string} [way] the id of the control that goes through with it
 */
function ask(state, title, text, way = "concede-now") {
  const stake = stakeWarning(state);
  setText(byId("conceding-title", HTMLElement), title);
  show(
    byId("conceding-terms", HTMLElement),
    el("p", {}, text),
    state.rated && el("p", {}, gettext("A defeat lowers your rating.")),
    stake && el("p", {}, el("b", {}, stake)),
  );
  for (const id of ["concede-now", "leave-now"]) byId(id, HTMLElement).hidden = id !== way;
  dialog().showModal();
}
