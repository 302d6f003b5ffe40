import { gettext, listed, ngettext, phrase } from "../../shared/i18n.js";
import { faultWords } from "../deck-faults.js";
import { familiesOf } from "../decks.js";
import { familyName } from "../families.js";
import { counted } from "./lists.js";

/** @import { Deck, ListedCard } from "protocol/duel" */
/** @import { Cards, Hindrance, Limits } from "./lists.js" */

/** Also for a retired card. @param {string} slug @param {Deck} deck @param {Cards} cards */
export function nameOf(slug, deck, cards) {
  const name = cards.get(slug)?.name ?? deck.faults.find((it) => it.card === slug)?.name;
  return name ? phrase(name) : slug;
}

/** "Rat ×2 and Bat". @param {string[]} list @param {Deck} deck @param {Cards} cards */
export function namesOf(list, deck, cards) {
  const names = [...counted(list)].map(
    ([it, count]) => nameOf(it, deck, cards) + (count > 1 ? `\u00a0×${count}` : ""),
  );
  return listed(names);
}

/**
 * Why a deck cannot be played. The server's faults may predate the last edits, so size and families are
 * worked out here, and a fault of a card that has been taken out is dropped.
 * @param {Deck} deck
 * @param {Cards} cards
 * @param {Limits} limits
 */
export function faultsOf(deck, cards, limits) {
  const faults = deck.faults.filter((it) => deck.cards.includes(it.card));
  const whole = { card: "", name: "" };
  if (familiesOf(deck.cards, cards).length > limits.families) faults.push({ code: "families", ...whole });
  if (deck.cards.length !== limits.size) faults.push({ code: "size", ...whole });
  return faults.map((it) => ({ ...it, words: faultWords(it, cards, deck.cards.length) }));
}

/**
 * @param {Hindrance} hindrance
 * @param {ListedCard} card
 * @param {string[]} list
 * @param {Cards} cards
 */
export function hindranceWords(hindrance, card, list, cards) {
  switch (hindrance) {
    case "not_owned":
    case "copies":
      return faultWords({ code: hindrance, card: card.id }, cards);
    case "families":
      return gettext("A deck may hold only two families. This one has %(families)s.", {
        families: listed(familiesOf(list, cards).map((it) => familyName(it))),
      });
    case "full":
      return gettext("The deck is full. Take a card out first.");
  }
}

/** The ways to earn a card. @param {ListedCard} card */
export function earningWords({ hunt, prize_of }) {
  const ways = [];
  if (hunt) {
    const values = { ...hunt, places: hunt.places.join(", ") };
    ways.push(
      gettext("Kill this enemy: %(monster)s (%(places)s). Kills so far: %(kills)s of %(needed)s.", values),
    );
  }
  if (prize_of) ways.push(gettext("Beat this opponent on the ladder: %(name)s.", { name: phrase(prize_of) }));
  return [...ways, gettext("Play duels. Any card can be earned that way.")];
}

/** The most specific way, in a few words. @param {ListedCard} card */
export function earningHint({ hunt, prize_of }) {
  if (hunt) return gettext("Kills: %(kills)s of %(needed)s", hunt);
  return prize_of ? gettext("Ladder prize") : gettext("Earned in duels");
}

/** @param {number} count */
export function lackingWords(count) {
  return ngettext(
    "This code has %(count)s card that this site lacks. It is left out.",
    "This code has %(count)s cards that this site lacks. They are left out.",
    count,
  );
}
