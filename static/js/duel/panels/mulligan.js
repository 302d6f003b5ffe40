// Swapping opening cards.
import { byId, el, show } from "../../shared/dom.js";
import { gettext, ngettext, phrased } from "../../shared/i18n.js";
import { byDigit, onKeys } from "../../shared/keys.js";
import { GUARD_MS } from "../../shared/last-press.js";
import { cardChoice, cardReader, cramped } from "../card-choices.js";

/** @import { Card, Player } from "protocol/duel" */

/** With more cards than this they lie in two rows. */
const MOST_ACROSS = 5;

export class Mulligan {
  #root = byId("mulligan", HTMLElement);
  /** @type {Card[]} */
  #hand = [];
  #swapping = false;
  /** The ids of the cards to swap. @type {Set<string>} */
  #marked = new Set();
  #reading = "";
  #sending = false;
  #dealtAt = 0;
  #send;

  /** @param {(cards: string[]) => Promise<unknown>} send */
  constructor(send) {
    this.#send = send;
    cramped.addEventListener("change", () => this.#draw());
    onKeys(
      ({ code, key, target }) => {
        if (!this.#root.getClientRects().length) return undefined;
        const card = byDigit(this.#hand, code);
        if (card) return () => this.#press(card);
        const onControl = target instanceof Element && target.closest("button, a");
        return key === "Enter" && !onControl ? () => void this.#confirm() : undefined;
      },
      () => false,
    );
  }

  /** @param {Player} own */
  show({ hand = [], swapping }) {
    const ids = (/** @type {Card[]} */ cards) => cards.map(({ id }) => id).join();
    if (ids(hand) !== ids(this.#hand)) [this.#marked, this.#dealtAt] = [new Set(), performance.now()];
    [this.#hand, this.#swapping] = [hand, Boolean(swapping)];
    this.#draw();
  }

  /** @param {Card} card */
  #press({ id }) {
    this.#reading = id;
    if (this.#swapping && !this.#marked.delete(id)) this.#marked.add(id);
    this.#draw();
  }

  async #confirm() {
    // On a phone this button comes up where the draft's last one was.
    if (!this.#swapping || this.#sending || performance.now() - this.#dealtAt < GUARD_MS) return;
    this.#sending = true;
    await this.#send([...this.#marked]);
    this.#sending = false;
  }

  #draw() {
    const [hand, swapping, count] = [this.#hand, this.#swapping, this.#marked.size];
    const choices = hand.map((card, index) => {
      const marked = swapping && this.#marked.has(card.id);
      const how = {
        label: swapping ? gettext("Swap %(name)s", phrased(card)) : gettext("Read %(name)s", phrased(card)),
        pressed: swapping ? marked : undefined,
        press: () => this.#press(card),
        key: index + 1,
      };
      return cardChoice(card, how, marked && el("b", { class: "swap-mark" }, gettext("Swap")));
    });
    const large = hand.find(({ id }) => id === this.#reading) ?? hand[0];
    this.#root.style.setProperty("--across", String(Math.max(3, Math.min(MOST_ACROSS, hand.length))));
    show(
      this.#root,
      el("h2", {}, gettext("Your opening cards")),
      el("p", {}, swapping && gettext("Choose any that you want to swap. Cheap cards make a good start.")),
      el("ul", { class: "card-choices" }, ...choices),
      cramped.matches && large && cardReader(large),
      swapping &&
        el(
          "button",
          { class: "primary wide", onclick: () => void this.#confirm() },
          count
            ? ngettext("Swap %(count)s card", "Swap %(count)s cards", count)
            : gettext("Keep these cards"),
          el("kbd", { "aria-hidden": true }, "Enter"),
        ),
    );
  }
}
