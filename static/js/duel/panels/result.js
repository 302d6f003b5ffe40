// The end of a match, and the ways on. It is no modal dialog, so that the chat goes on beside it.
import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { GUARD_MS } from "../../shared/last-press.js";
import { showReward } from "../../shared/reward.js";
import { seats } from "../state.js";
import { signed, verdict } from "../words.js";
import { hallAddress } from "./hall.js";
import { nextRung } from "./next-rung.js";
import { stakeNews, wayBack } from "./stakes.js";

/** @import { Frame } from "../../shared/connection.js" */
/** @import { Player } from "protocol/duel" */
/** @import { State } from "../state.js" */

let openedAt = 0;

/**
 * @param {State} state
 * @param {string} challenge the code of one that waits for this match to end, or ""
 * @param {(command: Frame) => void} send it adds the player's deck where one is needed
 * @param {() => void} redraw
 */
export function showResult(state, challenge, send, redraw) {
  const box = byId("result", HTMLElement);
  const opening = box.hidden;
  box.hidden = !state.result;
  if (!state.result) return;
  const { winner } = state.result;
  const [title, reason] = verdict(state, state.result);
  const { near, far } = seats(state);
  const playing = state.you !== null;
  const lost = playing && winner !== null && winner !== state.you;
  const ask = (/** @type {Frame} */ command) => performance.now() - openedAt > GUARD_MS && send(command);
  const { format = "classic", tournament } = state;
  const climb = nextRung(state, (opponent) => ask({ type: "play_computer", format, opponent }), redraw);
  // A wager and a tournament's table each have one way on, which leads back to where they came from.
  const free = !state.wager && !tournament;
  const barred = far.rematch === "gone" || near.rematch === "asked";
  const rematch = {
    class: barred || challenge || climb ? undefined : "primary",
    "aria-disabled": barred,
    onclick: () => ask({ type: "rematch" }),
  };
  const again = playing && free;
  const reward = byId("reward", HTMLElement);
  reward.hidden = !playing;
  if (playing) showReward(reward, state.match);
  box.classList.toggle("lost", lost);
  show(
    byId("verdict", HTMLElement),
    img(lost ? "icons/skull" : winner === null ? "duel/swords" : "duel/crown"),
    el("h2", { id: "result-title" }, title),
    el("p", {}, reason),
    el("div", { class: "ratings" }, ...(playing ? [near] : state.players).map((it) => rating(it, playing))),
    el("div", { class: "reward" }, ...stakeNews(state)),
  );
  show(
    byId("ways-on", HTMLElement),
    free &&
      el(
        "p",
        { class: "aside", role: "status" },
        playing ? rematchNews(near, far) : state.next_match && gettext("They are playing again."),
      ),
    el(
      "div",
      { class: "choices" },
      playing &&
        challenge &&
        el(
          "a",
          { class: "button primary wide", href: `/duel/challenge/${challenge}/` },
          img("duel/swords"),
          gettext("Accept the challenge"),
        ),
      state.wager && wayBack(state),
      tournament &&
        el(
          "a",
          { class: "button primary wide", href: `/duel/tournaments/${tournament}/` },
          img("duel/tournament"),
          gettext("Back to the tournament"),
        ),
      climb,
      state.next_match &&
        el(
          "a",
          { class: "button primary wide", href: `/duel/${state.next_match}/` },
          img("duel/eye"),
          gettext("Watch the rematch"),
        ),
      again && el("button", rematch, img("duel/swords"), gettext("Rematch")),
      again &&
        !state.opponent &&
        el("button", { onclick: () => ask({ type: "join_queue", format }) }, gettext("Next opponent")),
      el(
        "a",
        { class: free ? "button" : "button wide", href: `/duel/${state.match}/replay/` },
        img("duel/replay"),
        gettext("Replay"),
      ),
      free &&
        el(
          "a",
          { class: again && state.opponent ? "button wide" : "button", href: hallAddress(format) },
          gettext("Back to the hall"),
        ),
    ),
  );
  if (!opening) return;
  openedAt = performance.now();
  if (!(document.activeElement instanceof HTMLInputElement)) box.focus();
}

/**
 * @param {Player} player
 * @param {boolean} own
 */
function rating({ name, rating, rating_change: change }, own) {
  if (rating === null || change === null) return own && el("p", { class: "aside" }, gettext("Not rated."));
  return el(
    "p",
    {},
    el("bdi", {}, own ? gettext("Rating") : name),
    ` ${rating} → ${rating + change} `,
    el("b", { class: change < 0 ? "bad" : "good" }, signed(change)),
  );
}

/**
 * @param {Player} near
 * @param {Player} far
 */
function rematchNews(near, far) {
  if (far.rematch === "gone") return gettext("%(name)s has left.", far);
  if (far.away !== null && near.rematch === "asked")
    return gettext("Waiting for %(name)s to come back…", far);
  if (far.rematch === "asked") return gettext("%(name)s wants a rematch!", far);
  return near.rematch === "asked" && gettext("Waiting for %(name)s to agree…", far);
}
