// Refusals, results and the battle log, in words.
import { gettext, phrase } from "../shared/i18n.js";
import { commonRefusal } from "../shared/refusals.js";
import { effectLine } from "./effect-lines.js";
import { creatureOf, heroOf } from "./state.js";

/** @import { Frame } from "../shared/connection.js" */
/** @import { Player, Result } from "protocol/duel" */
/** @import { Values } from "../shared/i18n.js" */
/** @import { GameEvent, State } from "./state.js" */

/** @param {Partial<Frame>} error */
export function refusal(error) {
  /** @type {Record<string, string>} */
  const sentences = {
    bad_target: gettext("That is no target for this. Choose one that is marked."),
    board_full: gettext("There is no room for another creature."),
    hand_full: gettext("Your hand is full."),
    hidden: gettext("It is in Stealth, and cannot be targeted until it attacks."),
    in_match: gettext("You are in a match already."),
    match_over: gettext("The match is over."),
    needs_target: gettext("This card needs a target. Choose one that is marked."),
    no_target: gettext("This spell has no target now."),
    no_draft: gettext("There is nothing left to pick."),
    no_mulligan: gettext("Opening cards are swapped only once, before the first turn."),
    no_such_card: gettext("That card is no longer in your hand."),
    no_such_creature: gettext("That creature is gone."),
    not_ready: gettext("It cannot attack until your next turn."),
    not_your_turn: gettext("Wait for your turn."),
    opponent_gone: gettext("Your opponent has left."),
    out_of_reach: gettext("Out of reach: flyers and archers attack the air, and others the ground."),
    taunt: gettext("A creature with Taunt must be attacked first."),
    watching: gettext("You are only watching."),
  };
  return sentences[error.code] ?? commonRefusal({ type: "error", ...error });
}

/** @param {number} seconds */
export function clockFace(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} number */
export function signed(number) {
  return number < 0 ? `−${-number}` : `+${number}`;
}

/**
 * A copy with the name to show: the computer's is translated, and a person's is not.
 * A deleted player's is stored as "???".
 * @param {Player} player
 * @returns {Player}
 */
export function called(player) {
  const computers = { easy: gettext("Computer (easy)"), hard: gettext("Computer (hard)") };
  const person = player.name.replace("???", gettext("A deleted player"));
  if (player.title) return { ...player, name: phrase(player.title) };
  return { ...player, name: player.computer ? computers[player.computer] : person };
}

/**
 * @param {State} state
 * @param {string} id of a hero or a creature
 */
export function nameOf(state, id) {
  const hero = heroOf(state, id);
  return hero ? called(hero).name : phrase((creatureOf(state, id) ?? state.fallen)?.name ?? "");
}

/**
 * @param {State} state
 * @param {Result} result
 * @returns {[title: string, reason: string]}
 */
export function verdict({ players, you }, { winner, reason }) {
  if (reason === "abandoned")
    return [gettext("Called off"), gettext("A player did not come to the table in time.")];
  if (winner === null) return [gettext("A draw"), gettext("Both heroes fell at once.")];
  const [loser, lost] = [called(players[1 - winner]), you === 1 - winner];
  /** @type {Record<string, string[]>} */
  const reasons = {
    slain: [gettext("%(name)s has fallen.", loser), gettext("Your hero has fallen.")],
    conceded: [gettext("%(name)s conceded.", loser), gettext("You conceded.")],
    absent: [gettext("%(name)s did not come back.", loser), gettext("You were away for too long.")],
    idle: [
      gettext("%(name)s let too many turns run out.", loser),
      gettext("Too many of your turns ran out."),
    ],
    kicked: [gettext("An admin sent %(name)s out.", loser), gettext("An admin sent you out.")],
  };
  const own = lost ? gettext("Defeat") : gettext("Victory");
  return [
    you === null ? gettext("%(name)s wins", called(players[winner])) : own,
    reasons[reason]?.[+lost] ?? "",
  ];
}

/**
 * A line of the battle log and its tone, from the shown state before the event.
 * @param {State} state
 * @param {GameEvent} event
 * @returns {[string, string?] | null}
 */
export function line(state, event) {
  const owner = state.players.findIndex(({ id, board }) =>
    [id, ...board.map((it) => it.id)].includes(event.on ?? event.id ?? ""),
  );
  const [good, bad] = state.you === null ? [] : owner === state.you ? ["good", "bad"] : ["bad", "good"];
  const own = event.player === state.you;
  const values = {
    ...event,
    player: state.players.map(called)[event.player ?? -1]?.name,
    name: event.card ? phrase(event.card.name) : nameOf(state, event.on ?? event.id ?? event.attacker ?? ""),
    target: event.target && nameOf(state, event.target),
  };
  switch (event.kind) {
    case "turn_started":
      return own
        ? [gettext("Turn %(turn)s: yours", values), "turn"]
        : [gettext("Turn %(turn)s: %(player)s", values), "turn"];
    case "turn_ended":
      return event.timed_out ? [gettext("Time has run out for %(player)s.", values)] : null;
    case "drew":
      if (!state.turn || state.players[event.player].hand) return null;
      return [gettext("%(player)s draws a card.", values)];
    case "received":
      if (state.arrival === "bounced" || (!state.turn && state.players[event.player].swapping)) return null;
      if (state.arrival === "given")
        return [own ? gettext("You get %(name)s.", values) : gettext("%(player)s gets %(name)s.", values)];
      return [own ? gettext("You draw %(name)s.", values) : gettext("%(player)s draws %(name)s.", values)];
    case "card_lost":
      return own
        ? [gettext("Your hand is full, and you lose a card."), "bad"]
        : [gettext("%(player)s has a full hand, and loses a card.", values)];
    case "played":
      return [playing(values, own, event.card.type === "spell"), "deed"];
    case "attacked":
      return [gettext("%(name)s attacks %(target)s.", values), "deed"];
    case "hurt":
      return [hurting(values, state.resolving?.do === "bury"), event.on.startsWith("hero") ? bad : undefined];
    case "healed":
      return [gettext("%(name)s is healed by %(amount)s, to %(health)s.", values)];
    case "revealed":
      return [gettext("%(name)s comes out of Stealth.", values)];
    case "poisoned":
      return [gettext("%(name)s is poisoned.", values), bad];
    case "died":
      return [gettext("%(name)s dies.", values), bad];
    case "reborn":
      return [gettext("%(name)s returns to the hand of %(player)s.", values), good];
    case "ended":
      return [verdict(state, { winner: event.winner, reason: event.reason }).join(". "), "great"];
  }
  return effectLine(state, event, values, { good, bad });
}

/**
 * @param {Values} values
 * @param {boolean} own
 * @param {boolean} spell
 */
function playing(values, own, spell) {
  const summons = own ? gettext("You play %(name)s.", values) : gettext("%(player)s plays %(name)s.", values);
  const aims = own
    ? gettext("You play %(name)s, and choose %(target)s.", values)
    : gettext("%(player)s plays %(name)s, and chooses %(target)s.", values);
  const casts = own
    ? gettext("You cast %(name)s on %(target)s.", values)
    : gettext("%(player)s casts %(name)s on %(target)s.", values);
  const move = values.target ? (spell ? casts : aims) : summons;
  return values.reserve ? `${move} ${gettext("The reserve pays %(reserve)s.", values)}` : move;
}

/**
 * @param {Values} values
 * @param {boolean} burying
 */
function hurting(values, burying) {
  /** @type {Record<string, string>} */
  const causes = {
    return: gettext("%(name)s takes %(amount)s in return (%(health)s left).", values),
    poison: gettext("%(name)s loses %(amount)s to poison (%(health)s left).", values),
    fatigue: burying
      ? gettext("%(name)s has no card left to bury, and takes %(amount)s (%(health)s left).", values)
      : gettext("%(name)s draws from an empty deck and takes %(amount)s (%(health)s left).", values),
  };
  const blow = causes[values.cause] ?? gettext("%(name)s takes %(amount)s (%(health)s left).", values);
  return values.shielded ? `${blow} ${gettext("Its Shield softened that.")}` : blow;
}
