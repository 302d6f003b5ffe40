// What is wrong with a map. Quick enough to run at every dab of the brush.
import { gettext } from "../shared/i18n.js";
import { ARRIVAL, DOWN, FLOOR, linkAt, marked, MINION, TREASURE, UP } from "./blueprint.js";
import { lootOdds, named } from "./catalogue.js";
import { regions } from "./shapes.js";
import { checkThings } from "./thing-checks.js";

/** @import { Blueprint, Tile } from "./blueprint.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @typedef {{code: string, text: string, tiles: Tile[]}} Problem */

/**
 * @param {Blueprint} blueprint
 * @param {Catalogue} catalogue
 * @param {string} slug the map's own
 * @returns {Problem[]}
 */
export function check(blueprint, catalogue, slug) {
  return [
    ...ground(blueprint),
    ...ways(blueprint, catalogue, slug),
    ...stock(blueprint, catalogue),
    ...checkThings(blueprint, catalogue, slug),
  ];
}

/** Whether the server would refuse even a draft. @param {Problem[]} problems */
export function unsavable(problems) {
  return problems.some(({ code }) => code === "no_floor" || code === "too_full");
}

/** @param {Blueprint} blueprint @returns {Generator<Problem>} */
function* ground(blueprint) {
  const { rows } = blueprint;
  const parts = regions(rows);
  if (!parts.length) {
    yield { code: "no_floor", text: gettext("There is no floor to stand on."), tiles: [] };
    return;
  }
  /** @param {Tile} tile */
  const isArrival = ({ x, y }) => rows[y][x] === ARRIVAL;
  const [first] = marked(blueprint, ARRIVAL);
  const main = first
    ? parts.find((part) => part.some(({ x, y }) => x === first.x && y === first.y))
    : parts[0];
  yield* on(
    /** @type {Tile[]} */ ([]).concat(...parts.filter((part) => part !== main)),
    "cut_off",
    gettext("Walls cut this floor off from where heroes arrive."),
  );
  yield* on(
    parts.flatMap((part) => (part.length === 1 ? part : [])).filter(isArrival),
    "no_room",
    gettext("No room to arrive: a hero cannot take a step from here."),
  );
  if (!first && !rows.some((row) => row.includes(FLOOR))) {
    const text = gettext("No room to arrive: paint an arrival tile, or leave some floor bare.");
    yield { code: "no_room", text, tiles: parts[0] };
  }
}

/** @param {Blueprint} blueprint @param {Catalogue} catalogue @param {string} slug */
function* ways(blueprint, catalogue, slug) {
  /** @param {string | null} to */
  const target = (to) => (to === slug ? undefined : named(catalogue.maps, to));
  const stairs = marked(blueprint, DOWN + UP);
  yield* on(
    stairs.filter((tile) => !target(linkAt(blueprint, tile))),
    "leads_nowhere",
    gettext("These stairs lead nowhere. Choose a map for them."),
  );
  yield* on(
    stairs.filter((tile) => target(linkAt(blueprint, tile))?.published === false),
    "leads_to_draft",
    gettext("These stairs lead to a map that is not published yet."),
  );
  if (blueprint.descend && !target(blueprint.down_to)?.published) {
    yield { code: "no_descent", text: gettext("“Descend” is on, but leads to no published map."), tiles: [] };
  }
}

/** @param {Blueprint} blueprint @param {Catalogue} catalogue */
function* stock(blueprint, catalogue) {
  const most = catalogue.most_marks;
  if ([MINION, TREASURE].some((mark) => marked(blueprint, mark).length > most)) {
    const text = gettext("A map holds at most %(most)s minions, and as many treasures.", { most });
    yield { code: "too_many", text, tiles: [] };
  }
  if (marked(blueprint, MINION + TREASURE + ARRIVAL + DOWN + UP).length > catalogue.most_in_all) {
    const text = gettext("A map holds at most %(most)s minions, treasures, arrivals and stairs in all.", {
      most: catalogue.most_in_all,
    });
    yield { code: "too_full", text, tiles: [] };
  }
  const [minions, items] = [catalogue.minions, catalogue.items].map(
    (kinds) => new Set(kinds.filter((kind) => !kind.retired).map((kind) => kind.slug)),
  );
  yield* on(
    blueprint.spots.filter(({ minion, item }) => (minion ? !minions.has(minion) : item && !items.has(item))),
    "kind_gone",
    gettext("The kind fixed here is retired or unknown, so another will be drawn by lot."),
  );
  if (!lootOdds(blueprint, catalogue).size && marked(blueprint, TREASURE).length) {
    const text = gettext("No item suits this map’s levels. Give some a weight under Loot.");
    yield { code: "no_loot", text, tiles: [] };
  }
}

/** @param {Tile[]} tiles @param {string} code @param {string} text @returns {Problem[]} */
function on(tiles, code, text) {
  return tiles.length ? [{ code, text, tiles }] : [];
}
