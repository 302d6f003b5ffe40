// The turn clock, an absent player's countdown, and the tab's title.
import { byId, setText } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { isOwnTurn, seats } from "../state.js";
import { clockFace } from "../words.js";

/** @import { State } from "../state.js" */

const WARNING_SECONDS = 15;

export class Clock {
  #title = document.title;
  /** @type {State | null} */
  #state = null;
  #heardAt = 0;
  #seconds = Infinity;
  #warn;

  /** @param {(seconds: number, first: boolean) => void} warn called for each of a player's last seconds */
  constructor(warn) {
    this.#warn = warn;
    setInterval(() => this.#show(), 250);
  }

  /** @param {State | null} state the newest */
  set(state) {
    if (state?.turn !== this.#state?.turn) this.#seconds = Infinity;
    [this.#state, this.#heardAt] = [state, performance.now()];
    this.#show();
  }

  #show() {
    const state = this.#state;
    const title = state && isOwnTurn(state) ? `⚔ ${gettext("Your turn")} · ${this.#title}` : this.#title;
    if (document.title !== title) document.title = title;
    if (!state) return;
    const passed = (performance.now() - this.#heardAt) / 1000;
    const left = (/** @type {number} */ seconds) => Math.max(0, Math.ceil(seconds - passed));
    const seconds = state.paused ? state.seconds_left : left(state.seconds_left);
    const late = Math.min(WARNING_SECONDS, state.settings.turn_seconds / 3);
    const middle = byId("middle", HTMLElement);
    byId("clock", HTMLElement).hidden = Boolean(state.result);
    middle.classList.toggle("late", seconds <= late && !state.result);
    middle.style.setProperty("--time", String(state.result ? 0 : seconds / state.settings.turn_seconds));
    setText(byId("clock-face", HTMLElement), clockFace(seconds));
    if (seconds <= late && seconds < this.#seconds && isOwnTurn(state))
      this.#warn(seconds, this.#seconds > late);
    this.#seconds = Math.min(this.#seconds, seconds);
    for (const [seat, { away }] of Object.entries(seats(state))) {
      const notice = byId(`${seat}-away`, HTMLElement);
      notice.hidden = away === null || Boolean(state.result);
      if (away !== null)
        setText(notice, gettext("Away: %(seconds)s s to come back", { seconds: left(away) }));
    }
  }
}
