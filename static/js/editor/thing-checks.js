// What is wrong with a map's things. The server's maps/thing_checks.py finds the same at an import.
import { gettext } from "../shared/i18n.js";
import { ARRIVAL, FLOOR, keyOf, marked, OBSTACLE, sizeOf, thingAt } from "./blueprint.js";
import { named, typeOf } from "./catalogue.js";
import { blocks, isGuardian, leaves, optionsOf, thingsInPlay } from "./things.js";

/** @import { Blueprint, Thing, Tile } from "./blueprint.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { Problem } from "./checks.js" */

const NAMES_SHOWN = 5;
const [UNREACHED, REACHED, BLOCKED] = [0, 1, 2];

/**
 * @param {Blueprint} blueprint
 * @param {Catalogue} site
 * @param {string} slug the map's own
 * @returns {Generator<Problem>}
 */
export function* checkThings(blueprint, site, slug) {
  const catalogue = { ...site, maps: site.maps.filter((it) => it.published && it.slug !== slug) };
  const things = thingsInPlay(blueprint);
  const waysIn = catalogue.maps.flatMap(({ name, portals }) =>
    portals.flatMap(({ id, to, at }) =>
      to === slug && at ? [{ id: `${name}: ${id}`, x: at[0], y: at[1] }] : [],
    ),
  );
  /** @param {Tile} at */
  const isFree = (at) => {
    const thing = things.length && thingAt(blueprint, at);
    return (blueprint.rows[at.y]?.[at.x] ?? OBSTACLE) !== OBSTACLE && !(thing && blocks(thing, catalogue));
  };
  yield* about(
    waysIn.filter((at) => !isFree(at)),
    "entrance_blocked",
    (names) => gettext("Portals of other maps arrive on tiles that are not free floor: %(names)s.", names),
  );
  if (blueprint.rules !== "adventure") return;

  const arrivals = marked(blueprint, ARRIVAL);
  if (blueprint.arena && arrivals.length < 2) {
    yield {
      code: "arena_arrivals",
      text: gettext("An arena needs at least two arrival tiles."),
      tiles: arrivals,
    };
  } else if (things.length && !arrivals.length) {
    const text = gettext("With no arrival tile heroes appear anywhere, behind locked doors too.");
    yield { code: "no_arrival", text, tiles: [] };
  }
  yield* references(things, catalogue);
  if (!things.length) return;
  const starts = arrivals.length ? arrivals : marked(blueprint, ".MT><").filter(isFree);
  yield* about(
    cutOff(blueprint, catalogue, [...starts, ...waysIn.filter(isFree)]),
    "thing_cut_off",
    (names) => gettext("Walls, things or locked doors keep heroes from these: %(names)s.", names),
  );
}

/** @param {Thing[]} things @param {Catalogue} catalogue with only the other published maps */
function* references(things, catalogue) {
  const ids = new Set(things.map((it) => it.id));
  const guardians = new Set(things.filter(isGuardian).map((it) => it.id));
  const keys = new Set([...keysIn(things), ...keysElsewhere(catalogue)]);
  const portals = things.filter((it) => it.type === "portal" && !it.game);
  /** @param {Thing} thing @param {string} what */
  const fault = ({ id, x, y }, what) => ({ id: `${id} (${what})`, x, y });
  /** Keys, guardians and the maps of portals have checks of their own. @param {Thing} thing */
  const unknown = (thing) =>
    leaves(typeOf(catalogue, thing).fields, thing).flatMap(([field, value]) => {
      const checked =
        field.source === "keys" || field.name === "after" || (thing.type === "portal" && field.name === "to");
      if (!field.source || !value || checked) return [];
      const known = field.source === "things" ? ids.has(value) : named(optionsOf(field, catalogue), value);
      return known ? [] : [fault(thing, value)];
    });
  /** @param {Thing} portal */
  const missesFloor = ({ to, at }) => {
    const ground = named(catalogue.maps, to)?.ground;
    return at && ground && ground[at[1]]?.[at[0]] !== FLOOR;
  };

  yield* about(things.flatMap(unknown), "thing_unknown", (names) =>
    gettext("Things name what this site does not have: %(names)s.", names),
  );
  yield* about(
    portals.filter((it) => !named(catalogue.maps, it.to)).map((it) => fault(it, it.to)),
    "portal_nowhere",
    (names) => gettext("Portals lead to no other published map: %(names)s.", names),
  );
  yield* about(
    portals.filter(missesFloor).map((it) => fault(it, it.to)),
    "portal_at",
    (names) => gettext("Portals arrive on tiles that are not free floor: %(names)s.", names),
  );
  yield* about(
    things.filter((it) => it.type === "door" && it.key && !keys.has(it.key)).map((it) => fault(it, it.key)),
    "no_key",
    (names) => gettext("No chest holds the key of these doors: %(names)s.", names),
  );
  yield* about(
    things.filter((it) => it.after && !guardians.has(it.after)).map((it) => fault(it, it.after)),
    "no_guardian",
    (names) => gettext("Things are sealed by no monster or pack of this map: %(names)s.", names),
  );
}

/**
 * Walks from `starts`, and opens each door once its key and its guardian are in reach.
 * A foe that waits for one that cannot be beaten first is out of reach too.
 * A key or a guardian that is missing locks nothing.
 * @param {Blueprint} blueprint
 * @param {Catalogue} catalogue
 * @param {Tile[]} starts
 */
function cutOff(blueprint, catalogue, starts) {
  const { rows, things } = blueprint;
  const { width, height } = sizeOf(blueprint);
  const guardians = new Set(things.filter(isGuardian).map((it) => it.id));
  const keys = new Set(keysIn(things));
  for (const key of keysElsewhere(catalogue)) keys.delete(key);
  /** @param {Thing} thing */
  const isShut = ({ key, after }) => keys.has(key) || guardians.has(after);
  const state = new Uint8Array(keyOf({ x: 0, y: height }));
  for (const it of things) {
    if (it.type === "door" ? isShut(it) : blocks(it, catalogue)) state[keyOf(it)] = BLOCKED;
  }
  /** @param {number} x @param {number} y */
  const isFloor = (x, y) => x >= 0 && y >= 0 && x < width && y < height && rows[y][x] !== OBSTACLE;
  /** On it or beside it, and not across the corner between two walls. @param {Thing} thing */
  const isNear = ({ x, y }) =>
    [x - 1, x, x + 1].some((a) =>
      [y - 1, y, y + 1].some(
        (b) => isFloor(a, b) && state[(b << 8) + a] === REACHED && (isFloor(a, y) || isFloor(x, b)),
      ),
    );

  let far = things.filter((it) => it.type !== "prop");
  /** The doors and chests that are in reach, and not yet open. @type {Thing[]} */
  let waiting = [];
  /** The foes whose tiles are in reach. @type {Thing[]} */
  const met = [];
  let edge = starts.map(keyOf);
  /** @param {number} x @param {number} y */
  const visit = (x, y) => {
    if (!isFloor(x, y) || state[(y << 8) + x] !== UNREACHED) return;
    state[(y << 8) + x] = REACHED;
    edge.push((y << 8) + x);
  };
  while (edge.length) {
    for (const key of edge) state[key] = REACHED;
    for (const key of edge) {
      const [x, y] = [key & 255, key >> 8];
      visit(x + 1, y);
      visit(x - 1, y);
      visit(x, y + 1);
      visit(x, y - 1);
    }
    const near = new Set(far.filter(isNear));
    far = far.filter((it) => !near.has(it));
    met.push(...[...near].filter(isGuardian));
    const canBeBeaten = () => met.filter((it) => guardians.has(it.id) && !guardians.has(it.after));
    for (let next = canBeBeaten(); next.length; next = canBeBeaten())
      for (const { id } of next) guardians.delete(id);
    waiting = [...waiting, ...near].filter((it) => state[keyOf(it)] === BLOCKED);
    for (const key of keysIn(waiting.filter((it) => !guardians.has(it.after)))) keys.delete(key);
    edge = waiting.filter((it) => it.type === "door" && !isShut(it)).map(keyOf);
  }
  const lost = new Set([...guardians, ...far.map((it) => it.id)]);
  return things.filter((it) => lost.has(it.id));
}

/** @param {Thing[]} things @returns {string[]} */
const keysIn = (things) => things.flatMap((it) => (it.type === "chest" && it.key ? [it.key] : []));

/** @param {Catalogue} catalogue */
const keysElsewhere = ({ maps }) => maps.flatMap((it) => Object.keys(it.keys));

/**
 * @param {(Tile & {id: string})[]} faulty
 * @param {string} code
 * @param {(values: {names: string}) => string} word
 * @returns {Problem[]}
 */
function about(faulty, code, word) {
  if (!faulty.length) return [];
  const names = faulty.slice(0, NAMES_SHOWN).map((it) => it.id);
  if (faulty.length > NAMES_SHOWN) names.push("…");
  const tiles = new Map(faulty.map(({ x, y }) => [keyOf({ x, y }), { x, y }]));
  return [{ code, text: word({ names: names.join(", ") }), tiles: [...tiles.values()] }];
}
