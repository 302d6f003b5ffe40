// Client-side prediction: the server's last position for her, plus the steers that it has yet to run.
// Times are in seconds.
import { BOSS, ENEMIES, HEROINE, STATUS, TICK } from "./state.js";
import { pastEnemies } from "./terrain.js";

/** @import { Point, State } from "./state.js" */
/** @import { Tick } from "./stream.js" */
/** @import { Body, Terrain } from "./terrain.js" */
/** @typedef {Point & {n: number, at: number, dash: Point | null}} Steer */

const STEERS_A_SECOND = 14;
const BURST = 5;
const LEAST_TURN = 0.04;
/** A steer is sent again, in case it was lost, and so that the count of its ticks does not drift. */
const UNHEARD_SECONDS = 1;
const HELD_SECONDS = 2;
/** When the stream stalls, she stops rather than run on into what she cannot see. */
const FARTHEST_AHEAD = 0.6;
/** A steer lands anywhere in a tick. An error of that size is not worth a slide while she stands. */
const SLACK = 10;
const JUMP = 300;
/** The same tick again after this long means that the game stood still, as when its server changes. */
const STALL_SECONDS = 0.1;

export class Prediction {
  facing = { x: 1, y: 0 };
  moving = false;
  dashing = false;
  #send;
  /** @type {Steer[]} */
  #steers = [];
  #n = 0;
  #allowance = BURST;
  #allowedAt = 0;
  /** @type {{tick: Tick, at: Point, heardAt: number, solid: Body[], dashLeft: number, dashWay: Point} | null} */
  #known = null;
  /** @type {Terrain | null} */
  #terrain = null;
  #dash = { speed: 0, seconds: 0, firstTick: -1 };
  #speed = 0;
  #error = { x: 0, y: 0 };
  /** Whether the error is from having run on while the game stood still. */
  #early = false;

  /** @param {(command: {type: string, x: number, y: number, n: number}) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * Call on a new level, and after a lost connection.
   * @param {Terrain} terrain
   */
  restart(terrain) {
    [this.#terrain, this.#known, this.#steers, this.#error] = [terrain, null, [], { x: 0, y: 0 }];
  }

  /**
   * Call on every frame: a change that has to wait is sent by a later call.
   * @param {Point} way
   * @param {number} now
   */
  steer(way, now) {
    this.#allowance = Math.min(BURST, this.#allowance + (now - this.#allowedAt) * STEERS_A_SECOND);
    this.#allowedAt = now;
    const last = this.#steers.at(-1);
    const length = Math.hypot(way.x, way.y);
    if (last && Math.hypot(way.x - last.x, way.y - last.y) < LEAST_TURN) {
      const patience =
        this.#known?.tick.steer !== last.n ? UNHEARD_SECONDS : length ? HELD_SECONDS : Infinity;
      if (now - last.at < patience) return;
    }
    if (this.#allowance >= 1) this.#say(way, now, null);
  }

  /**
   * The game is about to stand still, or the page to get no more frames.
   * @param {number} now
   */
  halt(now) {
    if (this.moving) this.#say({ x: 0, y: 0 }, now, null);
  }

  /**
   * Call just after sending the cast. The steer that follows it tells when the server has got that far.
   * @param {number} now
   */
  dash(now) {
    this.#say(this.#steers.at(-1) ?? { x: 0, y: 0 }, now, this.facing);
  }

  /**
   * @param {Tick} tick
   * @param {State} state
   * @param {number} now
   */
  hear(tick, state, now) {
    const her = state.you && tick.heroines[state.you.index];
    if (!her) return;
    const before = this.#known && this.#foresee(now);
    if (tick.tick === this.#known?.tick.tick) this.#discount(this.#known.heardAt, now);
    const dash = this.#dash;
    const dashing = her.flags & HEROINE.dashing;
    dash.speed = state.abilities.dash.speed;
    dash.seconds = Math.round(state.abilities.dash.seconds / TICK) * TICK;
    if (!dashing) [this.#speed, dash.firstTick] = [tick.speed, -1];
    else if (dash.firstTick < 0) dash.firstTick = tick.tick;
    const solid = tick.enemies
      .filter((it) => Math.abs(it.x - her.x) + Math.abs(it.y - her.y) < 300)
      .filter((it) => it.kind === BOSS || !(it.flags & STATUS.frozen))
      .map(({ x, y, kind }) => ({ x, y, radius: state.radii[ENEMIES[kind]] }));
    const dashLeft = dashing ? Math.max(0, dash.seconds - (tick.tick - dash.firstTick + 1) * TICK) : 0;
    const dashWay = { x: Math.cos(her.angle), y: Math.sin(her.angle) };
    const still = !her.health || state.paused || state.phase !== "running";
    this.#known = { tick, at: her, heardAt: still ? -Infinity : now, solid, dashLeft, dashWay };
    this.#steers.splice(
      0,
      this.#steers.findIndex(({ n }) => n === tick.steer),
    );
    if (!before) return;
    const after = this.#foresee(now);
    const error = { x: this.#error.x + before.x - after.x, y: this.#error.y + before.y - after.y };
    this.#error = Math.hypot(error.x, error.y) > JUMP ? { x: 0, y: 0 } : error;
  }

  /**
   * Where to draw her.
   * @param {number} now
   * @param {number} passed since the last call
   * @returns {Point | null}
   */
  place(now, passed) {
    if (!this.#known) return null;
    const [at, error] = [this.#foresee(now), this.#error];
    const size = Math.hypot(error.x, error.y);
    if (size < SLACK) this.#early = false;
    if (this.moving || size > SLACK) {
      // She slows down for the game to catch up, rather than slide back.
      const least = this.#early && this.moving ? 1 - (0.7 * this.#speed * passed) / size : 0;
      const kept = Math.max(least, Math.exp(-passed * Math.min(12, 3 + size / 5)));
      error.x *= kept;
      error.y *= kept;
    }
    return { x: at.x + error.x, y: at.y + error.y };
  }

  /**
   * No tick was run between these times, so no steer moved her.
   * @param {number} from
   * @param {number} now
   */
  #discount(from, now) {
    if (now - from < STALL_SECONDS || from === -Infinity) return;
    for (const steer of this.#steers) steer.at = Math.min(now, steer.at + now - from);
    this.#early = true;
  }

  /**
   * @param {Point} way
   * @param {number} now
   * @param {Point | null} dash
   */
  #say({ x, y }, now, dash) {
    const length = Math.hypot(x, y);
    this.#n = (this.#n % 65535) + 1;
    this.#allowance -= 1;
    this.#steers.push({ x, y, n: this.#n, at: now, dash });
    this.moving = length > 0;
    if (length) this.facing = { x: x / length, y: y / length };
    this.#send({ type: "steer", x, y, n: this.#n });
  }

  /** @param {number} now */
  #foresee(now) {
    const [known, terrain] = [this.#known, this.#terrain];
    if (!known || !terrain) throw new Error("Nothing is known of her yet.");
    const { tick, solid } = known;
    let { at, dashLeft, dashWay } = known;
    const until = Math.min(now, known.heardAt + FARTHEST_AHEAD);
    this.#steers.forEach((steer, index) => {
      const echoed = steer.n === tick.steer;
      const held = (Math.min(until, this.#steers[index + 1]?.at ?? until) - steer.at) / tick.slowdown;
      let left = Math.min(FARTHEST_AHEAD, held - (echoed ? tick.ticksSteered * TICK : 0));
      if (steer.dash && this.#dash.firstTick < 0 && !(echoed && tick.ticksSteered))
        [dashLeft, dashWay] = [this.#dash.seconds, steer.dash];
      while (left > 1e-6 && (steer.x || steer.y || dashLeft > 1e-6)) {
        const dashing = dashLeft > 1e-6;
        const seconds = Math.min(TICK, left, dashing ? dashLeft : TICK);
        const [way, length] = dashing ? [dashWay, this.#dash.speed * TICK] : [steer, this.#speed * TICK];
        const step = { x: way.x * length, y: way.y * length };
        // A part of a whole step, since a shorter step might meet other things.
        const to = terrain.walk(at, dashing ? step : pastEnemies(at, step, solid));
        at = { x: at.x + ((to.x - at.x) * seconds) / TICK, y: at.y + ((to.y - at.y) * seconds) / TICK };
        left -= seconds;
        dashLeft -= seconds;
      }
    });
    this.dashing = dashLeft > 1e-6 && until > 0;
    return at;
  }
}
