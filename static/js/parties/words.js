// The party socket's codes, as sentences.
import { byId } from "../shared/dom.js";
import { gettext, ngettext, placePhrase } from "../shared/i18n.js";
import { commonRefusal } from "../shared/refusals.js";
import { terms } from "../shared/sanctions.js";

/** @import { Frame } from "../shared/connection.js" */
/** @import { PartyLine, Person, Place } from "./types.js" */

/** @type {Record<string, string>} */
const TITLES = JSON.parse(byId("party", HTMLElement).dataset.titles ?? "{}");

/** @param {Place} place */
export function placeName({ game, name }) {
  return name ? placePhrase(name) : (TITLES[game] ?? game);
}

/** @param {Person} person */
export function whereabouts({ place, online }) {
  if (place) return placeName(place);
  return online ? gettext("Online") : gettext("Offline");
}

/**
 * For a line that nobody typed.
 * @param {PartyLine} line
 * @param {string} you
 * @returns {string | undefined}
 */
export function notice({ kind, from: name }, you) {
  /** @type {Record<string, string[]>} */
  const sentences = {
    joined: [gettext("%(name)s has joined the party.", { name }), gettext("You have joined the party.")],
    left: [gettext("%(name)s has left the party.", { name }), gettext("You have left the party.")],
    removed: [
      gettext("%(name)s was removed from the party.", { name }),
      gettext("You were removed from the party."),
    ],
    leads: [gettext("%(name)s leads the party now.", { name }), gettext("You lead the party now.")],
    called: [gettext("%(name)s has called the party.", { name }), gettext("You have called the party.")],
    not_coming: [gettext("%(name)s is not coming.", { name }), gettext("You are not coming.")],
    befriended: [gettext("You and %(name)s are friends now.", { name })],
  };
  return sentences[kind]?.[Number(name === you)];
}

/** @param {Frame} error */
export function refusal(error) {
  /** @type {Record<string, string>} */
  const sentences = {
    already_a_member: gettext("They are in your party already."),
    asked_already: gettext("You have only just asked them. Try again in %(seconds)s s.", error),
    banned: `${gettext("You are banned.")} ${terms(error)}`,
    kicked: `${gettext("An admin has put you out for now.")} ${terms(error)}`,
    logged_out: gettext("You are logged out. Log in to see your party."),
    no_call: gettext("That call has ended."),
    no_invitation: gettext("That invitation has ended."),
    no_party: gettext("You are in no party."),
    no_such_place: gettext("A party cannot be called there."),
    no_such_player: gettext("Nobody has that name."),
    not_a_friend: gettext("You can whisper only to friends and party members."),
    not_a_member: gettext("They are not in your party."),
    not_leader: gettext("Only the party’s leader can do that."),
    party_full: gettext("The party is full."),
    too_many_friends: ngettext(
      "One of you has %(count)s friend, and nobody can have more.",
      "One of you has %(count)s friends, and nobody can have more.",
      error.most,
    ),
    too_many_requests: gettext("Too many of your requests still wait for an answer."),
    too_many_sockets: gettext("The site is open in too many tabs. Close one, and open this panel again."),
    you_ignore: gettext("You ignore them. Stop ignoring them first."),
    yourself: gettext("That is your own name."),
  };
  return sentences[error.code] ?? commonRefusal(error);
}
