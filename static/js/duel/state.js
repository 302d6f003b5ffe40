// A match as docs/protocol.md describes it, and how an event changes the shown state.

/** @import { Card, CardEffect, Creature, Effect, Events, Match, Played, Player } from "protocol/duel" */
/** @import { Variants } from "../shared/connection.js" */
/**
 * @typedef {object} BetweenStates
 * @property {Card} [fallen] the creature that died last, as it is printed
 * @property {boolean} [waking] a turn has begun, and who is ready is not known yet
 * @property {CardEffect} [resolving] the effect that the present events come from
 * @property {number} [chained] how many effects this move has resolved
 * @property {"drew" | "given" | "bounced"} [arrival] how the next `received` card came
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
  return state.you !== null && isActive(state, state.players[state.you]);
}

/**
 * Whether it is this player's turn. It is nobody's before the first turn, or once there is a result.
 * @param {State} state
 * @param {Player} player
 */
export function isActive(state, player) {
  return !state.result && state.turn > 0 && activePlayer(state) === player;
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
 * The card with its own attack and health. Replays of release 0.1.0 lack `printed`.
 * @param {Creature} creature
 * @returns {Card}
 */
export function printed(creature) {
  const [attack, health] = creature.printed ?? [creature.attack, creature.max_health];
  return { ...creature, attack, health };
}

/**
 * What "for each" comes to just now.
 * @param {State} state
 * @param {Player} owner
 * @param {string} id of the card that has the effect
 * @param {CardEffect["per"]} per
 */
export function countFor({ players }, owner, id, per) {
  if (!per) return 1;
  return {
    friend: owner.board.filter((it) => it.id !== id).length,
    enemy_creature: players[1 - players.indexOf(owner)].board.length,
    death: owner.deaths ?? 0,
    spell: owner.spells ?? 0,
  }[per];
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
      Object.assign(state, { turn: event.turn, active: player.name, phase: "play" });
      Object.assign(state, { waking: true, resolving: undefined });
      player.mana = player.max_mana = event.mana;
      break;
    case "turn_ended":
      Object.assign(state, { legal: null, waking: true });
      for (const it of player.board) it.attacks = 0;
      break;
    case "drew":
      // A drafted deck is dealt from before any state has counted it.
      player.deck_size = Math.max(0, player.deck_size - 1);
      player.hand_size++;
      state.arrival = event.kind;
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
    case "healed": {
      const hero = heroOf(state, event.on);
      Object.assign(hero ?? creatureOf(state, event.on) ?? {}, { health: event.health });
      if (hero && event.cause === "fatigue") hero.fatigue++;
      break;
    }
    case "revealed":
      if (creature) creature.hidden = false;
      break;
    case "poisoned":
      if (creature) creature.poisoned = true;
      break;
    case "died":
      state.fallen = creature && printed(creature);
      player.board = player.board.filter((it) => it !== creature);
      player.deaths = (player.deaths ?? 0) + 1;
      break;
    case "reborn":
      player.hand_size++;
      if (state.fallen) player.hand?.push(state.fallen);
      break;
    case "ended":
      state.legal = null;
      break;
    case "triggered":
      state.resolving = event.card.effects?.[event.effect];
      state.chained = (state.chained ?? 0) + 1;
      break;
    default:
      if (creature) alter(creature, event);
      shift(state, player, creature, event);
  }
}

/**
 * The events that change a creature where it stands.
 * @param {Creature} it
 * @param {GameEvent} event
 */
function alter(it, event) {
  switch (event.kind) {
    case "changed": {
      const { attack, health, max_health: most, abilities, silenced } = event;
      Object.assign(it, { attack, health, max_health: most, abilities, silenced });
      if (silenced) it.effects = [];
      break;
    }
    case "frozen":
      Object.assign(it, { frozen: true, attacks: 0 });
      break;
    case "thawed":
      it.frozen = false;
      break;
    case "readied":
      it.attacks = it.attack ? 1 + Number(it.abilities.includes("breakthrough")) : 0;
      break;
    case "destroyed":
      it.health = 0;
  }
}

/**
 * The events of effects and of swapping that move cards, or add to the reserve.
 * @param {State} state
 * @param {Player} player
 * @param {Creature | undefined} creature
 * @param {GameEvent} event
 */
function shift(state, player, creature, event) {
  switch (event.kind) {
    case "summoned": {
      const { card, position, printed, silenced } = event;
      player.board.splice(position, 0, { ...fresh(card), printed, silenced });
      break;
    }
    case "transformed":
      Object.assign(creatureOf(state, event.card.id) ?? {}, fresh(event.card));
      break;
    case "bounced":
      player.board = player.board.filter((it) => it !== creature);
      player.hand_size = Math.min(player.hand_size + 1, Math.max(player.hand_size, state.settings.hand_size));
      state.arrival = event.kind;
      break;
    case "stolen":
      for (const side of state.players) side.board = side.board.filter((it) => it !== creature);
      if (creature) player.board.push({ ...creature, attacks: 0 });
      break;
    case "given":
      player.hand_size++;
      state.arrival = event.kind;
      break;
    case "buried":
      player.deck_size -= event.count;
      break;
    case "reserve_gained":
      player.reserve = event.reserve;
      break;
    case "swapped":
      player.swapping = false;
      player.hand_size -= event.count;
      player.deck_size += event.count;
      break;
    case "put_back":
      player.hand &&= player.hand.filter(({ id }) => !event.ids.includes(id));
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
  if (card.type === "spell") player.spells = (player.spells ?? 0) + 1;
  else player.board.splice(position, 0, fresh(card));
}

/**
 * @param {Card} card
 * @returns {Creature}
 */
function fresh(card) {
  const untouched = { attacks: 0, poisoned: false, frozen: false, silenced: false };
  const hidden = card.abilities.includes("stealth");
  return { ...card, ...untouched, hidden, max_health: card.health, printed: [card.attack, card.health] };
}
