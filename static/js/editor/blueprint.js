// A map as one value, as in maps/blueprint.py. It is never changed in place, so undo only keeps old ones.

/** @typedef {{x: number, y: number}} Tile */
/** @typedef {{minion?: string, level?: number, item?: string, seconds?: number, to?: string}} Fixture */
/** @typedef {Tile & Fixture} Spot */
/** @typedef {{mark: string, fixture: Fixture | null}} Ink all that there is to one tile, but for a thing */
/** @typedef {{type: string} & Record<string, any>} Stamp a thing with no id and no place yet */
/** @typedef {Stamp & Tile & {id: string}} Thing */
/**
 * @typedef {object} Blueprint
 * @property {string} name
 * @property {string[]} rows
 * @property {Spot[]} spots in reading order
 * @property {string} theme
 * @property {number} min_level
 * @property {number} max_level
 * @property {number} easy_minions
 * @property {number} easy_level
 * @property {number} entry_level
 * @property {boolean} hero_fights
 * @property {string | null} down_to
 * @property {string | null} up_to
 * @property {boolean} descend
 * @property {string[]} minions
 * @property {Record<string, number>} loot
 * @property {"classic" | "adventure"} rules
 * @property {boolean} shared
 * @property {boolean} arena
 * @property {number | null} packs_return_seconds
 * @property {Thing[]} things in reading order
 * @property {Record<string, string>} keys the name of each
 */

export const [FLOOR, OBSTACLE, MINION, TREASURE, ARRIVAL, DOWN, UP] = ".#MT@><";
export const MARKS = [FLOOR, OBSTACLE, MINION, TREASURE, ARRIVAL, DOWN, UP];
export const RETURN_SECONDS = 30;
/** The eraser's. @type {Ink} */
export const BARE = { mark: FLOOR, fixture: null };

/** @type {WeakMap<Tile[], Map<number, Tile>>} */
const indexes = new WeakMap();

/** Sorts in reading order. @param {Tile} tile */
export const keyOf = ({ x, y }) => (y << 8) + x;

/** @param {number} key */
export const tileOf = (key) => ({ x: key & 255, y: key >> 8 });

/** @param {{rows: string[]}} blueprint */
export const sizeOf = ({ rows }) => ({ width: rows[0].length, height: rows.length });

/** @param {{rows: string[]}} blueprint @param {Tile} tile */
export const holds = ({ rows }, { x, y }) => rows[y]?.[x] !== undefined;

/** @param {Blueprint} blueprint @param {Tile} tile */
export const spotAt = ({ spots }, tile) => find(spots, tile);

/** @param {Blueprint} blueprint @param {Tile} tile */
export const thingAt = ({ things }, tile) => find(things, tile);

/** @template {Tile} T @param {T[]} list @param {Tile} tile */
function find(list, tile) {
  if (!indexes.has(list)) indexes.set(list, new Map(list.map((it) => [keyOf(it), it])));
  return /** @type {T | undefined} */ (indexes.get(list)?.get(keyOf(tile)));
}

/** @param {Blueprint} blueprint @param {Tile} tile @returns {Ink} */
export function inkAt(blueprint, tile) {
  const spot = spotAt(blueprint, tile);
  const fixture = spot ? tidy({ ...spot, x: undefined, y: undefined }) : null;
  return { mark: blueprint.rows[tile.y][tile.x], fixture };
}

/**
 * Without what is empty or the default, as the server writes it.
 * @param {Record<string, unknown>} fixture
 * @returns {Fixture}
 */
export function tidy(fixture) {
  const said = Object.entries(fixture).filter(([name, value]) =>
    name === "seconds" ? value !== undefined && value !== RETURN_SECONDS : value,
  );
  return Object.fromEntries(said);
}

/**
 * The same blueprint comes back if nothing changes. Tiles off the map are passed over.
 * A thing goes under a wall. If it is in sight, it also goes under `BARE` and any new mark but floor.
 * @param {Blueprint} blueprint
 * @param {Tile[]} tiles
 * @param {Ink | ((tile: Tile) => Ink)} ink
 * @returns {Blueprint}
 */
export function paint(blueprint, tiles, ink) {
  /** @type {Map<number, string[]>} */
  const lines = new Map();
  /** @type {Map<number, Spot | undefined>} */
  const changed = new Map();
  /** @type {Set<Thing>} */
  const covered = new Set();
  for (const { x, y } of tiles.filter((tile) => holds(blueprint, tile))) {
    const { mark, fixture } = typeof ink === "function" ? ink({ x, y }) : ink;
    const thing = blueprint.things.length && thingAt(blueprint, { x, y });
    if (thing) {
      const replaces = ink === BARE || ![FLOOR, blueprint.rows[y][x]].includes(mark);
      if (mark === OBSTACLE || (replaces && blueprint.rules === "adventure")) covered.add(thing);
    }
    if (blueprint.rows[y][x] !== mark) {
      const line = lines.get(y) ?? [...blueprint.rows[y]];
      line[x] = mark;
      lines.set(y, line);
    }
    const spot = fixture ? { x, y, ...fixture } : undefined;
    if (!same(spot, spotAt(blueprint, { x, y }))) changed.set(keyOf({ x, y }), spot);
  }
  if (!lines.size && !changed.size && !covered.size) return blueprint;
  let { spots } = blueprint;
  if (changed.size) {
    const kept = spots.filter((spot) => !changed.has(keyOf(spot)));
    spots = [...kept, ...changed.values()].filter((spot) => !!spot).sort((a, b) => keyOf(a) - keyOf(b));
  }
  const things = covered.size ? blueprint.things.filter((it) => !covered.has(it)) : blueprint.things;
  return { ...blueprint, spots, things, rows: blueprint.rows.map((row, y) => lines.get(y)?.join("") ?? row) };
}

/**
 * New ground is solid rock.
 * @param {Blueprint} blueprint
 * @param {number} width
 * @param {number} height
 * @param {Tile} anchor what stays put: 0, 0.5 or 1 of the way across and down
 * @returns {Blueprint}
 */
export function resize(blueprint, width, height, anchor) {
  const old = sizeOf(blueprint);
  const [dx, dy] = [Math.trunc((width - old.width) * anchor.x), Math.trunc((height - old.height) * anchor.y)];
  const rows = rowsOf(width, height, (x, y) => blueprint.rows[y - dy]?.[x - dx] ?? OBSTACLE);
  /** @template {Tile} T @param {T[]} list */
  const moved = (list) =>
    list.map((it) => ({ ...it, x: it.x + dx, y: it.y + dy })).filter((it) => holds({ rows }, it));
  return { ...blueprint, rows, spots: moved(blueprint.spots), things: moved(blueprint.things) };
}

/** The things that a change takes off the map. @param {Blueprint} before @param {Blueprint} after */
export function lostThings(before, after) {
  const kept = new Set(after.things.map((it) => it.id));
  return before.things.filter((it) => !kept.has(it.id));
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => string} markAt
 */
export function rowsOf(width, height, markAt) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => markAt(x, y)).join(""),
  );
}

/**
 * In reading order.
 * @param {{rows: string[]}} blueprint
 * @param {string} marks
 */
export function marked({ rows }, marks) {
  /** @type {Tile[]} */
  const tiles = [];
  for (const [y, row] of rows.entries()) {
    for (const mark of marks) {
      for (let x = row.indexOf(mark); x >= 0; x = row.indexOf(mark, x + 1)) tiles.push({ x, y });
    }
  }
  return marks.length > 1 ? tiles.sort((a, b) => keyOf(a) - keyOf(b)) : tiles;
}

/**
 * The slug of the map that these stairs are linked to.
 * @param {Blueprint} blueprint
 * @param {Tile} tile
 */
export function linkAt(blueprint, tile) {
  const shared = blueprint.rows[tile.y][tile.x] === DOWN ? blueprint.down_to : blueprint.up_to;
  return spotAt(blueprint, tile)?.to ?? shared;
}

/**
 * Whether two values of JSON's types are equal.
 * @param {unknown} a
 * @param {unknown} b
 * @returns {boolean}
 */
export function same(a, b) {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length && entries.every(([name, it]) => same(it, Reflect.get(b, name)))
  );
}
