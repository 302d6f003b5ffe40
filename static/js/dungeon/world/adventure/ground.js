// The floor and walls with their light baked in, and the darkness over them.
import { sheet } from "../../../shared/art.js";
import { drawFlame, drawLight } from "../light.js";
import { withoutFootings } from "../scenery.js";
import { Terrain, withStairs } from "../terrain.js";
import { THEMES } from "../themes.js";

/** @import { Map as DungeonMap } from "protocol/dungeon" */
/** @import { Tile } from "../../state.js" */
/** @import { Camera } from "../camera.js" */
/** @import { Lamp } from "../light.js" */
/** @import { Darkness } from "./darkness.js" */
/** @import { Painter } from "./painter.js" */

export const NIGHT = "#0d0912";
const CHUNK = 8;
const CHUNKS_KEPT = 30;
/** In pixels. Light is painted past a chunk's edges, or the chunks would show seams. */
const BLEED = 16;
/** Shorter than a step, so that one fade is over before the next begins. */
const FADE_MS = 190;
const ALL_DARK = 0b111111111;
const MIDDLE = 1 << 4;

export class Ground {
  /** @type {Map<string, HTMLCanvasElement>} */
  #chunks = new Map();
  #rows;
  #lamps;
  #terrain;

  /**
   * @param {DungeonMap} map
   * @param {number} tile
   * @param {Lamp[]} lamps besides the torches on the walls
   * @param {Tile[][]} landmarks the tiles under each
   * @param {Tile[]} secrets doors that are painted as wall
   */
  constructor(map, tile, lamps, landmarks, secrets) {
    this.map = map;
    this.tile = tile;
    this.#rows = withoutFootings(withStairs(map), landmarks);
    for (const { x, y } of secrets) this.#rows[y] = [...this.#rows[y]].with(x, "#").join("");
    this.#lamps = lamps;
    this.#terrain = new Terrain(this.#rows, tile, map.theme, secrets);
  }

  /**
   * @param {Painter} painter
   * @param {Camera} camera
   */
  draw({ pen }, { left, top, width, height }) {
    const side = CHUNK * this.tile;
    const inView = new Set();
    // With a margin, for when the screen shakes.
    for (let y = Math.floor((top - BLEED) / side); y * side < top + height + BLEED; y++) {
      for (let x = Math.floor((left - BLEED) / side); x * side < left + width + BLEED; x++) {
        inView.add(`${x},${y}`);
        pen.drawImage(this.#chunks.get(`${x},${y}`) ?? this.#paint(x, y), x * side, y * side);
      }
    }
    if (this.#chunks.size > Math.max(CHUNKS_KEPT, 2 * inView.size)) {
      for (const key of this.#chunks.keys()) if (!inView.has(key)) this.#chunks.delete(key);
    }
  }

  /**
   * @param {Painter} painter
   * @param {Camera} camera
   * @param {Darkness} darkness
   * @param {number} time
   */
  drawFlames({ pen }, camera, darkness, time) {
    for (const at of camera.inView(this.#terrain.torches(camera))) {
      if (darkness.seen({ x: at.x, y: at.y + 1 }))
        drawFlame(pen, this.tile, THEMES[this.map.theme], at, time);
    }
  }

  /** @param {number} column @param {number} line */
  #paint(column, line) {
    const { tile, map } = this;
    const side = CHUNK * tile;
    const [pen, left, top] = [sheet(side, side), column * side, line * side];
    pen.translate(-left, -top);
    // A terrain of its own, so that the unlit chunk is not kept as well.
    const whole = new Terrain(this.#rows, tile, map.theme, this.#terrain.bare).draw(pen, {
      left,
      top,
      width: side,
      height: side,
    });
    const [x0, y0] = [column * CHUNK, line * CHUNK];
    const view = { x0: x0 - 1, y0: y0 - 2, x1: x0 + CHUNK + 1, y1: y0 + CHUNK + 3 };
    const torches = this.#terrain
      .torches({ view })
      .map(({ x, y }) => ({ x: x + 0.5, y: y + 0.9, radius: 2.9, strength: 0.62 }));
    const lit = {
      tile,
      left: left - BLEED,
      top: top - BLEED,
      width: side + 2 * BLEED,
      height: side + 2 * BLEED,
    };

    drawLight(pen, lit, THEMES[map.theme], [...torches, ...this.#lamps]);
    if (whole) this.#chunks.set(`${column},${line}`, pen.canvas);
    return pen.canvas;
  }
}

/**
 * @param {Painter} painter
 * @param {Camera} camera
 * @param {Pick<Darkness, "seenAt">} darkness
 * @param {number} now
 */
export function drawDarkness(painter, { view }, darkness, now) {
  for (let y = view.y0; y < view.y1; y++) {
    let run = 0;
    for (let x = view.x0; x <= view.x1; x++) {
      if (x < view.x1 && darkness.seenAt(x, y) > now) {
        run++;
        continue;
      }
      if (run) painter.rect(NIGHT, x - run, y, run, 1);
      run = 0;
      // A bit for each of the nine tiles around here that is dark, and that was dark a moment ago.
      let [dark, lately, latest] = [0, 0, -Infinity];
      for (let n = 0; n < 9; n++) {
        const seenAt = darkness.seenAt(x + (n % 3) - 1, y + Math.floor(n / 3) - 1);
        if (seenAt > now) dark |= 1 << n;
        else if (seenAt > now - FADE_MS) [lately, latest] = [lately | (1 << n), Math.max(latest, seenAt)];
      }
      if (dark) painter.stamp(fringe(painter, dark), x + 0.5, y + 0.5);
      if (lately)
        painter.stamp(fringe(painter, dark | lately), x + 0.5, y + 0.5, {
          alpha: 1 - (now - latest) / FADE_MS,
        });
    }
  }
}

/**
 * The shade on a tile, which deepens towards its dark neighbours.
 * @param {Painter} painter
 * @param {number} neighbours a bit for each dark one, row by row
 */
function fringe(painter, neighbours) {
  let dark = neighbours & MIDDLE ? ALL_DARK : neighbours;
  // A dark side darkens both its corners.
  for (const [side, corners] of [
    [2, 5],
    [8, 65],
    [32, 260],
    [128, 320],
  ])
    if (dark & side) dark |= corners;
  return painter.once(`fringe ${dark}`, 1, 1, (pen) => {
    const small = sheet(3, 3);
    small.fillStyle = NIGHT;
    for (let n = 0; n < 9; n++) if (dark & (1 << n)) small.fillRect(n % 3, Math.floor(n / 3), 1, 1);
    pen.drawImage(small.canvas, -0.75, -0.75, 1.5, 1.5);
  });
}
