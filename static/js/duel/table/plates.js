// What stands beside a hero: name, mana, reserve, deck, and the backs of a hidden hand.
import { img } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { stat } from "../card.js";
import { called } from "../words.js";

/** @import { Player } from "protocol/duel" */

const MOST_DRAWN = 10;
const LOW_DECK = 5;

/**
 * @param {Player} player
 * @param {string} seat
 * @param {boolean} warns whether a deck that runs low is marked
 */
export function particulars(player, seat, warns) {
  const low = warns && player.deck_size <= LOW_DECK;
  const crystals = Array.from({ length: Math.min(MOST_DRAWN, player.max_mana) }, (_, index) =>
    img("duel/cost", "", index < player.mana ? undefined : "spent"),
  );
  const left = low
    ? gettext("The deck is running out. Cards left: %(deck_size)s", player)
    : gettext("Cards in the deck: %(deck_size)s", player);
  const deck = player.deck_size ? left : gettext("The deck is empty, and each draw hurts more.");
  return [
    el(
      "p",
      { class: "name" },
      el("bdi", {}, called(player).name),
      player.rating !== null && el("small", { title: gettext("Rating") }, String(player.rating)),
    ),
    el(
      "p",
      { class: "means" },
      gauge(
        deck,
        { id: `${seat}-deck`, class: low ? "gauge low" : "gauge" },
        img("duel/deck"),
        el("b", {}, String(player.deck_size)),
      ),
      player.reserve > 0 &&
        gauge(
          gettext("Reserve: %(reserve)s extra mana, to spend once", player),
          { "data-key": "reserve" },
          stat("reserve", player.reserve),
        ),
      gauge(
        gettext("Mana: %(mana)s of %(max_mana)s", player),
        { class: "gauge mana" },
        img("duel/cost"),
        el("b", {}, `${player.mana}/${player.max_mana}`),
        el("span", { class: "crystals" }, ...crystals),
      ),
    ),
  ];
}

/** @param {Player} player */
export function backs(player) {
  const cards = Array.from({ length: Math.min(MOST_DRAWN, player.hand_size) }, () => img("duel/back"));
  const count = el("b", { class: "count" }, String(player.hand_size));
  return [gauge(gettext("Cards in hand: %(hand_size)s", player), {}, el("span", {}, ...cards), count)];
}

/**
 * @param {string} label
 * @param {Record<string, string>} attributes
 * @param {HTMLElement[]} parts
 */
function gauge(label, attributes, ...parts) {
  return el(
    "span",
    { class: "gauge", role: "img", "aria-label": label, title: label, ...attributes },
    ...parts,
  );
}
