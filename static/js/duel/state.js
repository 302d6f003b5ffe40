// A match as docs/protocol.md describes it, and how an event changes the shown state.

/** @import { Card, Creature, Effect, Events, Match, Played, Player } from "protocol/duel" */
/** @import { Variants } from "../shared/connection.js" */
/**
 * @typedef {object} BetweenStates
 * @property {Card} [fallen] the creature that died last, as it is printed
 * @property {boolean} [waking] a turn has begun, and who is ready is not known yet
 */
/** @typedef {Record<string, Effect>} Outcome */
/** @typedef {Match & BetweenStates} State */
/** @typedef {Variants<Events["events"][number]>} GameEvent */

/**
 * The player at the bottom of the table, and the one at the top.
 * @param {State} state
 */
export function seats({ players, you }) {
  return { near: players[you ?? 0], far: players[1 - (you ?? 0)] };
}

/** @param {State} state */
export function activePlayer({ players, turn }) {
  return players[(turn + 1) % 2];
}

/** @param {State} state */
export function isOwnTurn(state) {
  return !state.result && state.you !== null && activePlayer(state) === state.players[state.you];
}

/**
 * @param {State} state
 * @param {string} id
 */
export function heroOf(state, id) {
  return state.players.find((player) => player.id === id);
}

/**
 * @param {State} state
 * @param {string} id
 */
export function creatureOf(state, id) {
  return state.players.flatMap(({ board }) => board).find((it) => it.id === id);
}

/**
 * @param {State} state
 * @param {string} id
 */
export function heldOf(state, id) {
  return state.players.flatMap(({ hand }) => hand ?? []).find((it) => it.id === id);
}

/**
 * @param {Creature} creature
 * @returns {Card}
 */
export function printed(creature) {
  return { ...creature, health: creature.max_health };
}

/**
 * Copy into the shown state what an event says. The server's next state replaces it.
 * @param {State} state
 * @param {GameEvent} event
 */
export function apply(state, event) {
  const player = state.players[event.player ?? -1];
  const creature = creatureOf(state, event.id ?? event.attacker ?? "");
  switch (event.kind) {
    case "turn_started":
      Object.assign(state, { turn: event.turn, active: player.name, waking: true });
      player.mana = player.max_mana = event.mana;
      break;
    case "turn_ended":
      Object.assign(state, { legal: null, waking: true });
      for (const it of player.board) it.attacks = 0;
      break;
    case "drew":
      player.deck_size--;
      player.hand_size++;
      break;
    case "received":
      player.hand?.push(event.card);
      break;
    case "card_lost":
      if (!event.id) player.deck_size--;
      break;
    case "played":
      play(player, event);
      break;
    case "attacked":
      if (creature) creature.attacks--;
      break;
    case "hurt":
    case "healed":
      Object.assign(heroOf(state, event.on) ?? creatureOf(state, event.on) ?? {}, { health: event.health });
      break;
    case "revealed":
      if (creature) creature.hidden = false;
      break;
    case "poisoned":
      if (creature) creature.poisoned = true;
      break;
    case "died":
      state.fallen = creature && printed(creature);
      player.board = player.board.filter((it) => it !== creature);
      break;
    case "reborn":
      player.hand_size++;
      if (state.fallen) player.hand?.push(state.fallen);
      break;
    case "ended":
      state.legal = null;
  }
}

/**
 * @param {Player} player
 * @param {Played} event
 */
function play(player, { card, reserve, position = 0 }) {
  player.hand &&= player.hand.filter(({ id }) => id !== card.id);
  player.hand_size--;
  player.mana -= card.cost - reserve;
  player.reserve -= reserve;
  if (card.type === "spell") return;
  const fresh = { attacks: 0, hidden: card.abilities.includes("stealth"), poisoned: false };
  player.board.splice(position, 0, { ...card, ...fresh, max_health: card.health });
}
