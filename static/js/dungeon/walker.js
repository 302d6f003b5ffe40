import { beside, findPath, isFloor } from "./paths.js";
import { ownHero, sameTile } from "./state.js";

/** @import { Frame } from "../shared/connection.js" */
/** @import { Direction } from "./paths.js" */
/** @import { State, Tile } from "./state.js" */

/** A tap on a key must be one step, though it lasts longer than one. */
const REPEAT_AFTER_MS = 210;

/** Walks the player's hero, and knows where it will be once the server has caught up. */
export class Walker {
  /** @type {{direction: Direction}[]} */
  #unconfirmed = [];
  /** @type {Direction[]} */
  #held = [];
  /** @type {Direction[]} */
  path = [];
  /** @type {(() => void) | undefined} */
  #onArrival;
  #nextAt = 0;
  #game;

  /**
   * @param {object} game
   * @param {() => State | null} game.state null while the hero cannot be steered
   * @param {(command: Frame) => Promise<Frame>} game.send
   * @param {(direction: Direction, taken: boolean) => void} game.tried
   */
  constructor(game) {
    this.#game = game;
  }

  /**
   * @param {State} state
   * @returns {Tile | null}
   */
  tile(state) {
    const hero = ownHero(state);
    if (!hero) return null;
    return this.#unconfirmed.reduce((tile, step) => beside(tile, step.direction), { x: hero.x, y: hero.y });
  }

  /** @param {Direction} direction */
  press(direction) {
    this.path = [];
    this.release(direction);
    this.#held.push(direction);
    this.#step(direction, true);
    this.#nextAt = performance.now() + REPEAT_AFTER_MS;
  }

  /** @param {Direction} direction */
  release(direction) {
    this.#held = this.#held.filter((other) => other !== direction);
  }

  releaseAll() {
    this.#held = [];
  }

  /**
   * @param {Tile} goal
   * @param {() => void} [onArrival]
   * @returns {boolean} whether there is a way
   */
  walkTo(goal, onArrival) {
    const state = this.#game.state();
    const from = state && this.tile(state);
    const path = from && findPath(state.map.rows, from, (tile) => sameTile(tile, goal));
    if (!path) return false;
    [this.path, this.#onArrival] = [path, onArrival];
    if (!path.length) onArrival?.();
    return true;
  }

  /** The server has confirmed one of our steps. */
  confirm() {
    this.#unconfirmed.shift();
  }

  /** Drop the predicted steps: there is a fresh state, or the hero died. */
  reset() {
    [this.#unconfirmed, this.path] = [[], []];
  }

  /** @param {number} now */
  update(now) {
    const state = this.#game.state();
    const direction = this.path[0] ?? this.#held.at(-1);
    if (!state || !direction || now < this.#nextAt || !this.#step(direction, false)) return;
    const pace = state.pace.step_seconds * 1000;
    // From when it was due, so that the frame rate does not set the speed.
    this.#nextAt = Math.max(this.#nextAt, now - pace / 2) + pace;
    if (this.path.shift() && !this.path.length) this.#onArrival?.();
  }

  /**
   * @param {Direction} direction
   * @param {boolean} pressed whether this is a new key press, which deserves an answer even at a wall
   */
  #step(direction, pressed) {
    const state = this.#game.state();
    const from = state && this.tile(state);
    if (!from || this.#unconfirmed.length > state.pace.waiting_steps - Number(!pressed)) return false;
    if (!isFloor(state.map.rows, beside(from, direction))) {
      this.path = [];
      if (pressed) this.#game.tried(direction, false);
      return false;
    }
    const step = { direction };
    this.#unconfirmed.push(step);
    this.#game.tried(direction, true);
    void this.#game.send({ type: "move", direction }).then((reply) => {
      this.#unconfirmed = this.#unconfirmed.filter((other) => other !== step);
      if (reply.type === "error") this.path = [];
    });
    return true;
  }
}
