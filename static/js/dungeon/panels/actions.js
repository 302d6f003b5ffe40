import { img } from "../../shared/art.js";
import { GUARD_MS } from "../../shared/curtain.js";
import { byId, el, show } from "../../shared/dom.js";

/** @import { Offer } from "../offers.js" */

/** The row of buttons under the map. */
export class ActionBar {
  #bar = byId("actions", HTMLElement);
  /** @type {{key: string, since: number}[]} */
  #places = [];
  #take;

  /** @param {(offer: Offer) => void} take */
  constructor(take) {
    this.#take = take;
  }

  /**
   * @param {Offer[]} offers
   * @param {string} otherwise what to say when there are none
   */
  show(offers, otherwise) {
    const before = this.#places;
    // A button that takes another's place waits a moment, since the click may be for the old one.
    this.#places = offers.map(({ command }, index) => {
      const [key, old] = [JSON.stringify(command), before[index]];
      return old?.key === key ? old : { key, since: old ? performance.now() : -Infinity };
    });
    const buttons = offers.map((offer, index) => {
      const since = this.#places[index].since;
      return offerButton(offer, () => performance.now() - since > GUARD_MS && this.#take(offer), true);
    });
    show(this.#bar, ...(buttons.length ? buttons : [el("p", { class: "aside" }, otherwise)]));
  }
}

/**
 * @param {Offer} offer
 * @param {() => void} onclick
 * @param {boolean} [roomy] whether there is room for a second line
 */
export function offerButton({ label, key, picture, note, tone, hindrance, command }, onclick, roomy = false) {
  const small = roomy && (hindrance ?? note);
  const attributes = {
    class: hindrance ? undefined : tone,
    title: hindrance,
    // Not `disabled`, so that pressing it can say why.
    "aria-disabled": hindrance && true,
    "aria-keyshortcuts": key,
    "data-key": command.type,
    onclick,
  };
  return el(
    "button",
    attributes,
    picture && img(picture),
    el("span", {}, label, small && el("small", {}, small)),
    key && el("kbd", { "aria-hidden": true }, key),
  );
}
