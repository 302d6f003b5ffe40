// Words for mutes, kicks and bans, and for what ignoring and reporting can be refused with.
import { gettext, ngettext } from "./i18n.js";

/** @import { Frame } from "./connection.js" */

/**
 * How long a sanction lasts, and why it was given.
 * @param {Frame} error
 */
export function terms({ until, reason }) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const time = until && new Date(until).toLocaleString(document.documentElement.lang, style);
  return [
    time ? gettext("It ends on %(time)s.", { time }) : gettext("It lasts until an admin lifts it."),
    reason && gettext("Reason: %(reason)s", { reason }),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Frame} error
 * @returns {string | undefined}
 */
export function complaintRefusal(error) {
  /** @type {Record<string, string>} */
  const sentences = {
    bad_reason: ngettext(
      "Say what happened, in at most %(count)s character.",
      "Say what happened, in at most %(count)s characters.",
      error.most,
    ),
    muted: `${gettext("You are muted.")} ${terms(error)}`,
    no_such_player: gettext("Nobody has that name any more."),
    too_many_ignored: ngettext(
      "You can ignore %(count)s player. Your profile lists them.",
      "You can ignore %(count)s players. Your profile lists them.",
      error.most,
    ),
    too_many_reports: ngettext(
      "%(count)s of your reports is still waiting to be read.",
      "%(count)s of your reports are still waiting to be read.",
      error.most,
    ),
  };
  return sentences[error.code];
}
