// On the result of a tournament's match: the player's place, and what comes next.
import { el, show } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { Feed } from "./feed.js";
import { advice, countdown, headline, ownPlace } from "./words.js";

/** @import { Tournament } from "./types.js" */

/** @type {{match: string, feed: Feed} | null} */
let following = null;

/**
 * Keep `box` filled for as long as this result is on the screen. It may be called at every redraw.
 * @param {HTMLElement} box
 * @param {{match: string, tournament?: string | null, result: unknown}} state of the match
 */
export function showTournamentNews(box, { match, tournament, result }) {
  const wanted = tournament && result ? match : undefined;
  if (following?.match === wanted) return;
  following?.feed.stop();
  following = null;
  show(box);
  if (!(tournament && wanted)) return;
  const feed = new Feed(
    tournament,
    (state) => {
      show(box, ...lines(state));
      // A seat at the result is taken along by the server. This is for a spectator, or a seat freed as idle.
      feed.goToTable(true);
    },
    ({ code }) => show(box, code === "unavailable" && el("p", { class: "aside" }, gettext("Reconnecting…"))),
  );
  following = { match, feed };
  void feed.poll();
}

/** @param {Tournament} state */
function lines(state) {
  const next = countdown(state) || (state.you && advice(state));
  return [
    el("p", {}, el("b", {}, headline(state))),
    el("p", { class: "aside" }, [ownPlace(state), next].filter(Boolean).join(" ")),
  ];
}
