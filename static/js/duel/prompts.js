// What the line in the middle of the table says: the next step, a forecast, or how things stand.
import { gettext, phrased } from "../shared/i18n.js";
import { reachesNeighbours } from "./choice.js";
import { activePlayer, creatureOf, heroOf, isOwnTurn, seats } from "./state.js";
import { called, nameOf, refusal, verdict } from "./words.js";

/** @import { Choice } from "./choice.js" */
/** @import { Effect, Legal, Option as Terms } from "protocol/duel" */
/** @import { Outcome, State } from "./state.js" */

/** The line has room for so many sentences of a forecast. */
const MOST_TOLD = 4;

/**
 * Empty if nobody at the table would be touched.
 * @param {State} state
 * @param {Outcome} outcome
 * @param {number} [most] with more sentences than this, it tells only of the heroes
 */
export function forecast(state, outcome, most = Infinity) {
  const told = Object.entries(outcome).flatMap(([id, it]) =>
    fateOf(state, id, it).map((text) => ({ id, text })),
  );
  const sentences = told.filter(({ id }) => told.length <= most || heroOf(state, id)).map(({ text }) => text);
  if (told.length > most) sentences.push(gettext("The marks show what happens to each creature."));
  if (Object.values(outcome).some(({ chance }) => chance))
    sentences.push(sentences.length ? gettext("Chance decides the rest.") : gettext("Chance decides."));
  return sentences.join(" ");
}

/**
 * @param {State} state
 * @param {string} id
 * @param {Effect} effect
 * @returns {string[]}
 */
function fateOf(state, id, { change, health, poisoned, attack, frozen, fate }) {
  const values = { name: nameOf(state, id), amount: Math.abs(change), health, attack };
  if (fate === "bounced") return [gettext("%(name)s returns to hand.", values)];
  if (!health)
    return [heroOf(state, id) ? gettext("%(name)s falls!", values) : gettext("%(name)s dies.", values)];
  if (fate === "stolen") return [gettext("%(name)s changes sides.", values)];
  if (fate === "transformed") return [gettext("%(name)s is transformed.", values)];
  const reshaped = attack !== undefined && attack !== creatureOf(state, id)?.attack;
  const drops = !reshaped && change < 0;
  return [
    reshaped && gettext("%(name)s becomes %(attack)s/%(health)s.", values),
    !reshaped && change > 0 && gettext("%(name)s gains %(amount)s.", values),
    drops && poisoned && gettext("%(name)s drops to %(health)s, poisoned.", values),
    drops && !poisoned && gettext("%(name)s drops to %(health)s.", values),
    !drops && poisoned && gettext("%(name)s is poisoned.", values),
    frozen && gettext("%(name)s is frozen.", values),
  ].filter((it) => typeof it === "string");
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
  if (creature?.frozen) return gettext("It is frozen, and cannot attack this turn.");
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
    summon: reachesNeighbours(choice.card)
      ? gettext("Choose a place for %(name)s. It affects its neighbours.", card)
      : gettext("Choose a place for %(name)s in your row.", card),
    release: gettext("Press the table to cast %(name)s.", card),
    cast: gettext("Choose a target for %(name)s.", card),
    attack: gettext("Choose whom %(name)s attacks.", card),
  };
  const aimed = outcome && choice.pointed;
  const expected = outcome && forecast(state, outcome, kind === "summon" ? MOST_TOLD / 2 : MOST_TOLD);
  // A forecast leaves out what an effect makes or draws.
  const otherwise = card.effects?.length ? asking[kind] : gettext("That would change nothing.");
  return [
    aimed && means === "touch" && gettext("Tap again to confirm."),
    aimed && (expected || otherwise),
    // The button on the table says how to cast, which leaves room for the forecast.
    !aimed && !(kind === "release" && expected) && asking[kind],
    !aimed && (kind === "release" || !choice.reserve) && expected,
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
  if (state.phase === "draft") return gettext("The players are drafting their decks.");
  if (!state.turn) return gettext("The players may swap their opening cards.");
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
