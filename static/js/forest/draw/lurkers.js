// A narrow view hides part of "the screen". Eyes at its edge tell of what is about to come into it.
import { BOSS, STATUS } from "../state.js";

/** @import { Enemy } from "../stream.js" */
/** @import { Point } from "../state.js" */
/** @import { Painter } from "./painter.js" */

/** How far from her they are told of, which gives the fastest wolf a second and a half. */
const REACH = 520;
/** In CSS pixels. Of those that would share a place, only the nearest is shown. */
const [INSET, SPACING] = [18, 40];

/**
 * @param {Painter} painter
 * @param {Point} her
 * @param {Enemy[]} enemies
 * @param {number} behind the share of the tick's steps that is still to be made
 */
export function drawLurkers(painter, her, enemies, behind) {
  const { left, top, right, bottom } = painter.bounds;
  const unit = painter.density / painter.scale;
  const inset = INSET * unit;
  /** @type {Map<string, Point & {nearness: number}>} */
  const places = new Map();
  for (const enemy of enemies) {
    const at = { x: enemy.x - enemy.dx * behind, y: enemy.y - enemy.dy * behind };
    const beyond = Math.max(left - at.x, at.x - right, top - at.y, at.y - bottom);
    const spare = REACH - Math.hypot(at.x - her.x, at.y - her.y);
    if (beyond <= 0 || spare <= 0 || enemy.kind === BOSS || enemy.flags & STATUS.charmed) continue;
    const x = Math.min(right - inset, Math.max(left + inset, at.x));
    const y = Math.min(bottom - inset, Math.max(top + inset, at.y));
    const key = [x - left, y - top].map((it) => Math.floor(it / (SPACING * unit))).join();
    const nearness = spare / (spare + beyond);
    if (nearness > (places.get(key)?.nearness ?? 0)) places.set(key, { x, y, nearness });
  }
  for (const { x, y, nearness } of places.values()) {
    const alpha = Math.min(1, 3 * nearness);
    painter.stamp(painter.haze("#ff4a30", Math.round(26 * unit)), x, y, alpha * 0.55);
    painter.stamp(painter.art("things/eyes", 34 * unit), x, y, alpha);
  }
}
