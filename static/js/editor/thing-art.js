// How things look: their pictures, and drawing them on the map.
import { GOLD, PARCHMENT } from "../dungeon/world/brush.js";
import { liesFlat, sizeOfScenery } from "../dungeon/world/scenery.js";
import { OBSTACLE } from "./blueprint.js";
import { named, typeOf } from "./catalogue.js";
import { drawLevel } from "./marks.js";
import { isGuardian, optionsOf } from "./things.js";

/** @import { Brush } from "../dungeon/world/brush.js" */
/** @import { Blueprint, Stamp, Thing } from "./blueprint.js" */
/** @import { Catalogue, Entry, Field, ThingType } from "./catalogue.js" */

const [UNKNOWN, LOCK, KEY, SEAL] = ["icons/help", "things/lock", "icons/key", "icons/skull"];
const [DOOR, SIDE_DOOR, CRACK] = ["things/door-shut", "things/door-side-shut", "things/crack"];
const FLAG = "icons/mark";
const BOSS_SIZE = 1.7;
/** Where a pack's members stand on its tile, from the back. */
const HUDDLE = [
  [0.5, 0.6],
  [0.24, 0.94],
  [0.76, 0.94],
];

/** For tiles too small to tell pictures apart. A prop has none, and red is for problems. @param {Thing} thing */
export const colourOf = (thing) => (isGuardian(thing) ? "#ff9f38" : thing.type === "prop" ? "" : "#c792ff");

/** A picture that may be left blank, for its type's usual one. @param {Field} field */
export const isOptionalPicture = (field) => field.kind === "picture" && field.default === "";

/** The field that always says what a thing of this type looks like, if it has one. @param {ThingType} type */
export function lookField({ fields }) {
  return fields.find((it) =>
    it.kind === "picture" ? !isOptionalPicture(it) : it.required && ["monsters", "packs"].includes(it.source),
  );
}

/** @param {Field} field @param {Entry} entry */
export function picturesOfEntry({ source }, { slug, figures }) {
  return figures?.map((it) => `minions/${it}`) ?? [`${source}/${slug}`];
}

/** The picture, monster or pack that it names, if the site has it. @param {Stamp} thing @param {Catalogue} catalogue */
export function lookOf(thing, catalogue) {
  const field = lookField(typeOf(catalogue, thing));
  return field && named(optionsOf(field, catalogue), thing[field.name] ?? field.default);
}

/** A pack has several. A type with no look of its own has art/things/TYPE.svg. @param {Stamp} thing @param {Catalogue} catalogue */
export function picturesOf(thing, catalogue) {
  const [field, look] = [lookField(typeOf(catalogue, thing)), lookOf(thing, catalogue)];
  if (!field && thing.picture)
    return [named(catalogue.pictures.scenery, thing.picture) ? `scenery/${thing.picture}` : UNKNOWN];
  if (!field) return [thing.type === "door" ? (thing.secret ? CRACK : DOOR) : `things/${thing.type}`];
  const pictures = look ? picturesOfEntry(field, look) : [];
  return pictures.length ? pictures : [UNKNOWN];
}

/** All that drawing these needs. @param {Thing[]} things @param {Catalogue} catalogue */
export function thingArt(things, catalogue) {
  const own = things.flatMap((it) => picturesOf(it, catalogue));
  return [...new Set([LOCK, KEY, SEAL, FLAG, SIDE_DOOR, ...own])].sort();
}

/** In tiles. @param {string} picture */
export const sizeOfPicture = (picture) => (picture.startsWith("scenery/") ? sizeOfScenery(picture) : 1);

/**
 * Flat props, standing props from the back, and then all else, which no prop may hide from the author.
 * @param {Thing[]} things
 */
export function inLayers(things) {
  const layer = (/** @type {Thing} */ it) => (it.type !== "prop" ? 2 : liesFlat(it) ? 0 : 1);
  return [...things].sort((a, b) => layer(a) - layer(b) || a.y - b.y);
}

/** @param {Brush} brush @param {Thing} thing @param {Blueprint} blueprint @param {Catalogue} catalogue */
export function drawThing(brush, thing, { rows }, catalogue) {
  const { x, y } = thing;
  const pictures = picturesOf(thing, catalogue);
  if (thing.type === "pack") {
    const members = [...new Set(pictures), ...pictures].slice(0, Math.min(HUDDLE.length, pictures.length));
    for (const [n, it] of members.entries())
      brush.picture(it, x + HUDDLE[n][0], y + HUDDLE[n][1], { size: 0.68 });
    return;
  }
  const inSideWall = [rows[y - 1], rows[y + 1]].every((row) => (row?.[x] ?? OBSTACLE) === OBSTACLE);
  const picture = pictures[0] === DOOR && inSideWall ? SIDE_DOOR : pictures[0];
  if (lookOf(thing, catalogue)?.boss) return brush.picture(picture, x + 0.5, y + 0.94, { size: BOSS_SIZE });
  // The brush stands a picture on a point 6% above its lower edge.
  const size = sizeOfPicture(picture);
  brush.picture(picture, x + 0.5, y + 1 - 0.06 * size, { size });
}

/**
 * Its level, its key, its seal, its flags, and where it leads.
 * @param {Brush} brush
 * @param {Thing} thing
 * @param {Catalogue} catalogue
 */
export function labelThing(brush, { type, x, y, key, after, once, until, level, to, game }, catalogue) {
  if (key) brush.picture(type === "door" ? LOCK : KEY, x + 0.8, y + 0.42, { size: 0.46 });
  if (after) brush.picture(SEAL, x + 0.2, y + 0.42, { size: 0.42 });
  if (once || until) brush.picture(FLAG, x + 0.2, y + 0.94, { size: 0.42 });
  if (level) drawLevel(brush, { x, y }, level);
  const games = typeOf(catalogue, { type }).fields.find((it) => it.name === "game")?.labels;
  const goal = game ? games?.[game] : (named(catalogue.maps, to)?.name ?? to);
  if (goal) brush.text(goal, x + 0.5, y + 1.2, 0.2, PARCHMENT);
}

/**
 * Dashed lines from a thing to those that it opens, or that open it.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} tile a tile's side
 * @param {Thing} thing
 * @param {Thing[]} things
 * @param {(thing: Thing) => string[]} opens
 */
export function drawLinks(pen, tile, thing, things, opens) {
  const doors = opens(thing);
  /** @param {Thing} other */
  const isLinked = ({ id, type, key, after }) =>
    id === thing.after || after === thing.id || (key && key === thing.key && type !== thing.type);
  /** @param {Thing} other */
  const isWired = (other) =>
    doors.includes(other.id) || (thing.type === "door" && opens(other).includes(thing.id));
  pen.save();
  pen.beginPath();
  for (const other of things.filter((it) => isLinked(it) || isWired(it))) {
    pen.moveTo((thing.x + 0.5) * tile, (thing.y + 0.5) * tile);
    pen.lineTo((other.x + 0.5) * tile, (other.y + 0.5) * tile);
  }
  Object.assign(pen, { strokeStyle: GOLD, lineWidth: Math.max(1, tile / 24) }).setLineDash([
    tile / 6,
    tile / 8,
  ]);
  pen.stroke();
  pen.restore();
}
