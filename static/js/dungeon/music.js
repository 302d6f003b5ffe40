// Quiet music that is made up as it plays: a tune for each theme, and a driven one for a boss.
import { recall, remember } from "../shared/memory.js";

/** @import { Note, Synth } from "../shared/synth.js" */
/** @typedef {{theme: string, urgent: boolean}} Mood */
/**
 * @typedef {object} Score
 * @property {number} root in hertz
 * @property {number[]} scale in semitones
 * @property {number[]} chords a degree of the scale for each bar
 * @property {number} beat in seconds
 * @property {string} rhythm a bar of the melody, with x for a note
 * @property {OscillatorType} wave of the melody
 * @property {number} ring how many beats a note of the melody lasts
 * @property {number} [gain] of the melody, for a wave that sounds louder than the others
 * @property {number} [swell] the share of a note that it takes to grow loud, as if blown or bowed
 * @property {number} [bend] how many semitones a note slides by
 * @property {number} [overtone] a quieter note above each, as a multiple of its pitch
 * @property {string} [strum] a bar, with x for a short chord
 */

const MINOR = [0, 2, 3, 5, 7, 8, 10];
/** @type {Record<string, Score>} */
const SCORES = {
  village: {
    root: 196,
    scale: [0, 2, 4, 5, 7, 9, 11],
    chords: [0, 3, 0, 4, 5, 3, 4, 0],
    beat: 0.36,
    rhythm: "x.xx.x",
    wave: "triangle",
    ring: 3,
  },
  cellars: {
    root: 146.8,
    scale: [0, 2, 3, 5, 7, 9, 10],
    chords: [0, 0, 3, 0, 6, 3, 4, 0],
    beat: 0.42,
    rhythm: "x..x..x.",
    wave: "triangle",
    ring: 3,
  },
  crypt: {
    root: 130.8,
    scale: [0, 2, 3, 5, 7, 8, 11],
    chords: [0, 5, 3, 4],
    beat: 0.56,
    rhythm: "x...x.x.",
    wave: "sine",
    ring: 7,
  },
  grotto: {
    root: 174.6,
    scale: [0, 2, 4, 6, 7, 9, 11],
    chords: [0, 1, 0, 1, 5, 2, 1, 0],
    beat: 0.38,
    rhythm: ".x.xx..x",
    wave: "sine",
    ring: 2,
  },
  frost: {
    root: 246.9,
    scale: MINOR,
    chords: [0, 5, 2, 6],
    beat: 0.5,
    rhythm: "x.x...x.",
    wave: "sine",
    ring: 6,
  },
  forge: {
    root: 123.5,
    scale: [0, 1, 3, 5, 7, 8, 10],
    chords: [0, 0, 1, 0, 6, 5, 1, 0],
    beat: 0.36,
    rhythm: "x..xx.x.",
    wave: "triangle",
    ring: 1.5,
  },
  forest: {
    root: 164.8,
    scale: [0, 2, 3, 6, 7, 9, 10],
    chords: [0, 0, 1, 0, 2, 6, 1, 4],
    beat: 0.3,
    rhythm: "x.xx..x.x",
    wave: "triangle",
    ring: 4,
    swell: 0.12,
    overtone: 2,
  },
  marsh: {
    root: 110,
    scale: [0, 1, 3, 5, 6, 8, 10],
    chords: [0, 0, 4, 1],
    beat: 0.66,
    rhythm: "x..x.",
    wave: "sawtooth",
    ring: 5,
    gain: 0.1,
    swell: 0.25,
    bend: -1,
  },
  manor: {
    root: 185,
    scale: [0, 2, 3, 6, 7, 8, 11],
    chords: [0, 0, 4, 4],
    beat: 0.27,
    rhythm: "x..xxx",
    wave: "square",
    ring: 1.8,
    gain: 0.09,
    strum: ".xx.xx",
  },
  pages: {
    root: 138.6,
    scale: [0, 2, 4, 5, 7, 8, 10],
    chords: [0, 3, 0, 6],
    beat: 0.46,
    rhythm: "xx.x..x",
    wave: "sine",
    ring: 5,
    overtone: 2.76,
  },
};
const URGENT = { beat: 0.21, rhythm: "x.xx.xx.", ring: 2.5, strum: "" };
/** In seconds: how far ahead notes are handed to the browser. */
const AHEAD = 0.35;

/**
 * The notes that begin on one beat.
 * @param {Mood} mood
 * @param {number} count of beats so far
 * @returns {{notes: Note[], beat: number}} `beat` is the time until the next
 */
export function compose({ theme, urgent }, count) {
  const calm = SCORES[theme];
  // A major key is too cheerful for a boss.
  const score = urgent ? { ...calm, ...URGENT, scale: calm.scale[2] === 4 ? MINOR : calm.scale } : calm;
  const { root, scale, chords, beat, rhythm, strum } = score;
  const [bar, place] = [Math.floor(count / rhythm.length), count % rhythm.length];
  const chord = chords[bar % chords.length];
  const pitch = (/** @type {number} */ degree) =>
    root * 2 ** (Math.floor(degree / 7) + scale[degree % 7] / 12);
  /** @type {Note[]} */
  const notes = [];
  const length = beat * rhythm.length * 1.7;
  for (const degree of place ? [] : [chord, chord + 2, chord + 4])
    notes.push({ wave: "triangle", from: pitch(degree % 7), length, attack: length / 4, gain: 0.09 });
  for (const degree of strum?.[place] === "x" ? [chord + 2, chord + 4] : [])
    notes.push({ wave: "triangle", from: pitch(degree), length: beat, gain: 0.08 });
  if (urgent || !place)
    notes.push({
      wave: urgent ? "sawtooth" : "sine",
      from: pitch(chord) / 2,
      length: urgent ? beat * 1.4 : length,
      attack: urgent ? 0.01 : 0.1,
      gain: urgent ? 0.13 : 0.22,
    });
  if (urgent && [0, 3, 6].includes(place))
    notes.push({ wave: "sine", from: 130, to: 42, length: 0.25, gain: 0.55 });
  if (urgent && place === 4) notes.push({ wave: "noise", from: 1500, to: 700, length: 0.14, gain: 0.4 });
  // A phrase of two bars is played twice over other chords, and then there is a new one. Every fourth is a rest.
  const phrase = Math.floor(bar / 4);
  if (rhythm[place] === "x" && (urgent || phrase % 4 !== 3)) {
    const roll = Math.abs(Math.sin(phrase * 91.7 + (bar % 2) * 37.3 + place * 12.9) * 4375.85) % 1;
    const steps = place ? [0, 1, 2, 2, 4, 4, 5, 7] : [0, 2, 4];
    notes.push(...sound(score, pitch(7 + (chord % 7) + steps[Math.floor(roll * steps.length)])));
  }
  return { notes, beat };
}

/**
 * One note of the melody, on the score's instrument.
 * @param {Score} score
 * @param {number} from in hertz
 * @returns {Note[]}
 */
function sound({ wave, beat, ring, gain = 0.16, swell, bend = 0, overtone }, from) {
  const length = beat * ring;
  const note = { wave, from, to: from * 2 ** (bend / 12), length, gain, attack: swell && swell * length };
  if (!overtone) return [note];
  const above = { from: note.from * overtone, to: note.to * overtone, gain: gain / 3 };
  return [note, { ...note, ...above, wave: "sine" }];
}

export class Music {
  volume = recall("music", 50);
  #synth;
  /** @type {{input: AudioNode, master: GainNode} | null} */
  #output = null;
  #level = 0;
  #playing = "";
  #count = 0;
  #nextAt = 0;

  /** @param {Synth} synth */
  constructor(synth) {
    this.#synth = synth;
  }

  /** @param {number} volume from 0 to 100 */
  setVolume(volume) {
    this.volume = volume;
    remember("music", volume);
  }

  /**
   * Call on every frame. A hidden tab has none, and so falls silent.
   * @param {Mood | null} mood null for silence
   */
  play(mood) {
    const { audio } = this.#synth;
    const level = mood && !this.#synth.muted ? 0.6 * (this.volume / 100) ** 2 : 0;
    if (!audio || !(level || this.#level)) return;
    const { input, master } = (this.#output ??= hall(audio));
    if (level !== this.#level) master.gain.setTargetAtTime((this.#level = level), audio.currentTime, 0.08);
    if (!mood || !level) return;
    const name = `${mood.theme} ${mood.urgent}`;
    if (name !== this.#playing) [this.#playing, this.#count] = [name, 0];
    this.#nextAt = Math.max(this.#nextAt, audio.currentTime);
    while (this.#nextAt < audio.currentTime + AHEAD) {
      const { notes, beat } = compose(mood, this.#count++);
      this.#synth.schedule(notes, 1, this.#nextAt, input);
      this.#nextAt += beat;
    }
  }
}

/**
 * Softens the notes, and adds an echo.
 * @param {AudioContext} audio
 */
function hall(audio) {
  const input = new BiquadFilterNode(audio, { type: "lowpass", frequency: 1900 });
  const master = new GainNode(audio, { gain: 0 });
  const echo = new DelayNode(audio, { delayTime: 0.42 });
  input.connect(master).connect(audio.destination);
  input
    .connect(echo)
    .connect(new GainNode(audio, { gain: 0.3 }))
    .connect(input);
  return { input, master };
}
