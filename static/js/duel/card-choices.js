// A few cards laid out to be read and chosen among. It needs css/card-choices.css.
import { el } from "../shared/dom.js";
import { phrase } from "../shared/i18n.js";
import { cardNotes, madeCards } from "./card-notes.js";
import { cardElement, cardText } from "./card.js";

/** @import { Face } from "protocol/duel" */

/** Cards side by side are too small to read here, so one of them is also shown large. */
export const cramped = matchMedia("(max-width: 700px), (max-height: 520px)");

/**
 * One of a `ul.card-choices`. All of it can be pressed.
 * @param {Face} face
 * @param {object} how
 * @param {string} how.label what a press does, for screen readers
 * @param {() => void} how.press
 * @param {boolean} [how.pressed] if it is a toggle
 * @param {number} how.key the digit that presses it
 * @param {Node | false} [stamp] laid over the card
 */
export function cardChoice(face, { label, press, pressed, key }, stamp = false) {
  return el(
    "li",
    {},
    el(
      "div",
      { class: "card-choice" },
      cardElement(face),
      stamp,
      el("button", { "aria-label": label, "aria-pressed": pressed, onclick: press }),
      key < 10 && el("kbd", { "aria-hidden": true }, String(key)),
    ),
    !cramped.matches && notes(face),
  );
}

/**
 * The card at a size to be read, with what its words mean.
 * @param {Face} face
 */
export function cardReader(face) {
  return el("div", { class: "card-reader", "aria-hidden": true }, cardElement(face), notes(face));
}

/** @param {Face} face */
function notes(face) {
  return el(
    "div",
    { class: "card-notes", "aria-hidden": true },
    ...cardNotes(face),
    ...madeCards(face).map((it) => cardText(it) && el("p", {}, el("b", {}, phrase(it.name)), cardText(it))),
  );
}
