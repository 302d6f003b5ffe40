// What the line in the middle of the table says: the next step, a forecast, or how things stand.
import { gettext, phrased } from "../shared/i18n.js";
import { activePlayer, heroOf, isOwnTurn, seats } from "./state.js";
import { called, nameOf, refusal, verdict } from "./words.js";

/** @import { Choice } from "./choice.js" */
/** @import { Legal, Option as Terms } from "protocol/duel" */
/** @import { Outcome, State } from "./state.js" */

/**
 * @param {State} state
 * @param {Outcome} outcome
 */
export function forecast(state, outcome) {
  const sentences = Object.entries(outcome).map(([id, { change, health, poisoned }]) => {
    const values = { name: nameOf(state, id), amount: Math.abs(change), health };
    if (change > 0) return gettext("%(name)s gains %(amount)s.", values);
    if (!health && heroOf(state, id)) return gettext("%(name)s falls!", values);
    if (!health) return gettext("%(name)s dies.", values);
    return poisoned
      ? gettext("%(name)s drops to %(health)s, poisoned.", values)
      : gettext("%(name)s drops to %(health)s.", values);
  });
  return sentences.join(" ") || gettext("That would change nothing.");
}

/**
 * Why a card in the hand, or one's own creature, cannot move. Empty if it can.
 * @param {State} state
 * @param {string} id
 */
export function hindrance(state, id) {
  const { near } = seats(state);
  const card = near.hand?.find((it) => it.id === id);
  const creature = near.board.find((it) => it.id === id);
  if (state.you === null || !(card || creature)) return "";
  if (!state.legal) return refusal({ code: state.result ? "match_over" : "not_your_turn" });
  const code = state.legal.cards[id]?.hindrance;
  if (card) return code ? refusal({ code, mana: card.cost }) : "";
  if (id in state.legal.attacks) return "";
  return creature?.attack ? refusal({ code: "not_ready" }) : gettext("It has no attack.");
}

/** @param {number} reserve */
export function reserveWarning(reserve) {
  return reserve ? gettext("It takes %(reserve)s from your reserve, which never refills.", { reserve }) : "";
}

/**
 * Empty while the player's deck has a card.
 * @param {State} state
 */
export function fatigueWarning(state) {
  const { deck_size: cards, fatigue } = seats(state).near;
  return cards ? "" : gettext("Your deck is empty: a draw costs %(amount)s health.", { amount: fatigue + 1 });
}

/**
 * What is left to do without spending the reserve.
 * @param {Legal} legal
 */
export function chances({ cards, attacks, draw }) {
  const free = (/** @type {Terms} */ terms) => !terms.hindrance && !terms.reserve;
  return { play: Object.values(cards).some(free), attack: Object.keys(attacks).length > 0, draw: free(draw) };
}

/**
 * @param {State} state
 * @param {Choice} choice
 * @param {string} means "mouse", "touch" or "keys"
 */
export function nextStep(state, choice, means) {
  const { kind, outcome } = choice;
  const card = phrased(choice.card);
  const asking = {
    summon: gettext("Choose a place for %(name)s in your row.", card),
    cast: gettext("Choose a target for %(name)s.", card),
    attack: gettext("Choose whom %(name)s attacks.", card),
  };
  const aimed = outcome && kind !== "summon";
  return [
    aimed && means === "touch" && gettext("Tap again to confirm."),
    aimed ? forecast(state, outcome) : asking[kind],
    reserveWarning(choice.reserve),
    means === "keys" && gettext("← → choose, Enter confirms, Esc cancels."),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {State} state */
export function situation(state) {
  if (state.result) return verdict(state, state.result).join(". ");
  if (state.paused) return gettext("The clock stands until a player is back.");
  if (!isOwnTurn(state)) return gettext("It is %(name)s’s turn.", called(activePlayer(state)));
  const left = state.legal && chances(state.legal);
  if (!left || left.play || left.attack) return gettext("Your turn.");
  if (left.draw && seats(state).near.deck_size)
    return gettext("Draw a card with your spare mana, or end your turn.");
  if (Object.values(state.legal?.cards ?? {}).some((terms) => !terms.hindrance))
    return gettext("Only your reserve could pay for more. Spend it, or end your turn.");
  return left.draw
    ? gettext("Your deck is empty, and drawing would hurt. End your turn.")
    : gettext("Nothing is left to do. End your turn.");
}
