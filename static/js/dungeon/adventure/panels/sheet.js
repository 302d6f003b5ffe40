import { byId, setText } from "../../../shared/dom.js";
import { GUARD_MS, rememberPress } from "../../../shared/last-press.js";
import { WALKING } from "../../keyboard.js";
import { STEPS } from "../../paths.js";

/** @import { Play } from "../../play.js" */
/** @import { Tile } from "../../state.js" */

/** A modal dialog of the game. The walking keys move through its buttons, and a shown key presses its button. */
export class Sheet {
  #dialog;
  #play;
  #openedAt = 0;

  /**
   * @param {string} id
   * @param {Play} play
   */
  constructor(id, play) {
    this.#dialog = byId(id, HTMLDialogElement);
    this.#play = play;
    // The press that opened it may still bring a click, or its double.
    const guard = (/** @type {Event} */ event) => {
      if (performance.now() > this.#openedAt + GUARD_MS) return;
      event.preventDefault();
      event.stopPropagation();
    };
    this.#dialog.addEventListener("click", guard, true);
    this.#dialog.addEventListener("keydown", (event) => this.#onKey(event));
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @param {string} [news] its first message */
  open(news = "") {
    if (this.isOpen) return;
    this.#play.walker.releaseAll();
    this.#dialog.showModal();
    const line = this.#dialog.querySelector(".news");
    line?.classList.remove("refusal");
    if (line) setText(line, news);
    this.redraw();
    const first = ["[data-first]", "button.slot"].map((it) => this.#dialog.querySelector(it)).find(Boolean);
    if (first instanceof HTMLElement) first.focus();
    if (first instanceof HTMLElement && first.matches(".slot")) first.click();
    this.#openedAt = performance.now();
  }

  close() {
    this.#dialog.close();
  }

  redraw() {
    this.#play.refresh();
    this.#play.updatePanels();
    // The focused button may have gone, with the item that it showed.
    if (this.isOpen && !this.#dialog.contains(document.activeElement)) this.#dialog.focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { code, target, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || target instanceof HTMLInputElement) return;
    const shortcut = this.#dialog.querySelector(`[aria-keyshortcuts="${code.replace("Key", "")}"]`);
    if (code in WALKING) {
      event.preventDefault();
      // A key that is still held from walking up to the keeper repeats.
      const next = !repeat && this.#neighbour(STEPS[WALKING[code]]);
      if (!next) return;
      next.focus();
      if (next.matches("[data-browse], .slot")) next.click();
    } else if (shortcut instanceof HTMLElement && !repeat) {
      // If it closes the dialog, the game must not hear the key too.
      event.stopPropagation();
      rememberPress(event);
      shortcut.click();
    }
  }

  /**
   * The nearest button in a direction from the focused one.
   * @param {Tile} way
   */
  #neighbour(way) {
    const buttons = [...this.#dialog.querySelectorAll("button")].filter((it) => it.offsetWidth);
    const from = buttons.find((it) => it === document.activeElement);
    if (!from) return buttons.find((it) => it.matches(".slot")) ?? buttons[0];
    const middle = (/** @type {Element} */ it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const start = middle(from);
    const scored = buttons.map((button) => {
      const [dx, dy] = [middle(button).x - start.x, middle(button).y - start.y];
      const [ahead, aside] = [dx * way.x + dy * way.y, Math.abs(dx * way.y + dy * way.x)];
      return { button, ahead, cost: ahead + 3 * aside };
    });
    return scored.filter(({ ahead }) => ahead > 8).sort((a, b) => a.cost - b.cost)[0]?.button;
  }
}
