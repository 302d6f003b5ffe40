// The sounds of an Adventure map. The player's own always play; those of others are few and quiet.
import { tune } from "../shared/sounds.js";
import { comesToFight, isFollower, thingAt } from "./adventure/ground.js";
import { SOUNDS, soundOf } from "./sounds.js";
import { heroIn, ownHero } from "./state.js";
import { intentOf } from "./world/adventure/sides.js";

/** @import { Acted, Item } from "protocol/dungeon" */
/** @import { Note, Synth } from "../shared/synth.js" */
/** @import { GameEvent, State, Tile } from "./state.js" */
/** A sound and its loudness. At 1 it is the player's own. @typedef {[notes: Note[], loudness: number]} Cue */

/** @type {(from: number, to: number, length: number, gain?: number, at?: number) => Note} */
const hiss = (from, to, length, gain = 0.5, at = 0) => ({ wave: "noise", from, to, length, gain, at });
/** @type {(wave: OscillatorType) => typeof hiss} */
const voice =
  (wave) =>
  (from, to, length, gain = 0.2, at = 0) => ({ wave, from, to, length, gain, at });
const [sine, soft, buzz] = [voice("sine"), voice("triangle"), voice("sawtooth")];
/** @type {(pitches: number[], gap: number, length: number, gain: number, at?: number) => Note[]} */
const chime = (pitches, gap, length, gain, at = 0) =>
  pitches.map((it, n) => sine(it, it, length, gain, at + n * gap));

/** @type {Record<Acted["look"], Note[]>} */
export const LOOK_SOUNDS = {
  slash: [hiss(5200, 1100, 0.15, 0.6)],
  smash: [sine(150, 42, 0.26, 0.6), hiss(900, 160, 0.18, 0.7)],
  stab: [hiss(3200, 7000, 0.07, 0.5), soft(520, 260, 0.06, 0.14)],
  bite: [hiss(1500, 500, 0.06, 0.6), hiss(900, 300, 0.08, 0.6, 0.07)],
  whirl: [0, 0.11, 0.22].map((at) => hiss(700, 3600, 0.15, 0.55, at)),
  knives: [0, 0.04, 0.09, 0.13].map((at) => hiss(7500, 3500, 0.07, 0.4, at)),
  arrow: [soft(330, 140, 0.08, 0.3), hiss(2400, 6000, 0.14, 0.3)],
  stone: [hiss(600, 1400, 0.1, 0.35), soft(210, 80, 0.1, 0.4, 0.1)],
  chain: [1900, 2500, 2100, 2800, 1700].map((pitch, n) => soft(pitch, pitch * 0.9, 0.06, 0.25, n * 0.045)),
  shield: [soft(220, 190, 0.3, 0.35), ...chime([587, 831], 0, 0.4, 0.1), hiss(2200, 700, 0.07)],
  cry: [buzz(150, 230, 0.4, 0.15), buzz(226, 340, 0.4, 0.09), hiss(700, 1100, 0.35, 0.35)],
  smoke: [hiss(1800, 280, 0.5, 0.6)],
  quake: [sine(75, 30, 0.65, 0.7), hiss(260, 70, 0.6, 0.9)],
  spikes: [hiss(2500, 8000, 0.08, 0.6), soft(1250, 1150, 0.2, 0.12, 0.05)],
  arcane: [sine(520, 1300, 0.16, 0.18), sine(790, 1950, 0.16, 0.08)],
  fire: [hiss(380, 1500, 0.16, 0.6), hiss(1200, 180, 0.45, 0.7, 0.1)],
  meteor: [sine(110, 28, 0.8, 0.7), hiss(1700, 90, 0.8, 0.9)],
  frost: [...chime([2637, 3520, 2960, 3951], 0.04, 0.25, 0.07), hiss(7500, 4000, 0.3, 0.3)],
  lightning: [buzz(1700, 90, 0.2, 0.15), hiss(7000, 900, 0.06, 0.8), hiss(4000, 300, 0.3, 0.5, 0.07)],
  thorns: [hiss(900, 2800, 0.07, 0.6), hiss(1300, 3400, 0.07, 0.5, 0.07), soft(170, 110, 0.14, 0.3)],
  shadow: [buzz(210, 95, 0.28, 0.08), sine(311, 147, 0.3, 0.2)],
  drain: [sine(620, 150, 0.3, 0.18), sine(160, 520, 0.35, 0.18, 0.22)],
  poison: [0, 0.07, 0.16].map((at) => sine(190 + at * 700, 480 + at * 900, 0.08, 0.22, at)),
  spores: [hiss(500, 2400, 0.35, 0.4), sine(300, 520, 0.08, 0.2)],
  web: [hiss(3600, 900, 0.12, 0.4), soft(700, 200, 0.16, 0.12)],
  holy: chime([784, 1175, 1568], 0.015, 0.4, 0.08),
  heal: chime([523, 659, 784, 1047], 0.06, 0.4, 0.11),
  music: [soft(587, 587, 0.22, 0.17), soft(880, 880, 0.28, 0.15, 0.06)],
  sleep: chime([784, 659, 523, 392], 0.13, 0.5, 0.13),
  bell: [...chime([196, 392, 466, 587], 0, 1.7, 0.16), ...chime([1062], 0, 0.5, 0.08)],
  star: chime([2093, 1568, 1760, 1319, 1047], 0.05, 0.3, 0.09),
  summon: [soft(147, 440, 0.35, 0.22), sine(220, 660, 0.35, 0.12, 0.08)],
};

/** @type {Record<NonNullable<Item["rarity"]>, Note[]>} */
const LOOT = {
  common: chime([880], 0, 0.2, 0.16),
  rare: chime([880, 1319], 0.08, 0.45, 0.17),
  epic: chime([659, 988, 1319, 1661], 0.08, 0.7, 0.17),
  legendary: [...chime([523, 784, 1047, 1319, 1568, 2093], 0.08, 1.2, 0.16), soft(131, 131, 1.5, 0.35)],
};

const CUES = {
  danger: [buzz(196, 294, 0.22, 0.11), buzz(208, 311, 0.22, 0.08)],
  shared: chime([659, 880, 659, 880], 0.11, 0.2, 0.2),
  still: [hiss(5000, 2500, 0.5, 0.25), ...chime([1319, 988], 0.16, 0.5, 0.14)],
  hit: [soft(190, 70, 0.1, 0.35, 0.05)],
  critical: [soft(190, 60, 0.16, 0.5), ...chime([1760, 2637], 0.03, 0.2, 0.12)],
  grazed: [hiss(700, 200, 0.11, 0.6)],
  absorbed: chime([988, 1397], 0, 0.16, 0.09),
  dodged: [hiss(1200, 5200, 0.16, 0.3), sine(880, 1320, 0.14, 0.1, 0.05)],
  resisted: [soft(330, 311, 0.12, 0.2)],
  combined: tune([659, 988, 1319], 0.05, 0.3),
  noticed: [soft(440, 740, 0.12, 0.22)],
  called: [buzz(110, 147, 0.3, 0.14), buzz(165, 220, 0.6, 0.12, 0.25), sine(80, 40, 0.3, 0.5, 0.3)],
  raised: tune([392, 523, 659, 784], 0.08, 0.5),
  phase: [buzz(98, 55, 1.1, 0.22), buzz(104, 62, 1.1, 0.16), hiss(500, 110, 1, 0.8)],
  cleared: chime([523, 784], 0.09, 0.4, 0.14, 0.25),
  victory: [
    ...tune([392, 392, 392, 523, 659], 0.14, 0.35),
    ...[523, 659, 784, 1047].map((it) => soft(it, it, 1.8, 0.15, 0.75)),
  ],
  defeat: tune([294, 262, 233, 196], 0.28, 0.8),
  paid: chime([1976, 2637], 0.06, 0.22, 0.11),
  door: [buzz(85, 130, 0.3, 0.07), hiss(300, 120, 0.14, 0.7, 0.25)],
  lever: [hiss(1500, 500, 0.05, 0.7), buzz(140, 90, 0.14, 0.1, 0.05), soft(190, 70, 0.12, 0.4, 0.18)],
  plate: [soft(150, 80, 0.1, 0.45), hiss(900, 400, 0.05, 0.5)],
  spent: chime([2637, 1976, 1568], 0.06, 0.22, 0.1),
  unsealed: chime([330, 494, 740], 0.1, 0.8, 0.14),
  waystone: chime([440, 659, 880], 0.12, 1, 0.14),
  marked: chime([1175, 1175], 0.12, 0.18, 0.18),
  spoken: [soft(330, 392, 0.09, 0.2), soft(440, 392, 0.1, 0.2, 0.09)],
  countdown: tune([440, 440, 440], 0.2, 0.15),
  round: [buzz(196, 196, 0.25, 0.13), buzz(294, 294, 0.7, 0.13, 0.2)],
};

/** By the kind of change in a hero's story. */
export const STORY_SOUNDS = {
  begun: [...tune([294, 392, 587], 0.14, 0.5), soft(147, 147, 0.9, 0.25)],
  counted: chime([1175, 1568], 0.07, 0.25, 0.1, 0.3),
  stepped: chime([784, 988, 1319], 0.09, 0.6, 0.15, 0.3),
  finished: [
    ...tune([523, 659, 784], 0.11, 0.3),
    ...[523, 784, 1047].map((it) => soft(it, it, 1.3, 0.14, 0.36)),
  ],
  found: LOOT.rare,
  handed_in: SOUNDS.gave,
  ended: [
    ...tune([392, 523, 659, 587, 659, 784], 0.26, 0.7),
    ...[131, 262, 392, 523, 659, 1047].map((it) => soft(it, it, 3.2, 0.11, 1.6)),
  ],
};

export const CHASE_SOUND = [0, 0.22, 0.44].map((at) => buzz(147, 311, at < 0.4 ? 0.18 : 0.7, 0.18, at));

const QUIET = 0.3;
/** Within this time no sound plays twice. */
const REPEAT_MS = 90;
/** Of others' sounds, at most so many begin within so long. */
const OTHERS = { most: 3, ms: 500 };

export class AdventureSounds {
  #synth;
  /** @type {Map<Note[], {at: number, loudness: number}>} */
  #played = new Map();
  /** When the last sounds of others began. @type {number[]} */
  #others = [];

  /** @param {Pick<Synth, "play">} synth */
  constructor(synth) {
    this.#synth = synth;
  }

  /**
   * Call before the event is applied.
   * @param {State} state
   * @param {GameEvent} event
   * @param {(tile: Tile) => boolean} shows whether a tile is on the screen
   * @param {number} now
   */
  hear(state, event, shows, now) {
    const cue = cueOf(state, event, shows);
    if (!cue) return;
    const [notes, loudness] = cue;
    const last = this.#played.get(notes);
    if (last && now < last.at + REPEAT_MS && loudness <= last.loudness) return;
    if (loudness <= QUIET) {
      this.#others = this.#others.filter((at) => now < at + OTHERS.ms);
      if (this.#others.length >= OTHERS.most) return;
      this.#others.push(now);
    }
    this.#played.set(notes, { at: now, loudness });
    this.#synth.play(notes, loudness);
  }
}

/**
 * @param {State} state
 * @param {GameEvent} event
 * @param {(tile: Tile) => boolean} shows
 * @returns {Cue | null}
 */
function cueOf(state, event, shows) {
  const slot = state.you?.slot ?? 0;
  const hero = ownHero(state);
  const monster = (/** @type {string | undefined} */ id) => state.minions.find((it) => it.id === id);
  /** @type {(notes: Note[], own: boolean, where?: Tile, loudness?: number) => Cue | null} */
  const near = (notes, own, where, loudness = QUIET) =>
    own ? [notes, 1] : where && shows(where) ? [notes, loudness] : null;
  switch (event.kind) {
    case "acted":
      return near(
        LOOK_SOUNDS[event.look],
        event.by.hero === slot,
        // A move that turns is aimed far beyond its tiles.
        event.tiles.map(([x, y]) => ({ x, y })).find(shows) ?? event,
        monster(event.by.minion)?.role === "boss" ? 0.8 : QUIET,
      );
    case "warned": {
      const intent = intentOf(state, event);
      const tiles = event.tiles.map(([x, y]) => ({ x, y }));
      const under = tiles.some(({ x, y }) => x === hero?.x && y === hero.y);
      return intent === "friendly"
        ? null
        : near(CUES[intent], under, tiles.find(shows), intent === "shared" ? 1 : QUIET);
    }
    case "hit":
      if (event.cause === "poison" || event.cause === "burn") return null;
      if (hero && event.on.hero === slot)
        return [
          !event.damage ? CUES.absorbed : event.damage > 0.15 * hero.max_health ? SOUNDS.hurt : CUES.grazed,
          1,
        ];
      return near(event.cause ? CUES.critical : CUES.hit, event.by.hero === slot);
    case "dodged":
      return near(CUES.dodged, event.slot === slot);
    case "resisted":
      return near(CUES.resisted, event.on.hero === slot, monster(event.on.minion));
    case "combined":
      return near(CUES.combined, event.by.hero === slot, monster(event.on.minion), 0.5);
    case "minion_changed":
      return event.changes.awake ? near(CUES.noticed, false, monster(event.id), 0.7) : null;
    case "minion_appeared":
      if (isFollower(event.minion)) return near(CUES.raised, false, event.minion, 0.8);
      return comesToFight(state, event.minion) ? [CUES.called, 0.9] : soundOf(event, state.you?.slot);
    case "minion_died":
      return near(SOUNDS.minion_died, event.by.hero === slot, monster(event.id));
    case "hero_died":
      return [SOUNDS.hero_died, event.slot === slot ? 1 : 0.5];
    case "raised":
      return near(CUES.raised, event.slot === slot || event.by.hero === slot, heroIn(state, event.slot), 0.5);
    case "phase_began":
      return near(CUES.phase, false, monster(event.id), 1);
    case "fight_ended":
      if (!event.slots.includes(slot) || event.dismissed || !(event.won || event.boss)) return null;
      return [!event.won ? CUES.defeat : event.boss ? CUES.victory : CUES.cleared, 1];
    case "round_ended":
      return [!event.slots.includes(slot) ? CUES.defeat : event.match ? CUES.victory : CUES.raised, 0.8];
    case "arena_changed": {
      const { phase } = event.arena;
      if (phase === "waiting" || phase === state.adventure?.arena?.phase) return null;
      return [phase === "countdown" ? CUES.countdown : CUES.round, 1];
    }
    case "treasure_appeared":
      return event.treasure.item ? [LOOT[event.treasure.item.rarity ?? "common"], 1] : null;
    case "received":
      return [event.item.rarity ? LOOT[event.item.rarity] : SOUNDS.received, 1];
    case "paid":
      return [event.gold < 0 ? CUES.spent : CUES.paid, 1];
    case "handed_in":
      return [STORY_SOUNDS.handed_in, 1];
    case "moved":
      return thingAt(state, event)?.type === "plate" ? near(CUES.plate, event.slot === slot, event) : null;
    case "key_found":
      return [LOOT.epic, 1];
    case "thing_changed":
      if (event.thing.secret && event.thing.open) return near(LOOK_SOUNDS.quake, false, event.thing, 0.8);
      if (event.thing.type === "lever") return near(CUES.lever, false, event.thing, 0.8);
      return near(event.thing.open ? CUES.door : CUES.unsealed, false, event.thing, 0.8);
    case "you_changed":
      return event.changes.waystone ? [CUES.waystone, 1] : null;
    case "marked":
      return [CUES.marked, 0.8];
    case "said":
    case "shop_opened":
      return [CUES.spoken, 1];
    case "trade_ended":
      return [event.reason === "done" ? SOUNDS.gave : SOUNDS.unequipped, 1];
    default:
      return soundOf(event, state.you?.slot);
  }
}
