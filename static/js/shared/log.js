import { el } from "./dom.js";
import { gettext } from "./i18n.js";

/** @import { Frame } from "./connection.js" */

const LINES_KEPT = 200;

/** A room's live text: what happens, and what is said. */
export class Log {
  #box;
  #chooseSpeaker;
  #following = true;
  /** How often each line of chat has been shown. Lines have no ids. @type {Map<string, number>} */
  #shown = new Map();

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
  chat(message) {
    const { from, text, watcher } = message;
    tally(this.#shown, message);
    const name = watcher ? gettext("%(name)s (watching)", { name: from }) : from;
    const onclick = () => this.#chooseSpeaker(from);
    const speaker = el("button", { class: "speaker", onclick }, el("bdi", {}, name));
    this.#add(el("p", { class: "said" }, speaker, ": ", el("bdi", {}, text)));
  }

  /** @param {Frame[]} messages */
  unseen(messages) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    return messages.filter((it) => tally(counts, it) > (this.#shown.get(keyOf(it)) ?? 0));
  }

  clear() {
    this.#shown.clear();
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

/** @param {Frame} message */
function keyOf({ from, text }) {
  return JSON.stringify([from, text]);
}

/**
 * Count one more of this message, and return how many that makes.
 * @param {Map<string, number>} counts
 * @param {Frame} message
 */
function tally(counts, message) {
  const count = (counts.get(keyOf(message)) ?? 0) + 1;
  counts.set(keyOf(message), count);
  return count;
}
