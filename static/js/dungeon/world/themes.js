// What a theme is besides its pictures, which are in art/terrain/THEME/.

/**
 * @typedef {object} Theme
 * @property {string} ambient the light where no torch reaches
 * @property {string} glow a torch's light, as "red green blue"
 * @property {[outer: string, middle: string, core: string]} flame
 * @property {string} edge the lit rim of a wall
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
    ambient: "#6873a4",
    glow: "176 208 232",
    flame: ["#3f7fe8", "#8fd0ff", "#f2fbff"],
    edge: "#a9cbe6",
    floor: "#7f9db8",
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
    edge: "#96703f",
    floor: "#74854e",
    wall: "#1a2c28",
  },
  forest: {
    ambient: "#8c84ac",
    glow: "214 226 130",
    flame: ["#8fc23c", "#e2f27a", "#fdffe0"],
    edge: "#4f7a52",
    floor: "#6e6248",
    wall: "#14241f",
  },
  marsh: {
    ambient: "#8494a4",
    glow: "150 226 214",
    flame: ["#3aa8a0", "#a4f0e0", "#f0fffa"],
    edge: "#5c7068",
    floor: "#6c6a52",
    wall: "#121c22",
  },
  manor: {
    ambient: "#94788c",
    glow: "255 200 124",
    flame: ["#e8743b", "#f0b84a", "#fff3cf"],
    edge: "#b88c48",
    floor: "#86684e",
    wall: "#2a1620",
  },
  pages: {
    ambient: "#9088a4",
    glow: "240 214 150",
    flame: ["#e0a83c", "#f8dc86", "#fffbe8"],
    edge: "#c8b484",
    floor: "#a89c80",
    wall: "#14122a",
  },
};
