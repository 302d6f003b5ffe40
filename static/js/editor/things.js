// Placing and changing the things of an Adventure map. Nothing is changed in place.
import { BARE, FLOOR, holds, keyOf, paint, same, thingAt } from "./blueprint.js";
import { named, typeOf } from "./catalogue.js";
import { rectangle } from "./shapes.js";

/** @import { Blueprint, Stamp, Thing, Tile } from "./blueprint.js" */
/** @import { Catalogue, Field, ThingType } from "./catalogue.js" */

/** The things that players meet. A Classic map keeps its own out of sight. @param {Blueprint} blueprint */
export const thingsInPlay = ({ rules, things }) => (rules === "adventure" ? things : []);

/** @param {Blueprint} blueprint @param {Tile} tile */
export const shownAt = (blueprint, tile) =>
  blueprint.rules === "adventure" && holds(blueprint, tile) ? thingAt(blueprint, tile) : undefined;

/** @param {Stamp} thing */
export const isGuardian = ({ type }) => type === "monster" || type === "pack";

/** Such a thing blocks nothing, and cannot be stepped onto. @param {Record<string, any>} thing */
export const comesAndGoes = ({ once, until, fights_as }) => !!(once || until || fights_as);

/** A door does only while it is shut. @param {Stamp} thing @param {Catalogue} catalogue @returns {boolean} */
export const blocks = (thing, catalogue) =>
  !comesAndGoes(thing) && (thing.solid ?? typeOf(catalogue, thing).blocks);

/** @param {Thing[]} things */
export const inOrder = (things) => things.toSorted((a, b) => keyOf(a) - keyOf(b));

/**
 * What a new thing of a type starts as. Null if the site lacks something that it has to name.
 * @param {ThingType} type
 * @param {Catalogue} catalogue
 * @param {string} slug the map's own
 * @returns {Stamp | null}
 */
export function starter({ type, title, fields, usual }, catalogue, slug) {
  const maps = catalogue.maps.filter((it) => it.slug !== slug);
  const offered = { ...catalogue, maps };
  const values = fields.map((field) => {
    const known = named(optionsOf(field, offered), usual[field.name])?.slug;
    // A portal has to lead somewhere, though each of its fields may be blank.
    const first = field.source === "maps" ? maps[0]?.slug : firstValue(field, offered);
    return /** @type {const} */ ([field, known ?? (field.name === "name" ? title : first)]);
  });
  if (values.some(([, value]) => value === undefined)) return null;
  return tidy(
    { type, ...Object.fromEntries(values.map(([field, value]) => [field.name, value])) },
    catalogue,
  );
}

/** The site's pictures, maps or content that a field can name. @param {Field} field @param {Catalogue} catalogue */
export function optionsOf({ kind, source }, { pictures, tables, maps }) {
  /** @type {import("./catalogue.js").Entry[] | undefined} */
  const options = kind === "picture" ? pictures[source] : source === "maps" ? maps : tables[source];
  return options ?? [];
}

/** Undefined if there is nothing that it could name. @param {Field} field @param {Catalogue} catalogue @returns {unknown} */
export function firstValue(field, catalogue) {
  if (field.name && !field.required) return field.default;
  const inner = () => field.inner.map((it) => firstValue(it, catalogue));
  switch (field.kind) {
    case "slug":
    case "picture":
      return ["keys", "things"].includes(field.source) ? "" : optionsOf(field, catalogue)[0]?.slug;
    case "choice":
      return Object.keys(field.labels)[0];
    case "list":
      return Array(field.low ?? 0).fill(inner()[0]);
    case "pair":
      return inner();
    case "part":
      return Object.fromEntries(inner().map((value, n) => [field.inner[n].name, value]));
    default:
      return { text: "", bool: false, int: field.low ?? 0, float: field.low ?? 0 }[field.kind];
  }
}

/**
 * Each field that holds a value, however deep, with that value.
 * @param {Field[]} fields
 * @param {Record<string, any>} values
 * @returns {[Field, any][]}
 */
export function leaves(fields, values) {
  /** @type {[Field, any][]} */
  const found = [];
  mapLeaves(fields, values, (field, value) => found.push([field, value]));
  return found;
}

/**
 * @template {Record<string, any>} T
 * @param {Field[]} fields
 * @param {T} values
 * @param {(field: Field, value: any) => unknown} change
 * @returns {T}
 */
function mapLeaves(fields, values, change) {
  /** @param {Field} field @param {any} value @returns {unknown} */
  const visit = (field, value) => {
    if (field.kind === "part") return mapLeaves(field.inner, value, change);
    if (field.kind !== "list" && field.kind !== "pair") return change(field, value);
    return [...value].map((it, n) => visit(field.inner[n] ?? field.inner[0], it));
  };
  const given = fields.filter(({ name }) => values[name] !== undefined && values[name] !== null);
  return { ...values, ...Object.fromEntries(given.map((it) => [it.name, visit(it, values[it.name])])) };
}

/**
 * Its number is above all others of its type, since a hero's record of a removed chest goes by its id.
 * @param {string} type
 * @param {Thing[]} others
 */
export function newId(type, others) {
  const numbers = others.map(({ id }) => (id.startsWith(`${type}-`) ? id.slice(type.length + 1) : ""));
  return `${type}-${Math.max(0, ...numbers.filter((it) => /^\d{1,9}$/.test(it)).map(Number)) + 1}`;
}

/**
 * On bare floor, which takes the place of a wall or a mark.
 * @param {Blueprint} blueprint
 * @param {Thing} thing
 * @returns {Blueprint}
 */
export function put(blueprint, thing) {
  const cleared = paint(blueprint, [thing], BARE);
  return { ...cleared, things: inOrder([...cleared.things, thing]) };
}

/** It stays where it is, unless the tile is free floor. @param {Blueprint} blueprint @param {Thing} thing @param {Tile} to */
export function move(blueprint, thing, { x, y }) {
  if (blueprint.rows[y]?.[x] !== FLOOR || thingAt(blueprint, { x, y })) return blueprint;
  const things = blueprint.things.map((it) => (it.id === thing.id ? { ...it, x, y } : it));
  return { ...blueprint, things: inOrder(things) };
}

/**
 * Put `next` in the place of `old`. If it has another id, whatever named the old one follows.
 * @param {Thing[]} things
 * @param {Thing} old
 * @param {Thing} next
 * @param {Catalogue} catalogue
 */
export function replace(things, old, next, catalogue) {
  const replaced = things.map((it) => (it.id === old.id ? tidy(next, catalogue) : it));
  if (next.id === old.id) return replaced;
  return replaced.map((it) =>
    mapLeaves(typeOf(catalogue, it).fields, it, ({ source }, value) =>
      source === "things" && value === old.id ? next.id : value,
    ),
  );
}

/** Without the fields that are at their default, as the server writes it. @template {Stamp} T @param {T} thing @param {Catalogue} catalogue */
export function tidy(thing, catalogue) {
  const { fields } = typeOf(catalogue, thing);
  const said = Object.entries(thing).filter(
    ([name, value]) => !fields.some((it) => it.name === name && !it.required && same(it.default, value)),
  );
  return /** @type {T} */ (Object.fromEntries(said));
}

/**
 * The map's keys with one more. Those that nothing uses make room for it.
 * @param {Blueprint} blueprint
 * @param {Catalogue} catalogue
 * @param {string} slug
 * @param {string} name
 */
export function withKey({ keys, things }, catalogue, slug, name) {
  const values = things.flatMap((it) => leaves(typeOf(catalogue, it).fields, it));
  const used = new Set(values.flatMap(([field, value]) => (field.source === "keys" ? [value] : [])));
  const full = !Object.hasOwn(keys, slug) && Object.keys(keys).length >= catalogue.most_keys;
  return {
    ...Object.fromEntries(Object.entries(keys).filter(([it]) => !full || used.has(it))),
    [slug]: name,
  };
}

/**
 * The things on other tiles: each goes to the nearest bare floor. Those with no room are left out.
 * @param {Thing[]} things
 * @param {string[]} rows
 */
export function resettle(things, rows) {
  /** @type {Set<number>} */
  const taken = new Set();
  /** @param {Tile} at */
  const isFree = (at) => rows[at.y]?.[at.x] === FLOOR && !taken.has(keyOf(at));
  /** @param {Thing} thing */
  const settle = (thing) => {
    const [x, y] = [Math.min(thing.x, rows[0].length - 1), Math.min(thing.y, rows.length - 1)];
    for (let far = 0; ; far++) {
      const [from, to] = [-far, far].map((it) => ({ x: x + it, y: y + it }));
      const at = rectangle(from, to, true).find(isFree);
      if (!at) continue;
      taken.add(keyOf(at));
      return { ...thing, ...at };
    }
  };
  const room = rows.join("").split(FLOOR).length - 1;
  // Those that can stay go first, so that no other takes their tile.
  const queue = [...things.filter(isFree), ...things.filter((it) => !isFree(it))];
  return inOrder(queue.slice(0, room).map(settle));
}
