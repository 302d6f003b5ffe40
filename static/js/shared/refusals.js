import { gettext, ngettext } from "./i18n.js";
import { complaintRefusal } from "./sanctions.js";

/** @import { Frame } from "./connection.js" */

/**
 * Words for an error that any game can get, or for an unknown one.
 * @param {Frame} error
 */
export function commonRefusal(error) {
  /** @type {Record<string, string>} */
  const sentences = {
    chat_too_long: ngettext(
      "That is longer than %(count)s character.",
      "That is longer than %(count)s characters.",
      error.most,
    ),
    not_enough_mana: gettext("That needs %(mana)s mana.", error),
    offline: gettext("Not connected, so that was not sent."),
    rate_limited: gettext("Not so fast."),
    too_fast: gettext("Not so fast."),
    too_many_rooms: gettext("You have started too many games. Try again in %(seconds)s s.", error),
    unknown: gettext("The connection faltered. Check whether that went through."),
  };
  return sentences[error.code] ?? complaintRefusal(error) ?? gettext("That cannot be done now.");
}
