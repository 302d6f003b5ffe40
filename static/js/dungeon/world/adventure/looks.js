// What each look of a move is made of.
import * as s from "./strokes.js";

/** @import { Acted } from "protocol/dungeon" */
/** @import { Tile } from "../../state.js" */
/** @import { Motif } from "./motifs.js" */
/** @import { Motion, Stroke } from "./strokes.js" */
/** @typedef {(from: Tile, to: Tile, colour: string) => Stroke[]} Link */
/**
 * @typedef {object} Look
 * @property {string} colour
 * @property {Motif} motif on each tile that it covers
 * @property {Motion} motion of those motifs
 * @property {Motif} [bits] that fly from what it hits; else its motif
 * @property {Link} [near] to a neighbour
 * @property {Link} [link] to one further off, or along a line; else its missile flies
 * @property {{motif: Motif, size: number, arc?: number, spin?: number, upright?: boolean}} [missile]
 * @property {(centre: Tile, radius: number, colour: string) => Stroke[]} [heart] in the middle of an area
 * @property {boolean} [blade] sweeps a cone, where others send waves down it
 * @property {boolean} [falls] its missile comes from the sky onto an area
 * @property {boolean} [heavy] shakes the screen
 */

/** @type {Link} */
const cut = (from, to, colour) => [
  s.sweep(from, s.bearing(from, to), s.distance(from, to) + 0.15, 1.7, colour),
];
/** @type {Link} */
const jab = (from, to, colour) => [s.thrust(from, to, colour)];
/** @type {(count: number) => NonNullable<Look["heart"]>} */
const ripples = (count) => (centre, radius, colour) =>
  Array.from({ length: count }, (_, n) => s.after(110 * (n + 1), s.wave(centre, radius, colour))[0]);
/** @type {(motif: Motif, size: number) => NonNullable<Look["heart"]>} */
const sign = (motif, size) => (centre, _, colour) => [s.emblem(centre, motif, colour, size)];
/** @type {NonNullable<Look["heart"]>} */
const blast = (centre, radius, colour) => [
  s.emblem(centre, "sun", colour, 1.8),
  s.burst(centre, "rock", colour, 8, Math.max(1.1, radius)),
];
/** @type {NonNullable<Look["heart"]>} */
const spin = (centre, radius, colour) =>
  [0, Math.PI].map((angle) => s.sweep(centre, angle * 0.49, radius - angle / 9, 9, colour));

/** @type {Record<Acted["look"], Look>} */
const LOOKS = {
  slash: {
    colour: "#dfe8ff",
    motif: "spark",
    motion: "rise",
    near: cut,
    link: jab,
    blade: true,
    heart: spin,
  },
  smash: {
    colour: "#ffc878",
    motif: "crack",
    motion: "lie",
    bits: "rock",
    heavy: true,
    blade: true,
    heart: blast,
    near: (_, to, colour) => [s.emblem(to, "sun", colour, 0.95), s.wave(to, 0.65, colour, { lasts: 260 })],
    missile: { motif: "hammer", size: 0.85, spin: 2 },
  },
  stab: { colour: "#b9a8ff", motif: "spark", motion: "rise", near: jab, link: jab },
  bite: {
    colour: "#ff8a7a",
    motif: "fang",
    motion: "lie",
    bits: "spark",
    near: (_, to) => [s.jaws(to)],
    link: (from, to, colour) => [s.thrust(from, to, colour), s.jaws(to)],
  },
  whirl: { colour: "#ffd9a0", motif: "spark", motion: "fly", near: cut, link: jab, blade: true, heart: spin },
  knives: {
    colour: "#c9d2e6",
    motif: "knife",
    motion: "fly",
    bits: "spark",
    missile: { motif: "knife", size: 0.55, spin: 2 },
  },
  arrow: {
    colour: "#f4e6b8",
    motif: "arrow",
    motion: "fall",
    bits: "spark",
    missile: { motif: "arrow", size: 0.7 },
  },
  stone: {
    colour: "#cbc1b6",
    motif: "rock",
    motion: "fall",
    falls: true,
    missile: { motif: "rock", size: 0.34, arc: 0.5, spin: 1 },
  },
  chain: {
    colour: "#c3cad8",
    motif: "link",
    motion: "fly",
    bits: "spark",
    link: (from, to, colour) => [s.tether(from, to, { motif: "link", tip: "hook", colour })],
  },
  shield: {
    colour: "#7fb8ff",
    motif: "shield",
    motion: "rise",
    bits: "spark",
    heart: sign("shield", 1.5),
    near: (_, to, colour) => [s.emblem(to, "shield", colour, 1.05), s.wave(to, 0.8, colour)],
    missile: { motif: "shield", size: 0.5, upright: true },
  },
  cry: {
    colour: "#ff7a5c",
    motif: "shout",
    motion: "fly",
    bits: "spark",
    heart: ripples(2),
    missile: { motif: "shout", size: 0.7 },
  },
  smoke: {
    colour: "#9a92b4",
    motif: "puff",
    motion: "drift",
    heart: sign("puff", 1.8),
    missile: { motif: "puff", size: 0.5, arc: 0.6, upright: true },
  },
  quake: {
    colour: "#e0a868",
    motif: "crack",
    motion: "lie",
    bits: "rock",
    heavy: true,
    heart: (centre, radius, colour) => [
      ...ripples(1)(centre, radius, colour),
      s.burst(centre, "rock", colour, 12, Math.max(1.1, radius)),
    ],
    link: (from, to, colour) => [s.beam(from, to, colour, { jag: 0.22, width: 0.14 })],
  },
  spikes: {
    colour: "#d5dbe8",
    motif: "spike",
    motion: "erupt",
    bits: "spark",
    link: (_, to, colour) => [s.emblem(to, "spike", colour, 0.9)],
  },
  arcane: {
    colour: "#6fa8ff",
    motif: "rune",
    motion: "rise",
    bits: "spark",
    heart: sign("spark", 1.8),
    missile: { motif: "orb", size: 0.62 },
  },
  fire: {
    colour: "#ff8a34",
    motif: "flame",
    motion: "erupt",
    heart: sign("flame", 1.9),
    missile: { motif: "comet", size: 0.7 },
  },
  meteor: {
    colour: "#ff7a2e",
    motif: "flame",
    motion: "erupt",
    heavy: true,
    falls: true,
    heart: blast,
    missile: { motif: "comet", size: 1.9 },
  },
  frost: {
    colour: "#9fdcff",
    motif: "crystal",
    motion: "erupt",
    bits: "gem",
    heart: ripples(1),
    missile: { motif: "shard", size: 0.9 },
  },
  lightning: {
    colour: "#ffe95c",
    motif: "bolt",
    motion: "erupt",
    bits: "spark",
    link: (from, to, colour) => [s.beam(from, to, colour, { jag: 0.28, width: 0.16 })],
    heart: (centre, _, colour) => [
      s.beam({ x: centre.x + 0.5, y: centre.y - 4 }, centre, colour, { jag: 0.3 }),
    ],
  },
  thorns: {
    colour: "#7fb84a",
    motif: "thorn",
    motion: "erupt",
    link: (from, to, colour) => [
      s.tether(from, to, { motif: "thorn", tip: "thorn", colour, turn: Math.PI / 2 }),
    ],
  },
  shadow: {
    colour: "#b47cff",
    motif: "skull",
    motion: "rise",
    bits: "puff",
    heart: sign("skull", 1.4),
    missile: { motif: "skull", size: 0.44, upright: true },
  },
  drain: {
    colour: "#ff4d7a",
    motif: "drop",
    motion: "rise",
    link: (from, to, colour) => [
      s.beam(from, to, colour, { wave: 0.13, width: 0.14, lasts: 560 }),
      ...[60, 170, 280].flatMap((delay) =>
        s.after(delay, s.shot(to, from, 300, { motif: "drop", colour, size: 0.34, upright: true })),
      ),
    ],
  },
  poison: {
    colour: "#96e03c",
    motif: "bubble",
    motion: "rise",
    near: (from, to, colour) => [s.thrust(from, to, colour), s.emblem(to, "drop", colour, 0.7)],
    heart: sign("puff", 1.6),
    missile: { motif: "bubble", size: 0.44, arc: 0.6, upright: true },
  },
  spores: {
    colour: "#6fe8d0",
    motif: "spore",
    motion: "drift",
    heart: sign("puff", 1.6),
    missile: { motif: "spore", size: 0.5, arc: 0.5, spin: 0.5 },
  },
  web: {
    colour: "#e9e6f2",
    motif: "web",
    motion: "lie",
    bits: "spark",
    near: (_, to, colour) => [s.emblem(to, "web", colour, 1)],
    missile: { motif: "web", size: 0.6, spin: 0.6 },
  },
  holy: {
    colour: "#ffe08a",
    motif: "sun",
    motion: "rise",
    bits: "spark",
    link: (from, to, colour) => [s.beam(from, to, colour, { width: 0.1, lasts: 200 }), s.pillar(to, colour)],
    heart: (centre, _, colour) => [s.pillar(centre, colour, 1.2)],
  },
  heal: {
    colour: "#8ff09a",
    motif: "plus",
    motion: "rise",
    link: (from, to, colour) => [s.beam(from, to, colour, { wave: 0.06, width: 0.09 }), s.pillar(to, colour)],
    heart: (centre, _, colour) => [s.pillar(centre, colour, 0.9)],
  },
  music: {
    colour: "#5fe8d0",
    motif: "note",
    motion: "rise",
    heart: ripples(1),
    missile: { motif: "note", size: 0.46, arc: 0.3, upright: true },
  },
  sleep: {
    colour: "#b8b0ff",
    motif: "doze",
    motion: "rise",
    heart: sign("puff", 1.6),
    missile: { motif: "note", size: 0.46, arc: 0.6, upright: true },
  },
  bell: {
    colour: "#f0c05a",
    motif: "shout",
    motion: "fly",
    bits: "spark",
    heavy: true,
    missile: { motif: "shout", size: 0.8 },
    near: (_, to, colour) => [s.emblem(to, "bell", colour, 0.9, 0.6)],
    heart: (centre, radius, colour) => [
      s.emblem({ x: centre.x, y: centre.y - 0.6 }, "bell", colour, 1.4, 0.6),
      ...ripples(2)(centre, radius, colour),
    ],
  },
  star: {
    colour: "#ffe9a0",
    motif: "star",
    motion: "fall",
    falls: true,
    heart: sign("spark", 1.8),
    missile: { motif: "star", size: 0.55, spin: 1 },
  },
  summon: {
    colour: "#c9a0ff",
    motif: "rune",
    motion: "rise",
    link: (_, to, colour) => [s.circle(to, colour)],
    heart: (centre, _, colour) => [s.circle(centre, colour)],
  },
};

/** By a power's picture: what sets it apart from others of its look. @type {Record<string, Partial<Look>>} */
const ACCENTS = {
  "battle-hymn": { colour: "#ffb04a", motif: "chord" },
  "blessed-ward": { motif: "shield" },
  "bog-hands": { colour: "#7fae4a", motif: "hand", motion: "erupt" },
  "build-ballista": { colour: "#e0b070", bits: "hammer" },
  "build-fire-pot": { colour: "#ff8a34", bits: "flame" },
  challenge: { colour: "#ffe2b8" },
  discord: { colour: "#ff7ad0", motif: "chord" },
  "holy-light": { link: (from, to, colour) => [s.beam(from, to, colour, { width: 0.7, lasts: 480 })] },
  "piercing-shot": {
    colour: "#b6f07a",
    motif: "spark",
    motion: "rise",
    missile: { motif: "arrow", size: 1.2 },
  },
  "rending-sweep": { colour: "#ff5a5a", motif: "drop" },
  sanctuary: { colour: "#f4f0a0" },
  "war-cry": { colour: "#ffb04a", motif: "chevron", motion: "rise" },
};

/**
 * @param {Acted["look"]} name
 * @param {string} [picture] of the power, if the move is one
 * @returns {Look}
 */
export function lookOf(name, picture = "") {
  return { ...LOOKS[name], ...ACCENTS[picture] };
}
