import { el } from "./dom.js";
import { gettext } from "./i18n.js";

/** @import { Frame } from "./connection.js" */

const LINES_KEPT = 200;

/** A room's live text: what happens, and what is said. */
export class Log {
  #box;
  #chooseSpeaker;
  #following = true;

  /**
   * @param {HTMLElement} box
   * @param {(name: string) => void} chooseSpeaker
   */
  constructor(box, chooseSpeaker) {
    this.#box = box;
    this.#chooseSpeaker = chooseSpeaker;
    box.addEventListener("scroll", () => {
      if (box.clientHeight) this.#following = box.scrollHeight - box.scrollTop - box.clientHeight < 30;
    });
    // A hidden panel cannot scroll, so catch up when it is shown.
    new ResizeObserver(() => this.#follow()).observe(box);
  }

  /**
   * @param {string} text
   * @param {string} [tone]
   */
  write(text, tone) {
    this.#add(el("p", { class: tone }, text));
  }

  /** @param {Frame} message */
  chat({ from, text, watcher }) {
    const name = watcher ? gettext("%(name)s (watching)", { name: from }) : from;
    const onclick = () => this.#chooseSpeaker(from);
    const speaker = el("button", { class: "speaker", onclick }, el("bdi", {}, name));
    this.#add(el("p", { class: "said" }, speaker, ": ", el("bdi", {}, text)));
  }

  clear() {
    this.#box.replaceChildren();
    this.#following = true;
  }

  /** @param {HTMLElement} line */
  #add(line) {
    this.#box.append(line);
    if (this.#box.children.length > LINES_KEPT) this.#box.firstElementChild?.remove();
    this.#follow();
  }

  #follow() {
    if (this.#following) this.#box.scrollTop = this.#box.scrollHeight;
  }
}
