// The totem, the house, and the signs at the screen's edge that point to what is out of view.
import { calm } from "../../shared/device.js";
import { gettext } from "../../shared/i18n.js";
import { METRE } from "../state.js";
import { along, INK, TURN } from "./painter.js";

/** @import { Point } from "../state.js" */
/** @import { Painter, Picture } from "./painter.js" */

const HOUSE = 380;
const SILL = 342 / 384;
/** In CSS pixels. The signs keep clear of the bars at the top and the bottom. */
const INSET = { side: 44, top: 128, narrowTop: 190, bottom: 178 };

/**
 * @param {Painter} painter
 * @param {Point} at
 * @param {number} now
 */
export function drawTotem(painter, { x, y }, now) {
  const beat = calm.matches ? 0.5 : (now * 0.6) % 1;
  painter.stamp(painter.haze("#ffe08a", 130), x, y - 30, 0.5 + 0.1 * Math.sin(beat * TURN));
  painter.circle(x, y, 40 + 50 * beat, "#ffe9a8", { width: 3, alpha: 1 - beat });
  painter.stamp(painter.art("scenery/totem", 108), x, y, 1, 0.86);
}

/**
 * @param {Painter} painter
 * @param {Point} door
 * @param {{open?: boolean, alpha?: number}} how
 */
export function drawHouse(painter, { x, y }, { open = false, alpha = 1 }) {
  painter.stamp(painter.art(open ? "scenery/house-open" : "scenery/house", HOUSE), x, y, alpha, SILL);
}

/**
 * @param {Painter} painter
 * @param {Point} door
 */
export function drawHouseLight(painter, { x, y }) {
  painter.stamp(painter.haze("#ffb85a", 290), x, y - 10, 0.26);
}

/**
 * @param {Point} door
 * @param {Point} at
 */
export function behindHouse(door, { x, y }) {
  return Math.abs(x - door.x) < HOUSE / 2 && y < door.y && y > door.y - HOUSE * SILL;
}

/**
 * @param {Painter} painter
 * @param {Point} from
 * @param {Point} goal
 * @param {number} now
 */
export function pointToGoal(painter, from, goal, now) {
  const edge = atEdge(painter, goal);
  if (!edge) return;
  const unit = painter.density / painter.scale;
  const tip = along(edge, edge.angle, calm.matches ? 0 : Math.sin(now * 5) * 4 * unit);
  painter.stamp(painter.haze("#fff0a0", Math.round(40 * unit)), tip.x, tip.y, 0.4);
  painter.turned(painter.art("things/arrow", 50 * unit), tip.x, tip.y, { angle: edge.angle });
  const metres = Math.round(Math.hypot(goal.x - from.x, goal.y - from.y) / METRE);
  const text = along(edge, edge.angle, -50 * unit);
  painter.stamp(painter.label(gettext("%(metres)s m", { metres }), "#ffe08a", 16), text.x, text.y);
}

/**
 * @param {Painter} painter
 * @param {Point} target
 * @param {Picture} picture
 * @param {string} colour
 * @param {string} text
 */
export function pointToFigure(painter, target, picture, colour, text) {
  const edge = atEdge(painter, target);
  if (!edge || !picture) return;
  const [{ x, y, angle }, unit] = [edge, painter.density / painter.scale];
  const beak = [
    along(edge, angle - 0.6, 20 * unit),
    along(edge, angle, 33 * unit),
    along(edge, angle + 0.6, 20 * unit),
  ];
  painter.line(beak, colour, {});
  painter.circle(x, y, 20 * unit, INK, { alpha: 0.9 });
  painter.circle(x, y, 20 * unit, colour, { width: 2.5 * unit });
  painter.turned(picture, x, y - 3 * unit, { grow: (34 * painter.density) / picture.width });
  const label = painter.label(text, "#ffffff", 13);
  const [{ left, right }, half] = [painter.bounds, (label?.width ?? 0) / 2 / painter.scale];
  painter.stamp(
    label,
    Math.min(right - half, Math.max(left + half, x)),
    y + (Math.sin(angle) > 0.5 ? -32 : 32) * unit,
  );
}

/**
 * Where the line from the middle to `target` meets the edge, or null if it is in view.
 * @param {Painter} painter
 * @param {Point} target
 */
function atEdge(painter, target) {
  const { left, top, right, bottom } = painter.bounds;
  if (target.x > left && target.x < right && target.y > top && target.y < bottom) return null;
  const unit = painter.density / painter.scale;
  const [width, height] = [right - left, bottom - top];
  const [dx, dy] = [target.x - left - width / 2, target.y - top - height / 2];
  const inset = dy > 0 ? INSET.bottom : width < height ? INSET.narrowTop : INSET.top;
  const tall = Math.max(height / 4, height / 2 - inset * unit);
  const share = Math.min((width / 2 - INSET.side * unit) / Math.abs(dx), tall / Math.abs(dy));
  return { x: left + width / 2 + dx * share, y: top + height / 2 + dy * share, angle: Math.atan2(dy, dx) };
}
