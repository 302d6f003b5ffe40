// The Forest's sounds, rate-limited so that a large pack is not just noise.
import { COMMON_SOUNDS, tune } from "../shared/sounds.js";
import { ABILITIES, BOSS, COMBINATIONS, STATUS } from "./state.js";

/** @import { Note, Synth } from "../shared/synth.js" */
/** @import { Point } from "./state.js" */
/** @import { Moment, Tick } from "./stream.js" */

/** @type {(wave: Note["wave"], from: number, to: number, length: number, gain: number, at?: number) => Note} */
const note = (wave, from, to, length, gain, at = 0) => ({ wave, from, to, length, gain, at });
/** @type {(notes: Note[], gain: number) => Note[]} */
const softly = (notes, gain) => notes.map((it) => ({ ...it, gain }));

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  ...COMMON_SOUNDS,
  "cast stone": [note("noise", 900, 2200, 0.09, 0.22)],
  "cast ice_wind": [note("noise", 2500, 7000, 0.55, 0.4), note("sine", 2093, 2637, 0.3, 0.05, 0.1)],
  "cast blight": [note("noise", 500, 160, 0.9, 0.6), note("sawtooth", 70, 52, 0.7, 0.09)],
  "cast charm": [note("sine", 520, 1040, 0.18, 0.18)],
  "cast pyrokinesis": [note("noise", 300, 1400, 0.25, 0.5)],
  "cast dark_strike": [note("sawtooth", 620, 110, 0.16, 0.08), note("sine", 310, 60, 0.16, 0.2)],
  "cast dark_totem": [
    note("sine", 110, 40, 0.4, 0.7),
    note("square", 82, 78, 0.9, 0.05),
    note("square", 116, 110, 0.9, 0.04),
  ],
  "cast sacrifice": [note("sine", 3200, 1900, 0.14, 0.12), note("noise", 7000, 5000, 0.08, 0.25)],
  "cast dash": [note("noise", 500, 4200, 0.28, 0.6), note("sine", 220, 660, 0.16, 0.14)],
  "burst lightning": [
    note("noise", 7000, 900, 0.12, 0.9),
    note("noise", 320, 60, 0.9, 1, 0.04),
    note("square", 90, 40, 0.25, 0.1),
  ],
  "burst pyrokinesis": [note("noise", 1100, 110, 0.45, 0.8), note("sine", 130, 42, 0.3, 0.5)],
  "burst charm": softly(tune([784, 988, 1319], 0.06), 0.14),
  hit: [note("triangle", 240, 110, 0.07, 0.25), note("noise", 1800, 700, 0.05, 0.25)],
  kill: [note("triangle", 760, 330, 0.11, 0.16)],
  "great kill": [note("sawtooth", 240, 50, 0.45, 0.14), ...softly(tune([659, 988], 0.08), 0.16)],
  healed: softly(tune([659, 880, 1319], 0.05, 0.25), 0.14),
  howl: [
    note("triangle", 290, 540, 0.6, 0.2),
    note("triangle", 530, 560, 0.8, 0.18, 0.22),
    note("triangle", 550, 340, 1.1, 0.16, 0.5),
  ],
  fell: tune([330, 262, 196], 0.16, 0.6),
  rose: tune([392, 587, 784, 1175], 0.07, 0.5),
  chop: [note("noise", 1600, 90, 0.4, 1), note("sine", 95, 30, 0.5, 0.9)],
  frozen: [note("sine", 3136, 2960, 0.2, 0.07), note("sine", 4186, 3951, 0.2, 0.05, 0.05)],
  charmed: [note("sine", 880, 1175, 0.3, 0.08, 0.2)],
  burning: [0.15, 0.22, 0.34].map((at) => note("noise", 3400, 2600, 0.03, 0.35, at)),
  blighted: [0, 0.08, 0.17].map((at) => note("sine", 180 + at * 700, 420, 0.07, 0.13, at)),
  slowed: [note("sine", 147, 98, 0.3, 0.16)],
  roused: [note("sawtooth", 75, 105, 0.45, 0.1, 0.3)],
  gale: [note("noise", 900, 9000, 0.8, 0.6), ...softly(tune([1047, 1568], 0.08), 0.12)],
  swift_blight: [note("noise", 200, 1900, 0.5, 0.7), note("sawtooth", 70, 210, 0.4, 0.09)],
  shatter: [2800, 4100, 3300, 5200].map((pitch, shard) =>
    note("square", pitch, pitch * 0.8, 0.1, 0.05, shard * 0.035),
  ),
  great_aura: [131, 196, 311].map((pitch) => note("triangle", pitch, pitch * 1.02, 1.2, 0.18)),
  rot: [note("square", 140, 45, 0.4, 0.09), note("noise", 350, 900, 0.3, 0.6, 0.08)],
  "warning chop": [note("sawtooth", 70, 190, 0.9, 0.2)],
  "warning throw": [note("square", 440, 440, 0.1, 0.08), note("square", 587, 587, 0.16, 0.08, 0.14)],
  "warning whistle": [note("sine", 1500, 2500, 0.25, 0.2), note("sine", 1700, 2900, 0.5, 0.2, 0.3)],
  "warning axe": [0, 0.12, 0.24, 0.36].map((at) => note("noise", 1300, 500, 0.1, 0.6 - at, at)),
  boss: [65, 69, 98].map((pitch) => note("sawtooth", pitch, pitch * 0.94, 2, 0.13)),
  heartbeat: [note("sine", 72, 44, 0.16, 0.7), note("sine", 64, 40, 0.16, 0.5, 0.2)],
  totem: softly(tune([392, 494, 587, 784, 988], 0.1, 1.1), 0.2),
  picked: [note("triangle", 660, 880, 0.1, 0.2)],
  level: softly(tune([294, 440, 587], 0.13, 0.8), 0.2),
  won: softly(tune([392, 494, 587, 784, 740, 784, 988, 1175], 0.2, 1), 0.22),
  lost: softly(tune([330, 311, 247, 165], 0.4, 1.4), 0.25),
};

/** The least seconds between two of a kind. */
const [USUAL_REST, STATUS_REST, HEARTBEAT] = [0.08, 0.9, 0.85];
const EARSHOT = 900;
const GREAT = [2, 4, 6, BOSS];

export class Sounds {
  /** @type {Map<string, number>} */
  #playedAt = new Map();
  #threats = new Set();
  #synth;

  /** @param {Synth} synth */
  constructor(synth) {
    this.#synth = synth;
  }

  /** @param {string} name */
  play(name, loudness = 1, rest = USUAL_REST) {
    const now = performance.now() / 1000;
    if (!SOUNDS[name] || now - (this.#playedAt.get(name) ?? -Infinity) < rest) return;
    this.#playedAt.set(name, now);
    // Vary each blow, since many identical ones are grating.
    const bend = ["hit", "kill", "cast stone"].includes(name) ? 0.85 + Math.random() * 0.3 : 1;
    const notes = SOUNDS[name].map((it) => ({ ...it, from: it.from * bend, to: (it.to ?? it.from) * bend }));
    this.#synth.play(notes, loudness);
  }

  heartbeat() {
    this.play("heartbeat", 1, HEARTBEAT);
  }

  /**
   * @param {Tick} tick
   * @param {Point} ear
   * @param {number | undefined} own the index of this player's heroine
   */
  hear(tick, ear, own) {
    for (const moment of tick.moments) {
      const name = nameOf(moment);
      const near = Math.max(0.25, 1 - Math.hypot(moment.x - ear.x, moment.y - ear.y) / EARSHOT);
      const whose = { cast: moment.amount, hurt: moment.detail, healed: moment.detail }[moment.kind] ?? own;
      // Her own dash sounded when its key went down.
      if (name !== "cast dash" || whose !== own) this.play(name, whose === own ? near : near * 0.4);
    }
    for (const [status, bit] of Object.entries(STATUS))
      if (tick.afflicted & bit) this.play(status, 1, STATUS_REST);
    const threats = tick.things.filter(({ kind }) => `warning ${kind}` in SOUNDS);
    for (const { id, kind } of threats) if (!this.#threats.has(id)) this.play(`warning ${kind}`);
    this.#threats = new Set(threats.map(({ id }) => id));
  }
}

/** @param {Moment} moment */
function nameOf({ kind, detail }) {
  if (kind === "cast" || kind === "burst") return `${kind} ${ABILITIES[detail]}`;
  if (kind === "combination") return COMBINATIONS[detail];
  return kind === "kill" && GREAT.includes(detail) ? "great kill" : kind;
}
