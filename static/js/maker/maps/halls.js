// The hall that a new map begins as.
import { inOrder } from "../../editor/things.js";
import { freshId } from "../document.js";
import { BLANK_ROWS } from "../usable.js";

/** @import { Campaign } from "../document.js" */

/** By the walls, and clear of where templates put people, chests and doors. */
const PLACES = [
  { x: 1, y: 1 },
  { x: 2, y: 1 },
  { x: 8, y: 1 },
  { x: 1, y: 9 },
  { x: 7, y: 9 },
];
/** @type {Record<string, string[]>} */
const SCENERY = {
  village: ["cart", "sacks", "well", "tent", "campfire"],
  cellars: ["barrel", "crates", "lantern", "sacks", "barrel"],
  crypt: ["pillar", "bones", "statue", "pillar", "bones"],
  grotto: ["mushroom", "mushroom", "lantern", "bones", "mushroom"],
  frost: ["tent", "crates", "statue", "pillar", "campfire"],
  forge: ["weapon-rack", "barrel", "anvil", "crates", "campfire"],
  forest: ["mushroom", "mushroom", "lantern", "tent", "campfire"],
  marsh: ["lantern", "barrel", "statue", "bones", "mushroom"],
  manor: ["statue", "banner", "pillar", "barrel", "lantern"],
  pages: ["pillar", "lantern", "statue", "pillar", "lantern"],
};

/** Its rows, and some props that suit its theme. @param {string} theme @param {Campaign} campaign */
export function hall(theme, campaign) {
  const pictures = SCENERY[theme] ?? [];
  const props = pictures.map((picture, n) => ({
    id: freshId("prop", campaign),
    type: "prop",
    ...PLACES[n],
    picture,
  }));
  return { rows: BLANK_ROWS, things: inOrder(props) };
}
