// Before the first turn: who plays, how far each has got, the clock, and the draft or the swap.
import { img } from "../../shared/art.js";
import { byId, el, setText, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { DraftPicker } from "../draft-picker.js";
import { seats } from "../state.js";
import { called, clockFace } from "../words.js";
import { Mulligan } from "./mulligan.js";

/** @import { Frame } from "../../shared/connection.js" */
/** @import { Player } from "protocol/duel" */
/** @import { State } from "../state.js" */

const PICKS = 15;
const WARNING_SECONDS = 15;
const TICKING_SECONDS = 5;

/** @param {State | null} state */
export function isOpening(state) {
  return Boolean(state?.match && state.turn === 0 && !state.result);
}

export class Opening {
  #box = byId("opening", HTMLElement);
  /** @type {State | null} */
  #state = null;
  #heardAt = 0;
  #notice = "";
  /** The second at which the warning was last shown, or Infinity. */
  #warnedAt = Infinity;
  #tick;
  #picker;
  #mulligan;

  /**
   * @param {(command: Frame) => Promise<unknown>} ask
   * @param {() => void} tick called when the warning appears, and at each of the last seconds
   */
  constructor(ask, tick) {
    this.#tick = tick;
    this.#picker = new DraftPicker(byId("draft", HTMLElement), (card) => ask({ type: "pick", card }));
    this.#mulligan = new Mulligan((cards) => ask({ type: "mulligan", cards }));
    setInterval(() => this.#showHeader(), 250);
  }

  /** @param {State} state the newest, since nothing here is animated */
  set(state) {
    const begins = state.match !== this.#state?.match || state.phase !== this.#state?.phase;
    this.#state = isOpening(state) ? state : null;
    this.#heardAt = performance.now();
    this.#box.hidden = !this.#state;
    if (!this.#state) return;
    const part = state.you === null ? "onlooker" : state.phase;
    for (const id of ["draft", "mulligan", "onlooker"]) byId(id, HTMLElement).hidden = id !== part;
    if (state.you === null) showOnlooker(state);
    else if (state.draft) this.#picker.show(state.draft);
    else this.#mulligan.show(seats(state).near);
    if (begins) this.#box.scrollTop = 0;
    this.#showHeader();
  }

  /** @param {string} notice what the table's ticker would say, if it were not covered */
  tell(notice) {
    this.#notice = notice;
    this.#showHeader();
  }

  #showHeader() {
    const state = this.#state;
    if (!state) return;
    const passed = state.paused ? 0 : (performance.now() - this.#heardAt) / 1000;
    const seconds = Math.max(0, Math.ceil(state.seconds_left - passed));
    const { near, far } = seats(state);
    const late = seconds <= WARNING_SECONDS && state.you !== null && isChoosing(state, near);
    this.#box.classList.toggle("late", late);
    if (late && seconds < this.#warnedAt && (this.#warnedAt === Infinity || seconds <= TICKING_SECONDS))
      this.#tick();
    this.#warnedAt = late ? Math.min(seconds, this.#warnedAt) : Infinity;
    setText(byId("opening-time", HTMLElement), clockFace(seconds));
    show(byId("opening-rivals", HTMLElement), rival(state, near), rival(state, far));
    setText(byId("opening-news", HTMLElement), this.#notice || news(state, late));
  }
}

/**
 * @param {State} state
 * @param {Player} player
 */
function isChoosing({ phase }, { picked, swapping }) {
  return phase === "draft" ? (picked ?? 0) < PICKS : Boolean(swapping);
}

/**
 * @param {State} state
 * @param {Player} player
 */
function rival(state, player) {
  const progress =
    state.phase === "draft"
      ? gettext("Picked %(picked)s of %(of)s", { picked: player.picked, of: PICKS })
      : gettext("Choosing cards");
  const doing = isChoosing(state, player) ? progress : gettext("Ready to play");
  return el(
    "p",
    {},
    img(player.picture),
    el(
      "span",
      {},
      el("bdi", {}, called(player).name),
      el("small", {}, player.away === null ? doing : gettext("Not connected")),
    ),
  );
}

/**
 * @param {State} state
 * @param {boolean} late
 */
function news(state, late) {
  if (state.paused) return gettext("The clock stands until a player is back.");
  if (late)
    return state.phase === "draft"
      ? gettext("When time runs out, the rest is picked for you.")
      : gettext("When time runs out, you keep these cards.");
  const { near, far } = seats(state);
  const order =
    state.you === 0 ? gettext("You go first.") : gettext("%(name)s goes first.", called(state.players[0]));
  const waiting = state.you !== null && !isChoosing(state, near);
  return waiting ? `${order} ${gettext("Waiting for %(name)s…", called(far))}` : order;
}

/** @param {State} state */
function showOnlooker({ phase }) {
  const drafting = phase === "draft";
  show(
    byId("onlooker", HTMLElement),
    img(drafting ? "duel/draft" : "duel/draw"),
    el(
      "h2",
      {},
      drafting ? gettext("The players are drafting") : gettext("The players may swap opening cards"),
    ),
    el("p", {}, gettext("Their cards are secret. The match starts when both are ready.")),
  );
}
