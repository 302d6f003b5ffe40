// The arena's sides, round and score.
import { byId, el, show } from "../../../shared/dom.js";
import { gettext, listed, pgettext } from "../../../shared/i18n.js";
import { heroIn } from "../../state.js";
import { contestant } from "../ground.js";

/** @import { Arena, Contestant } from "protocol/dungeon" */
/** @import { Play } from "../../play.js" */
/** @import { State } from "../../state.js" */

/**
 * @param {State} state
 * @param {Play} play
 */
export function showArena(state, play) {
  const [box, arena] = [byId("arena", HTMLElement), state.adventure?.arena];
  box.hidden = !arena;
  if (!arena) return;
  const own = contestant(state, state.you?.slot);
  const seconds = Math.max(0, Math.ceil((arena.ends_at ?? 0) - play.clock.read()));
  const names = {
    alone: pgettext("side", "Alone"),
    red: pgettext("side", "Red"),
    blue: pgettext("side", "Blue"),
  };
  /** @type {(label: string, side: string | null) => HTMLElement} */
  const choice = (label, side) => {
    const onclick = () => play.take({ command: { type: "take_side", side } });
    return el(
      "button",
      { class: side ?? undefined, "aria-pressed": (own?.side ?? null) === side, onclick },
      label,
    );
  };
  const scores = teams(arena).map((team) => {
    const [{ side, score }] = team;
    const members = listed(team.map(({ slot }) => heroIn(state, slot)?.name ?? "?"));
    const pips = "●".repeat(score) + "○".repeat(Math.max(0, arena.rounds_to_win - score));
    const label = gettext("Rounds won: %(score)s of %(rounds_to_win)s", { ...arena, score });
    return el(
      "li",
      { class: side },
      el("bdi", {}, side === "alone" ? members : `${names[side]}: ${members}`),
      el("b", { role: "img", "aria-label": label }, pips),
    );
  });
  show(
    box,
    el("strong", { class: arena.phase }, heading(arena, seconds, Boolean(own))),
    el("ul", {}, ...scores),
    state.you &&
      !own?.in_round &&
      el(
        "div",
        { role: "group", "aria-label": gettext("Your side") },
        ...Object.entries(names).map(([side, label]) => choice(label, side)),
        choice(gettext("Look on"), null),
      ),
  );
}

/**
 * @param {Arena} arena
 * @param {number} seconds
 * @param {boolean} entered
 */
function heading({ phase, round }, seconds, entered) {
  if (phase === "countdown") return gettext("Round %(round)s starts in %(seconds)s", { round, seconds });
  if (phase === "fighting") return gettext("Round %(round)s: %(seconds)s s left", { round, seconds });
  return entered ? gettext("Waiting for another side") : gettext("Take a side to fight");
}

/** @param {Arena} arena */
function teams({ contestants }) {
  /** @type {Map<string | number, Contestant[]>} */
  const byTeam = new Map();
  for (const it of contestants) {
    const team = it.side === "alone" ? it.slot : it.side;
    byTeam.set(team, [...(byTeam.get(team) ?? []), it]);
  }
  return [...byTeam.values()];
}
