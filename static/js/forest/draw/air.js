// What floats over the forest: petals, leaves, fireflies and fog.
import { calm } from "../../shared/device.js";
import { scatter } from "./painter.js";

/** @import { Mood } from "./moods.js" */
/** @import { Painter } from "./painter.js" */

const MOTES = 30;
const BANKS = 5;
/** The air repeats after this far, which is more than any view. */
const WRAP = 1750;

/**
 * @param {Painter} painter
 * @param {Mood} mood
 * @param {number} time
 */
export function drawAir(painter, { air, motes, fog }, time) {
  const now = calm.matches ? 0 : time;
  const { left, top, right, bottom } = painter.bounds;
  /** @type {(at: number, middle: number) => number} */
  const wrap = (at, middle) => at - Math.round((at - middle) / WRAP) * WRAP;
  /** @type {(index: number, dx: number, dy: number) => [number, number]} */
  const place = (index, dx, dy) => [
    wrap(scatter(index, 1) * WRAP + dx, (left + right) / 2),
    wrap(scatter(index, 2) * WRAP + dy, (top + bottom) / 2),
  ];
  for (let bank = 0; fog && bank < 2 * BANKS; bank++)
    painter.stamp(painter.haze("#a9b4d0", 220), ...place(bank + 100, now * (10 + bank * 2), 0), fog);
  for (let mote = 0; mote < 2 * MOTES; mote++) {
    const sway = Math.sin(now * 1.3 + mote) * 22;
    if (air === "fireflies") {
      const [x, y] = place(mote, sway, Math.cos(now * 0.9 + mote * 3) * 26);
      painter.stamp(painter.haze(motes, 6), x, y, 0.45 + 0.55 * Math.sin(now * 2 + mote * 5));
    } else {
      const [x, y] = place(mote, now * 30 + sway, now * (20 + (mote % 5) * 4));
      if (x < left || x > right || y < top || y > bottom) continue;
      const how = { from: now * 2 + mote, share: air === "petals" ? 0.6 : 0.42, alpha: 0.85 };
      painter.circle(x, y, air === "petals" ? 4 : 7, motes, how);
    }
  }
}
