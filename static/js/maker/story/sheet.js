// A part of the page that is drawn from the campaign, and that keeps its fields while it is redrawn.
import { chordOf } from "../../editor/keyboard.js";
import { show } from "../../shared/dom.js";
import { pathText, setIn } from "./paths.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Campaign } from "../document.js" */
/** @import { Maker, Place } from "../maker.js" */
/** @import { Path } from "./paths.js" */

const FIELDS = "input, select, textarea";
const HANDLERS = /** @type {const} */ (["oninput", "onchange", "onfocus", "onpointerdown"]);

export class Sheet {
  /** @type {(sheet: Sheet) => Child[]} */
  #draw;
  /** @type {unknown[]} */
  #drawnFor = [];

  /**
   * @param {Maker} maker
   * @param {HTMLElement} element
   * @param {(sheet: Sheet) => Child[]} draw
   */
  constructor(maker, element, draw) {
    this.maker = maker;
    this.element = element;
    this.#draw = draw;
    maker.watch(
      () => [maker.tab, ...this.#sources()],
      () => this.refresh(),
    );
    element.addEventListener("keydown", (event) => this.#undoByKeys(event));
    // The inspector puts a panel back without any change in the maker.
    new IntersectionObserver(() => this.refresh()).observe(element);
  }

  get campaign() {
    return this.maker.campaign;
  }

  get catalogue() {
    return this.maker.catalogue;
  }

  #sources() {
    const { campaign, report, catalogue, editable } = this.maker;
    return [campaign, report, catalogue, editable];
  }

  /** The browser's own undo knows only typing, in fields that may hold something else by now. @param {KeyboardEvent} event */
  #undoByKeys(event) {
    const chord = !event.altKey && chordOf(event);
    if (!(event.target instanceof Element && event.target.matches("[data-edits]:not(button)"))) return;
    if (chord === "Control+Z") this.maker.undo();
    else if (chord === "Control+Y" || chord === "Control+Shift+Z") this.maker.redo();
    else return;
    event.preventDefault();
  }

  /** Draw it if it is shown and out of date. */
  refresh() {
    const stale = this.#sources().some((it, n) => it !== this.#drawnFor[n]);
    if (stale && this.element.checkVisibility()) this.draw();
  }

  draw() {
    this.#drawnFor = this.#sources();
    const fresh = document.createDocumentFragment();
    fresh.append(...this.#draw(this).flatMap((it) => it || []));
    // `show` keeps the elements that are there, but knows nothing of their values and handlers.
    const wanted = fieldsIn(fresh).map((it) => ({
      value: it.value,
      ...Object.fromEntries(HANDLERS.map((name) => [name, it[name]])),
    }));
    show(this.element, ...fresh.childNodes);
    for (const [n, field] of fieldsIn(this.element).entries()) {
      const { value, ...handlers } = wanted[n];
      const halfTyped = field === document.activeElement && field.type === "number" && !field.validity.valid;
      if (field.value !== value && !halfTyped) field.value = value;
      Object.assign(field, handlers);
    }
    if (!this.maker.editable)
      for (const it of this.element.querySelectorAll("[data-edits]")) it.setAttribute("disabled", "");
  }

  /** One step that can be undone. @param {Campaign} next @param {Path} [focus] */
  change(next, focus) {
    this.maker.change(next);
    this.draw();
    if (focus) this.focus(focus);
  }

  /** @param {Path} path @param {unknown} value @param {Path} [focus] */
  set(path, value, focus) {
    this.change(setIn(this.campaign, path, value), focus);
  }

  /** @param {Path} path @param {unknown} value */
  type(path, value) {
    this.typed(setIn(this.campaign, path, value), pathText(path));
  }

  /** A keystroke. Its field shows it already, so this sheet is not redrawn. @param {Campaign} next @param {string} run */
  typed(next, run) {
    const current = this.#drawnFor[0] === this.campaign;
    this.maker.change(next, run);
    if (current) this.#drawnFor[0] = this.campaign;
  }

  /** The element of the nearest place that is drawn, at or around `path`. @param {Path} path @returns {HTMLElement | null} */
  find(path) {
    const found = this.element.querySelector(`[data-path="${CSS.escape(pathText(path))}"]`);
    return found instanceof HTMLElement ? found : path.length ? this.find(path.slice(0, -1)) : null;
  }

  /** Go to the first blank of a place, or else to its first control. @param {Path} path */
  focus(path) {
    const place = this.find(path) ?? this.element;
    const controls = [":invalid", "[data-first]", ":is(input, select, textarea, button):enabled"];
    const control = place.matches(`${FIELDS}, button`)
      ? place
      : controls.map((it) => place.querySelector(it)).find(Boolean);
    if (!(control instanceof HTMLElement)) return;
    control.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  /** Scroll to a place, and draw the eye to it. @param {Path} path */
  point(path) {
    this.draw();
    const place = this.find(path);
    place?.scrollIntoView({ block: "center" });
    place?.animate(
      { boxShadow: ["0 0 0 3px var(--gold)", "0 0 0 3px transparent"] },
      { duration: 1800, easing: "ease-in" },
    );
    this.focus(path);
  }
}

/** @param {ParentNode} parent */
function fieldsIn(parent) {
  return /** @type {HTMLInputElement[]} */ ([...parent.querySelectorAll(FIELDS)]);
}

/** Call `open` with each place that is revealed in this tab. @param {Maker} maker @param {string} tab @param {(place: Place) => void} open */
export function onReveal(maker, tab, open) {
  maker.watch(
    () => [maker.revealed],
    () => maker.tab === tab && maker.revealed && open(maker.revealed),
  );
}
