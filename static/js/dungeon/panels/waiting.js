// What the hero won while its backpack was full.
import { byId, el, show } from "../../shared/dom.js";
import { gettext, phrase } from "../../shared/i18n.js";
import { BACKPACK_SIZE } from "../state.js";
import { offerButton } from "./actions.js";

/** @import { Offer } from "../offers.js" */
/** @import { You } from "protocol/dungeon" */

/**
 * @param {You} you
 * @returns {Offer[]}
 */
export function claimOffers({ waiting, backpack }) {
  return waiting.map((item, index) => ({
    label: gettext("Claim %(item)s", { item: phrase(item.name, item.slug) }),
    command: { type: "claim", item: item.id },
    key: index ? undefined : "U",
    picture: `items/${item.picture}`,
    tone: "primary",
    hindrance: backpack.length >= BACKPACK_SIZE ? gettext("Make room in your backpack first") : undefined,
  }));
}

/**
 * @param {You} you
 * @param {(offer: Offer) => void} take
 */
export function showWaiting(you, take) {
  const buttons = claimOffers(you).map((it) =>
    el(
      "li",
      {},
      offerButton(it, () => take(it), { roomy: true }),
    ),
  );
  show(byId("waiting", HTMLElement), ...buttons);
}
