// One music-box tune, which sinks and turns to the minor as the forest darkens.
import { recall, remember } from "../shared/memory.js";

/** @import { Note, Synth } from "../shared/synth.js" */

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const MINOR = [0, 2, 3, 5, 7, 8, 10];
const GRIM = [0, 1, 3, 5, 7, 8, 10];
/** By level: the scale, its root in hertz, and the seconds of a beat. @type {[number[], number, number][]} */
const KEYS = [
  [MAJOR, 392, 0.27],
  [MAJOR, 349, 0.24],
  [MINOR, 330, 0.23],
  [MINOR, 294, 0.21],
  [GRIM, 262, 0.27],
  [GRIM, 220, 0.33],
];
const BOSS_BEAT = 0.17;
/** Bars of six beats: the degree of the bass, and then those of the melody. A dot is a rest. */
const BARS = [
  ...["0 0.24.2", "3 5.43..", "0 4.20.2", "4 1..4..", "0 0.24.7", "5 7.65..", "4 4.31.4", "0 0....."],
  ...["5 5.79.7", "3 5.75.3", "0 4.74.2", "4 1.46..", "5 7.52.5", "3 3.57.5", "4 6.41.1", "0 0....."],
];
const BEATS = 6;

export class Music {
  on = recall("forest-music", true);
  #bar = 0;
  #dueAt = 0;
  #synth;

  /** @param {Synth} synth */
  constructor(synth) {
    this.#synth = synth;
  }

  /** @param {boolean} on */
  turn(on) {
    remember("forest-music", (this.on = on));
  }

  /**
   * Call on every frame of play. A bar is scheduled a little early, so that slow frames do not delay it.
   * @param {number} now in seconds
   * @param {number} level
   * @param {boolean} boss
   */
  play(now, level, boss) {
    if (!this.on || now < this.#dueAt - 0.25) return;
    const [scale, root, usual] = KEYS[level - 1];
    const [beat, wait] = [boss ? BOSS_BEAT : usual, Math.max(0, this.#dueAt - now)];
    const [bass, melody] = BARS[this.#bar++ % BARS.length].split(" ");
    const pitch = (/** @type {number} */ degree) =>
      root * 2 ** (Math.floor(degree / 7) + scale[degree % 7] / 12);
    /** @type {Note[]} */
    const notes = [];
    [...melody].forEach((degree, index) => {
      const at = wait + index * beat;
      const under = pitch(Number(bass) + [0, 4, 7][index % 3]) / 4;
      notes.push({ wave: "triangle", from: under, at, length: beat * 3, gain: index % 3 ? 0.05 : 0.1 });
      if (degree !== ".")
        notes.push({ wave: "sine", from: pitch(Number(degree)), at, length: 1.1, gain: 0.08 });
      if (boss && index % 3 === 0)
        notes.push({ wave: "sine", from: 110, to: 40, at, length: 0.2, gain: 0.35 });
    });
    this.#synth.play(notes);
    this.#dueAt = now + wait + BEATS * beat;
  }
}
