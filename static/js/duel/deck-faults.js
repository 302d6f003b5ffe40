// Why a deck cannot be played, in words.
import { gettext, ngettext, phrase } from "../shared/i18n.js";

/** @import { DeckFault, Face } from "protocol/duel" */

const DECK_SIZE = 30;

/**
 * @param {Omit<DeckFault, "name"> & {name?: string}} fault
 * @param {Map<string, Pick<Face, "name" | "rarity">>} [cards] by slug. A card of no known name is called by its slug
 * @param {number} [size] how many cards the deck has, if that is known
 */
export function faultWords({ code, card, name = "" }, cards = new Map(), size = undefined) {
  const face = cards.get(card);
  const values = { name: face || name ? phrase(face?.name ?? name) : card, size: DECK_SIZE };
  switch (code) {
    case "size":
      return size === undefined
        ? gettext("A deck needs exactly %(size)s cards.", values)
        : ngettext(
            "It has %(count)s card, and needs exactly %(size)s.",
            "It has %(count)s cards, and needs exactly %(size)s.",
            size,
            values,
          );
    case "unavailable":
      return gettext("The card “%(name)s” is no longer in the game.", values);
    case "not_owned":
      return gettext("You have not earned the card “%(name)s” yet.", values);
    case "copies":
      return face?.rarity === "legendary"
        ? gettext("“%(name)s” is legendary, so a deck may hold only one.", values)
        : gettext("A deck may hold only two of “%(name)s”.", values);
    case "families":
      return gettext("A deck may hold only two families, besides neutral cards.");
  }
}
