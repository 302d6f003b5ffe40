// Joins two admins' changes to the things of one map.
import { keyOf, OBSTACLE, paint, same } from "./blueprint.js";
import { inOrder, newId, replace } from "./things.js";

/** @import { Blueprint, Thing, Tile } from "./blueprint.js" */
/** @import { Catalogue } from "./catalogue.js" */

/**
 * Things are matched by id, and merged field by field. Where they clash, mine wins.
 * @param {Blueprint} merged with the tiles of both
 * @param {Blueprint[]} sides the base, mine and theirs, all of one size
 * @param {Catalogue} catalogue
 * @param {(tile: Tile) => void} onClash
 * @returns {Blueprint}
 */
export function mergeThings(merged, [base, mine, theirs], catalogue, onClash) {
  const [old, my, their] = [base.things, withOwnIds(base, mine, theirs, catalogue), theirs.things].map(
    (things) => new Map(things.map((it) => [it.id, it])),
  );
  const things = [...new Set([...my.keys(), ...their.keys()])].flatMap((id) => {
    const thing = mergeThing(old.get(id), my.get(id), their.get(id), onClash);
    return thing ? [thing] : [];
  });

  // A thing that stands where I have it keeps its tile, even under their new wall.
  /** @param {Thing} thing */
  const standsAsMine = (thing) => keyOf(my.get(thing.id) ?? { x: -1, y: -1 }) === keyOf(thing);
  const placed = new Map(things.filter(standsAsMine).map((it) => [keyOf(it), it]));
  for (const thing of things.filter((it) => !standsAsMine(it))) {
    const fits = !placed.has(keyOf(thing)) && merged.rows[thing.y][thing.x] !== OBSTACLE;
    if (!fits) onClash(thing);
    const at = fits ? thing : my.get(thing.id);
    if (at && !placed.has(keyOf(at))) placed.set(keyOf(at), { ...thing, x: at.x, y: at.y });
  }
  const walled = [...placed.values()].filter(({ x, y }) => merged.rows[y][x] === OBSTACLE);
  walled.forEach(onClash);
  const opened = paint(merged, walled, ({ x, y }) => ({ mark: mine.rows[y][x], fixture: null }));
  return { ...opened, things: inOrder([...placed.values()]) };
}

/**
 * My things. One of mine gets another id if they gave the same to a different new thing.
 * @param {Blueprint} base
 * @param {Blueprint} mine
 * @param {Blueprint} theirs
 * @param {Catalogue} catalogue
 */
function withOwnIds(base, mine, theirs, catalogue) {
  const old = new Set(base.things.map((it) => it.id));
  const added = new Map(theirs.things.filter((it) => !old.has(it.id)).map((it) => [it.id, it]));
  let { things } = mine;
  for (const [n, { id, type, x, y }] of mine.things.entries()) {
    const twin = added.get(id);
    if (!twin || (twin.type === type && twin.x === x && twin.y === y)) continue;
    const free = newId(type, [...base.things, ...things, ...theirs.things]);
    things = replace(things, things[n], { ...things[n], id: free }, catalogue);
  }
  return things;
}

/**
 * @param {Thing | undefined} old
 * @param {Thing | undefined} my
 * @param {Thing | undefined} their
 * @param {(tile: Tile) => void} onClash
 */
function mergeThing(old, my, their, onClash) {
  if (same(old, my)) return their;
  if (same(old, their) || same(my, their)) return my;
  if (!old || !my || !their || my.type !== their.type || my.type !== old.type) {
    onClash(/** @type {Thing} */ (my ?? their));
    return my;
  }
  // The two coordinates are one field, or it might end up where neither put it.
  /** @type {Record<string, any>[]} */
  const sides = [old, my, their].map(({ x, y, ...fields }) => ({ ...fields, tile: { x, y } }));
  const entries = [...new Set(sides.flatMap(Object.keys))].map((name) => {
    const values = sides.map((side) => side[name]);
    return [name, choose(values[0], values[1], values[2], () => onClash(my))];
  });
  const { tile, ...fields } = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  return /** @type {Thing} */ ({ ...fields, ...tile });
}

/**
 * The side that changed a value, or mine if both did.
 * @template T
 * @param {T} base
 * @param {T} mine
 * @param {T} theirs
 * @param {() => void} onClash
 */
export function choose(base, mine, theirs, onClash) {
  if (same(base, mine)) return theirs;
  if (!same(base, theirs) && !same(mine, theirs)) onClash();
  return mine;
}
