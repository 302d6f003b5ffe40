// A Classic map on the canvas. All of it is in sight, and it has no powers and no music.
import { soundOf } from "../sounds.js";
import { sameTile } from "../state.js";
import { GOLD } from "./brush.js";
import { paintGround } from "./minimap.js";
import { Renderer } from "./render.js";
import { Scene } from "./scene.js";

/** @import { Synth } from "../../shared/synth.js" */
/** @import { GameEvent, State, Tile } from "../state.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Chart } from "./minimap.js" */
/** @import { Player, View } from "./world.js" */

/** @implements {View} */
export class ClassicView {
  scene = new Scene();
  #canvas;
  #camera;
  #synth;
  #renderer;
  /** @type {HTMLCanvasElement | undefined} */
  #ground;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   * @param {Synth} synth
   */
  constructor(canvas, camera, synth) {
    this.#canvas = canvas;
    this.#camera = camera;
    this.#synth = synth;
    this.#renderer = new Renderer(canvas);
  }

  /** @param {State} state @param {GameEvent} event */
  show(state, event) {
    const sound = soundOf(event, state.you?.slot);
    if (sound) this.#synth.play(...sound);
    this.scene.play(state, event);
  }

  /** @param {State} state @param {Player} player @param {number} now @param {number} elapsed */
  frame(state, { tile, path, star }, now, elapsed) {
    const [scene, camera] = [this.scene, this.#camera];
    scene.update(state, camera.inView(state.minions), tile, now, elapsed);
    const { x, y } = star ? scene.actor(star) : { x: 0, y: 0 };
    camera.aim(this.#canvas, state.map.rows, { x, y }, 1 - Math.exp(-elapsed / 110));
    this.#renderer.draw(state, scene, camera, { from: tile, path }, now);
  }

  /**
   * @param {State} state
   * @returns {Chart}
   */
  chart({ map, treasures, minions, heroes, you }) {
    return {
      ground: (this.#ground ??= paintGround(map)),
      dots: [
        [treasures, "#ffe08a", 0.7],
        [minions, "#d8322f", 0.8],
      ],
      marks: [
        [map.stairs, "#5fe0f0"],
        [heroes, "#fff"],
        [heroes.filter(({ slot }) => slot === you?.slot), GOLD],
      ],
    };
  }

  /** @param {State} state @param {Tile} point */
  pick({ minions, heroes, treasures }, point) {
    const tile = { x: Math.floor(point.x), y: Math.floor(point.y) };
    const here = (/** @type {Tile} */ it) => sameTile(it, tile);
    return { tile, minion: minions.find(here), hero: heroes.find(here), treasure: treasures.find(here) };
  }
}
