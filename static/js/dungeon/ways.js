// Offers to go to another map.
import { gettext, phrase, phrased } from "../shared/i18n.js";
import { thingsAt } from "./state.js";

/** @import { Offer } from "./offers.js" */
/** @import { Way } from "protocol/dungeon" */
/** @import { State, Tile } from "./state.js" */

/**
 * The stairs on this tile, or else the map's descent.
 * @param {State} state
 * @param {Tile} tile
 * @returns {Offer | null}
 */
export function wayOffer(state, tile) {
  const { stairs } = thingsAt(state, tile);
  const way = stairs ? stairs.to : state.map.descend;
  if (!state.you?.health || !(stairs || way)) return null;
  const common = {
    key: "T",
    note: way ? phrase(way.name) : undefined,
    hindrance: hindrance(state.you.level, way),
  };
  if (!stairs) {
    const command = { type: "descend" };
    return { ...common, label: gettext("Descend"), command, picture: "icons/descend", tone: "way" };
  }
  return {
    ...common,
    label: stairs.down ? gettext("Go down") : gettext("Go up"),
    command: { type: "take_stairs" },
    picture: `terrain/${state.map.theme}/stairs-${stairs.down ? "down" : "up"}`,
    tone: "primary",
  };
}

/**
 * @param {number} level
 * @param {Way | null} way
 */
function hindrance(level, way) {
  if (!way) return gettext("These stairs lead nowhere");
  return level < way.level ? gettext("%(name)s needs level %(level)s", phrased(way)) : undefined;
}
