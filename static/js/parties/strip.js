// While the panel is shut, one strip shows what is new. Each page's CSS keeps it off the play.
import { img } from "../shared/art.js";
import { el, show } from "../shared/dom.js";
import { GUARD_MS } from "../shared/last-press.js";
import { askRow } from "./asks.js";

/** @import { Ask } from "./asks.js" */
/** @import { Child } from "../shared/dom.js" */

const PASSING_MS = 5000;

export class Strip {
  #box = el("div", { class: "party-strip", "aria-live": "polite" });
  /** @type {Ask | undefined} */
  #ask;
  /** @type {{content: Child[], tone: string, open: () => void, urgent: boolean} | null} */
  #passing = null;
  #timer = 0;
  #shownKey = "";
  #guard = 0;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    parent.append(this.#box);
  }

  /** @param {Ask | undefined} ask it stays until it is answered */
  hold(ask) {
    if (ask && ask.key !== this.#ask?.key) this.#passing = null;
    this.#ask = ask;
    this.#draw();
  }

  /**
   * Show something for a few seconds.
   * @param {Child[]} content
   * @param {() => void} open what a press on it does
   * @param {{tone?: string, urgent?: boolean}} [options] only what is `urgent` hides a question
   */
  pass(content, open, { tone = "", urgent = false } = {}) {
    this.#passing = { content, tone, open, urgent };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.clear(), PASSING_MS);
    this.#draw();
  }

  clear() {
    this.#passing = null;
    this.#draw();
  }

  #draw() {
    const passing = this.#ask && !this.#passing?.urgent ? null : this.#passing;
    const key = passing ? "passing" : (this.#ask?.key ?? "");
    if (key !== this.#shownKey) this.#arrive(key);
    if (!passing) return show(this.#box, this.#ask && askRow(this.#ask));
    const { content, tone, open } = passing;
    const attributes = { class: `party-passing ${tone}`, onclick: () => open() };
    show(this.#box, el("button", attributes, img("icons/party"), el("span", {}, ...content)));
  }

  /**
   * For a moment, a press goes to what lies beneath, for which it was meant.
   * @param {string} key
   */
  #arrive(key) {
    this.#shownKey = key;
    this.#box.classList.add("arriving");
    clearTimeout(this.#guard);
    this.#guard = setTimeout(() => this.#box.classList.remove("arriving"), GUARD_MS);
  }
}
