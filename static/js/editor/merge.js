// Joins two admins' changes to one map.
import { inkAt, keyOf, paint, same, sizeOf } from "./blueprint.js";
import { choose, mergeThings } from "./merge-things.js";
import { rectangle } from "./shapes.js";

/** @import { Blueprint, Tile } from "./blueprint.js" */
/** @import { Catalogue } from "./catalogue.js" */

/**
 * Where both changed the same thing, mine wins, and `clashes` or `settings` names it.
 * Null if both changed tiles or things and either resized, because then the tiles do not line up.
 * @param {Blueprint} base what both began with
 * @param {Blueprint} mine
 * @param {Blueprint} theirs
 * @param {Catalogue} catalogue
 * @returns {{blueprint: Blueprint, clashes: Tile[], settings: string[]} | null}
 */
export function merge(base, mine, theirs, catalogue) {
  const ground = mergeTiles(base, mine, theirs, catalogue);
  if (!ground) return null;
  /** @type {Set<string>} */
  const settings = new Set();
  /** @param {object[]} sides @param {string} [label] */
  const join = (sides, label) => {
    const fields = sides.map((side) => new Map(Object.entries(side)));
    const names = [...new Set(sides.flatMap(Object.keys))].sort();
    const entries = names.map((name) => {
      const [old, my, their] = fields.map((side) => side.get(name));
      return [name, choose(old, my, their, () => settings.add(label ?? name))];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  };
  const sides = [base, mine, theirs];
  const rosters = sides.map(({ minions }) => Object.fromEntries(minions.map((slug) => [slug, true])));
  const tables = sides.map(({ loot }) => loot);
  const keys = sides.map((side) => side.keys);
  const blueprint = {
    ...join(sides.map((side) => ({ ...side, rows: 0, spots: 0, things: 0, minions: 0, loot: 0, keys: 0 }))),
    rows: ground.rows,
    spots: ground.spots,
    things: ground.things,
    minions: Object.keys(join(rosters)).sort(),
    loot: join(tables, "loot"),
    keys: join(keys, "keys"),
  };
  if (blueprint.min_level > blueprint.max_level) {
    Object.assign(blueprint, { min_level: mine.min_level, max_level: mine.max_level });
    settings.add("min_level");
  }
  return { blueprint, clashes: ground.clashes, settings: [...settings] };
}

/** @param {Blueprint} base @param {Blueprint} mine @param {Blueprint} theirs @param {Catalogue} catalogue */
function mergeTiles(base, mine, theirs, catalogue) {
  /** @type {Tile[]} */
  const clashes = [];
  const [old, my, their] = [base, mine, theirs].map(({ rows, spots, things }) => ({ rows, spots, things }));
  if (same(old, my)) return { ...their, clashes };
  if (same(old, their) || same(my, their)) return { ...my, clashes };
  const size = sizeOf(base);
  if (!same(size, sizeOf(mine)) || !same(size, sizeOf(theirs))) return null;
  const all = rectangle({ x: 0, y: 0 }, { x: size.width - 1, y: size.height - 1 });
  const tiles = paint({ ...mine, things: [] }, all, (at) =>
    choose(inkAt(base, at), inkAt(mine, at), inkAt(theirs, at), () => clashes.push(at)),
  );
  const { rows, spots, things } = mergeThings(tiles, [base, mine, theirs], catalogue, ({ x, y }) =>
    clashes.push({ x, y }),
  );
  return { rows, spots, things, clashes: [...new Map(clashes.map((at) => [keyOf(at), at])).values()] };
}
