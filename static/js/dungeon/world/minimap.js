// The whole map in a corner, when the camera cannot show it all.
import { sheet } from "../../shared/art.js";
import { byId } from "../../shared/dom.js";
import { recall, remember } from "../../shared/memory.js";
import { ownHero } from "../state.js";
import { GOLD, INK, PARCHMENT } from "./brush.js";
import { THEMES } from "./themes.js";

/** @import { Map as DungeonMap } from "protocol/dungeon" */
/** @import { State, Tile } from "../state.js" */
/** @import { Camera } from "./camera.js" */

const REDRAW_MS = 100;
/** Of the world's width, and of its height. */
const SHARE = 0.3;
const LARGEST_TILE = 6;

export class Minimap {
  #box = byId("minimap", HTMLElement);
  #canvas = byId("minimap-canvas", HTMLCanvasElement);
  #button = byId("minimap-button", HTMLElement);
  #open = recall("minimap", true);
  #drawnAt = -Infinity;
  /** @type {{map: DungeonMap, picture: HTMLCanvasElement} | null} */
  #ground = null;

  /** @param {(tile: Tile) => void} choose */
  constructor(choose) {
    this.#button.onclick = () => this.toggle();
    this.#canvas.onclick = ({ offsetX, offsetY }) => {
      const rows = this.#ground?.map.rows ?? [];
      const side = this.#canvas.clientHeight / rows.length;
      choose({ x: Math.floor(offsetX / side), y: Math.floor(offsetY / side) });
    };
  }

  toggle() {
    this.#open = !this.#open;
    this.#drawnAt = -Infinity;
    remember("minimap", this.#open);
  }

  /**
   * @param {State} state
   * @param {Camera} camera
   * @param {number} now
   */
  draw(state, camera, now) {
    if (now < this.#drawnAt + REDRAW_MS || !camera.tile) return;
    this.#drawnAt = now;
    const { map } = state;
    const [columns, lines] = [map.rows[0].length, map.rows.length];
    this.#box.hidden = columns * camera.tile <= camera.width && lines * camera.tile <= camera.height;
    this.#canvas.hidden = !this.#open;
    this.#button.ariaPressed = String(this.#open);
    const hero = ownHero(state);
    if (hero) this.#keepClear(camera, hero);
    if (this.#box.hidden || !this.#open) return;
    if (this.#ground?.map !== map) this.#ground = { map, picture: paintGround(map) };
    const fitting = SHARE * Math.min(camera.width / columns, camera.height / lines);
    const side = Math.min(LARGEST_TILE * camera.scale, fitting < 2 ? fitting : Math.round(fitting));
    Object.assign(this.#canvas, { width: columns * side, height: lines * side });
    this.#canvas.style.width = `${this.#canvas.width / camera.scale}px`;
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    pen.scale(side, side);
    pen.imageSmoothingEnabled = side < 2;
    pen.drawImage(this.#ground.picture, 0, 0);

    /** @type {(tiles: Tile[], colour: string, size: number) => void} */
    const dots = (tiles, colour, size) => {
      pen.fillStyle = colour;
      for (const { x, y } of tiles) pen.fillRect(x + (1 - size) / 2, y + (1 - size) / 2, size, size);
    };
    // In tiles: on a huge map, what matters is still a few pixels wide.
    const bold = Math.max(1.2, (4 * camera.scale) / side);
    /** @type {(tiles: Tile[], colour: string) => void} */
    const marks = (tiles, colour) => {
      dots(tiles, INK, bold * 1.5);
      dots(tiles, colour, bold);
    };
    dots(state.treasures, "#ffe08a", 0.7);
    dots(state.minions, "#d8322f", 0.8);
    marks(map.stairs, "#5fe0f0");
    marks(state.heroes, "#fff");
    marks(
      state.heroes.filter(({ slot }) => slot === state.you?.slot),
      GOLD,
    );
    const { left, top, width, height, tile } = camera;
    [pen.strokeStyle, pen.lineWidth] = [PARCHMENT, camera.scale / side];
    pen.strokeRect(left / tile, top / tile, width / tile, height / tile);
  }

  /**
   * Cross over when the hero walks into this corner, which the camera cannot leave at a map's edge.
   * @param {Camera} camera
   * @param {Tile} hero
   */
  #keepClear(camera, hero) {
    const { x, y } = camera.pointOf(hero);
    const [across, down] = [(x * camera.scale) / camera.width, (y * camera.scale) / camera.height];
    if (down < 0.42 && Math.abs(across - 0.5) > 0.1) this.#box.classList.toggle("left", across > 0.5);
  }
}

/**
 * A pixel for each tile.
 * @param {DungeonMap} map
 */
function paintGround({ rows, theme }) {
  const pen = sheet(rows[0].length, rows.length);
  pen.fillStyle = INK;
  pen.fillRect(0, 0, rows[0].length, rows.length);
  pen.fillStyle = THEMES[theme].floor;
  rows.forEach((row, y) => {
    for (const run of row.matchAll(/[^#]+/g)) pen.fillRect(run.index, y, run[0].length, 1);
  });
  return pen.canvas;
}
