import { COMMON_SOUNDS, tune } from "../shared/sounds.js";

/** @import { Note } from "../shared/synth.js" */
/** @import { GameEvent } from "./state.js" */

/** @satisfies {Record<string, Note[]>} */
export const SOUNDS = {
  ...COMMON_SOUNDS,
  step: [{ wave: "noise", from: 420, to: 180, length: 0.06, gain: 0.3 }],
  bump: [{ wave: "sine", from: 110, to: 60, length: 0.09 }],
  page_turned: [{ wave: "noise", from: 1800, to: 4200, length: 0.09, gain: 0.2 }],
  ready: [{ wave: "sine", from: 1320, length: 0.18, gain: 0.08 }],
  fight_started: [{ wave: "noise", from: 3000, to: 7500, length: 0.18, gain: 0.25 }],
  minion_died: [
    { wave: "square", from: 330, to: 50, at: 0.06, length: 0.4, gain: 0.13 },
    { wave: "noise", from: 900, to: 120, at: 0.06, length: 0.4, gain: 0.5 },
  ],
  hero_died: tune([330, 311, 247, 165], 0.2, 0.7),
  levelled_up: [
    ...tune([392, 523, 659, 784], 0.1),
    ...tune([523, 784, 1047], 0, 1.1).map((note) => ({ ...note, at: 0.42, gain: 0.2 })),
  ],
  picked_up: tune([880, 1175, 1568], 0.055, 0.22),
  gave: tune([659, 831, 988], 0.09),
  dropped: [{ wave: "sine", from: 180, to: 70, length: 0.16, gain: 0.5 }],
  equipped: [
    { wave: "noise", from: 2500, to: 8000, length: 0.2 },
    { wave: "sine", from: 1760, at: 0.1, length: 0.45, gain: 0.14 },
  ],
  unequipped: [{ wave: "noise", from: 6000, to: 1500, length: 0.2 }],
  learned: tune([587, 740, 880, 1109, 1480], 0.07, 0.5),
  drank: [0, 0.1, 0.2].map(
    (at) => /** @type {Note} */ ({ wave: "sine", from: 240 + at * 900, to: 620 + at * 900, at, length: 0.1 }),
  ),
  stairs: [0, 0.13, 0.26, 0.39].map(
    (at) =>
      /** @type {Note} */ ({ wave: "noise", from: 520 - at * 700, to: 140, at, length: 0.1, gain: 0.5 }),
  ),
  duel_offered: tune([392, 392, 587], 0.12, 0.45),
  received: tune([784, 988, 1175, 1568], 0.08, 0.5),
  claimed: tune([880, 1175, 1568], 0.055, 0.22),
  arrived: tune([294, 440], 0.12, 0.4),
  returned: tune([262, 392, 523], 0.1, 0.5),
};

const WHISPERED = ["duel_offered", "received", "claimed"];

/**
 * The sound of an event, and how loud: what others do is quiet.
 * @param {GameEvent} event
 * @param {number | undefined} slot the player's own
 * @returns {[Note[], number] | null}
 */
export function soundOf(event, slot) {
  const named = [event.slot, event.to, event.by?.hero, event.on?.hero];
  const own = slot !== undefined && (named.includes(slot) || WHISPERED.includes(event.kind));
  const blow = event.spell ? "spell" : own && event.on?.hero === slot ? "hurt" : "blow";
  const notes = /** @type {Record<string, Note[]>} */ (SOUNDS)[event.kind === "hit" ? blow : event.kind];
  return notes ? [notes, own ? 1 : 0.22] : null;
}
