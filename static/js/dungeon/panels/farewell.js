import { commonWays, link } from "../../shared/farewell.js";
import { gettext, pgettext } from "../../shared/i18n.js";

/** @import { Frame } from "../../shared/connection.js" */
/** @import { Farewell } from "../../shared/farewell.js" */

/**
 * @param {Frame} error
 * @param {boolean} playtest
 * @param {{map?: string, campaign?: string}} where the slugs of the realm's map and its campaign
 * @returns {Record<string, Farewell>}
 */
export function farewells(error, playtest, { map, campaign }) {
  const here = location.pathname;
  const { again, home } = commonWays();
  const another = link(gettext("Play in another realm"), "/dungeon/");
  const own = `/dungeon/?${campaign ? `campaign=${campaign}` : `map=${map}`}`;
  /** @type {Farewell} */
  const over = [
    gettext("This play-test is over"),
    campaign
      ? gettext("Start another from the campaign’s maker.")
      : gettext("Start another from the map’s editor."),
    [[gettext("Close"), () => leavePlaytest(campaign)]],
  ];
  return {
    realm_full: [
      gettext("This realm is full"),
      gettext("All nine slots are taken."),
      [another, link(gettext("Watch"), `${here}?watch=1`)],
    ],
    watchers_full: [
      gettext("The gallery is full"),
      gettext("No more can watch this realm just now."),
      [another, again],
    ],
    no_such_realm: [
      gettext("There is no such realm"),
      gettext("Check that the whole link was copied."),
      [another, home],
    ],
    no_such_map: [gettext("That map is gone."), gettext("Your hero has lost nothing."), [another, home]],
    private_realm: [
      gettext("This realm belongs to another party"),
      gettext("Ask them for their party’s link to join them, or play this map in a realm of your own."),
      [map ? link(gettext("Play in your own realm"), own) : another, home],
    ],
    not_there_yet: [
      pgettext("may not enter", "Not yet"),
      gettext(
        "Your story has not led here yet. Play on from where you are, or join the party of someone who is here.",
      ),
      [link(gettext("Play on"), own), home],
    ],
    level_too_low: [
      pgettext("may not enter", "Not yet"),
      gettext("This floor is for heroes of level %(level)s and above.", error),
      [another, link(gettext("Watch"), `${here}?watch=1`)],
    ],
    in_fight: [
      gettext("Your hero is in a fight"),
      gettext("It cannot leave its realm until the fight is over."),
      [link(gettext("Go to your hero"), "/dungeon/"), again],
    ],
    in_duel: [
      gettext("Your hero is at cards"),
      gettext("It cannot leave its realm until the match is over."),
      [link(gettext("Go to the table"), "/duel/"), again],
    ],
    replaced: [
      gettext("You are playing elsewhere"),
      gettext("Another tab or device has taken over your hero."),
      [link(gettext("Play here"), "/dungeon/"), home],
    ],
    idle: [
      gettext("You dozed off"),
      gettext("Your slot was freed for others. Your hero has lost nothing."),
      [link(gettext("Return"), here), home],
    ],
    left: [gettext("You have left the realm"), gettext("Your hero has lost nothing."), [again, home]],
    ...(playtest && { replaced: over, no_such_realm: over }),
  };
}

/** @param {string} [campaign] */
export function leavePlaytest(campaign) {
  close();
  // A tab that the editor did not open may not close itself.
  location.assign(`/admin/dungeon/${campaign ? "campaign" : "map"}/`);
}
