import { gettext } from "../shared/i18n.js";
import {
  ARRIVAL,
  DOWN,
  FLOOR,
  inkAt,
  linkAt,
  marked,
  MINION,
  OBSTACLE,
  sizeOf,
  TREASURE,
  UP,
} from "./blueprint.js";
import { named, typeOf } from "./catalogue.js";
import { lookOf } from "./thing-art.js";
import { shownAt, thingsInPlay } from "./things.js";

/** @import { Blueprint, Thing, Tile } from "./blueprint.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { Editor } from "./editor.js" */

const IDS_SHOWN = 8;

/** @type {Record<string, string>} */
export const MARK_NAMES = {
  [FLOOR]: gettext("Floor"),
  [OBSTACLE]: gettext("Obstacle"),
  [MINION]: gettext("Minion"),
  [TREASURE]: gettext("Treasure"),
  [ARRIVAL]: gettext("Arrival"),
  [DOWN]: gettext("Stairs down"),
  [UP]: gettext("Stairs up"),
};

/** Counted from 1, as in a text file. @param {Tile} tile */
export function place({ x, y }) {
  return gettext("Column %(x)s, row %(y)s", { x: x + 1, y: y + 1 });
}

/** @param {Editor} editor @param {Tile} at */
export function describeTile(editor, at) {
  const { blueprint, catalogue, problems } = editor;
  const { mark, fixture } = inkAt(blueprint, at);
  const thing = shownAt(blueprint, at);
  const parts = [
    thing && editor.label(thing),
    !(thing && mark === FLOOR) && MARK_NAMES[mark],
    named(catalogue.minions, fixture?.minion)?.name,
    named(catalogue.items, fixture?.item)?.name,
    fixture?.level && gettext("level %(level)s", fixture),
    [DOWN, UP].includes(mark) && named(catalogue.maps, linkAt(blueprint, at))?.name,
  ];
  const wrong = problems.filter(({ tiles }) => tiles.some(({ x, y }) => x === at.x && y === at.y));
  return [`${place(at)}: ${parts.filter(Boolean).join(", ")}`, ...wrong.map(({ text }) => text)].join(" · ");
}

/** @param {Thing} thing @param {Catalogue} catalogue @returns {string} */
export function thingName(thing, catalogue) {
  return thing.name || lookOf(thing, catalogue)?.name || typeOf(catalogue, thing).title;
}

/** The value of a sentence's `names`. @param {Thing[]} things @param {Editor} editor */
export function listThings(things, editor) {
  const ids = things.slice(0, IDS_SHOWN).map((it) => editor.shortLabel(it));
  return { names: ids.join(", ") + (things.length > IDS_SHOWN ? ", …" : "") };
}

/** @param {Blueprint} blueprint */
export function describeMap(blueprint) {
  const [minions, treasures] = [MINION, TREASURE].map((mark) => marked(blueprint, mark).length);
  const counts = { ...sizeOf(blueprint), minions, treasures, things: thingsInPlay(blueprint).length };
  if (!counts.things && (minions || treasures || blueprint.rules === "classic"))
    return gettext("%(width)s × %(height)s · minions: %(minions)s · treasures: %(treasures)s", counts);
  return gettext("%(width)s × %(height)s · things: %(things)s", counts);
}

/** In the admin's own time zone. @param {string} moment */
export function when(moment) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  return new Date(moment).toLocaleString(document.documentElement.lang, style);
}

/** In a message of the server's, in any of its languages. */
export const QUOTED_SLUG = /(?<=[“„«])[\w-]+(?=[”“»])/;
