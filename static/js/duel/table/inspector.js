// A card at full size with its words explained, on hover, on focus or while it is held down.
import { byId, el, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { cardNotes, madeCards } from "../card-notes.js";
import { cardElement } from "../card.js";
import { hindrance, reserveWarning } from "../prompts.js";
import { countFor, creatureOf, heldOf } from "../state.js";
import { idAt, pieceOf } from "./pieces.js";
import { conditions } from "./table.js";

/** @import { Card } from "protocol/duel" */
/** @import { State } from "../state.js" */

const HOVER_MS = 300;
const HOLD_MS = 420;
const MARGIN = 14;

export class Inspector {
  /** Whether the present touch opened it, and so is no tap. */
  held = false;
  #box = byId("inspector", HTMLElement);
  #id = "";
  #timer = 0;
  #state;
  #opened;

  /**
   * @param {() => State | null} state
   * @param {() => boolean} busy whether a move is being aimed, which hover and focus must not cover
   * @param {(card: Card) => void} [opened]
   */
  constructor(state, busy, opened) {
    this.#state = state;
    this.#opened = opened;
    const table = byId("table", HTMLElement);
    let hovered = "";
    table.addEventListener("pointermove", ({ pointerType, target }) => {
      if (pointerType === "touch" || idAt(target) === hovered) return;
      hovered = idAt(target);
      this.#later(this.#id ? 0 : HOVER_MS, () => this.open(busy() ? "" : hovered));
    });
    table.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType !== "touch") this.open((hovered = ""));
    });
    addEventListener("pointerdown", ({ pointerType, target }) => {
      this.held = false;
      this.close();
      if (pointerType !== "touch" || !idAt(target)) return;
      this.#later(HOLD_MS, () => {
        this.open(idAt(target));
        this.held = Boolean(this.#id);
      });
    });
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => clearTimeout(this.#timer));
    table.addEventListener("contextmenu", (event) => event.preventDefault());
    table.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches(":focus-visible"))
        this.open(busy() ? "" : idAt(target));
    });
    // A tap moves the focus after it has opened another card, which must stay open.
    table.addEventListener("focusout", ({ target }) => idAt(target) === this.#id && this.close());
    addEventListener("keydown", ({ code }) => code === "Escape" && this.close());
  }

  /** @param {string} id */
  open(id) {
    clearTimeout(this.#timer);
    this.#id = id;
    this.redraw();
    const state = this.#state();
    const card = state && (creatureOf(state, this.#id) ?? heldOf(state, this.#id));
    if (card) this.#opened?.(card);
  }

  close() {
    this.open("");
  }

  redraw() {
    const [state, id] = [this.#state(), this.#id];
    const creature = state && creatureOf(state, id);
    const card = creature ? { ...creature, health: creature.max_health } : state && heldOf(state, id);
    const piece = pieceOf(id);
    this.#box.hidden = !(card && piece);
    if (!state || !card || !piece) {
      this.#id = "";
      return;
    }
    const barred = state.legal && hindrance(state, id);
    const remarks = [
      ...(creature ? conditions(creature) : []),
      ...counts(state, card),
      barred || reserveWarning(state.legal?.cards[id]?.reserve ?? 0),
    ];
    const made = madeCards(card);
    show(
      this.#box,
      cardElement(card),
      el(
        "div",
        { class: "notes" },
        ...cardNotes(card),
        ...remarks.map((remark) => remark && el("p", { class: "remark" }, remark)),
      ),
      made.length > 0 && el("div", { class: "made" }, ...made.map(cardElement)),
    );
    this.#place(piece.getBoundingClientRect(), Boolean(creature));
  }

  /**
   * Beside a creature where there is room, and otherwise above or below.
   * @param {DOMRect} piece
   * @param {boolean} beside
   */
  #place(piece, beside) {
    const { offsetWidth: width, offsetHeight: height } = this.#box;
    const side = [piece.right + MARGIN, piece.left - MARGIN - width].find(
      (x) => x > 0 && x + width < innerWidth,
    );
    const level = [piece.top - MARGIN * 2 - height, piece.bottom + MARGIN].find(
      (y) => y > 0 && y + height < innerHeight,
    );
    const [x, y] =
      side !== undefined && (beside || level === undefined)
        ? [side, piece.top + (piece.height - height) / 2]
        : [piece.left - piece.width / 3, level ?? 0];
    this.#box.style.left = `${Math.max(MARGIN, Math.min(x, innerWidth - width - MARGIN / 2))}px`;
    this.#box.style.top = `${Math.max(MARGIN, Math.min(y, innerHeight - height - MARGIN))}px`;
  }

  /**
   * @param {number} delay
   * @param {() => void} deed
   */
  #later(delay, deed) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(deed, delay);
  }
}

/**
 * What each "for each" on a card comes to just now.
 * @param {State} state
 * @param {Card} card
 */
function counts(state, { id, type, effects = [] }) {
  const holds = (/** @type {Card[] | undefined} */ cards) => cards?.some((it) => it.id === id);
  const owner = state.players.find(({ board, hand }) => holds(board) || holds(hand));
  if (!owner) return [];
  const pending = effects.filter(({ when }) => when !== "played" || holds(owner.hand));
  return [...new Set(pending.flatMap(({ per }) => per ?? []))].map((per) => {
    const count = countFor(state, owner, id, per) + Number(per === "spell" && type === "spell");
    return {
      friend: gettext("Friends that count now: %(count)s.", { count }),
      enemy_creature: gettext("Enemy creatures now: %(count)s.", { count }),
      death: gettext("Friends that have died so far: %(count)s.", { count }),
      spell: gettext("Spells that count now: %(count)s.", { count }),
    }[per];
  });
}
