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
import { named } from "./catalogue.js";

/** @import { Blueprint, Tile } from "./blueprint.js" */
/** @import { Editor } from "./editor.js" */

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
export function describeTile({ blueprint, catalogue, problems }, at) {
  const { mark, fixture } = inkAt(blueprint, at);
  const parts = [
    MARK_NAMES[mark],
    named(catalogue.minions, fixture?.minion)?.name,
    named(catalogue.items, fixture?.item)?.name,
    fixture?.level && gettext("level %(level)s", fixture),
    [DOWN, UP].includes(mark) && named(catalogue.maps, linkAt(blueprint, at))?.name,
  ];
  const wrong = problems.filter(({ tiles }) => tiles.some(({ x, y }) => x === at.x && y === at.y));
  return [`${place(at)}: ${parts.filter(Boolean).join(", ")}`, ...wrong.map(({ text }) => text)].join(" · ");
}

/** @param {Blueprint} blueprint */
export function describeMap(blueprint) {
  return gettext("%(width)s × %(height)s · minions: %(minions)s · treasures: %(treasures)s", {
    ...sizeOf(blueprint),
    minions: marked(blueprint, MINION).length,
    treasures: marked(blueprint, TREASURE).length,
  });
}

/** In the admin's own time zone. @param {string} moment */
export function when(moment) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  return new Date(moment).toLocaleString(document.documentElement.lang, style);
}
