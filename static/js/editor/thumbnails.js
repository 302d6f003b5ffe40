// The small pictures in the list of maps.
import { drawMiniature } from "./miniature.js";

for (const canvas of document.querySelectorAll("canvas"))
  drawMiniature(canvas, String(canvas.dataset.tiles).trim().split(/\s+/), String(canvas.dataset.theme));
