// Walks the player's hero on an Adventure map. No DOM.
import { DIRECTIONS, STEPS, beside, findPath, isFloor } from "../paths.js";
import { ownHero, sameTile } from "../state.js";
import { liesFlat } from "../world/scenery.js";
import {
  dangerousTiles,
  isFree,
  isOpen,
  isStunned,
  keyOf,
  mustStandStill,
  passesForWall,
  thingAt,
} from "./ground.js";

/** @import { Thing } from "protocol/dungeon" */
/** @import { Frame } from "../../shared/connection.js" */
/** @import { Walking } from "../mode.js" */
/** @import { Direction } from "../paths.js" */
/** @import { State, Tile } from "../state.js" */
/**
 * @typedef {object} Errand
 * @property {(state: State, tile: Tile) => boolean} isGoal asked anew at each step, since a goal may move
 * @property {() => void} [onArrival]
 * @property {boolean} [wary] waits at the edge of marked tiles, and while it has to stand still
 */
/**
 * @typedef {object} Host
 * @property {() => State | null} state null while the hero cannot be steered
 * @property {(command: Frame) => Promise<Frame>} send
 * @property {(tile: Tile) => boolean} seen
 * @property {(tile: Tile) => void} stepped
 * @property {(direction: Direction, tile: Tile, pressed: boolean) => void} bumped
 */

/** A little slower than the server allows, so that steps which were held up do not stay queued there. */
const SLACK = 1.04;
/** With this many unanswered, the connection has stalled, and more would only queue. */
const MOST_UNCONFIRMED = 3;
/** How many more steps a way round traps, marked tiles and people may take. */
const DETOUR = 6;

/**
 * A step that is early waits here and not on the server, where a dodge could not overtake it.
 * @implements {Walking}
 */
export class Stepper {
  /** @type {Direction[]} */
  path = [];
  /** @type {{direction: Direction}[]} */
  #unconfirmed = [];
  /** The latest is last. @type {Direction[]} */
  #held = [];
  /** A press that waits for the next step, even if its key is let go. @type {Direction | undefined} */
  #tapped;
  /** @type {Direction | undefined} */
  #last;
  /** @type {Errand | undefined} */
  #errand;
  #bumpedInto = "";
  #nextAt = 0;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** Whether the player is steering it just now, by key, by pad or to a tile. */
  get steered() {
    return Boolean(this.#tapped || this.#held.length || (this.#errand && !this.#errand.wary));
  }

  /** Whether a step that the player has asked for is yet to be sent. */
  get owesAStep() {
    return Boolean(this.#tapped);
  }

  /** Whether it is on its way to a foe. */
  get pursuing() {
    return Boolean(this.#errand?.wary);
  }

  /**
   * @param {State} state
   * @returns {Tile | null}
   */
  tile(state) {
    const hero = ownHero(state);
    if (!hero) return null;
    let tile = { x: hero.x, y: hero.y };
    // The server will refuse the steps that a stun, a push or a monster has spoiled since.
    for (const { direction } of isStunned(hero) ? [] : this.#unconfirmed) {
      if (isFree(state, beside(tile, direction))) tile = beside(tile, direction);
    }
    return tile;
  }

  /** @param {Direction} direction */
  press(direction) {
    this.#stop();
    this.release(direction);
    this.#held.push(direction);
    this.#tapped = direction;
    this.update();
  }

  /** @param {Direction} direction */
  release(direction) {
    this.#held = this.#held.filter((other) => other !== direction);
  }

  releaseAll() {
    this.#held = [];
  }

  /** @param {Direction[]} directions all that a thumb holds, with the chief one last */
  hold(directions) {
    const chief = directions.at(-1);
    if (chief && !this.#held.length) this.press(chief);
    else if (chief && chief !== this.#held.at(-1)) this.#stop();
    this.#held = directions;
  }

  /**
   * To a tile, or to one beside it if nobody can stand there.
   * @param {Tile} goal
   * @param {() => void} [onArrival]
   */
  walkTo({ x, y }, onArrival) {
    const goal = { x, y };
    /** @type {Errand["isGoal"]} */
    const isGoal = (state, tile) =>
      isFree(state, goal) && this.#host.seen(goal)
        ? sameTile(tile, goal)
        : Math.abs(tile.x - x) + Math.abs(tile.y - y) <= 1;
    return this.run({ isGoal, onArrival });
  }

  /**
   * @param {Errand} errand
   * @returns {boolean} whether there is a way
   */
  run(errand) {
    const state = this.#host.state();
    const from = state && this.tile(state);
    const path = from && this.#plan(state, from, errand);
    if (!path) return false;
    [this.#errand, this.path, this.#tapped, this.#bumpedInto] = [errand, path, undefined, ""];
    if (path.length) this.update();
    else this.#arrive();
    return true;
  }

  /** End a walk to a tile. Unlike a key, a tap cannot be let go. */
  halt() {
    if (!this.pursuing) this.#stop();
  }

  /** The server has confirmed one of our steps. */
  confirm() {
    this.#unconfirmed.shift();
  }

  /** Drop the predicted steps: there is a fresh state, or the hero is down or has returned. */
  reset() {
    [this.#unconfirmed, this.#tapped] = [[], undefined];
    this.#stop();
  }

  update() {
    const state = this.#host.state();
    const from = state && this.tile(state);
    if (!from || isStunned(ownHero(state))) this.#tapped = undefined;
    else if (performance.now() >= this.#nextAt && this.#unconfirmed.length < MOST_UNCONFIRMED) {
      const [tapped, errand] = [this.#tapped, this.#errand];
      this.#tapped = undefined;
      if (tapped) this.#try(state, from, tapped, true);
      else if (errand) this.#follow(state, from, errand);
      else if (this.#held.length) this.#try(state, from, this.#chooseHeld(state, from), false);
    }
  }

  #stop() {
    [this.#errand, this.path] = [undefined, []];
  }

  #arrive() {
    const errand = this.#errand;
    this.#stop();
    errand?.onArrival?.();
  }

  /**
   * @param {State} state
   * @param {Tile} from
   * @param {Errand} errand
   */
  #follow(state, from, errand) {
    const path = this.#plan(state, from, errand);
    if (!path) return this.#stop();
    this.path = path;
    if (!path.length) return this.#arrive();
    const [next, marked] = [beside(from, path[0]), dangerousTiles(state)];
    if (errand.wary && marked.has(keyOf(next)) && !marked.has(keyOf(from))) return;
    if (errand.wary && [from, next].some((tile) => mustStandStill(state, tile))) return;
    if (!this.#try(state, from, path[0], false)) return this.#stop();
    path.shift();
    if (!path.length && this.#errand === errand) this.#arrive();
  }

  /**
   * Round traps, marked tiles and whatever stands if that is not far, round monsters if it can be, and never
   * through the dark.
   * @param {State} state
   * @param {Tile} from
   * @param {Errand} errand
   */
  #plan(state, from, { isGoal }) {
    const marked = dangerousTiles(state);
    const taken = new Set(state.minions.filter(({ ally }) => !ally).map(keyOf));
    /** @param {(tile: Tile) => boolean} allowed */
    const search = (allowed) =>
      findPath(
        state.map.rows,
        from,
        (tile) => isGoal(state, tile),
        (tile) => isOpen(state, tile) && this.#host.seen(tile) && allowed(tile),
      );
    const direct = search((tile) => !taken.has(keyOf(tile)));
    if (!direct) return search(() => true);
    /** @param {Tile} tile */
    const isSafe = (tile) =>
      !taken.has(keyOf(tile)) && !marked.has(keyOf(tile)) && thingAt(state, tile)?.type !== "trap";
    /** @param {Direction[] | null} path */
    const ifNear = (path) => (path && path.length <= direct.length + DETOUR ? path : null);
    return (
      ifNear(search((tile) => isSafe(tile) && !stands(thingAt(state, tile)))) ??
      ifNear(search(isSafe)) ??
      direct
    );
  }

  /**
   * Two keys take turns, and one that is blocked gives way, so the hero slides along a wall.
   * @param {State} state
   * @param {Tile} from
   */
  #chooseHeld(state, from) {
    const latest = this.#held[this.#held.length - 1];
    const opposed = STEPS[latest];
    const free = this.#held
      .filter((it) => STEPS[it].x !== -opposed.x || STEPS[it].y !== -opposed.y)
      .filter((it) => isFree(state, beside(from, it)));
    return free.findLast((it) => it !== this.#last) ?? free[0] ?? roundCorner(state, from, latest) ?? latest;
  }

  /**
   * @param {State} state
   * @param {Tile} from
   * @param {Direction} direction
   * @param {boolean} pressed a new press gets an answer even at the wall that the last one met
   * @returns {boolean} whether it stepped
   */
  #try(state, from, direction, pressed) {
    const to = beside(from, direction);
    if (!isFree(state, to)) {
      if (pressed || this.#bumpedInto !== keyOf(to)) this.#host.bumped(direction, to, pressed);
      this.#bumpedInto = keyOf(to);
      return false;
    }
    const step = { direction };
    const pace = (state.you?.step_seconds ?? state.pace.step_seconds) * 1000 * SLACK;
    [this.#nextAt, this.#last, this.#bumpedInto] = [performance.now() + pace, direction, ""];
    // By a timer as well as by frames, so that a slow screen does not walk slower.
    setTimeout(() => this.update(), Math.ceil(pace) + 1);
    this.#unconfirmed.push(step);
    void this.#host.send({ type: "move", direction }).then(() => {
      this.#unconfirmed = this.#unconfirmed.filter((other) => other !== step);
    });
    this.#host.stepped(to);
    return true;
  }
}

/**
 * Whether it would look wrong to walk through it. What comes and goes never blocks.
 * @param {Thing | undefined} thing
 */
function stands(thing) {
  return Boolean(thing && ["person", "sign", "chest", "prop"].includes(thing.type) && !liesFlat(thing));
}

/**
 * The one safe side step that lines a hero up with a gap in the wall ahead, if there is just one.
 * @param {State} state
 * @param {Tile} from
 * @param {Direction} ahead
 */
function roundCorner(state, from, ahead) {
  if (isFloor(state.map.rows, beside(from, ahead))) return undefined;
  const marked = dangerousTiles(state);
  const sides = DIRECTIONS.filter((side) => {
    const tile = beside(from, side);
    const across = Math.abs(STEPS[side].x) !== Math.abs(STEPS[ahead].x);
    const safe = !marked.has(keyOf(tile)) && thingAt(state, tile)?.type !== "trap";
    const gap = beside(tile, ahead);
    const shows = isFloor(state.map.rows, gap) && !passesForWall(thingAt(state, gap));
    return across && safe && isFree(state, tile) && shows;
  });
  return sides.length === 1 ? sides[0] : undefined;
}
