// The sounds that every game has, and the controls for mute and volume.
import { artUrl } from "./art.js";
import { byId } from "./dom.js";

/** @import { Note, Synth } from "./synth.js" */

/**
 * @param {number[]} pitches
 * @param {number} gap
 * @param {number} [length]
 * @returns {Note[]}
 */
export function tune(pitches, gap, length = 0.3) {
  return pitches.map((from, index) => ({ wave: "triangle", from, at: index * gap, length }));
}

/** @satisfies {Record<string, Note[]>} */
export const COMMON_SOUNDS = {
  refused: [{ wave: "square", from: 150, to: 120, length: 0.14, gain: 0.08 }],
  chat: tune([740, 988], 0.06, 0.12),
  blow: [
    { wave: "noise", from: 2600, to: 500, length: 0.14, gain: 0.7 },
    { wave: "triangle", from: 190, to: 70, length: 0.14, gain: 0.5 },
  ],
  hurt: [
    { wave: "noise", from: 700, to: 160, length: 0.2, gain: 0.8 },
    { wave: "sawtooth", from: 150, to: 55, length: 0.22, gain: 0.2 },
  ],
  spell: [
    { wave: "sawtooth", from: 260, to: 1500, length: 0.26, gain: 0.13 },
    { wave: "noise", from: 5000, to: 400, at: 0.08, length: 0.45, gain: 0.6 },
  ],
  announcement: tune([392, 523, 523], 0.14, 0.4),
  newCard: [
    { wave: "noise", from: 600, to: 4200, at: 0.3, length: 0.4, gain: 0.4, attack: 0.25 },
    ...tune([523, 659, 784, 1047, 1319], 0.07, 0.7).map((note) => ({ ...note, at: 0.65 + Number(note.at) })),
  ],
};

/** @param {Synth} synth */
export function wireSound(synth) {
  const mute = byId("mute", HTMLButtonElement);
  const volume = byId("volume", HTMLInputElement);
  const showMute = () => {
    mute.ariaPressed = String(synth.muted);
    mute
      .querySelector("img")
      ?.setAttribute("src", artUrl(synth.muted ? "icons/sound-off" : "icons/sound-on"));
  };
  mute.onclick = () => {
    synth.set({ muted: !synth.muted });
    showMute();
  };
  volume.value = String(synth.volume);
  volume.onchange = () => {
    synth.set({ volume: volume.valueAsNumber });
    synth.play(COMMON_SOUNDS.chat);
  };
  showMute();
}
