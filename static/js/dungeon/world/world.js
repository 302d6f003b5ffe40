// Everything on the canvas, and its sound. Each kind of map has a scene and a renderer of its own.
import { preload } from "../../shared/art.js";
import { Music } from "../music.js";
import { soundOf } from "../sounds.js";
import { heroIn, ownHero } from "../state.js";
import { Camera } from "./camera.js";
import { Minimap } from "./minimap.js";
import { Renderer } from "./render.js";
import { Scene } from "./scene.js";
import { terrainArt } from "./terrain.js";

export class World {
  camera = new Camera();
  scene = new Scene();
  chosen = null;
  insets = { top: 0, bottom: 0 };
  #canvas;
  #synth;
  #renderer;
  #realm = "";
  #drawnAt = 0;

  constructor(canvas, synth, choose) {
    this.#canvas = canvas;
    this.#synth = synth;
    this.#renderer = new Renderer(canvas);
    this.minimap = new Minimap(choose);
    this.music = new Music(synth);
  }

  adopt(state) {
    void preload(terrainArt(state.map.theme));
    this.scene.reset();
    if (state.realm === this.#realm) return;
    this.#realm = state.realm;
    this.camera.cut();
    Object.assign(this.scene, { effects: [], hover: null });
  }

  show(state, event) {
    const sound = soundOf(event, state.you?.slot);
    if (sound) this.#synth.play(...sound);
    this.scene.play(state, event);
  }

  frame(state, { tile, path, followed }, now) {
    const elapsed = Math.min(250, now - this.#drawnAt);
    this.#drawnAt = now;
    this.scene.update(state, this.camera.inView(state.minions), tile, now, elapsed);
    const star = ownHero(state) ?? heroIn(state, followed) ?? state.heroes[0];
    const focus = star ? this.scene.actor(star) : { x: 0, y: 0 };
    this.camera.aim(this.#canvas, state.map.rows, { x: focus.x, y: focus.y }, 1 - Math.exp(-elapsed / 110));
    this.#renderer.draw(state, this.scene, this.camera, { from: tile, path }, now);
    this.minimap.draw(state, this.camera, now);
  }

  showReach() {}

  press() {}

  seen() {
    return true;
  }

  pick(state, x, y) {
    const tile = this.camera.tileAt(x, y);
    const on = (things) => things?.find((it) => it.x === tile.x && it.y === tile.y);
    return { tile, minion: on(state.minions), hero: on(state.heroes), thing: on(state.things), treasure: on(state.treasures) };
  }
}
