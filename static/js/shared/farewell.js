import { showCurtain } from "./curtain.js";
import { byId } from "./dom.js";
import { gettext } from "./i18n.js";
import { commonRefusal } from "./refusals.js";
import { terms } from "./sanctions.js";

/** @import { Frame } from "./connection.js" */
/** @typedef {[label: string, go: () => void]} Way */
/** @typedef {[title: string, text: string, ways: Way[]]} Farewell */

/**
 * @param {string} label
 * @param {string} url
 * @returns {Way}
 */
export function link(label, url) {
  return [label, () => location.assign(url)];
}

export function commonWays() {
  const again = link(gettext("Try again"), location.pathname + location.search);
  return { again, home: link(gettext("Home"), "/") };
}

/**
 * Show why the server closed the connection, with buttons for what to do next.
 * @param {Frame} error
 * @param {Record<string, Farewell>} own the game's, by code. `left` is also for unknown codes
 */
export function bidFarewell(error, own) {
  const { again, home } = commonWays();
  /** @type {Record<string, Farewell>} */
  const farewells = {
    kicked: [gettext("An admin has sent you out"), terms(error), [again, home]],
    banned: [gettext("You are banned"), terms(error), [home]],
    logged_out: [
      gettext("You are logged out"),
      gettext("Log in to play on."),
      [link(gettext("Log in"), `/accounts/login/?next=${location.pathname}`), home],
    ],
    too_many_rooms: [gettext("Not so fast."), commonRefusal(error), [again, home]],
    too_many_sockets: [
      gettext("Too many tabs"),
      gettext("Close some of your other tabs of this site."),
      [again, home],
    ],
    ...own,
  };
  showCurtain(byId("curtain", HTMLDialogElement), ...(farewells[error.code] ?? own.left));
}
