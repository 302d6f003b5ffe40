// Plays the stream a little late, so that there is always a tick to glide towards.
import { STATUS, TICK } from "./state.js";

/** @import { Tick } from "./stream.js" */

const MOST_WAITING = 12;
/** In ticks. It grows when frames come unevenly. */
const [LEAST_DELAY, MOST_DELAY] = [1.5, 4];
const JUMP = 150;

export class Playback {
  /** The tick that is being glided towards. @type {Tick | null} */
  shown = null;
  /** @type {Tick | null} */
  newest = null;
  /** @type {Tick[]} */
  #waiting = [];
  #head = 0;
  #from = 0;
  #delay = LEAST_DELAY;
  #heardAt = 0;

  /** The share of `shown`'s steps that is still to be made. */
  get behind() {
    const to = this.shown?.tick ?? 0;
    return Math.min(1, Math.max(0, (to - this.#head) / Math.max(1, to - this.#from)));
  }

  restart() {
    [this.shown, this.newest, this.#waiting] = [null, null, []];
  }

  /**
   * @param {Tick} tick
   * @param {number} now in seconds
   */
  hear(tick, now) {
    if (this.newest) {
      link(this.newest, tick);
      const gap = (now - this.#heardAt) / (TICK * tick.slowdown);
      if (gap < 2 * MOST_DELAY) this.#delay = Math.min(MOST_DELAY, Math.max(this.#delay, gap * 1.1));
    } else this.#head = tick.tick;
    this.#delay += (LEAST_DELAY - this.#delay) * 0.01;
    [this.newest, this.#heardAt] = [tick, now];
    if (this.#waiting.push(tick) > MOST_WAITING) this.#waiting.shift();
  }

  /**
   * @param {number} now
   * @param {number} passed
   * @returns {Tick[]} those that have come into view
   */
  advance(now, passed) {
    if (!this.newest) return [];
    const { tick, slowdown } = this.newest;
    const beat = TICK * slowdown;
    const late = tick + (now - this.#heardAt) / beat - this.#delay - this.#head;
    const pace = Math.min(2, Math.max(0.6, 1 + late * 0.12));
    this.#head = Math.min(tick, Math.max(tick - MOST_WAITING / 2, this.#head + (passed / beat) * pace));
    const come = [];
    while (this.#waiting.length && (!this.shown || this.shown.tick <= this.#head)) {
      this.#from = this.shown?.tick ?? this.#head;
      come.push((this.shown = /** @type {Tick} */ (this.#waiting.shift())));
    }
    return come;
  }
}

/**
 * @param {Tick} before
 * @param {Tick} tick
 */
function link(before, tick) {
  for (const her of tick.heroines) stepFrom(before.heroines[her.index], her);
  const enemies = new Map(before.enemies.map((it) => [it.id, it]));
  for (const enemy of tick.enemies) {
    const old = enemies.get(enemy.id);
    enemy.flash = enemy.flags & STATUS.struck ? 2 : Math.max(0, (old?.flash ?? 0) - 1);
    if (!old) continue;
    stepFrom(old, enemy);
    tick.afflicted |= enemy.flags & ~old.flags;
    // Being jostled or knocked back does not turn it round.
    enemy.drift = enemy.flash ? old.drift : old.drift * 0.75 + enemy.dx * 0.25;
    enemy.left = Math.abs(enemy.drift) > 0.7 ? enemy.drift < 0 : old.left;
  }
  const things = new Map(before.things.map((it) => [it.kind + it.id, it]));
  for (const thing of tick.things) {
    const old = things.get(thing.kind + thing.id);
    stepFrom(old, thing);
    thing.aged = thing.age - (old?.age ?? 0);
  }
}

/**
 * @param {{x: number, y: number} | undefined} old
 * @param {{x: number, y: number, dx: number, dy: number}} body
 */
function stepFrom(old, body) {
  if (!old || Math.abs(body.x - old.x) + Math.abs(body.y - old.y) > JUMP) return;
  body.dx = body.x - old.x;
  body.dy = body.y - old.y;
}
