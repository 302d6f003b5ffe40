// What the minimap shows of an Adventure map: only what has been seen.
import { sheet } from "../../../shared/art.js";
import { thingsThere } from "../../adventure/ground.js";
import { isFloor } from "../../paths.js";
import { GOLD } from "../brush.js";
import { THEMES } from "../themes.js";
import { NIGHT } from "./ground.js";
import { isFriend } from "./sides.js";

/** @import { State, Tile } from "../../state.js" */
/** @import { Chart } from "../minimap.js" */
/** @import { Darkness } from "./darkness.js" */

const WALL = "#2f2740";

export class AdventureChart {
  #darkness;
  /** A pixel for each tile. */
  #pen;
  /** How many of the revealed tiles are on it. */
  #painted = 0;

  /**
   * @param {string[]} rows
   * @param {Darkness} darkness
   */
  constructor(rows, darkness) {
    this.#darkness = darkness;
    this.#pen = sheet(rows[0].length, rows.length);
    // The fight shows through what is yet unseen.
    this.#pen.fillStyle = `${NIGHT}60`;
    this.#pen.fillRect(0, 0, rows[0].length, rows.length);
  }

  /**
   * @param {State} state
   * @param {Tile[]} goals they show in the dark too
   * @returns {Chart}
   */
  of(state, goals) {
    const { map, minions, heroes } = state;
    for (const tile of this.#darkness.revealed.slice(this.#painted)) {
      this.#pen.fillStyle = isFloor(map.rows, tile) ? THEMES[map.theme].floor : WALL;
      this.#pen.fillRect(tile.x, tile.y, 1, 1);
    }
    this.#painted = this.#darkness.revealed.length;
    /** @type {<T extends Tile>(tiles: T[]) => T[]} */
    const seen = (tiles) => tiles.filter((it) => this.#darkness.seen(it));
    const [known, foes] = [seen(thingsThere(state)), seen(minions).filter((it) => !isFriend(state, it))];
    for (const { x, y, open } of known.filter(({ secret }) => secret)) {
      this.#pen.fillStyle = open ? THEMES[map.theme].floor : WALL;
      this.#pen.fillRect(x, y, 1, 1);
    }
    const others = heroes.filter(({ slot }) => slot !== state.you?.slot);
    return {
      ground: this.#pen.canvas,
      dots: [
        [known.filter((it) => it.type === "door" && !it.open && !it.secret), "#c98a45", 1],
        [known.filter((it) => it.type === "chest" && !state.you?.chests?.includes(it.id)), "#ffe08a", 0.9],
        [seen(state.treasures), "#ffe08a", 0.7],
        [foes, "#d8322f", 0.8],
      ],
      marks: [
        [seen(map.stairs), "#5fe0f0"],
        [known.filter(({ type }) => type === "portal"), "#c58bff", "diamond"],
        [known.filter(({ type }) => type === "waystone"), "#4fe0c8", "triangle"],
        [foes.filter(({ role }) => role === "boss"), "#ff4a3c", "diamond"],
        [goals, "#fff3b0", "star"],
        [others.filter((it) => !isFriend(state, it)), "#ff4a3c"],
        [others.filter((it) => isFriend(state, it)), "#fff"],
        [heroes.filter((it) => !others.includes(it)), GOLD],
      ],
    };
  }
}
