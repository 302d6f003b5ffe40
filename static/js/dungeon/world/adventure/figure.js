import { Actor } from "../actor.js";

/** @import { Tile } from "../../state.js" */
/** @import { Frame } from "../poses.js" */

export const LEAP_MS = 260;
export const FLINCH_MS = 200;
const SLIDE_MS = 180;
const STRIKE_MS = 240;
const STRIDE_MS = 110;
const FEET = 0.86;

/** An actor that fights: it takes poses, leaps, and is pushed. Times are those of `performance.now()`. */
export class Figure extends Actor {
  /** The way back to where a leap or a push began. */
  #slide = { at: -Infinity, lasts: 1, x: 0, y: 0, height: 0 };
  #movedAt = -Infinity;
  /** The point of the ground that it stands on, or is above. */
  feet = { x: this.x + 0.5, y: this.y + FEET };
  /** From its feet to where its body is drawn. */
  offset = { x: 0, y: 0 };
  windup = { at: -Infinity, until: -Infinity, warned: false };
  strikesAt = -Infinity;
  /** When its last move reaches its target, which shows the hit only then. */
  landsAt = -Infinity;
  knock = { at: -Infinity, x: 0, y: 0 };
  flash = { at: -Infinity, colour: "#ffffff", strength: 0 };
  noticedAt = -Infinity;

  /** @param {Tile} tile */
  headFor(tile) {
    const { x, y } = this;
    super.headFor(tile);
    // A step that the server refused, or that a push overtook, is undone smoothly.
    if (x !== this.x || y !== this.y) this.#slideFrom(x, y, performance.now(), SLIDE_MS, 0);
  }

  /**
   * @param {Tile} tile
   * @param {"push" | "pull" | "leap" | "charge"} how
   * @param {number} at
   */
  shove(tile, how, at) {
    const { x, y } = this;
    this.jumpTo(tile);
    const height = how === "leap" ? Math.min(1.1, 0.3 * Math.hypot(x - tile.x, y - tile.y)) : 0;
    this.#slideFrom(x, y, at, how === "leap" ? LEAP_MS : SLIDE_MS, height);
  }

  /** It leaps onto its tile from above. @param {number} at */
  dropIn(at) {
    this.#slideFrom(this.x, this.y - 1.6, at, LEAP_MS, 0.5);
  }

  /** @param {Tile} point in tiles, such as another's `feet` */
  face({ x }) {
    if (Math.abs(x - this.feet.x) > 0.35) this.facing = Math.sign(x - this.feet.x);
  }

  /**
   * @param {number} steps how many steps' time has passed
   * @param {number} now
   * @param {boolean} still
   */
  advance(steps, now, still) {
    const { facing } = this;
    if (this.walking) this.#movedAt = now;
    this.glide(steps);
    if (this.busy(now)) this.facing = facing;
    const slide = this.#slide;
    const t = Math.max(0, Math.min(1, (now - slide.at) / slide.lasts));
    const behind = slide.height ? 1 - t : (1 - t) ** 2;
    this.feet.x = this.x + 0.5 + this.aside.x + slide.x * behind;
    this.feet.y = this.y + FEET + this.aside.y + slide.y * behind;
    const [lunge, knock] = [swell(now - this.lunge.at, STRIKE_MS), swell(now - this.knock.at, FLINCH_MS)];
    const hop = this.moving(now) ? 0.06 * Math.abs(Math.sin((Math.PI * now) / (2 * STRIDE_MS))) : 0;
    const lift = hop + 4 * slide.height * t * (1 - t);
    this.offset.x = still ? 0 : this.lunge.x * lunge + this.knock.x * knock;
    this.offset.y = still ? 0 : this.lunge.y * lunge + this.knock.y * knock - lift;
  }

  /**
   * True also in the short gap between two steps.
   * @param {number} now
   */
  moving(now) {
    return now < this.#movedAt + 60;
  }

  /** @param {number} now */
  busy(now) {
    return now < this.windup.until || now < this.strikesAt + STRIKE_MS;
  }

  /**
   * @param {number} now
   * @returns {Frame}
   */
  frame(now) {
    const striking = now >= this.strikesAt && now < this.strikesAt + STRIKE_MS;
    // A move that repeats is warned of again as it lands, which must not hide the blow.
    if (striking && (this.windup.warned || now >= this.windup.until)) return "strike";
    if (now < this.windup.until || now < this.strikesAt) return "windup";
    if (now >= this.knock.at && now < this.knock.at + FLINCH_MS) return "hit";
    return this.moving(now) && Math.floor(now / STRIDE_MS) % 2 ? "step" : "stand";
  }

  /** @param {number} x @param {number} y @param {number} at @param {number} lasts @param {number} height */
  #slideFrom(x, y, at, lasts, height) {
    this.#slide = { at, lasts, x: x - this.x, y: y - this.y, height };
  }
}

/**
 * Quickly out to 1, and slowly back to 0.
 * @param {number} elapsed
 * @param {number} lasts
 */
function swell(elapsed, lasts) {
  return elapsed > 0 && elapsed < lasts ? Math.sin(Math.PI * Math.sqrt(elapsed / lasts)) : 0;
}
