// The pointer: a marker over whatever the followed quest leads to, or an arrow along the way to it.
import { pursuerOf } from "../../adventure/ground.js";
import { waypoint } from "../../campaign/route.js";
import { GOLD } from "../brush.js";
import { heightOf, iconsOver } from "./things.js";

/** @import { Thing } from "protocol/dungeon" */
/** @import { Tile } from "../../state.js" */
/** @import { Darkness } from "./darkness.js" */
/** @import { Painter } from "./painter.js" */
/** @import { Moment } from "./render.js" */

/** In tiles from the hero. At the screen's edge, a panel might cover the arrow. */
const ORBIT = 1.55;

/**
 * @param {Painter} painter
 * @param {Thing[]} goals
 * @param {Tile} feet the own hero's, in tiles with fractions
 * @param {Darkness} darkness
 * @param {Moment} moment
 */
export function drawGuidance(painter, goals, feet, darkness, { state, hero, time, clear }) {
  // In a fight, nothing may compete with the warnings. In a chase, the way is what matters.
  if (!hero?.health || (hero.fighting && !pursuerOf(state))) return;
  const inSight = goals.filter((it) => {
    const [x, y] = [it.x + 0.5, it.y + 0.5];
    return darkness.seen(it) && x > clear.left && x < clear.right && y > clear.top && y < clear.bottom;
  });
  const bob = Math.sin(time / 260);
  for (const goal of inSight) {
    const top = goal.y + 1 - heightOf(state, goal) - (iconsOver(state, goal).length ? 0.85 : 0.4);
    painter.footing(goal.x + 0.5, goal.y + 0.82, 0.46, { stroke: GOLD, dashed: true });
    // A mark over a person already draws the eye.
    if (state.you?.marks?.[goal.id] !== "quest")
      painter.art("icons/pointer", goal.x + 0.5, top + 0.07 * bob, 0.6);
  }
  if (inSight.length || !goals.length) return;
  const goal = waypoint(state, { x: hero.x, y: hero.y }, goals);
  const [x, y] = [feet.x, feet.y - 0.4];
  const angle = Math.atan2(goal.y + 0.5 - y, goal.x + 0.5 - x);
  const along = (/** @type {number} */ far) =>
    /** @type {const} */ ([x + far * Math.cos(angle), y + far * Math.sin(angle)]);
  painter.art("icons/pointer", ...along(ORBIT + 0.08 * bob), 0.6, { turn: angle - Math.PI / 2 });
}
