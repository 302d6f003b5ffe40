import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { sameTile } from "../state.js";

/** @import { State, Tile } from "../state.js" */

const FEWEST = 3;

/**
 * Name the heroes on a tile, since the map has no room for their names there.
 * @param {State} state
 * @param {Tile | null | undefined} tile
 */
export function showCrowd(state, tile) {
  const heroes = state.heroes.filter((hero) => tile && sameTile(hero, tile));
  const rows = heroes.map((hero) =>
    el(
      "li",
      { class: hero.slot === state.you?.slot ? "own" : undefined },
      el("span", { class: "number" }, String(hero.slot)),
      img(`heroes/${hero.look}`),
      el("bdi", {}, hero.name),
    ),
  );
  const list = byId("crowd", HTMLElement);
  show(list, ...(rows.length >= FEWEST ? rows : []));
  // On the side of the map that is farther from them.
  list.classList.toggle("above", Boolean(tile && tile.y >= state.map.rows.length / 2));
}
