// Mouse and touch on the table: press and press, or drag.
import { byId, el } from "../shared/dom.js";
import { cardElement } from "./card.js";
import { Choice, gapId, PLACED } from "./choice.js";
import { centre, place } from "./table/motion.js";
import { idAt, pieceOf } from "./table/pieces.js";

/** @import { Play } from "./play.js" */
/** @import { Point } from "./table/motion.js" */

const DRAG_PIXELS = 10;

export class Pointer {
  /** @type {{id: string, from: Point, dragging: boolean} | null} */
  #press = null;
  /** Where the mouse or a dragging finger is. @type {Point | null} */
  #at = null;
  /** The card that follows a drag. @type {HTMLElement | null} */
  #carried = null;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    const table = byId("table", HTMLElement);
    table.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => event.isPrimary && this.#move(event));
    addEventListener("pointerup", (event) => event.isPrimary && this.#up(event));
    for (const type of ["pointercancel", "blur"]) addEventListener(type, () => this.#abandon());
  }

  /** The arrow from what is chosen to what is pointed at, or the card that is being carried. */
  redraw() {
    const { choice, means } = this.#play.moves;
    const at = means === "keys" ? null : this.#at;
    if (choice && !choice.pointed && this.#press?.dragging && at) {
      this.#carried ??= el("div", { class: "carried" }, cardElement(choice.card));
      place(this.#carried, at);
    } else {
      this.#carried?.remove();
      this.#carried = null;
    }
    const source = choice?.pointed && (pieceOf(PLACED) ?? pieceOf(choice.card.id));
    const aimed = choice && pieceOf(choice.aim);
    const to = aimed ? centre(aimed) : at;
    const path = document.querySelector("#arrow > path");
    if (!source || !to) {
      path?.removeAttribute("d");
      return;
    }
    const from = centre(source);
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const along = (/** @type {number} */ pixels) =>
      `${from.x + ((to.x - from.x) * pixels) / length} ${from.y + ((to.y - from.y) * pixels) / length}`;
    // It keeps clear of the badges in the middle of both pieces.
    const [start, end] = [source.offsetHeight * 0.35, length - (aimed ? aimed.offsetHeight * 0.6 : 0)];
    if (start < end) path?.setAttribute("d", `M${along(start)} L${along(end)}`);
    else path?.removeAttribute("d");
  }

  /** @param {PointerEvent} event */
  #down({ target, button, isPrimary, pointerType, x, y }) {
    if (!isPrimary || (target instanceof Element && target.closest(".controls, .result"))) return;
    this.#play.moves.means = pointerType === "touch" ? "touch" : "mouse";
    if (button) this.#play.moves.cancel();
    else this.#press = { id: this.#idAt({ x, y }), from: { x, y }, dragging: false };
  }

  /** @param {PointerEvent} event */
  #move({ x, y, pointerType }) {
    const { moves, animator, inspector } = this.#play;
    const press = this.#press;
    const far = press && Math.hypot(x - press.from.x, y - press.from.y) > DRAG_PIXELS;
    if (far && !press.dragging && animator.shown && Choice.isOpen(animator.shown, press.id)) {
      press.dragging = true;
      inspector.close();
      moves.take(() => press.id);
    }
    if (pointerType === "touch" && !press?.dragging) return;
    this.#at = { x, y };
    if (!moves.choice) return;
    // A finger that drags is aiming, and needs no second tap.
    moves.means = "mouse";
    moves.aim(this.#idAt(this.#at));
    this.redraw();
  }

  /** @param {PointerEvent} event */
  #up({ x, y, pointerType }) {
    const { moves, inspector } = this.#play;
    const [press, id] = [this.#press, this.#idAt({ x, y })];
    this.#press = null;
    if (pointerType === "touch") this.#at = null;
    if (press?.dragging) moves.drop(id);
    else if (press && !inspector.held) {
      // Trying to drag what cannot move is answered like pressing it.
      if (press.id && (press.id === id || !moves.choice)) moves.pick(press.id);
      else moves.cancel();
    }
    this.redraw();
  }

  #abandon() {
    if (this.#press?.dragging) this.#play.moves.cancel();
    this.#press = this.#at = null;
    this.redraw();
  }

  /**
   * The piece at a point. A creature that is being placed takes the nearest gap from anywhere on the field.
   * @param {Point} point
   */
  #idAt({ x, y }) {
    const under = document.elementFromPoint(x, y);
    const placing = this.#play.moves.choice?.kind === "summon";
    if (!placing || !under?.closest(this.#press?.dragging ? ".row, #middle" : "#near-row"))
      return idAt(under);
    const row = byId("near-row", HTMLElement);
    const along = x - row.getBoundingClientRect().x;
    const creatures = [...row.querySelectorAll("button")].filter((it) => it.matches(".creature"));
    return gapId(creatures.filter((it) => it.offsetLeft + it.offsetWidth / 2 < along).length);
  }
}
