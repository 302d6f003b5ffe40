import { recall, remember } from "./memory.js";

/**
 * One sound in a phrase. Pitches are in hertz and times in seconds.
 * @typedef {object} Note
 * @property {OscillatorType | "noise"} wave
 * @property {number} from
 * @property {number} [to]
 * @property {number} length
 * @property {number} [at]
 * @property {number} [gain]
 * @property {number} [attack] how long it takes to swell
 */

export class Synth {
  volume = recall("volume", 60);
  muted = recall("muted", false);
  /** @type {{audio: AudioContext, noise: AudioBuffer} | null} */
  #ready = null;

  constructor() {
    // Browsers allow sound only once the player has done something.
    for (const type of ["keydown", "click", "touchend"]) addEventListener(type, () => this.wake(), true);
  }

  /** @param {{volume?: number, muted?: boolean}} changes */
  set(changes) {
    Object.assign(this, changes);
    for (const [name, value] of Object.entries(changes)) remember(name, value);
  }

  /**
   * @param {Note[]} notes
   * @param {number} [loudness]
   */
  play(notes, loudness = 1) {
    const { audio } = this;
    if (audio && !this.muted && this.volume)
      this.schedule(notes, loudness * (this.volume / 100) ** 2, audio.currentTime, audio.destination);
  }

  /** Null until the browser allows sound. */
  get audio() {
    return this.#ready?.audio.state === "running" ? this.#ready.audio : null;
  }

  /**
   * Play notes whatever the volume is, for what has a volume of its own.
   * @param {Note[]} notes
   * @param {number} loudness
   * @param {number} time on the clock of `audio`
   * @param {AudioNode} output
   */
  schedule(notes, loudness, time, output) {
    if (!this.#ready) return;
    const { audio, noise } = this.#ready;
    for (const { wave, from, to = from, length, at = 0, gain = 0.3, attack = 0.006 } of notes) {
      const start = time + at;
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(gain * loudness, start + attack);
      envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
      const voice =
        wave === "noise"
          ? new BiquadFilterNode(audio, { type: "bandpass" })
          : new OscillatorNode(audio, { type: wave });
      const source =
        voice instanceof OscillatorNode
          ? voice
          : new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
      if (source !== voice) source.connect(voice);
      voice.frequency.setValueAtTime(from, start);
      voice.frequency.exponentialRampToValueAtTime(to, start + length);
      voice.connect(envelope).connect(output);
      source.start(start);
      source.stop(start + length);
    }
  }

  /** It is called at each press. Call it too if the player pressed before this was made. */
  wake() {
    if (!this.#ready) {
      const audio = new AudioContext();
      const noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
      noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
      this.#ready = { audio, noise };
    }
    // Safari also has the state "interrupted", as after a phone call.
    if (this.#ready.audio.state !== "running") void this.#ready.audio.resume();
  }
}
