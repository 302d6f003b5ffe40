import { THEMES } from "../dungeon/world/themes.js";
import { OBSTACLE, sizeOf } from "./blueprint.js";
import { COLOURS } from "./marks.js";
import { colourOf } from "./thing-art.js";

const WIDTH = 256;

/**
 * A map in flat colours.
 * @param {HTMLCanvasElement} canvas
 * @param {string[]} rows
 * @param {string} theme
 * @param {import("./blueprint.js").Thing[]} [things]
 */
export function drawMiniature(canvas, rows, theme, things = []) {
  const { floor, wall } = THEMES[theme];
  const { width, height } = sizeOf({ rows });
  const side = Math.ceil(WIDTH / Math.max(width, height));
  Object.assign(canvas, { width: width * side, height: height * side });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) {
      pen.fillStyle = COLOURS[mark] ?? (mark === OBSTACLE ? wall : floor);
      pen.fillRect(x * side, y * side, side, side);
    }
  }
  for (const thing of things) {
    pen.fillStyle = colourOf(thing) || wall;
    pen.fillRect(thing.x * side, thing.y * side, side, side);
  }
}
