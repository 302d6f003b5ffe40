import { img } from "../../../shared/art.js";
import { byId, el, show } from "../../../shared/dom.js";
import { gettext, phrase } from "../../../shared/i18n.js";
import { itemName } from "../../gear.js";

/** @import { GameEvent } from "../../state.js" */

const SHOWN_MS = 4000;
const AFTER_A_BOSS_MS = 10000;
const JUST_NOW_MS = 1000;
const MOST = 5;

/** What the hero has just gained, at the side of the map. */
export class Spoils {
  /** @type {{picture: string, text: string, rarity?: string, until: number}[]} */
  #gains = [];

  /**
   * @param {GameEvent} event
   * @param {number | undefined} slot
   */
  hear(event, slot) {
    if (event.kind === "handed_in") this.lose(`items/${event.item.picture}`, itemName(event.item));
    else if (event.kind === "paid" && event.gold < 0)
      this.add("icons/gold", gettext("−%(gold)s gold", { gold: -event.gold }), "lost");
    else if (event.kind === "paid") this.add("icons/gold", gettext("+%(gold)s gold", event));
    else if (event.kind === "key_found") this.add("icons/key", phrase(event.name));
    else if (event.kind === "received" || (event.kind === "picked_up" && event.slot === slot))
      this.add(`items/${event.item.picture}`, itemName(event.item), event.item.rarity);
  }

  /** Leave a boss's reward up until the fanfare is over, and a while more. */
  linger() {
    for (const gain of this.#gains) gain.until = performance.now() + AFTER_A_BOSS_MS;
  }

  /** @param {boolean} held while the player reads something else, what has just come stays */
  show(held) {
    const fresh = performance.now() + SHOWN_MS;
    for (const gain of this.#gains) if (held && gain.until > fresh - JUST_NOW_MS) gain.until = fresh;
    this.#gains = this.#gains.filter(({ until }) => performance.now() < until).slice(-MOST);
    const rows = this.#gains.map(({ picture, text, rarity }) =>
      el("li", { "data-rarity": rarity }, img(picture), el("b", {}, text)),
    );
    show(byId("spoils", HTMLElement), ...rows);
  }

  /**
   * @param {string} picture
   * @param {string} text
   */
  lose(picture, text) {
    this.add(picture, `− ${text}`, "lost");
  }

  /**
   * @param {string} picture
   * @param {string} text
   * @param {string} [rarity] or "lost", or "step"
   */
  add(picture, text, rarity) {
    this.#gains.push({ picture, text, rarity, until: performance.now() + SHOWN_MS });
  }
}
