// What a theme is besides its pictures, which are in art/terrain/THEME/.

/**
 * @typedef {object} Theme
 * @property {string} ambient the light where no torch reaches
 * @property {string} glow a torch's light, as "red green blue"
 * @property {[outer: string, middle: string, core: string]} flame
 * @property {"fireflies" | "wisp"} [torch] what shines in place of a plain flame
 * @property {string} [edge] the lit rim of a straight wall. Without one, the picture "verge" makes a ragged edge
 * @property {string} floor on a map too small to show pictures
 * @property {string} wall likewise
 */

/** @type {Record<string, Theme>} */
export const THEMES = {
  cellars: {
    ambient: "#6c6592",
    glow: "255 196 112",
    flame: ["#e8743b", "#f0b84a", "#fff3cf"],
    edge: "#7d7290",
    floor: "#7c6e65",
    wall: "#2c2338",
  },
  crypt: {
    ambient: "#666c86",
    glow: "196 232 140",
    flame: ["#4fae4a", "#b6f07a", "#f4ffd8"],
    edge: "#8f9484",
    floor: "#8b8c7e",
    wall: "#25272e",
  },
  grotto: {
    ambient: "#8082a8",
    glow: "140 232 200",
    flame: ["#2fb5b0", "#7df0dc", "#eafff8"],
    edge: "#74989c",
    floor: "#75664f",
    wall: "#1e2432",
  },
  frost: {
    ambient: "#7c80a0",
    glow: "160 186 206",
    flame: ["#3f7fe8", "#8fd0ff", "#f2fbff"],
    floor: "#869eb6",
    wall: "#1e2a4a",
  },
  forge: {
    ambient: "#8c7c90",
    glow: "255 150 96",
    flame: ["#d8362a", "#ff8a34", "#ffe9a8"],
    edge: "#b87c60",
    floor: "#6b6164",
    wall: "#261a20",
  },
  village: {
    ambient: "#a396b4",
    glow: "255 190 110",
    flame: ["#e8743b", "#f0b84a", "#fff3cf"],
    floor: "#74854e",
    wall: "#1a2c28",
  },
  forest: {
    ambient: "#909cb0",
    glow: "214 226 130",
    flame: ["#8fc23c", "#e2f27a", "#fdffe0"],
    torch: "fireflies",
    floor: "#6e6248",
    wall: "#14241f",
  },
  marsh: {
    ambient: "#94a2b4",
    glow: "140 204 204",
    flame: ["#3aa8a0", "#a4f0e0", "#f0fffa"],
    torch: "wisp",
    floor: "#6c6a52",
    wall: "#121c22",
  },
  manor: {
    ambient: "#8c8898",
    glow: "255 200 124",
    flame: ["#e8743b", "#f0b84a", "#fff3cf"],
    edge: "#b88c48",
    floor: "#86684e",
    wall: "#2a1620",
  },
  pages: {
    ambient: "#908a94",
    glow: "220 196 130",
    flame: ["#e0a83c", "#f8dc86", "#fffbe8"],
    floor: "#9e9276",
    wall: "#14122a",
  },
};
