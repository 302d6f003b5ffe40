// What waits for the player's yes or no: a table, a call, invitations, and friend requests.
import { img } from "../shared/art.js";
import { el } from "../shared/dom.js";
import { gettext, pgettext } from "../shared/i18n.js";
import { placeName } from "./words.js";

/** @import { Actions } from "./actions.js" */
/** @import { PartyState } from "./types.js" */
/**
 * @typedef {object} Ask
 * @property {string} key
 * @property {string} icon
 * @property {string} text
 * @property {string} yes its label
 * @property {(accept: boolean) => unknown} answer
 */

/**
 * @param {PartyState} state
 * @param {Actions} actions
 * @returns {Ask[]} the call first
 */
export function partyAsks({ party, invitations }, actions) {
  const switching = party && party.members.length > 1;
  const asks = invitations.received.map((name) => ({
    key: `invitation ${name}`,
    icon: "icons/party",
    text: switching
      ? gettext("%(name)s invites you to leave your party for theirs.", { name })
      : gettext("%(name)s invites you to a party.", { name }),
    yes: pgettext("a party", "Join"),
    answer: (/** @type {boolean} */ accept) => actions.run({ type: "answer_invitation", name, accept }),
  }));
  if (!party?.call) return asks;
  const { place } = party.call;
  const call = {
    key: `call ${place.address}`,
    icon: "icons/horn",
    text: gettext("%(name)s calls the party: %(place)s", { name: party.leader, place: placeName(place) }),
    yes: gettext("Go"),
    answer: (/** @type {boolean} */ accept) =>
      accept ? actions.follow(place) : actions.run({ type: "answer_call", accept }),
  };
  return [call, ...asks];
}

/** The addresses of the tables that this page has been told not to mention. @type {Set<string>} */
const declined = new Set();

/**
 * A tournament's table that waits, unless this page is at it or is taken there by itself.
 * @param {PartyState} state
 * @param {() => void} redraw
 * @returns {Ask[]}
 */
export function summonsAsks({ summons }, redraw) {
  if (!summons || declined.has(summons.address)) return [];
  const { address, busy } = summons;
  const follows = document.querySelector("#tournament, #game.duel:not([data-watching])");
  if (busy ? location.pathname === address : follows) return [];
  const ask = {
    key: `summons ${address}`,
    icon: "duel/tournament",
    text: busy
      ? gettext("Your tournament table waits for this match to end, but not for long.")
      : gettext("Your tournament table is open."),
    yes: gettext("Go"),
    answer: (/** @type {boolean} */ accept) => {
      if (accept) return location.assign(address);
      declined.add(address);
      redraw();
    },
  };
  return [ask];
}

/**
 * @param {PartyState} state
 * @param {Actions} actions
 * @returns {Ask[]}
 */
export function friendAsks({ friend_requests }, actions) {
  return friend_requests.received.map((name) => ({
    key: `friend ${name}`,
    icon: "icons/heroes",
    text: gettext("%(name)s wants to be friends.", { name }),
    yes: gettext("Accept"),
    answer: (accept) => actions.run({ type: accept ? "befriend" : "unfriend", name }),
  }));
}

/** @param {Ask} ask */
export function askRow({ key, icon, text, yes, answer }) {
  const no = gettext("Decline");
  return el(
    "div",
    { class: "party-ask", "data-key": key },
    img(icon),
    el("span", {}, text),
    el("button", { class: "primary", onclick: () => answer(true) }, yes),
    el("button", { "aria-label": no, title: no, onclick: () => answer(false) }, img("icons/close")),
  );
}
