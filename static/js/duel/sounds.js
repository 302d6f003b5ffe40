import { COMMON_SOUNDS, tune } from "../shared/sounds.js";

/** @import { Note } from "../shared/synth.js" */
/** @import { GameEvent, State } from "./state.js" */

/** @satisfies {Record<string, Note[]>} */
export const SOUNDS = {
  ...COMMON_SOUNDS,
  chosen: [{ wave: "noise", from: 1800, to: 3200, length: 0.05, gain: 0.35 }],
  tick: [{ wave: "square", from: 1250, length: 0.04, gain: 0.07 }],
  matched: tune([294, 392, 587], 0.11, 0.5),
  own_turn: tune([523, 784], 0.12, 0.6),
  turn_ended: [{ wave: "triangle", from: 300, to: 190, length: 0.18 }],
  drew: [{ wave: "noise", from: 1200, to: 5200, length: 0.16, gain: 0.4 }],
  card_lost: [{ wave: "noise", from: 3500, to: 250, length: 0.5, gain: 0.5 }],
  summon: [
    { wave: "sine", from: 170, to: 55, length: 0.25, gain: 0.7 },
    { wave: "noise", from: 900, to: 200, length: 0.12, gain: 0.5 },
  ],
  attacked: [{ wave: "noise", from: 3000, to: 7500, length: 0.12, gain: 0.2 }],
  shielded: [
    { wave: "square", from: 1320, to: 1240, length: 0.25, gain: 0.07 },
    { wave: "noise", from: 5200, to: 2400, length: 0.1, gain: 0.5 },
  ],
  poisoned: [0, 0.08, 0.16].map(
    (at) => /** @type {Note} */ ({ wave: "sine", from: 420 - at * 900, to: 160, at, length: 0.1 }),
  ),
  healed: tune([659, 880, 1319], 0.06, 0.35),
  revealed: [{ wave: "noise", from: 400, to: 4000, length: 0.25, gain: 0.3 }],
  died: [
    { wave: "square", from: 300, to: 45, length: 0.4, gain: 0.12 },
    { wave: "noise", from: 1100, to: 120, length: 0.4, gain: 0.5 },
  ],
  reborn: tune([392, 587, 784, 1175], 0.07, 0.5),
  triggered: [{ wave: "triangle", from: 620, to: 1240, length: 0.14, gain: 0.2 }],
  boosted: tune([330, 440, 554], 0.05, 0.25),
  weakened: tune([415, 330, 247], 0.05, 0.25),
  frozen: [
    { wave: "noise", from: 7000, to: 3000, length: 0.3, gain: 0.3 },
    { wave: "sine", from: 2100, to: 1900, length: 0.35, gain: 0.12 },
  ],
  readied: tune([587, 880], 0.05, 0.2),
  destroyed: [{ wave: "sawtooth", from: 180, to: 40, length: 0.35, gain: 0.2 }],
  transformed: tune([880, 523, 988, 392], 0.05, 0.3),
  bounced: [{ wave: "sine", from: 220, to: 900, length: 0.22, gain: 0.3 }],
  stolen: tune([466, 440, 622], 0.09, 0.4),
  buried: [{ wave: "noise", from: 700, to: 120, length: 0.3, gain: 0.55 }],
  reserve_gained: tune([1047, 1568], 0.06, 0.3),
  peeked: [{ wave: "sine", from: 900, to: 1400, length: 0.3, gain: 0.12 }],
  chain_cut: [{ wave: "square", from: 500, to: 90, length: 0.15, gain: 0.12 }],
  won: [
    ...tune([392, 523, 659, 784, 659], 0.13),
    ...tune([523, 784, 1047], 0, 1.5).map((note) => ({ ...note, at: 0.68, gain: 0.2 })),
  ],
  lost: tune([392, 330, 262, 196], 0.26, 0.9),
};

/**
 * @param {GameEvent} event
 * @param {State} state before the event
 * @returns {Note[] | undefined}
 */
export function soundOf(event, { you, resolving }) {
  switch (event.kind) {
    case "turn_started":
      return event.player === you ? SOUNDS.own_turn : undefined;
    case "played":
      return event.card.type === "spell" ? SOUNDS.spell : SOUNDS.summon;
    case "summoned":
      return SOUNDS.summon;
    case "given":
      return SOUNDS.drew;
    case "changed":
      if (event.aura) return undefined;
      return ["weaken", "silence"].includes(resolving?.do ?? "") ? SOUNDS.weakened : SOUNDS.boosted;
    case "hurt":
      if (event.cause === "poison") return SOUNDS.poisoned;
      if (event.shielded) return SOUNDS.shielded;
      return event.on.startsWith("hero") ? SOUNDS.hurt : SOUNDS.blow;
    case "ended":
      return you === null || event.winner === you ? SOUNDS.won : SOUNDS.lost;
  }
  return /** @type {Record<string, Note[]>} */ (SOUNDS)[event.kind];
}
