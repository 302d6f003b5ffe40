import { img } from "../../../shared/art.js";
import { el, show } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { offerButton } from "../../panels/actions.js";
import { itemCard, itemSlot } from "../../panels/items.js";

/** @import { Item } from "protocol/dungeon" */
/** @import { Offer } from "../../offers.js" */
/** @import { State } from "../../state.js" */
/** @typedef {{item: Item, offers: Offer[], price?: number, note?: string}} Entry */
/** @typedef {{title: string, entries: Entry[], empty: string, extra?: HTMLElement | false}} Shelf */

/** Grids of items, and the card and buttons of the chosen one. For a shop, the stash and a trade. */
export class Shelves {
  /** With its shelf, so that a second press cannot send an item straight back. */
  #chosen = "";
  #box;
  #take;
  #changed;

  /**
   * @param {HTMLElement} box
   * @param {(offer: Offer) => void} take
   * @param {() => void} changed
   */
  constructor(box, take, changed) {
    this.#box = box;
    this.#take = take;
    this.#changed = changed;
  }

  forget() {
    this.#chosen = "";
  }

  /**
   * @param {State} state
   * @param {Shelf[]} shelves
   */
  show(state, shelves) {
    /** @type {Entry | undefined} */
    let chosen;
    const grids = shelves.map(({ title, entries, empty, extra }, index) => {
      const slots = entries.map((entry) => {
        const name = `${index} ${entry.item.id}`;
        if (name === this.#chosen) chosen = entry;
        const onclick = () => {
          this.#chosen = name;
          this.#changed();
        };
        return itemSlot(state, entry.item, { chosen: name === this.#chosen, onclick, price: entry.price });
      });
      return el(
        "section",
        {},
        el("h3", {}, title, extra),
        slots.length ? el("div", { class: "slots" }, ...slots) : el("p", { class: "aside" }, empty),
      );
    });
    show(
      this.#box,
      el("div", { class: "shelves" }, ...grids),
      el("div", { class: "detail" }, ...this.#card(state, chosen)),
    );
  }

  /**
   * @param {State} state
   * @param {Entry | undefined} entry
   */
  #card(state, entry) {
    if (!entry) return [el("p", { class: "aside" }, gettext("Choose an item to see its card."))];
    const { item, offers, note } = entry;
    const buttons = offers.map((it, index) => {
      const offer = index ? it : { ...it, key: "I", tone: "primary" };
      return offerButton(offer, () => this.#take(offer));
    });
    return [
      img(`items/${item.picture}`, "", "portrait"),
      itemCard(state, item, offers[0]?.hindrance),
      note && el("p", { class: "aside" }, note),
      el("div", { class: "choices" }, ...buttons),
    ];
  }
}

/** @param {number} gold */
export function purse(gold) {
  return el("span", { class: "purse" }, img("icons/gold", gettext("Gold")), String(gold));
}
