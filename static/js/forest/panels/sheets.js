// The menus that lie over the forest, one at a time. They are not modal, so that chat stays in reach.
import { byId } from "../../shared/dom.js";
import { GUARD_MS } from "../../shared/last-press.js";

/** These open by themselves, under fingers that are busy. @type {Record<string, number>} */
const GUARDS = { note: 3 * GUARD_MS, totem: 2 * GUARD_MS, stranded: 2 * GUARD_MS, summary: 2 * GUARD_MS };

export class Sheets {
  /** @type {HTMLElement | null} */
  open = null;
  #guard = 0;

  constructor() {
    byId("sheets", HTMLElement).addEventListener(
      "click",
      (event) => {
        if (!this.open?.ariaBusy) return;
        event.preventDefault();
        event.stopPropagation();
      },
      true,
    );
  }

  /** @param {string} id or "" for none */
  show(id) {
    if (id === (this.open?.id ?? "")) return;
    if (this.open) this.open.hidden = true;
    const sheet = (this.open = id ? byId(id, HTMLElement) : null);
    byId("sheets", HTMLElement).hidden = !sheet;
    byId("hud", HTMLElement).inert = Boolean(sheet);
    if (!sheet) return;
    sheet.hidden = false;
    sheet.ariaBusy = id in GUARDS ? "true" : null;
    clearTimeout(this.#guard);
    this.#guard = setTimeout(() => (sheet.ariaBusy = null), GUARDS[id]);
    const first = sheet.querySelector("[data-first]:not([hidden])") ?? sheet;
    if (document.activeElement?.id !== "say" && first instanceof HTMLElement)
      first.focus({ preventScroll: true });
  }
}
