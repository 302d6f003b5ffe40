// The small pictures in the list of maps.
import { THEMES } from "../dungeon/world/themes.js";
import { OBSTACLE, sizeOf } from "./blueprint.js";
import { COLOURS } from "./marks.js";

const WIDTH = 256;

for (const canvas of document.querySelectorAll("canvas")) {
  const rows = String(canvas.dataset.tiles).trim().split(/\s+/);
  const { floor, wall } = THEMES[String(canvas.dataset.theme)];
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
}
