import { byId, el, setText, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";

const ANNOUNCEMENT_MS = 3500;
export const FANFARE_MS = 2200;

/** The line under the map, and the words laid over it. */
export class Notices {
  #ticker = byId("ticker", HTMLElement);
  #banner = byId("banner", HTMLElement);
  #announcement = { text: "", refusal: false, until: 0 };
  #fanfareUntil = 0;
  /** The one on the screen, and those that wait for it. @type {string[][]} */
  #fanfares = [];
  #returnsAt = 0;
  #epitaph = "";
  /** What the line says when nothing has just been announced. */
  hint = "";

  /** @param {string} text */
  announce(text, refusal = false) {
    if (text) this.#announcement = { text, refusal, until: performance.now() + ANNOUNCEMENT_MS };
    // A dialog covers the line under the map.
    const news = document.querySelector("dialog[open] .news");
    if (!news || !text) return;
    setText(news, text);
    news.classList.toggle("refusal", refusal);
  }

  /** @param {string} name */
  entered(name) {
    this.#fanfares = [];
    this.fanfare(name);
  }

  /** @param {number} level */
  levelledUp(level) {
    this.#fanfares = [];
    this.fanfare(gettext("Level %(level)s!", { level }), gettext("Stronger, tougher and fully healed"));
  }

  /**
   * Large words over the map. What they interrupt is shown again after them.
   * @param {string[]} lines the first is the heading
   */
  fanfare(...lines) {
    this.#fanfares.unshift(lines);
    this.#showFanfare();
  }

  /**
   * As `fanfare`, but after those that are shown or waiting.
   * @param {string[]} lines
   */
  queueFanfare(...lines) {
    if (this.#fanfares.push(lines) === 1) this.#showFanfare();
  }

  #showFanfare() {
    const [heading, ...lines] = this.#fanfares[0];
    this.#raise("level", heading, ...lines);
    this.#banner.hidden = true;
    // Reading the layout starts the animation again.
    void this.#banner.offsetWidth;
    this.#banner.hidden = false;
    this.#fanfareUntil = performance.now() + FANFARE_MS;
  }

  /** @param {number} seconds */
  died(seconds) {
    this.#returnsAt = performance.now() + seconds * 1000;
    this.#epitaph = "";
  }

  /** @param {string} sentence on the death, or on what it cost */
  showCauseOfDeath(sentence) {
    this.#epitaph = `${this.#epitaph} ${sentence}`.trim();
  }

  /**
   * @param {number} now
   * @param {boolean} dead
   */
  update(now, dead) {
    const { text, refusal } =
      now < this.#announcement.until ? this.#announcement : { text: this.hint, refusal: false };
    this.#ticker.classList.toggle("refusal", refusal);
    setText(this.#ticker, text);
    if (dead) {
      const seconds = Math.ceil((this.#returnsAt - now) / 1000);
      const wait =
        seconds > 0
          ? gettext("You return in %(seconds)s s.", { seconds })
          : gettext("You return in a moment.");
      this.#raise("death", gettext("You have fallen"), this.#epitaph, wait);
      [this.#fanfareUntil, this.#fanfares] = [0, []];
    } else if (now > this.#fanfareUntil) {
      this.#fanfares.shift();
      if (this.#fanfares.length) this.#showFanfare();
      else this.#banner.hidden = true;
    }
  }

  /**
   * @param {string} tone
   * @param {string} heading
   * @param {string[]} lines
   */
  #raise(tone, heading, ...lines) {
    this.#banner.className = `banner ${tone}`;
    this.#banner.hidden = false;
    show(this.#banner, el("strong", {}, heading), ...lines.map((line) => el("span", {}, line)));
  }
}
