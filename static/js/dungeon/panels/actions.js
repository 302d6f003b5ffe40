import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { GUARD_MS } from "../../shared/last-press.js";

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
   * @param {Set<string>} sent commands that await their answer, as JSON
   * @param {string} otherwise what to say when there are none
   */
  show(offers, sent, otherwise) {
    const before = this.#places;
    // A button that takes another's place waits a moment, since the click may be for the old one.
    this.#places = offers.map(({ command }, index) => {
      const [key, old] = [JSON.stringify(command), before[index]];
      return old?.key === key ? old : { key, since: old ? performance.now() : -Infinity };
    });
    const buttons = offers.map((offer, index) => {
      const { key, since } = this.#places[index];
      return offerButton(offer, () => performance.now() - since > GUARD_MS && this.#take(offer), {
        roomy: true,
        busy: sent.has(key),
      });
    });
    const idle = offers.every(({ command }) => command.type === "descend");
    show(this.#bar, idle && el("p", { class: "aside" }, otherwise), ...buttons);
  }
}

/**
 * @param {Offer} offer
 * @param {() => void} onclick
 * @param {{roomy?: boolean, busy?: boolean}} [how] roomy is with a second line
 */
export function offerButton(offer, onclick, { roomy = false, busy = false } = {}) {
  const { label, key, picture, note, tone, hindrance, compact, badge, command } = offer;
  const small = hindrance ?? note;
  const attributes = {
    class: [compact && "compact", !hindrance && tone].filter(Boolean).join(" "),
    title: [label, small].filter(Boolean).join(". "),
    // Not `disabled`, so that pressing it can say why.
    "aria-disabled": hindrance && true,
    "aria-busy": busy,
    "aria-label": compact ? label : undefined,
    "aria-keyshortcuts": key,
    "data-key": command.type,
    onclick,
  };
  return el(
    "button",
    attributes,
    picture && img(picture),
    compact ? badge && el("b", {}, badge) : el("span", {}, label, roomy && small && el("small", {}, small)),
    key && el("kbd", { "aria-hidden": true }, key),
  );
}
