import { show } from "./dom.js";

const PATIENCE_MS = 8000;

/**
 * Keep an element filled with the part of a page at its `data-url`.
 * @param {HTMLElement} box
 * @param {HTMLElement} lost Shown while the server does not answer.
 * @param {number} everyMs
 * @param {string} busy A selector. While it matches in the box, nothing there moves.
 */
export function keepFresh(box, lost, everyMs, busy) {
  let asking = false;

  async function refresh() {
    if (asking || document.hidden || box.querySelector(busy)) return;
    asking = true;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const part = await fetch(String(box.dataset.url), { redirect: "error", signal })
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    asking = false;
    lost.hidden = part !== null;
    if (part === null) return;
    // A template keeps leading white space, so old and new nodes line up and the focus stays.
    const parsed = Object.assign(document.createElement("template"), { innerHTML: part });
    show(box, ...parsed.content.childNodes);
  }

  setInterval(() => void refresh(), everyMs);
  document.addEventListener("visibilitychange", () => void refresh());
}
