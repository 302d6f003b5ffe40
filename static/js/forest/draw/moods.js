// How each level looks. The light at the screen's edges is in forest.css.

/**
 * @typedef {object} Mood
 * @property {string[]} sets of scenery, each as likely as the next
 * @property {string[]} earth the ground, its light patches, its dark ones, the trail and the trail's edge
 * @property {number} decals the share of free cells that have one
 * @property {string} motes the colour of what floats in the air
 * @property {"petals" | "leaves" | "fireflies"} air
 * @property {number} fog
 */

/** @type {Mood[]} */
export const MOODS = [
  {
    sets: ["bright"],
    earth: ["#6aa84f", "#93c55c", "#4f9145", "#d2b77c", "#a3a95c"],
    decals: 0.42,
    motes: "#ffd9e8",
    air: "petals",
    fog: 0,
  },
  {
    sets: ["bright"],
    earth: ["#54914b", "#76ab50", "#3c7743", "#bba06c", "#82904f"],
    decals: 0.28,
    motes: "#d6e88a",
    air: "leaves",
    fog: 0,
  },
  {
    sets: ["bright", "dusk", "dusk"],
    earth: ["#5b703c", "#86863f", "#415a39", "#a08456", "#767443"],
    decals: 0.26,
    motes: "#f0a040",
    air: "leaves",
    fog: 0,
  },
  {
    sets: ["dusk"],
    earth: ["#34483c", "#445c48", "#273836", "#625843", "#474e3e"],
    decals: 0.24,
    motes: "#ffe98a",
    air: "fireflies",
    fog: 0.1,
  },
  {
    sets: ["dusk", "grim", "grim"],
    earth: ["#262f30", "#31423a", "#1c2127", "#48423c", "#343836"],
    decals: 0.24,
    motes: "#a6ff8a",
    air: "fireflies",
    fog: 0.15,
  },
  {
    sets: ["grim"],
    earth: ["#1d1b25", "#2b2738", "#131219", "#403846", "#2c2834"],
    decals: 0.22,
    motes: "#9fd8ff",
    air: "fireflies",
    fog: 0.19,
  },
];
