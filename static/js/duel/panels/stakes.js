// A match that two heroes agreed to in the Dungeon: what is at stake, and the way back.
import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext, phrase } from "../../shared/i18n.js";
import { fetchRecord } from "../../shared/requests.js";
import { itemLine } from "../../shared/reward.js";
import { seats } from "../state.js";

/** @import { Stake, Wager } from "protocol/dungeon" */
/** @import { State } from "../state.js" */

/** @type {{match: string, wager: Wager | null}} */
let known = { match: "", wager: null };

/**
 * Show the stakes beside the table. `redraw` is called once they have been fetched.
 * @param {State} state
 * @param {() => void} redraw
 */
export function showStakes(state, redraw) {
  if (known.match !== state.match) {
    const asked = (known = { match: state.match, wager: null });
    if (state.wager)
      void fetchRecord(`/api/v1/wagers/${state.match}`).then((wager) => {
        asked.wager = wager;
        redraw();
      });
  }
  const box = byId("stakes", HTMLElement);
  const stakes = known.wager?.stakes ?? [];
  box.hidden = !stakes.some(({ item }) => item);
  const lines = stakes.map(
    ({ name, item }) =>
      item &&
      el(
        "li",
        {},
        img(`items/${item.picture}`),
        el("span", {}, gettext("%(name)s stakes %(item)s", { name, item: phrase(item.name, item.slug) })),
      ),
  );
  show(box, ...lines);
}

/**
 * What the player would lose with the match, in a sentence. Empty if nothing.
 * @param {State} state
 */
export function stakeWarning(state) {
  if (!state.wager) return "";
  if (!known.wager) return gettext("You lose whatever you staked.");
  const { near, far } = seats(state);
  // The stakes have the players' present names, and the match has those that it began with.
  const { stakes } = known.wager;
  const own = stakes.find(({ name }) => name === near.name) ?? stakes.find(({ name }) => name !== far.name);
  const item = own?.item;
  const words = item && { item: phrase(item.name, item.slug), name: far.name };
  return words ? gettext("You lose your stake: %(item)s goes to %(name)s.", words) : "";
}

/**
 * What became of the stakes, for the result.
 * @param {State} state
 */
export function stakeNews({ result, players, you }) {
  const winner = typeof result?.winner === "number" ? players[result.winner].name : null;
  const own = you === null ? null : players[you].name;
  return (known.wager?.stakes ?? []).map(({ name, item }) => {
    if (!item) return null;
    const words = { item: phrase(item.name, item.slug), name: winner };
    if (name === winner || !winner)
      return name === own ? itemLine(item, gettext("%(item)s returns to you.", words)) : null;
    if (winner !== own) return itemLine(item, gettext("%(name)s wins %(item)s.", words));
    const note = gettext("If your backpack is full, it waits to be claimed.");
    return itemLine(item, gettext("You win %(item)s!", words), note);
  });
}

/** @param {State} state */
export function wayBack({ you }) {
  const realm = known.wager?.realm;
  // A spectator's own hero may be elsewhere, and stays there.
  const href = realm && you !== null ? `/dungeon/${realm}/` : "/dungeon/";
  const label = you === null ? gettext("To the Dungeon") : gettext("Back to the realm");
  return el("a", { class: "button primary wide", href }, img("icons/map"), label);
}
