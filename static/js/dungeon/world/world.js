// Everything on the canvas, and its sound. Each kind of map has a view of its own.
import { preload } from "../../shared/art.js";
import { Music } from "../music.js";
import { heroIn, ownHero, samePlace } from "../state.js";
import { AdventureView } from "./adventure/view.js";
import { Camera } from "./camera.js";
import { ClassicView } from "./classic.js";
import { Minimap } from "./minimap.js";
import { terrainArt } from "./terrain.js";

/** @import { Fighter, Hero, Power, Thing } from "protocol/dungeon" */
/** @import { Synth } from "../../shared/synth.js" */
/** @import { Direction } from "../paths.js" */
/** @import { GameEvent, State, Tile } from "../state.js" */
/** @import { Picked } from "./adventure/pick.js" */
/** @import { AdventureScene } from "./adventure/scene.js" */
/** @import { Insets } from "./camera.js" */
/** @import { Chart } from "./minimap.js" */
/** @import { Scene } from "./scene.js" */
/**
 * What the page knows, besides the state.
 * @typedef {object} Player
 * @property {Tile | null} tile where the own hero will be once the server has caught up
 * @property {Direction[]} path that it is about to walk
 * @property {Hero | undefined} star whom the camera follows
 * @property {number} clock the server's, in seconds
 * @property {Fighter | null} chosen
 * @property {Thing[]} goals
 * @property {Insets} insets
 */
/**
 * @typedef {object} View
 * @property {Scene | AdventureScene} scene
 * @property {(state: State, event: GameEvent) => void} show
 * @property {(state: State, player: Player, now: number, elapsed: number) => void} frame
 * @property {(state: State, goals: Thing[]) => Chart} chart
 * @property {(state: State, point: Tile) => Picked} pick
 */

export class World {
  camera = new Camera();
  /** A target that the player has picked and the server has yet to confirm. @type {Fighter | null} */
  chosen = null;
  /** What the followed quest leads to on this map. @type {Thing[]} */
  goals = [];
  /** How much of the canvas lies under the page's controls, on an Adventure map. @type {Insets} */
  insets = { top: 0, bottom: 0 };
  #canvas;
  #synth;
  /** @type {View} */
  #view;
  /** @type {State | null} */
  #state = null;
  #drawnAt = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Synth} synth
   * @param {(tile: Tile) => void} choose called with a tile that is clicked on the minimap
   */
  constructor(canvas, synth, choose) {
    this.#canvas = canvas;
    this.#synth = synth;
    this.#view = new ClassicView(canvas, this.camera, synth);
    this.minimap = new Minimap(choose);
    this.music = new Music(synth);
  }

  /** Each full state brings a new one. */
  get scene() {
    return this.#view.scene;
  }

  get #adventure() {
    return this.#view instanceof AdventureView ? this.#view : null;
  }

  /** @param {State} state a full one from the server */
  adopt(state) {
    const [canvas, camera, synth] = [this.#canvas, this.camera, this.#synth];
    const { effects, hover } = this.scene;
    const kind = this.#state?.map.rules;
    void preload(terrainArt(state.map.theme));
    this.#view = state.adventure
      ? new AdventureView(canvas, camera, synth, state)
      : new ClassicView(canvas, camera, synth);
    if (samePlace(this.#state, state) && state.map.rules === kind)
      Object.assign(this.scene, { effects, hover });
    else {
      camera.cut();
      this.goals = [];
    }
    this.#state = state;
  }

  /**
   * Call before the event is applied.
   * @param {State} state
   * @param {GameEvent} event
   */
  show(state, event) {
    this.#view.show(state, event);
  }

  /**
   * @param {State} state
   * @param {Pick<Player, "tile" | "path" | "clock"> & {followed: number}} page `followed` is a watcher's choice of slot
   * @param {number} now
   */
  frame(state, { tile, path, followed, clock }, now) {
    const elapsed = Math.min(250, now - this.#drawnAt);
    this.#drawnAt = now;
    const star = ownHero(state) ?? heroIn(state, followed) ?? state.heroes[0];
    const { chosen, goals, insets } = this;
    this.#view.frame(state, { tile, path, star, clock, chosen, goals, insets }, now, elapsed);
    this.minimap.draw(state, this.camera, now, () => this.#view.chart(state, goals));
    this.music.play(this.#adventure?.mood ?? null);
  }

  /**
   * What is drawn under a pointer.
   * @param {State} state
   * @param {number} x in CSS pixels from the canvas's corner
   * @param {number} y
   */
  pick(state, x, y) {
    return this.#view.pick(state, this.camera.pointAt(x, y));
  }

  /**
   * Whether a hero of the realm has seen it. A Classic map has no darkness.
   * @param {Tile} tile
   */
  seen(tile) {
    return this.#adventure?.scene.darkness.seen(tile) ?? true;
  }

  /** @param {Power | null} power whose reach to outline, until null */
  showReach(power) {
    if (this.#adventure) this.#adventure.scene.reach = power;
  }

  /**
   * The own hero winds up at once, before the server answers.
   * @param {Power} power
   * @param {Tile} [target]
   */
  press(power, target) {
    const hero = this.#state && ownHero(this.#state);
    if (hero) this.#adventure?.scene.windUp(hero, power.aim === "self" ? undefined : target);
  }
}
