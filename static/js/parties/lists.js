// The panel's two tabs: the party's roster, and the friends.
import { img } from "../shared/art.js";
import { el } from "../shared/dom.js";
import { gettext, listed } from "../shared/i18n.js";
import { destination } from "./actions.js";
import { askRow, friendAsks } from "./asks.js";
import { placeName, whereabouts } from "./words.js";

/** @import { Panel } from "./panel.js" */
/** @import { PartyState, Person } from "./types.js" */

/**
 * @param {PartyState} state
 * @param {Panel} panel
 */
export function partyTab(state, panel) {
  const { party, invitations } = state;
  const { client, actions } = panel;
  const place = destination(client);
  const call = () => actions.call(String(place?.address));
  const leave = () =>
    panel.confirm(gettext("Leave the party?"), gettext("Leave the party"), { type: "leave_party" });
  const renew = () =>
    panel.confirm(gettext("Make a new link? The old one will stop working."), gettext("New link"), {
      type: "renew_link",
    });
  return [
    !party &&
      aside(gettext("Up to nine can play as a party, with one chat in every game. Send them its link.")),
    place &&
      el(
        "button",
        { class: "primary", "data-key": "call", onclick: call },
        img("icons/horn"),
        gettext("Call everyone: %(place)s", { place: placeName(place) }),
      ),
    party && people(party.members, state, panel),
    client.leads && !place && aside(gettext("Enter a map, or gather in the Forest, to call everyone there.")),
    invitations.sent.length > 0 && aside(gettext("Invited: %(names)s", { names: listed(invitations.sent) })),
    el(
      "div",
      { class: "party-choices", "data-key": "choices" },
      el(
        "button",
        { class: party && party.members.length > 1 ? undefined : "primary", onclick: () => panel.copyLink() },
        img("icons/link"),
        gettext("Copy the party’s link"),
      ),
      party?.leader === state.you && el("button", { onclick: renew }, gettext("New link")),
      party && el("button", { "data-key": "leave", onclick: leave }, gettext("Leave the party")),
    ),
  ];
}

/**
 * @param {PartyState} state
 * @param {Panel} panel
 */
export function friendsTab(state, panel) {
  const { friends, friend_requests } = state;
  return [
    ...friendAsks(state, panel.actions).map((ask) => askRow(ask)),
    friends.length
      ? people(friends, state, panel)
      : aside(gettext("Friends see where each other play, and can whisper. Ask someone by name.")),
    ...friend_requests.sent.map((name) =>
      el(
        "div",
        { class: "party-row", "data-key": `asked ${name}` },
        aside(gettext("Waiting for %(name)s to answer.", { name })),
        el("button", { onclick: () => panel.actions.run({ type: "unfriend", name }) }, gettext("Cancel")),
      ),
    ),
  ];
}

/**
 * A link to where someone is playing, if there is a way there.
 * @param {Person} person
 */
export function wayTo({ name, place, with_you }) {
  if (!place?.address || with_you) return null;
  const [short, long] = place.watch
    ? [gettext("Watch"), gettext("Watch %(name)s", { name })]
    : [gettext("Join"), gettext("Join %(name)s", { name })];
  return el("a", { class: "button", href: place.address, "aria-label": long }, short);
}

/**
 * @param {Person} person
 * @param {PartyState} state
 */
export function likeness(person, { you, party }) {
  const { name, portrait, bot, online, with_you } = person;
  const here = with_you && name !== you;
  return [
    img(portrait, "", online ? "party-face" : "party-face offline"),
    el(
      "span",
      {},
      el(
        "b",
        {},
        el("bdi", {}, name),
        name === party?.leader && img("duel/crown", gettext("Leader")),
        bot && el("small", {}, gettext("bot")),
      ),
      el("small", { class: online ? "online" : undefined }, here ? gettext("With you") : whereabouts(person)),
    ),
  ];
}

/** @param {string} text */
export function aside(text) {
  return el("p", { class: "aside" }, text);
}

/**
 * @param {Person[]} list
 * @param {PartyState} state
 * @param {Panel} panel
 */
function people(list, state, panel) {
  const rows = list.map((person) => {
    const { name } = person;
    const own = name === state.you;
    const who = own
      ? el("span", { class: "party-who" }, ...likeness(person, state))
      : el("button", { class: "party-who", onclick: () => panel.showCard(name) }, ...likeness(person, state));
    return el("li", { class: "party-row", "data-key": name }, who, !own && wayTo(person));
  });
  return el("ul", {}, ...rows);
}
