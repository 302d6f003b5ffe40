// The two scenes at the house: whoever has won goes in.
import { BOSS } from "../state.js";
import { ANCHOR, enemyFigure, herFigure } from "./figures.js";
import { drawHouse, drawHouseLight } from "./landmarks.js";

/** @import { State } from "../state.js" */
/** @import { Effects } from "./effects.js" */

/** Seconds from the last blow. Until the cut, the forest shows as it was. */
export const CUT = 1.6;
const [OPENS, ARRIVES, SHUTS] = [4, 5.6, 6.6];
export const SCENE_SECONDS = 9;

/**
 * @param {Effects} effects
 * @param {State} state
 * @param {number} time since the end
 * @param {number} passed
 */
export function drawEnding(effects, { goal: door, ending, party, you }, time, passed) {
  const { painter } = effects;
  const won = ending === "won";
  const open = time > OPENS && time < SHUTS;
  if (won || time < SHUTS) drawHouseLight(painter, door);
  drawHouse(painter, door, { open });
  const walked = Math.min(1, (time - CUT) / (ARRIVES - CUT));
  const alpha = 1 - (time - ARRIVES) / 0.5;
  const at = { x: door.x - 90 * (1 - walked) ** 2, y: door.y - 16 + 190 * (1 - walked) };
  if (won) {
    const seen = Math.min((time - OPENS) * 3, (SHUTS - time) * 3);
    painter.stamp(painter.art("figures/grandmother", 74), door.x + 44, door.y + 8, seen, 0.9);
    painter.stamp(enemyFigure(painter, BOSS, "fallen", false), door.x + 130, door.y + 130, 1, ANCHOR);
    const pose = String(1 + (Math.floor(time * 8) % 4));
    party
      .filter(({ left }) => !left)
      .forEach(({ index }, place) => {
        const behind = (1 - walked) * 34;
        const [x, y] = [at.x + (place % 3) * behind, at.y + Math.floor(place / 3) * behind];
        painter.stamp(herFigure(painter, index, pose, false), x, y, alpha, ANCHOR);
      });
    if (time > OPENS && Math.floor(time * 2) !== Math.floor((time - passed) * 2))
      effects.confetti({ x: door.x, y: door.y - 90 }, "things/heart", {
        count: 5,
        far: 150,
        size: 26,
        life: 1.4,
      });
  } else {
    const pose = String(1 + (Math.floor(time * 3) % 2));
    painter.stamp(enemyFigure(painter, BOSS, pose, false), at.x, at.y - 12, alpha, ANCHOR);
    painter.stamp(herFigure(painter, you?.index ?? 0, "fallen", false), door.x + 80, door.y + 160, 1, ANCHOR);
    if (time >= SHUTS && time - passed < SHUTS) effects.shake(10);
    painter.wash("#07040c", Math.min(0.62, (time - SHUTS) * 3));
  }
}
