// An Adventure map on the canvas: its scene, its camera and its sound.
import { pursuerOf } from "../../adventure/ground.js";
import { AdventureSounds } from "../../sounds-adventure.js";
import { AdventureChart } from "./chart.js";
import { Director } from "./director.js";
import { pickAt } from "./pick.js";
import { AdventureRenderer } from "./render.js";
import { AdventureScene } from "./scene.js";
import { distance } from "./strokes.js";

/** @import { Thing } from "protocol/dungeon" */
/** @import { Synth } from "../../../shared/synth.js" */
/** @import { Mood } from "../../music.js" */
/** @import { GameEvent, State, Tile } from "../../state.js" */
/** @import { Camera } from "../camera.js" */
/** @import { Player, View } from "../world.js" */

/** In tiles: the side of a square as large as what is in view. With no monsters there is less need to be close. */
const SPAN = { fighting: 13.5, peaceful: 17 };
/** In CSS pixels. */
const TILE = { least: 38, most: 72 };
/** In tiles: a boss this near is a part of the player's fight. */
const BOSS_RANGE = 14;

/** @implements {View} */
export class AdventureView {
  #canvas;
  #camera;
  #director;
  #renderer;
  #sounds;
  #chart;
  /** How far the camera looks from the hero towards a boss. */
  #lean = { x: 0, y: 0 };
  /** The music that fits. @type {Mood | null} */
  mood = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   * @param {Synth} synth
   * @param {State} state
   */
  constructor(canvas, camera, synth, state) {
    this.#canvas = canvas;
    this.#camera = camera;
    this.scene = new AdventureScene(state);
    this.#director = new Director(this.scene);
    this.#renderer = new AdventureRenderer(canvas);
    this.#sounds = new AdventureSounds(synth);
    this.#chart = new AdventureChart(state.map.rows, this.scene.darkness);
  }

  /** @param {State} state @param {GameEvent} event */
  show(state, event) {
    this.#director.play(state, event);
    this.#sounds.hear(state, event, (tile) => this.scene.shows(tile), performance.now());
  }

  /** @param {State} state @param {Player} player @param {number} now @param {number} elapsed */
  frame(state, player, now, elapsed) {
    const [scene, camera] = [this.scene, this.#camera];
    this.#director.settle(now);
    scene.update(state, camera, player.tile, now, elapsed);
    const { star } = player;
    const { x, y } = star ? scene.actor(star) : { x: 0, y: 0 };
    const boss =
      star && state.minions.find((it) => it.role === "boss" && it.awake && distance(it, star) < BOSS_RANGE);
    const { clientWidth, clientHeight } = this.#canvas;
    const fitting =
      Math.sqrt(clientWidth * clientHeight) / SPAN[state.adventure?.peaceful ? "peaceful" : "fighting"];
    const tile = Math.max(TILE.least, Math.min(TILE.most, fitting));
    // Halfway to the boss, but never so far that the hero is near the edge.
    const toward = (/** @type {number} */ way, /** @type {number} */ span) => {
      const most = Math.max(0, span / tile / 2 - 2.8);
      return Math.max(-most, Math.min(most, way / 2));
    };
    const [lean, ease] = [this.#lean, 1 - Math.exp(-elapsed / 450)];
    const room = clientHeight - player.insets.top - player.insets.bottom;
    lean.x += ((boss ? toward(boss.x - x, clientWidth) : 0) - lean.x) * ease;
    lean.y += ((boss ? toward(boss.y - 1 - y, room) : 0) - lean.y) * ease;
    const focus = { x: x + lean.x, y: y + lean.y };
    camera.aim(this.#canvas, state.map.rows, focus, 1 - Math.exp(-elapsed / 110), {
      tile,
      insets: player.insets,
    });
    this.#renderer.draw(state, scene, camera, player, now);
    this.mood = {
      theme: state.map.music,
      urgent: Boolean(boss ?? pursuerOf(state)) || state.adventure?.arena?.phase === "fighting",
    };
  }

  /** @param {State} state @param {Thing[]} goals */
  chart(state, goals) {
    return this.#chart.of(state, goals);
  }

  /** @param {State} state @param {Tile} point */
  pick(state, point) {
    return pickAt(state, this.scene, point);
  }
}
