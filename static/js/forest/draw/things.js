// Shots, fields, berries and the boss's warnings.
import { calm } from "../../shared/device.js";
import { along, scatter, TURN } from "./painter.js";

/** @import { Point } from "../state.js" */
/** @import { Thing } from "../stream.js" */
/** @import { Effects } from "./effects.js" */
/** @import { Painter } from "./painter.js" */
/** @typedef {Record<string, (painter: Painter, thing: Thing, now: number) => void>} Looks */

const DANGER = "#ff3b30";
const AXE_LANE = 76;

/** Under the figures. @type {Looks} */
export const LOW = {
  berries(painter, { x, y, flag, id }, now) {
    const alpha = flag ? 0.55 + 0.35 * Math.sin(now * 12) : 1;
    painter.stamp(painter.haze("#ffe0a0", 28), x, y, alpha * 0.45);
    painter.stamp(painter.art("things/berries", 36), x, y + Math.sin(now * 4 + id) * 3, alpha);
  },
  dark_totem(painter, { x, y, radius, age, flag }, now) {
    const alpha = Math.min(1, age * 14, (1 - age) * 8);
    if (!flag) {
      const wave = (now * 1.4) % 1;
      painter.circle(x, y, radius, "#5a1fa8", { alpha: 0.2 * alpha });
      painter.circle(x, y, radius * wave, "#b877ff", { alpha: 0.5 * alpha * (1 - wave), width: 7 });
      runes(painter, { x, y }, radius, "#c79bff", -now * 0.3, alpha);
    }
    painter.stamp(painter.haze(flag ? "#7ff0dc" : "#a855ff", 54), x, y - 16, 0.6 * alpha);
    painter.stamp(painter.art("things/dark-totem", 58), x, y - Math.max(0, 1 - age * 25) * 70, alpha, 0.8);
  },
  blight: (painter, thing) =>
    painter.circle(thing.x, thing.y, cloudRadius(thing), "#1c3a14", { alpha: 0.35 }),
  chop(painter, { x, y, radius, age }) {
    painter.circle(x, y, radius, DANGER, { alpha: 0.22 });
    painter.circle(x, y, radius * age, DANGER, { alpha: 0.5 });
    painter.circle(x, y, radius, "#ffd9c9", { width: 4 });
    painter.turned(painter.art("things/axe", 54), x, y, { angle: age - 0.8, alpha: 0.8 });
  },
  throw(painter, thing) {
    const { radius, angle, age } = thing;
    const lane = { width: AXE_LANE, cap: /** @type {const} */ ("butt") };
    painter.line([thing, along(thing, angle, radius)], DANGER, { ...lane, alpha: 0.22 });
    painter.line([thing, along(thing, angle, radius * age)], DANGER, { ...lane, alpha: 0.4 });
    for (let far = 110; far < radius; far += 90) {
      const tip = along(thing, angle, far);
      const arrow = [along(tip, angle + 2.3, 30), tip, along(tip, angle - 2.3, 30)];
      painter.line(arrow, "#ffd9c9", { width: 4, alpha: 0.85 });
    }
  },
};

/** Over them. @type {Looks} */
export const HIGH = {
  stone(painter, thing, now) {
    streak(painter, thing, "#ffffff", 44, 7, 0.3);
    painter.turned(painter.art("things/stone", 22), thing.x, thing.y, { angle: now * 14 });
  },
  charm(painter, { x, y }, now) {
    painter.turned(painter.art("things/heart", 40), x, y, { grow: 1 + 0.15 * Math.sin(now * 22) });
  },
  pyrokinesis(painter, { x, y, angle }) {
    painter.stamp(painter.haze("#ff9a30", 44), x, y, 0.5);
    painter.turned(painter.art("things/fireball", 54), x, y, { angle });
  },
  dark_strike(painter, thing) {
    streak(painter, thing, "#7a2fe0", 110, 20, 0.35);
    streak(painter, thing, "#e0c4ff", 80, 4, 0.8);
    painter.turned(painter.art("things/dark-bolt", 70), thing.x, thing.y, { angle: thing.angle });
  },
  sacrifice(painter, thing) {
    streak(painter, thing, "#ff2a4a", 130, 3, 0.9);
    painter.turned(painter.art("things/needle", 58), thing.x, thing.y, { angle: thing.angle });
  },
  ice_wind(painter, thing) {
    const { x, y, radius, angle, age, flag, id } = thing;
    const alpha = Math.min(1, (1.1 - age) * 3);
    painter.turned(painter.haze("#bfeeff", 48), x, y, { grow: radius / 40, alpha: 0.7 * alpha });
    for (const gust of flag ? [1, 0.8, 0.6, 0.4] : [1, 0.65]) {
      const how = { from: angle - 1.1, share: 0.35, width: 6 * gust, alpha };
      painter.circle(x, y, radius * gust, "#ffffff", how);
    }
    for (let flake = 0; flake < 7; flake++) {
      const at = along(thing, scatter(id, flake) * TURN + age * 2, radius * scatter(flake, id));
      for (const arm of [0, 1, 2].map((third) => age * 5 + (third * TURN) / 6))
        painter.line([along(at, arm, 8), along(at, arm, -8)], "#ffffff", { width: 2, alpha });
    }
  },
  blight(painter, thing, now) {
    const { id, flag } = thing;
    const spread = cloudRadius(thing);
    for (let puff = 0; puff < 9; puff++) {
      const at = along(
        thing,
        (puff * TURN) / 9 + now * 0.4,
        spread * (0.7 + 0.08 * Math.sin(now * 2 + puff * 2)),
      );
      painter.stamp(painter.haze(puff % 3 ? "#b4e82e" : "#5a3a80", 70), at.x, at.y, 0.5);
      const billow = { from: (puff * TURN) / 9 + now * 0.4 - 1.4, share: 0.45, width: 3, alpha: 0.75 };
      painter.circle(at.x, at.y, spread * 0.3, "#dcff8a", billow);
      const rise = (now * 0.7 + scatter(id, puff)) % 1;
      const bubble = along(thing, scatter(puff, id) * TURN, spread * 0.75 * scatter(id, puff, 1));
      painter.circle(bubble.x, bubble.y - rise * 30, 3 + rise * 8, "#dcff8a", { width: 2, alpha: 1 - rise });
      if (flag) streak(painter, { ...at, angle: thing.angle }, "#dcff8a", 110, 3, 0.5);
    }
  },
  axe(painter, thing, now) {
    streak(painter, thing, DANGER, 90, 30, 0.3);
    painter.turned(painter.art("things/axe", 66), thing.x, thing.y, { angle: now * 20 });
  },
  whistle(painter, { x, y, age }) {
    for (const lag of [0, 0.33, 0.66]) {
      const wave = (age * 2 + lag) % 1;
      painter.circle(x, y - 30, 40 + wave * 150, "#ffe98a", { width: 4, alpha: 1 - wave });
    }
    painter.stamp(painter.art("paw", 36), x, y - 118);
  },
};

/**
 * It billows out in its first moments.
 * @param {Thing} cloud
 */
function cloudRadius({ radius, age }) {
  return radius * Math.min(1, 0.3 + age * 60);
}

/** What a shot sheds as it flies. @type {Record<string, string>} */
const WAKES = { pyrokinesis: "#ff8a30", charm: "#ff9ad5", dark_strike: "#9a55ff" };

/**
 * Once a tick.
 * @param {Effects} effects
 * @param {Thing} thing
 */
export function leaveWake(effects, { kind, x, y, dx, dy }) {
  if (kind in WAKES) effects.puffs({ x: x - dx, y: y - dy }, WAKES[kind], { count: 1, far: 12, size: 14 });
}

/**
 * @param {Painter} painter
 * @param {Point} at
 * @param {number} radius
 * @param {number} now
 * @param {boolean} great whether it has taken over a totem's field
 */
export function drawAura(painter, at, radius, now, great) {
  painter.circle(at.x, at.y, radius, great ? "#5a3fc8" : "#17837c", { alpha: 0.2 });
  runes(painter, at, radius, "#7ff0dc", now * 0.6, 0.8);
  const skulls = great ? 8 : 3;
  for (let skull = 0; skull < skulls; skull++) {
    const { x, y } = along(at, (calm.matches ? 0 : now * 0.6) + (skull * TURN) / skulls, radius);
    painter.stamp(painter.art("abilities/death_aura", 20), x, y, 0.85);
  }
}

/**
 * @param {Painter} painter
 * @param {Point} at
 * @param {number} radius
 * @param {string} colour
 * @param {number} angle
 * @param {number} alpha
 */
function runes(painter, { x, y }, radius, colour, angle, alpha) {
  const dash = (radius * painter.scale * TURN) / Math.round(radius / 8) / 3;
  painter.pen.setLineDash([2 * dash, dash]);
  painter.circle(x, y, radius, colour, { width: 2.5, alpha: 0.8 * alpha, from: calm.matches ? 0 : angle });
  painter.pen.setLineDash([]);
}

/**
 * @param {Painter} painter
 * @param {Point & {angle: number}} head
 * @param {string} colour
 * @param {number} length
 * @param {number} width
 * @param {number} alpha
 */
function streak(painter, head, colour, length, width, alpha) {
  const sides = [-1, 1].map((side) => along(head, head.angle + (side * TURN) / 4, width / 2));
  painter.line([...sides, along(head, head.angle, -length)], colour, { alpha });
}
