// What stands on the tiles: minions, treasure, arrivals, and the names on stairs.
import { GOLD, INK, PARCHMENT } from "../dungeon/world/brush.js";
import { drawTreasure } from "../dungeon/world/figures.js";
import { chance } from "../dungeon/world/terrain.js";
import { ARRIVAL, DOWN, linkAt, MINION, spotAt, TREASURE, UP } from "./blueprint.js";
import { named, roamers } from "./catalogue.js";

/** @import { Brush } from "../dungeon/world/brush.js" */
/** @import { Blueprint, Tile } from "./blueprint.js" */
/** @import { Catalogue, MinionKind } from "./catalogue.js" */

const TEAL = "#82e2d6";
const PICTURES = { [TREASURE]: "props/chest", [ARRIVAL]: "heroes/knight" };
/** For tiles too small for pictures. @type {Record<string, string>} */
export const COLOURS = {
  [MINION]: "#ff5a4f",
  [TREASURE]: GOLD,
  [ARRIVAL]: TEAL,
  [DOWN]: "#fff",
  [UP]: "#fff",
};

/** @param {Brush} brush @param {Tile} at @param {number} level */
export function drawLevel(brush, { x, y }, level) {
  const width = brush.widthOf(String(level), 0.19) + 0.13;
  brush.box(x + 0.8, y + 0.76, width, Math.max(0.25, brush.legible * 1.15), { fill: INK, stroke: GOLD });
  brush.text(String(level), x + 0.8, y + 0.77, 0.19, GOLD);
}

export class Marks {
  /** @type {Map<number, MinionKind[]>} */
  #roamers = new Map();

  /**
   * @param {Brush} brush
   * @param {Blueprint} blueprint
   * @param {Catalogue} catalogue
   */
  constructor(brush, blueprint, catalogue) {
    this.brush = brush;
    this.blueprint = blueprint;
    this.catalogue = catalogue;
  }

  /** Empty for stairs, which are terrain. @param {Tile} at */
  pictureOf(at) {
    const mark = this.blueprint.rows[at.y][at.x];
    if (mark !== MINION) return PICTURES[mark] ?? "";
    const spot = spotAt(this.blueprint, at);
    const kind = named(this.catalogue.minions, spot?.minion) ?? this.#example(at, spot?.level);
    return kind ? `minions/${kind.picture}` : "icons/skull";
  }

  /** @param {Tile} at */
  figure(at) {
    const { brush } = this;
    const { x, y } = at;
    const mark = this.blueprint.rows[y][x];
    const spot = spotAt(this.blueprint, at);
    if (spot && !spot.to) brush.box(x + 0.5, y + 0.5, 0.9, 0.9, { stroke: GOLD, line: 0.04 });
    if (mark === MINION) {
      brush.oval(x + 0.5, y + 0.85, 0.3, 0.1, { fill: "rgb(12 8 16 / 0.45)" });
      brush.picture(this.pictureOf(at), x + 0.5, y + 0.88);
    } else if (mark === TREASURE) {
      drawTreasure(brush, { ...at, id: "", item: null }, 0, 0);
      const item = named(this.catalogue.items, spot?.item);
      if (item) brush.picture(`items/${item.picture}`, x + 0.66, y + 0.62, { size: 0.62 });
    } else if (mark === ARRIVAL) {
      brush.oval(x + 0.5, y + 0.5, 0.42, 0.42, { fill: "rgb(79 179 169 / 0.35)", stroke: TEAL, line: 0.06 });
      brush.picture(this.pictureOf(at), x + 0.5, y + 0.84, { size: 0.76, alpha: 0.85 });
    }
  }

  /** @param {Tile} at */
  label(at) {
    const { brush, blueprint } = this;
    const { x, y } = at;
    const level = spotAt(blueprint, at)?.level;
    if (level) drawLevel(brush, at, level);
    else if ([DOWN, UP].includes(blueprint.rows[y][x])) {
      const to = named(this.catalogue.maps, linkAt(blueprint, at));
      if (to) brush.text(to.name, x + 0.5, y + 1.05, 0.2, PARCHMENT);
    }
  }

  /** One of the kinds that a realm might put there. @param {Tile} at @param {number} [fixed] */
  #example({ x, y }, fixed) {
    const { min_level, max_level } = this.blueprint;
    const level = fixed ?? min_level + Math.floor(chance(x, y, 7) * (max_level - min_level + 1));
    const kinds = this.#roamers.get(level) ?? roamers(this.blueprint, this.catalogue, level);
    this.#roamers.set(level, kinds);
    return kinds.at(Math.floor(chance(x, y, 8) * kinds.length));
  }
}
