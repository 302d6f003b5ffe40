import { commonWays, link } from "../../shared/farewell.js";
import { gettext } from "../../shared/i18n.js";

/** @import { Farewell } from "../../shared/farewell.js" */

/**
 * @param {string} match the id of the one that was on the table, or ""
 * @returns {Record<string, Farewell>}
 */
export function farewells(match) {
  const { again, home } = commonWays();
  const hall = link(gettext("Back to the hall"), "/duel/");
  const ways = match ? [link(gettext("Replay"), `/duel/${match}/replay/`), hall] : [hall, home];
  return {
    match_full: [
      gettext("The gallery is full"),
      gettext("No more can watch this match just now. Its link shows the replay once it is over."),
      [again, hall],
    ],
    no_such_match: [gettext("This match is over"), gettext("Its players have left the table."), ways],
    replaced: [
      gettext("You are playing elsewhere"),
      gettext("Another tab or device has taken your seat."),
      [link(gettext("Play here"), "/duel/"), home],
    ],
    idle: [gettext("You dozed off"), gettext("Your seat was freed for others."), [hall, home]],
    left: [gettext("The table has closed"), gettext("There are more matches in the hall."), ways],
  };
}
