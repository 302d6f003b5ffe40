import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext, phrase } from "../../shared/i18n.js";
import { SPELL_KEYS, lacksLevel, offersFor } from "../offers.js";
import { BACKPACK_SIZE } from "../state.js";
import { itemFacts } from "../words.js";
import { offerButton } from "./actions.js";

/** @import { Offer } from "../offers.js" */
/** @import { Item, You } from "protocol/dungeon" */
/** @import { State, Tile } from "../state.js" */

/** The backpack, weapon and spell book, and what can be done with the chosen item. */
export class Backpack {
  /** @type {Offer[]} */
  offers = [];
  /** @type {string | undefined} */
  #chosen;
  #take;
  #changed;

  /**
   * @param {(offer: Offer) => void} take
   * @param {() => void} changed
   */
  constructor(take, changed) {
    this.#take = take;
    this.#changed = changed;
  }

  /** @param {Item | undefined} item */
  choose(item) {
    this.#chosen = item?.id;
    this.#changed();
  }

  /**
   * @param {State} state
   * @param {You} you
   * @param {Tile} tile
   */
  show(state, you, tile) {
    const slots = Array.from({ length: BACKPACK_SIZE }, (_, index) =>
      this.#slot(you, you.backpack[index], String((index + 1) % 10)),
    );
    const spells = you.spells.map((spell, index) => this.#slot(you, spell, SPELL_KEYS[index]));
    show(byId("backpack", HTMLElement), ...slots);
    show(
      byId("weapon", HTMLElement),
      you.weapon ? this.#slot(you, you.weapon) : aside(gettext("Bare hands")),
    );
    show(byId("spells", HTMLElement), ...(spells.length ? spells : [aside(gettext("None yet"))]));

    const item = [...you.backpack, ...you.spells, you.weapon].find((it) => it && it.id === this.#chosen);
    this.offers = item ? offersFor(state, tile, item) : [];
    const detail = byId("detail", HTMLElement);
    if (!item) {
      show(
        detail,
        aside(
          you.backpack.length
            ? gettext("Choose an item to use, drop or give it.")
            : gettext("What you find in chests goes here."),
        ),
      );
      return;
    }
    const hindrance = this.offers[0]?.hindrance;
    show(
      detail,
      el(
        "p",
        {},
        el("strong", {}, phrase(item.name)),
        el("span", { class: "aside" }, itemFacts(item)),
        hindrance && el("span", { class: "aside hindrance" }, hindrance),
      ),
      el(
        "div",
        { class: "choices" },
        ...this.offers.map((offer) => offerButton(offer, () => this.#take(offer))),
      ),
    );
  }

  /**
   * @param {You} you
   * @param {Item | undefined} item
   * @param {string} [key]
   */
  #slot(you, item, key) {
    if (!item) return el("div", { class: "slot" });
    const onclick = () => {
      this.choose(item);
      // On a short screen the buttons would be out of sight.
      requestAnimationFrame(() => byId("detail", HTMLElement).scrollIntoView({ block: "nearest" }));
    };
    return el(
      "button",
      { class: "slot", "aria-pressed": item.id === this.#chosen, onclick },
      img(`items/${item.picture}`, phrase(item.name)),
      key && el("kbd", { "aria-hidden": true }, key),
      lacksLevel(you, item) && el("span", { class: "needs" }, gettext("Lv %(level)s", item)),
    );
  }
}

/** @param {string} text */
function aside(text) {
  return el("p", { class: "aside" }, text);
}
