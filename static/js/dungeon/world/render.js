// Draws one frame from the state and the scene, and changes neither.
import { forgetSprites } from "../../shared/art.js";
import { beside, isFloor } from "../paths.js";
import { chestsFirst } from "../state.js";
import { Brush, GOLD, PARCHMENT } from "./brush.js";
import { drawFighter, drawLabels, drawSpeech, drawTreasure, feetOf } from "./figures.js";
import { drawFlame, drawLight, flicker } from "./light.js";
import { Terrain, withStairs } from "./terrain.js";
import { THEMES } from "./themes.js";

/** @import { Direction } from "../paths.js" */
/** @import { Map as DungeonMap } from "protocol/dungeon" */
/** @import { State, Tile } from "../state.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Scene } from "./scene.js" */

const SHAKE_MS = 220;
let spritesFor = 0;

export class Renderer {
  #pen;
  #terrain = new Terrain([], 0, "");
  /** @type {DungeonMap | null} */
  #map = null;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  }

  /**
   * @param {State} state
   * @param {Scene} scene
   * @param {Camera} camera
   * @param {{from: Tile | null, path: Direction[]}} walk
   * @param {number} now
   */
  draw(state, scene, camera, walk, now) {
    const pen = this.#pen;
    const { tile, width, height, left, top } = camera;
    if (!width || !height) return;
    if (pen.canvas.width !== width || pen.canvas.height !== height)
      Object.assign(pen.canvas, { width, height });
    if (spritesFor !== tile) forgetSprites();
    spritesFor = tile;
    if (this.#terrain.tile !== tile || this.#map !== state.map)
      [this.#map, this.#terrain] = [state.map, new Terrain(withStairs(state.map), tile, state.map.theme)];
    const theme = THEMES[state.map.theme];

    const { still } = scene;
    const time = still ? 0 : now;
    const shake = still
      ? 0
      : Math.max(0, 1 - (now - scene.shakenAt) / SHAKE_MS) * Math.sin(now / 14) * tile * 0.05;
    pen.setTransform(1, 0, 0, 1, Math.round(shake) - left, -top);
    const brush = new Brush(pen, camera);
    const treasures = camera.inView(state.treasures).sort(chestsFirst);
    const fighters = [...camera.inView(state.minions), ...state.heroes]
      .map((it) => ({ it, actor: scene.actor(it), own: "slot" in it && it.slot === state.you?.slot }))
      .filter(({ actor }) => camera.inView([actor]).length)
      .sort((a, b) => feetOf(a.actor)[1] - feetOf(b.actor)[1]);

    const torches = this.#terrain.torches(camera);
    this.#terrain.draw(pen, camera);
    drawLight(pen, camera, theme, [
      ...torches.map((at) => ({
        x: at.x + 0.5,
        y: at.y + 0.9,
        radius: 2.7,
        strength: 0.74 + 0.07 * flicker(at, time),
      })),
      ...camera
        .inView(state.map.stairs)
        .map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5, radius: 1.6, strength: 0.7 })),
      ...treasures.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.6, radius: 1, strength: 0.35 })),
      ...fighters
        .filter(({ it }) => "slot" in it)
        .map(({ actor, own }) => ({
          x: actor.x + 0.5,
          y: actor.y + 0.5,
          radius: own ? 3.2 : 1.8,
          strength: own ? 0.85 : 0.45,
        })),
    ]);
    for (const at of torches) drawFlame(pen, tile, theme, at, time);

    if (scene.hover && state.you && isFloor(state.map.rows, scene.hover)) {
      brush.box(scene.hover.x + 0.5, scene.hover.y + 0.5, 0.94, 0.94, { stroke: PARCHMENT, line: 0.025 });
    }
    if (walk.from) drawPath(brush, walk.from, walk.path);
    /** @type {Map<string, number>} */
    const piles = new Map();
    for (const treasure of treasures) {
      const place = piles.get(`${treasure.x},${treasure.y}`) ?? 0;
      piles.set(`${treasure.x},${treasure.y}`, place + 1);
      drawTreasure(brush, treasure, place, time);
    }
    for (const { it, actor, own } of fighters) drawFighter(brush, it, actor, { own, now, still });
    for (const { it, actor } of fighters) drawLabels(brush, it, actor, state);
    for (const effect of scene.effects) {
      pen.save();
      effect.draw(brush, still ? 0.6 : Math.max(0, (now - effect.at) / effect.lasts));
      pen.restore();
    }
    for (const { actor } of fighters) if (now < actor.speech.until) drawSpeech(brush, actor);
  }
}

/**
 * @param {Brush} brush
 * @param {Tile} from
 * @param {Direction[]} path
 */
export function drawPath(brush, from, path) {
  let at = from;
  for (const direction of path) {
    at = beside(at, direction);
    brush.oval(at.x + 0.5, at.y + 0.55, 0.06, 0.05, { fill: GOLD });
  }
  if (path.length) brush.box(at.x + 0.5, at.y + 0.5, 0.9, 0.9, { stroke: GOLD, line: 0.045 });
}
