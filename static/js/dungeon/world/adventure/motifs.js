// The small shapes that effects are made of. Each is a list of SVG paths in a box from -16 to 16.
// One that flies points right. A path with no fill takes the colour of its effect.

const STEEL = "#e8edf5";
const WOOD = "#a9713c";
const WHITE = "#fffaf0";
const ROUND = "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0";

/** @typedef {[path: string, fill?: string, style?: "bare" | "line"]} Part `bare` has no ink outline, and `line` no fill */

/** @satisfies {Record<string, Part[]>} */
export const MOTIFS = {
  spark: [
    ["M0-14Q2-2 14 0Q2 2 0 14Q-2 2-14 0Q-2-2 0-14", "", "bare"],
    ["M0-6L6 0L0 6L-6 0Z", WHITE, "bare"],
  ],
  arrow: [
    ["M-13-1H8V1H-13Z", WOOD],
    ["M15 0L7-4V4Z", STEEL],
    ["M-8 0L-11-4H-15L-13 0L-15 4H-11Z", "#e0524e"],
  ],
  knife: [
    ["M-13-2H-4V2H-13Z", WOOD],
    ["M-4-3.5H6L15 0L6 3.5H-4Z", STEEL],
    ["M-5-6H-3V6H-5Z", "#f0b84a"],
  ],
  hammer: [
    ["M-14-2H5V2H-14Z", WOOD],
    ["M3-10H13V10H3Z", "#aeb6c6"],
    ["M5-8H8V8H5Z", STEEL, "bare"],
  ],
  rock: [
    ["M-11-3L-4-11L7-9L12 1L6 10L-7 9Z", "#9a8f88"],
    ["M-7-3L-3-8L5-6L0-1Z", "#cbc1b6", "bare"],
  ],
  crack: [
    [
      "M-15-3L-7-1L-3-4L-2-9L3-14L1-8L2-2L8-3L15 2L8 0L4 3L6 7L3 13L3 8L-1 3L-6 4L-11 10L-8 2Z",
      "#1a1220",
      "bare",
    ],
    ["M-7 1L-2-2L0-6L1-1L7-1L2 1L3 5L-1 1Z", "", "bare"],
  ],
  spike: [
    ["M-13 14L-9-3L-4 14Z", "#aeb6c6"],
    ["M4 14L9-5L13 14Z", "#aeb6c6"],
    ["M-6 14L0-14L6 14Z", STEEL],
  ],
  fang: [["M-14 0Q0-14 14 0L10 9L7 0L3.5 6L0-1L-3.5 6L-7 0L-10 9Z", WHITE]],
  hook: [["M-14-2H1Q9-2 8-7L4-6L8-14Q17-6 11 0Q17 6 8 14L4 6L8 7Q9 2 1 2H-14Z", STEEL]],
  link: [["M-7-6H7a6 6 0 0 1 0 12H-7a6 6 0 0 1 0-12", "#c3cad8", "line"]],
  shield: [["M-11-12H11V1Q11 10 0 15Q-11 10-11 1Z"], ["M-2-9H2V-3H8V1H2V10H-2V1H-8V-3H-2Z", WHITE, "bare"]],
  shout: [["M-7-7Q-1 0-7 7M-1-11Q8 0-1 11M5-14Q17 0 5 14", "", "line"]],
  puff: [
    [
      "M-11 5a6 6 0 0 1-1-10a7 7 0 0 1 10-7a6 6 0 0 1 11 3a6 6 0 0 1 4 11a6 6 0 0 1-7 9a7 7 0 0 1-12 0a5 5 0 0 1-5-6",
      "",
      "bare",
    ],
    ["M-10-3a7 7 0 0 1 9-6a6 6 0 0 1 8 2a6 6 0 0 1 0 9a6 6 0 0 1-9 3a6 6 0 0 1-8-8", "#ffffff30", "bare"],
    ["M-4 2a5 5 0 1 1 7 3a4.2 4.2 0 1 0-7-3", "#1a122050", "bare"],
  ],
  orb: [
    ["M4-8L-15-3L-8 0L-15 3L4 8a8 8 0 0 0 0-16", "", "bare"],
    ["M0 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0", WHITE, "bare"],
  ],
  flame: [
    ["M1-15Q2-7 8-3Q14 4 9 11Q0 18-9 11Q-13 4-8-4Q-7 0-4 0Q-7-9 1-15", "#f2622e", "bare"],
    ["M1-5Q9 4 6 10Q0 15-6 10Q-7 4 1-5", "#ffc14a", "bare"],
    ["M0 4Q5 10 0 12Q-5 10 0 4", WHITE, "bare"],
  ],
  comet: [
    ["M7-9L-8-9L-3-6L-16-3L-7 0L-15 5L-3 6L-7 9H7a9 9 0 0 0 0-18", "#f2622e", "bare"],
    ["M7-7L-8-2L-2 1L-6 5L7 7a7 7 0 0 0 0-14", "#ffc14a", "bare"],
    ["M3-2L6-5L11-4L12 2L8 5L4 4Z", "#6b4034"],
  ],
  shard: [["M15 0L-3-5L-15 0L-3 5Z"], ["M12 0L-3-3L-11 0Z", WHITE, "bare"]],
  crystal: [
    ["M-5 14L-13 2L-12-5L-6-1L0 14Z"],
    ["M5 14L13 4L13-3L7 0L0 14Z"],
    ["M-4 14L-5-6L0-15L5-6L4 14Z"],
    ["M0-11L-3-5L-2 11H0Z", WHITE, "bare"],
  ],
  bolt: [["M4-15L-9 2H-1L-5 15L9-4H1Z"]],
  thorn: [["M-4 15Q-7 8-3 3L-11-1L-3-2Q-3-9 3-15Q1-8 3-5L11-7L4 0Q1 5 2 7L9 8L3 11L4 15Z"]],
  skull: [
    ["M-10 3a11 11 0 1 1 20 0L6 6V12H-6V6Z"],
    [
      "M-7-2a3 3 0 1 0 6 0a3 3 0 1 0-6 0M1-2a3 3 0 1 0 6 0a3 3 0 1 0-6 0M-3 8h1.5v4H-3ZM1.5 8H3v4H1.5Z",
      "#1a1220",
      "bare",
    ],
  ],
  drop: [["M0-13Q10 1 9 6a9 8 0 0 1-18 0Q-10 1 0-13"], ["M-5 3Q-5 9 0 10Q-3 7-3 3Z", WHITE, "bare"]],
  bubble: [[ROUND], ["M-6-1Q-5-6 0-6Q-3-4-3-1Z", WHITE, "bare"]],
  hand: [["M-4 15V7L-11 0L-9-3L-5 0L-8-11L-5-12L-2-4L-1-15H2L3-4L6-12L9-11L7 4L4 8V15Z"]],
  spore: [
    [
      "M-11-4a5 5 0 1 0 10 0a5 5 0 1 0-10 0M3-8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M0 6a6 6 0 1 0 12 0a6 6 0 1 0-12 0M-10 9a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
    ],
  ],
  web: [
    [
      "M-14 0H14M-7-13L7 13M7-13L-7 13M11 0Q7 4 5.5 10Q0 8-5.5 10Q-7 4-11 0Q-7-4-5.5-10Q0-8 5.5-10Q7-4 11 0",
      "",
      "line",
    ],
  ],
  sun: [
    ["M0-15L3-7L10-10L7-3L15 0L7 3L10 10L3 7L0 15L-3 7L-10 10L-7 3L-15 0L-7-3L-10-10L-3-7Z", "", "bare"],
    ["M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0", WHITE, "bare"],
  ],
  plus: [["M-4-12H4V-4H12V4H4V12H-4V4H-12V-4H-4Z"]],
  note: [["M-1-14Q4-9 11-7L10-1Q6-4 3-5V8a6.5 5.5 0 1 1-4-5Z"]],
  chord: [["M-6-10L13-14V6a5 4.5 0 1 1-3.5-4V-7L-2.5-4.5V10a5 4.5 0 1 1-3.5-4Z"]],
  doze: [["M-9-11H10V-6L-2 6H10V11H-10V6L2-6H-9Z"]],
  bell: [
    ["M-3 11a3 3 0 1 0 6 0Z", WOOD],
    ["M-13 10Q-8 6-8-2Q-8-11-2-12V-14H2V-12Q8-11 8-2Q8 6 13 10Z"],
    ["M-5 4Q-6-8-1-9Q-3-4-2 4Z", WHITE, "bare"],
  ],
  star: [["M0-14L4-5L14-4L7 3L9 13L0 8L-9 13L-7 3L-14-4L-4-5Z"]],
  rune: [["M0-13L8-5L-6 7M0-13L-8-5L6 7M0-13V13", "", "line"]],
  chevron: [["M0-12L13 2L8 7L0-1L-8 7L-13 2Z"]],
  pointer: [["M0 12L-13-9Q0-4 13-9Z"]],
  gem: [["M0-14L11 0L0 14L-11 0Z"], ["M0-10L-7 0H0Z", WHITE, "bare"]],
};

/** @typedef {keyof typeof MOTIFS} Motif */
