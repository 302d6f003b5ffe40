// What the server says of a run, and the lists by which its stream names things. See docs/protocol.md.

/** @import { Heroine, Run } from "protocol/forest" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Heroine} Member */
/** @typedef {Run} State */

export const TICK = 0.05;
export const CELL = 64;
/** "The screen" reaches this far from her each way, and enemies enter beyond it. */
export const SCREEN = 640;
export const LEVELS = 6;
/** Players are told lengths in metres. */
export const METRE = 32;

export const ENEMIES = [
  ...["young-wolf", "grey-wolf", "black-alpha", "hungry-wolf", "infected-wolf"],
  ...["carrion-wolf", "infected-alpha", "dog", "witch-hunter"],
];
export const BOSS = ENEMIES.indexOf("witch-hunter");
export const ABILITIES = [
  ...["stone", "lightning", "ice_wind", "blight", "charm", "pyrokinesis", "dark_strike", "dark_totem"],
  ...["sacrifice", "dash", "haste", "death_aura", "foul_flesh", "bark_skin", "quick_channel", "regeneration"],
];
export const THINGS = [...ABILITIES, "berries", "axe", "chop", "throw", "whistle"];
export const MOMENTS = [
  ...["hit", "kill", "cast", "burst", "hurt", "healed"],
  ...["combination", "howl", "fell", "rose", "chop"],
];
export const COMBINATIONS = ["gale", "swift_blight", "shatter", "great_aura", "rot"];

export const STATUS = { frozen: 1, charmed: 2, burning: 4, blighted: 8, slowed: 16, roused: 32, struck: 64 };
export const HEROINE = { steering: 1, dashing: 2, safe: 4, hampered: 8, away: 16 };

/**
 * Those that the keys from 1 up cast. Dash has a key of its own.
 * @param {Member} member
 */
export function keyed(member) {
  return member.actives.filter((slug) => slug !== "dash");
}

/**
 * In a solo run, or as the last one left of a party.
 * @param {State} state
 */
export function playsAlone({ you, party, phase }) {
  return Boolean(you) && phase !== "gathering" && party.filter(({ left }) => !left).length === 1;
}

/**
 * Whether all who have a seat have fallen, and the run waits for one who has none.
 * @param {State} state
 */
export function stranded({ party, phase }) {
  return phase === "running" && party.every(({ left, health }) => left || !health);
}
