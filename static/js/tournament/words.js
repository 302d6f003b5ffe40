// What the pages say of a tournament.
import { faultWords } from "../duel/deck-faults.js";
import { gettext, ngettext } from "../shared/i18n.js";

/** @import { Refusal } from "./feed.js" */
/** @import { Entrant, Table, Tournament } from "./types.js" */

/**
 * @param {Tournament} state
 * @param {number | null | undefined} id
 */
export function entrantOf(state, id) {
  return state.entrants.find((it) => it.id === id);
}

/** @param {Entrant | undefined} entrant */
export function nameOf(entrant) {
  return entrant?.name ?? gettext("A deleted player");
}

/**
 * Where the tournament stands, in a few words.
 * @param {Tournament} state
 */
export function headline(state) {
  const { round, rounds, most, entrants, wait } = state;
  if (state.state === "open")
    return gettext("Players: %(count)s of at most %(most)s", { count: entrants.length, most });
  if (state.state === "called_off") return gettext("An admin has called this tournament off.");
  if (state.state === "finished") return outcome(state);
  if (wait && wait.for !== "table")
    return gettext("Round %(round)s of %(rounds)s is over", { round, rounds });
  return gettext("Round %(round)s of %(rounds)s", { round, rounds });
}

/** @param {Tournament} state */
export function outcome(state) {
  if (state.champion === null) return gettext("The tournament has ended with no winner.");
  if (state.champion === state.you?.id) return gettext("You win the tournament!");
  return gettext("%(name)s wins the tournament!", { name: nameOf(entrantOf(state, state.champion)) });
}

/** @param {Tournament} state */
export function ownPlace({ entrants, you }) {
  const place = entrants.findIndex(({ id }) => id === you?.id) + 1;
  return place ? gettext("Your place: %(place)s of %(of)s.", { place, of: entrants.length }) : "";
}

/** @param {Tournament} state */
export function countdown({ wait, round }) {
  if (!wait) return "";
  const values = { round: round + 1, seconds: wait.seconds };
  return {
    round: gettext("Round %(round)s begins in %(seconds)s s.", values),
    table: gettext("A table waits %(seconds)s s more for a player who is in another match.", values),
    players: gettext("Too few are left. It ends in %(seconds)s s, unless someone comes back.", values),
  }[wait.for];
}

/**
 * What the viewer should know or do now.
 * @param {Tournament} state
 */
export function advice(state) {
  const { you, tables, round } = state;
  if (state.state === "open") return adviceBeforeStart(state);
  if (state.state !== "running") return "";
  if (!you) return gettext("It has started without you. You can watch any table.");
  if (you.match) return gettext("Your table is open.");
  const status = entrantOf(state, you.id)?.status;
  const last = round === state.rounds;
  if (status === "left") return gettext("You have left this tournament.");
  if (status === "absent")
    return last
      ? gettext("You missed your match.")
      : gettext("You missed your match, so you are left out until you come back.");
  if (you.busy) return gettext("Your table is waiting. Finish or give up your other match.");
  if (state.wait?.for !== "round" && tables.some((it) => it.round === round && isBye(it, you.id)))
    return gettext("You have a bye this round, which counts as a win.");
  return last
    ? gettext("The winner is known once the last table has finished.")
    : gettext("You will be taken to your next table when it opens.");
}

/**
 * @param {Table} table
 * @param {number} id
 */
function isBye({ first, second }, id) {
  return first === id && second === null;
}

/** @param {Tournament} state */
function adviceBeforeStart({ you, entrants, fewest, most, rounds }) {
  const missing = fewest - entrants.length;
  if (!you) return entrants.length >= most ? gettext("This tournament is full.") : "";
  if (missing > 0)
    return ngettext(
      "Send the link to friends. It needs %(count)s more player.",
      "Send the link to friends. It needs %(count)s more players.",
      missing,
    );
  const host = entrants.find((it) => it.host);
  if (!you.may_start) return gettext("%(name)s will start it.", { name: nameOf(host) });
  if (host?.id !== you.id) return gettext("The host is away, so you can start it.");
  return ngettext(
    "Start when everyone is here. There will be %(count)s round.",
    "Start when everyone is here. There will be %(count)s rounds.",
    rounds,
  );
}

/**
 * What is worth saying of a table besides who won.
 * @param {Table} table
 */
export function tableNote({ result, reason, match }) {
  if (!result) return match ? gettext("Being played") : gettext("Waiting for a player");
  /** @type {Record<string, string>} */
  const notes = {
    bye: gettext("A bye, which counts as a win"),
    called_off: gettext("Called off"),
    fault: gettext("The match could not be started, and counts as a draw"),
  };
  if (reason && notes[reason]) return notes[reason];
  if (result === "neither") return gettext("Neither player was there");
  if (result === "draw") return gettext("A draw");
  return ["slain", "conceded"].includes(String(reason)) ? "" : gettext("Won by forfeit");
}

/** @param {Refusal} refusal */
export function refusalWords(refusal) {
  if (refusal.code === "bad_deck") return faultWords({ code: refusal.fault, card: refusal.card });
  const barred = gettext("You may not play at the moment.");
  /** @type {Record<string, string>} */
  const sentences = {
    at_table: gettext("Your match has begun. Finish the draft there."),
    banned: barred,
    full: gettext("This tournament is full."),
    in_too_many: gettext("You are in as many tournaments as one can be. Leave one first."),
    kicked: barred,
    no_such_card: gettext("That card is no longer on offer."),
    no_such_tournament: gettext("This tournament no longer exists."),
    not_host: gettext("The host is back, and will start it."),
    not_logged_in: gettext("You are logged out. Reload the page to log in."),
    over: gettext("This tournament is over."),
    started: gettext("This tournament has started."),
    too_few: gettext("There are too few players to start."),
    unavailable: gettext("The server did not answer. Try again."),
  };
  return sentences[refusal.code] ?? gettext("That did not work. Reload the page, and try again.");
}
