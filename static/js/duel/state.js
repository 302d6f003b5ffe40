// A match as docs/protocol.md describes it, and how an event changes the picture of it.

/** @import { Face } from "./card.js" */
/** @typedef {Face & {id: string}} Card */
/** @typedef {Card & {max_health: number, attacks: number, hidden: boolean, poisoned: boolean}} Creature */
/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {string} picture
 * @property {number | null} rating
 * @property {number | null} rating_change
 * @property {"easy" | "hard" | null} computer
 * @property {number} health
 * @property {number} max_health
 * @property {number} mana
 * @property {number} max_mana
 * @property {number} reserve
 * @property {number} fatigue
 * @property {number} deck_size
 * @property {number} hand_size
 * @property {Creature[]} board
 * @property {Card[]} [hand]
 * @property {number | null} away
 * @property {"asked" | "gone" | null} rematch
 */
/** @typedef {Record<string, {change: number, health: number, poisoned: boolean}>} Outcome */
/** @typedef {{hindrance: string | null, reserve: number}} Terms */
/**
 * @typedef {object} Legal
 * @property {Record<string, Terms & {targets: Record<string, Outcome> | null}>} cards
 * @property {Record<string, Record<string, Outcome>>} attacks
 * @property {Terms} draw
 */
/** @typedef {{winner: number | null, reason: string}} Result */
/**
 * @typedef {object} State
 * @property {string} match
 * @property {number} turn
 * @property {boolean} rated
 * @property {boolean} [wager]
 * @property {string | null} [next_match]
 * @property {string} active
 * @property {number | null} you
 * @property {number} seconds_left
 * @property {boolean} paused
 * @property {{turn_seconds: number, draw_cost: number, board_size: number, hand_size: number}} settings
 * @property {Player[]} players
 * @property {Legal | null} legal
 * @property {Result | null} result
 * @property {Card} [fallen] between states: the creature that died last, as it is printed
 * @property {boolean} [waking] between states: a turn has begun, and who is ready is not known yet
 */
/** @typedef {{kind: string, [field: string]: any}} GameEvent */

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
 * Copy into the picture what an event says. The next state from the server has the last word.
 * @param {State} state
 * @param {GameEvent} event
 */
export function apply(state, event) {
  const player = state.players[event.player];
  const creature = creatureOf(state, event.id ?? event.attacker);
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
 * @param {GameEvent} event
 */
function play(player, { card, reserve, position }) {
  player.hand &&= player.hand.filter(({ id }) => id !== card.id);
  player.hand_size--;
  player.mana -= card.cost - reserve;
  player.reserve -= reserve;
  if (card.type === "spell") return;
  const fresh = { attacks: 0, hidden: card.abilities.includes("stealth"), poisoned: false };
  player.board.splice(position, 0, { ...card, ...fresh, max_health: card.health });
}
