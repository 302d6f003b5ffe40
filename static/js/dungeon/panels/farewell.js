import { drawCurtain } from "../../shared/curtain.js";
import { byId } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { terms } from "../../shared/sanctions.js";

/** @import { Frame } from "../../shared/connection.js" */

/**
 * Say why the server sent us away, and offer the ways on.
 * @param {Frame} error
 */
export function showFarewell(error) {
  /** @type {(label: string, url: string) => [string, () => void]} */
  const link = (label, url) => [label, () => location.assign(url)];
  const here = location.pathname;
  const home = link(gettext("Home"), "/");
  const another = link(gettext("Play in another realm"), "/dungeon/");
  const again = link(gettext("Try again"), here + location.search);
  /** @type {Record<string, [string, string, [string, () => void][]]>} */
  const farewells = {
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
    level_too_low: [
      gettext("Not yet"),
      gettext("This floor is for heroes of level %(level)s and above.", error),
      [another, link(gettext("Watch"), `${here}?watch=1`)],
    ],
    kicked: [gettext("An admin has sent you out"), terms(error), [again, home]],
    banned: [gettext("You are banned"), terms(error), [home]],
    playtest_over: [
      gettext("This play-test is over"),
      gettext("Start another from the map’s editor."),
      [[gettext("Close"), leavePlaytest]],
    ],
    in_fight: [
      gettext("Your hero is in a fight"),
      gettext("It cannot leave its realm until the fight is over."),
      [link(gettext("Go to your hero"), "/dungeon/"), again],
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
    logged_out: [
      gettext("You are logged out"),
      gettext("Log in to play on."),
      [link(gettext("Log in"), `/accounts/login/?next=${here}`), home],
    ],
    too_many_sockets: [
      gettext("Too many tabs"),
      gettext("Close some of your other tabs of this site."),
      [again, home],
    ],
  };
  const [title, text, choices] = farewells[error.code] ?? [
    gettext("You have left the realm"),
    gettext("Your hero has lost nothing."),
    [again, home],
  ];
  drawCurtain(byId("curtain", HTMLDialogElement), title, text, choices);
}

export function leavePlaytest() {
  close();
  // A tab that the editor did not open may not close itself.
  location.assign("/admin/dungeon/map/");
}
