// The players, the standings and each round's tables.
import { img } from "../shared/art.js";
import { el } from "../shared/dom.js";
import { gettext, pgettext } from "../shared/i18n.js";
import { entrantOf, nameOf, tableNote } from "./words.js";

/** @import { Entrant, Table, Tournament } from "./types.js" */

/** @param {Entrant | undefined} entrant */
export function portrait(entrant) {
  return img(entrant?.portrait ?? "icons/skull", "", "face");
}

/**
 * Those who have joined, before the start.
 * @param {Tournament} state
 */
export function roster({ entrants, you, fewest, picks }) {
  const joined = entrants.map((it) =>
    el(
      "li",
      { "data-key": it.id, class: it.id === you?.id ? "own" : undefined },
      portrait(it),
      el("bdi", {}, nameOf(it)),
      el("small", {}, marks(it, you?.id, it.host && gettext("host"))),
      it.picked !== null &&
        el("progress", {
          value: it.picked,
          max: picks,
          "aria-label": gettext("Picks made: %(count)s of %(of)s", { count: it.picked, of: picks }),
        }),
    ),
  );
  const free = Array.from({ length: Math.max(0, fewest - entrants.length) }, () =>
    el("li", { class: "free" }, img("icons/friend", "", "face"), el("small", {}, gettext("A free seat"))),
  );
  return [...joined, ...free];
}

/** @param {Tournament} state */
export function standings({ entrants, you, champion }) {
  const statuses = {
    playing: "",
    absent: pgettext("a player", "absent"),
    left: pgettext("a player", "left"),
  };
  return entrants.map((it, index) =>
    el(
      "tr",
      { "data-key": it.id, class: `${it.status}${it.id === you?.id ? " own" : ""}` },
      el("td", {}, it.id === champion ? img("duel/crown", gettext("Champion")) : String(index + 1)),
      el(
        "th",
        { scope: "row" },
        el(
          "div",
          {},
          portrait(it),
          el("span", {}, el("bdi", {}, nameOf(it)), el("small", {}, marks(it, you?.id, statuses[it.status]))),
        ),
      ),
      el("td", { class: "points" }, String(it.points)),
      el("td", {}, [it.wins, it.draws, it.losses].join("–")),
      el("td", {}, String(it.opponents)),
    ),
  );
}

/**
 * The latest first.
 * @param {Tournament} state
 */
export function rounds(state) {
  return Array.from({ length: state.round }, (_, back) => state.round - back).map((round) =>
    el(
      "section",
      { class: "card", "data-key": round },
      el("h2", {}, gettext("Round %(round)s", { round })),
      el("ul", {}, ...state.tables.filter((it) => it.round === round).map((it) => tableRow(state, it))),
    ),
  );
}

/**
 * @param {Entrant} entrant
 * @param {number | undefined} own
 * @param {string | false} more
 */
function marks({ id, bot }, own, more) {
  return [id === own && gettext("you"), bot && gettext("bot"), more].filter(Boolean).join(", ");
}

/**
 * @param {Tournament} state
 * @param {Table} table
 */
function tableRow(state, table) {
  const own = [table.first, table.second].includes(state.you?.id ?? 0);
  const note = tableNote(table);
  const side = (/** @type {"first" | "second"} */ which) => {
    const entrant = entrantOf(state, table[which]);
    const won = table.result === which;
    const lost = table.result && table.result !== "draw" && !won;
    return (
      entrant &&
      el(
        "p",
        { class: lost ? "lost" : undefined },
        portrait(entrant),
        el("bdi", {}, nameOf(entrant)),
        won && img("duel/crown", gettext("Winner")),
      )
    );
  };
  return el(
    "li",
    { class: own ? "own" : undefined },
    el("div", {}, side("first"), side("second"), note && el("small", {}, note)),
    tableLink(table, own),
  );
}

/**
 * @param {Table} table
 * @param {boolean} own
 */
function tableLink({ match, result }, own) {
  if (!match) return null;
  if (result)
    return el(
      "a",
      { class: "button", href: `/duel/${match}/replay/` },
      img("duel/replay"),
      gettext("Replay"),
    );
  const [icon, label] = own ? ["duel/swords", gettext("To your table")] : ["duel/eye", gettext("Watch")];
  return el("a", { class: own ? "button primary" : "button", href: `/duel/${match}/` }, img(icon), label);
}
