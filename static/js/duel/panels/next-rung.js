// What a win on the ladder leads to, for the result.
import { img } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { gettext, phrased } from "../../shared/i18n.js";
import { fetchLadder } from "./ladder.js";

/** @import { Opponent } from "protocol/duel" */
/** @import { State } from "../state.js" */

/** @type {{match: string, ladder: Opponent[]}} */
let known = { match: "", ladder: [] };

/**
 * A button for the opponent above the one just beaten, or a line at the top of the ladder.
 * @param {State} state of a finished match
 * @param {(slug: string) => void} play
 * @param {() => void} redraw called once the ladder has been fetched
 */
export function nextRung({ match, opponent, result, you }, play, redraw) {
  if (!opponent || you === null || result?.winner !== you) return null;
  if (known.match !== match) {
    known = { match, ladder: [] };
    const asked = known;
    void fetchLadder().then((ladder) => {
      asked.ladder = ladder;
      redraw();
    });
  }
  const rung = known.ladder.findIndex(({ slug }) => slug === opponent);
  if (rung < 0) return null;
  const next = known.ladder[rung + 1];
  if (!next) return el("p", { class: "wide" }, gettext("You have reached the top of the ladder!"));
  if (next.state === "locked") return null;
  return el(
    "button",
    { class: "primary wide next-rung", onclick: () => play(next.slug) },
    img(next.picture),
    gettext("Play against %(name)s", phrased(next)),
  );
}
