// One card at full size, with its words explained and the ways to earn it.
import { byId, el, setText, show } from "../../shared/dom.js";
import { gettext, phrase } from "../../shared/i18n.js";
import { cardNotes, madeCards } from "../card-notes.js";
import { cardElement } from "../card.js";
import { counted, hindrance, mostCopies } from "./lists.js";
import { earningWords, hindranceWords } from "./words.js";

/** @import { ListedCard } from "protocol/duel" */
/** @import { Builder } from "./builder.js" */

export class Reader {
  #dialog = byId("reader", HTMLDialogElement);
  /** @type {ListedCard[]} */
  #among = [];
  #index = 0;
  #builder;

  /** @param {Builder} builder */
  constructor(builder) {
    this.#builder = builder;
    byId("reader-back", HTMLElement).onclick = () => this.#step(-1);
    byId("reader-next", HTMLElement).onclick = () => this.#step(1);
    byId("reader-more", HTMLElement).onclick = () => builder.add(this.#among[this.#index]);
    byId("reader-less", HTMLElement).onclick = () => builder.remove(this.#among[this.#index].id);
    this.#dialog.onkeydown = ({ code }) => {
      if (code === "ArrowLeft" || code === "ArrowRight") this.#step(code === "ArrowLeft" ? -1 : 1);
    };
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @param {ListedCard} card @param {ListedCard[]} among what the arrows lead through */
  open(card, among) {
    [this.#among, this.#index] = [among, among.indexOf(card)];
    this.#dialog.showModal();
    this.draw();
  }

  draw() {
    if (!this.#dialog.open) return;
    const card = this.#among[this.#index];
    const { deck, editable, cards, limits } = this.#builder;
    const list = deck?.cards ?? [];
    const [held, why] = [counted(list).get(card.id) ?? 0, hindrance(card, list, cards, limits)];
    this.#dialog.setAttribute("aria-label", phrase(card.name));
    show(byId("reader-card", HTMLElement), cardElement(card));
    show(
      byId("reader-notes", HTMLElement),
      !card.owned && el("h2", {}, gettext("Ways to earn it")),
      !card.owned && el("ul", {}, ...earningWords(card).map((it) => el("li", {}, it))),
      ...cardNotes(card),
      el("div", { class: "made" }, ...madeCards(card).map((it) => cardElement(it))),
    );
    byId("reader-edit", HTMLElement).hidden = !editable || !(card.owned || held);
    byId("reader-more", HTMLElement).setAttribute("aria-disabled", String(Boolean(why)));
    byId("reader-less", HTMLElement).setAttribute("aria-disabled", String(!held));
    const count = gettext("In the deck: %(held)s of %(most)s", { held, most: mostCopies(card) });
    setText(byId("reader-count", HTMLElement), count);
    setText(byId("reader-why", HTMLElement), why ? hindranceWords(why, card, list, cards) : "");
  }

  /** @param {number} by */
  #step(by) {
    this.#index = (this.#index + by + this.#among.length) % this.#among.length;
    this.draw();
  }
}
