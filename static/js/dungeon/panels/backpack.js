import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { GEAR_SLOTS, slotName } from "../gear.js";
import { SPELL_KEYS } from "../offers.js";
import { BACKPACK_SIZE } from "../state.js";
import { offerButton } from "./actions.js";
import { itemCard, itemSlot } from "./items.js";
import { isStale } from "./stale.js";

/** @import { Offer } from "../offers.js" */
/** @import { Item, You } from "protocol/dungeon" */
/** @import { State, Tile } from "../state.js" */

/** The backpack, gear and spell book, and what can be done with the chosen item. */
export class Backpack {
  /** @type {Offer[]} */
  offers = [];
  /** @type {string | undefined} */
  #chosen;
  #take;
  #changed;
  #offersFor;

  /**
   * @param {(offer: Offer) => void} take
   * @param {() => void} changed
   * @param {(state: State, tile: Tile, item: Item) => Offer[]} offersFor
   */
  constructor(take, changed, offersFor) {
    this.#offersFor = offersFor;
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
    const shown = [you.backpack, you.spells, GEAR_SLOTS.map((slot) => you[slot]), you.level, this.#chosen];
    if (isStale(byId("backpack", HTMLElement), [state.map.rules, shown])) this.#showSlots(state, you);

    const held = [...you.backpack, ...you.spells, ...GEAR_SLOTS.map((slot) => you[slot])];
    const item = held.find((it) => it && it.id === this.#chosen);
    this.offers = item ? this.#offersFor(state, tile, item) : [];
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
    show(
      detail,
      itemCard(state, item, this.offers[0]?.hindrance),
      el(
        "div",
        { class: "choices" },
        ...this.offers.map((offer) => offerButton(offer, () => this.#take(offer))),
      ),
    );
  }

  /**
   * @param {State} state
   * @param {You} you
   */
  #showSlots(state, you) {
    const slots = Array.from({ length: BACKPACK_SIZE }, (_, index) =>
      this.#slot(state, you.backpack[index], String((index + 1) % 10)),
    );
    const spells = you.spells.map((spell, index) => this.#slot(state, spell, SPELL_KEYS[index]));
    show(byId("backpack", HTMLElement), ...slots);
    for (const slot of GEAR_SLOTS) {
      const [box, worn] = [byId(slot, HTMLElement), you[slot]];
      const nothing = state.adventure
        ? el("div", { class: "slot" }, img(`icons/${slot}`, slotName(slot)))
        : aside(gettext("Bare hands"));
      show(box, worn ? this.#slot(state, worn) : nothing);
      box.parentElement?.toggleAttribute("hidden", !worn && !state.adventure && slot !== "weapon");
    }
    show(byId("spells", HTMLElement), ...(spells.length ? spells : [aside(gettext("None yet"))]));
  }

  /**
   * @param {State} state
   * @param {Item | undefined} item
   * @param {string} [key]
   */
  #slot(state, item, key) {
    if (!item) return el("div", { class: "slot" });
    const onclick = () => {
      this.choose(item);
      // On a short screen the buttons would be out of sight.
      requestAnimationFrame(() => byId("detail", HTMLElement).scrollIntoView({ block: "nearest" }));
    };
    return itemSlot(state, item, { chosen: item.id === this.#chosen, onclick, key });
  }
}

/** @param {string} text */
function aside(text) {
  return el("p", { class: "aside" }, text);
}
