// One player in the panel, with all that can be done about them.
import { img } from "../shared/art.js";
import { el } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { aside, likeness, wayTo } from "./lists.js";

/** @import { Panel } from "./panel.js" */
/** @import { PartyState } from "./types.js" */

/**
 * @param {string} name
 * @param {PartyState} state
 * @param {Panel} panel
 */
export function card(name, state, panel) {
  const { client, actions } = panel;
  const [mate, friend] = [client.mate(name), client.friend(name)];
  const person = mate ?? friend;
  const ignored = state.ignoring.includes(name);
  const asked = state.friend_requests.sent.includes(name);
  const led = mate && client.leads;
  const remove = () =>
    panel.confirm(
      gettext("Remove %(name)s? The party gets a new link, and the old one stops working.", { name }),
      gettext("Remove"),
      { type: "remove", name },
    );
  const unfriend = () =>
    panel.confirm(gettext("Stop being friends with %(name)s?", { name }), gettext("End friendship"), {
      type: "unfriend",
      name,
    });
  const handOver = () =>
    panel.confirm(gettext("Let %(name)s lead the party in your place?", { name }), gettext("Make leader"), {
      type: "hand_over",
      name,
    });
  const toggleIgnoring = () =>
    ignored
      ? actions.run({ type: "unignore", name }, gettext("You hear %(name)s again.", { name }))
      : actions.run({ type: "ignore", name }, gettext("You ignore %(name)s.", { name }));
  return [
    el(
      "div",
      { class: "party-row", "data-key": `card ${name}` },
      el("button", { "aria-label": gettext("Back"), onclick: () => panel.back() }, img("icons/back")),
      el(
        "a",
        { class: "party-who", href: `/players/${encodeURIComponent(name)}/`, target: "_blank" },
        ...(person ? likeness(person, state) : [el("b", {}, el("bdi", {}, name))]),
      ),
      person && wayTo(person),
    ),
    el(
      "div",
      { class: "party-choices", "data-key": `about ${name}` },
      !ignored && person && choice(gettext("Whisper"), () => panel.whisper(name), "icons/chat"),
      !ignored && !mate && choice(gettext("Invite to the party"), () => actions.invite(name), "icons/party"),
      !ignored &&
        !friend &&
        !asked &&
        choice(gettext("Add as a friend"), () => actions.befriend(name), "icons/heroes"),
      led && choice(gettext("Make leader"), handOver, "duel/crown"),
      led && choice(gettext("Remove"), remove, "icons/leave"),
      friend && choice(gettext("End friendship"), unfriend),
      choice(ignored ? gettext("Stop ignoring") : gettext("Ignore"), toggleIgnoring, "icons/ignore"),
      choice(gettext("Report"), () => panel.showReport(name), "icons/report"),
    ),
    ignored && aside(gettext("Nothing of theirs reaches you, and you look offline to them.")),
  ];
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [icon]
 */
function choice(label, onclick, icon) {
  return el("button", { "data-key": icon, onclick }, icon && img(icon), label);
}
