// Draws a blueprint with the game's own terrain, light and figures.
import { Brush } from "../dungeon/world/brush.js";
import { Camera } from "../dungeon/world/camera.js";
import { drawFlame, drawLight } from "../dungeon/world/light.js";
import { Terrain, terrainArt } from "../dungeon/world/terrain.js";
import { THEMES } from "../dungeon/world/themes.js";
import { preload, sprite } from "../shared/art.js";
import { sizeOf } from "./blueprint.js";
import { COLOURS, Marks } from "./marks.js";
import { runs } from "./shapes.js";
import {
  colourOf,
  drawThing,
  inLayers,
  labelThing,
  picturesOf,
  sizeOfPicture,
  thingArt,
} from "./thing-art.js";
import { thingsInPlay } from "./things.js";
import { View } from "./view.js";

/** @import { Blueprint, Thing, Tile } from "./blueprint.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @typedef {{grid?: boolean, torchlight?: boolean, flagged?: Tile[]}} Look */

// A tile's side in CSS pixels, from which it has room for a picture, and for labels.
const [PICTURES, LABELS] = [11, 22];
// The time that a frame may spend on new terrain. The rest is sketched until a later one.
const TERRAIN_MS = 6;
const [NIGHT, OUTLINE] = ["#0b0810", "#66597a"];

export class Board {
  view = new View();
  /** Painted at a few sizes and shrunk from there, so that zooming seldom paints anew. @type {Terrain[]} */
  #terrains = [];
  /** @type {Map<string, boolean>} */
  #loaded = new Map();
  /** What the pictures were last asked for. @type {unknown[]} */
  #stocked = [];
  #redraw;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} redraw asks for another frame
   */
  constructor(canvas, redraw) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.#redraw = redraw;
    new ResizeObserver(redraw).observe(canvas);
  }

  /**
   * It leaves the pen at the map's corner, in device pixels.
   * @param {Blueprint} blueprint
   * @param {Catalogue} catalogue
   * @param {Look} look
   */
  draw(blueprint, catalogue, { grid, torchlight, flagged = [] }) {
    const { canvas, pen, view } = this;
    view.aim(canvas, blueprint.rows);
    const { tile, left, top, width, height, scale } = view;
    if (!width || !height) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.resetTransform();
    pen.fillStyle = NIGHT;
    pen.fillRect(0, 0, width, height);
    pen.translate(-left, -top);

    const size = sizeOf(blueprint);
    const [x0, y0] = [left, top].map((edge) => Math.max(0, Math.floor(edge / tile)));
    const x1 = Math.min(size.width, Math.ceil((left + width) / tile));
    const y1 = Math.min(size.height, Math.ceil((top + height) / tile));
    const terrain = this.#terrain(blueprint, Math.max(8, 2 ** Math.ceil(Math.log2(tile))));
    const unit = terrain.tile;
    const camera = Object.assign(new Camera(), {
      ...{ tile: unit, scale: (scale * unit) / tile, left: x0 * unit, top: y0 * unit },
      ...{ width: (x1 - x0) * unit, height: (y1 - y0) * unit },
    });
    /** @type {Tile[]} */
    const marked = [];
    for (let y = y0; y < y1; y++) {
      for (const { index } of blueprint.rows[y].slice(x0, x1).matchAll(/[^.#]/g))
        marked.push({ x: x0 + index, y });
    }
    // A boss or a landmark is larger than its tile.
    const things = inLayers(
      thingsInPlay(blueprint).filter(({ x, y }) => x >= x0 - 1 && x <= x1 && y >= y0 && y <= y1 + 1),
    );

    pen.save();
    pen.beginPath();
    pen.rect(0, 0, size.width * tile, size.height * tile);
    pen.clip();
    pen.scale(tile / unit, tile / unit);
    const ready = this.#load(terrainArt(blueprint.theme));
    const deadline = ready ? performance.now() + TERRAIN_MS : 0;
    if (!terrain.draw(pen, camera, deadline) && ready) this.#redraw();
    this.#light(camera, terrain, torchlight ? [...marked, ...things] : null, tile >= LABELS * scale);
    pen.restore();

    if (grid && tile >= PICTURES * scale) {
      pen.fillStyle = "rgb(241 227 195 / 0.09)";
      for (let x = x0; x < x1; x++) pen.fillRect(x * tile, y0 * tile, 1, (y1 - y0) * tile);
      for (let y = y0; y < y1; y++) pen.fillRect(x0 * tile, y * tile, (x1 - x0) * tile, 1);
    }
    this.#flag(flagged.filter(({ x, y }) => x >= x0 && x < x1 && y >= y0 && y < y1));
    this.#figures(blueprint, catalogue, marked, things, camera);
    pen.strokeStyle = OUTLINE;
    pen.lineWidth = 2;
    pen.strokeRect(-1, -1, size.width * tile + 2, size.height * tile + 2);
  }

  /** @param {Blueprint} blueprint @param {number} tile */
  #terrain({ rows, theme }, tile) {
    const terrain =
      this.#terrains.find((it) => it.tile === tile && it.theme === theme) ?? new Terrain(rows, tile, theme);
    this.#terrains = [terrain, ...this.#terrains.filter((it) => it !== terrain)].slice(0, 3);
    if (terrain.rows !== rows) terrain.update(rows);
    return terrain;
  }

  /** Whether these pictures are here. Those that are not bring a frame when they come. @param {string[]} names */
  #load(names) {
    const key = names.join();
    if (!this.#loaded.has(key)) {
      this.#loaded.set(key, false);
      preload(names).then(() => {
        this.#loaded.set(key, true);
        this.#redraw();
      });
    }
    return this.#loaded.get(key);
  }

  /** @param {Camera} camera @param {Terrain} terrain @param {Tile[] | null} lit @param {boolean} flames */
  #light(camera, terrain, lit, flames) {
    if (!lit && !flames) return;
    const theme = THEMES[terrain.theme];
    const torches = terrain.torches(camera);
    if (lit) {
      drawLight(this.pen, camera, theme, [
        ...torches.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.9, radius: 2.7, strength: 0.74 })),
        ...lit.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.6, radius: 1, strength: 0.35 })),
      ]);
    }
    if (flames) for (const torch of torches) drawFlame(this.pen, camera.tile, theme, torch, 0);
  }

  /** @param {Blueprint} blueprint @param {Catalogue} catalogue */
  #loadFigures({ rules, things }, catalogue) {
    const wanted = [rules, things, catalogue];
    if (wanted.every((it, n) => it === this.#stocked[n])) return;
    this.#stocked = wanted;
    this.#load([
      ...["props/chest", "heroes/knight", "icons/skull"],
      ...catalogue.minions.map(({ picture }) => `minions/${picture}`),
      ...catalogue.items.map(({ picture }) => `items/${picture}`),
    ]);
    if (rules !== "adventure") return;
    this.#load(catalogue.tables.monsters.map(({ figures = [] }) => `minions/${figures[0]}`));
    this.#load(thingArt(things, catalogue));
  }

  /**
   * @param {Blueprint} blueprint
   * @param {Catalogue} catalogue
   * @param {Tile[]} marked
   * @param {Thing[]} things
   * @param {Camera} camera
   */
  #figures(blueprint, catalogue, marked, things, camera) {
    const { pen } = this;
    const { tile, scale } = this.view;
    if (tile < PICTURES * scale) {
      const side = Math.max(1, tile - 1);
      for (const { x, y } of marked) {
        pen.fillStyle = COLOURS[blueprint.rows[y][x]];
        pen.fillRect(x * tile, y * tile, side, side);
      }
      for (const thing of things) {
        pen.fillStyle = colourOf(thing) || OUTLINE;
        pen.fillRect(thing.x * tile, thing.y * tile, side, side);
      }
      return;
    }
    this.#loadFigures(blueprint, catalogue);
    const brush = new Brush(pen, camera);
    const marks = new Marks(brush, blueprint, catalogue);
    if (tile < LABELS * scale) {
      // A thousand may be in view, and a copy on whole pixels is the quickest way to draw one.
      /** @param {string} name @param {Tile} at */
      const copy = (name, { x, y }) => {
        const side = Math.round(sizeOfPicture(name) * tile);
        const picture = name && sprite(name, side);
        if (picture) pen.drawImage(picture, x * tile + Math.round((tile - side) / 2), (y + 1) * tile - side);
      };
      for (const thing of things) {
        pen.fillStyle = colourOf(thing) || "transparent";
        pen.fillRect(thing.x * tile, thing.y * tile, tile, tile);
        copy(picturesOf(thing, catalogue)[0], thing);
      }
      for (const at of marked) copy(marks.pictureOf(at), at);
      return;
    }
    pen.save();
    pen.scale(tile / camera.tile, tile / camera.tile);
    for (const thing of things) drawThing(brush, thing, blueprint, catalogue);
    for (const at of marked) marks.figure(at);
    for (const at of marked) marks.label(at);
    for (const thing of things) labelThing(brush, thing, catalogue);
    pen.restore();
  }

  /** Tinted, and crossed too for those who cannot tell the tint. @param {Tile[]} tiles */
  #flag(tiles) {
    const { pen } = this;
    const { tile, scale } = this.view;
    pen.fillStyle = "rgb(255 50 110 / 0.38)";
    for (const { x, y, length } of runs(tiles)) pen.fillRect(x * tile, y * tile, length * tile, tile);
    if (tile < LABELS * scale) return;
    Object.assign(pen, { font: `bold ${Math.round(tile * 0.42)}px system-ui`, fillStyle: "#ffd9de" });
    Object.assign(pen, { textAlign: "left", textBaseline: "top" });
    for (const { x, y } of tiles) pen.fillText("×", (x + 0.06) * tile, y * tile);
  }
}

/** A canvas that shows the whole of one blueprint at a time. */
export class Preview {
  /** @type {[Blueprint, Catalogue, Look] | null} */
  #shown = null;
  #frame = 0;
  #board;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#board = new Board(canvas, () => this.#redraw());
  }

  /** @param {Blueprint | null} blueprint @param {Catalogue} catalogue @param {Tile[]} [flagged] */
  show(blueprint, catalogue, flagged = []) {
    this.#shown = blueprint && [blueprint, catalogue, { flagged }];
    this.#redraw();
  }

  #redraw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      if (this.#shown) this.#board.draw(...this.#shown);
      else this.#board.canvas.width = 0;
    });
  }
}
