// Heroes and monsters: what lies at their feet, their bodies, and what their statuses do to them.
import { GOLD } from "../brush.js";
import { drawBody, statureOf } from "./bodies.js";
import { contestant, isFriend } from "./sides.js";

/** @import { Hero, Minion, Status } from "protocol/dungeon" */
/** @import { Painter } from "./painter.js" */
/** @import { Moment } from "./render.js" */
/** @import { Fighter } from "./scene.js" */

export const FRIEND = "#8fe08a";
export const ELITE = "#ff9a3c";
export const SIDES = { red: "#ff6a5e", blue: "#62b0ff", alone: "#f1e3c3" };
const SHADOW = { fill: "rgb(12 8 16 / 0.45)" };
const FLASH_MS = 180;
/** The first that it has shows. @type {[Status["kind"], string][]} */
const TINTS = [
  ["burn", "#ff6a1f"],
  ["poison", "#6fdc32"],
  ["slow", "#5cb8ff"],
  ["curse", "#a04cff"],
];

/**
 * @param {Hero | Minion} it
 * @param {Status["kind"]} kind
 */
export function has(it, kind) {
  return it.statuses?.some((status) => status.kind === kind) ?? false;
}

/**
 * @param {Painter} painter
 * @param {Fighter} fighter
 * @param {Moment} moment
 */
export function drawFooting(painter, { it, figure, own }, { state }) {
  const { x, y } = figure.feet;
  const size = statureOf(it);
  painter.footing(x, y - 0.03, 0.29 * size, SHADOW);
  const side = contestant(state, "slot" in it ? it.slot : it.ally)?.side;
  if (own) painter.footing(x, y - 0.04, 0.46, { stroke: GOLD, fill: "rgb(240 184 74 / 0.3)" });
  else if (side) painter.footing(x, y - 0.04, 0.42, { stroke: SIDES[side], dashed: !isFriend(state, it) });
  else if ("slot" in it) return;
  else if (it.ally) painter.footing(x, y - 0.04, 0.38, { stroke: FRIEND });
  else if (it.trait)
    painter.footing(x, y - 0.04, 0.52, { stroke: ELITE, fill: "rgb(255 120 40 / 0.2)", dashed: true });
}

/**
 * @param {Painter} painter
 * @param {Fighter} fighter
 * @param {Moment} moment
 * @param {number} [opacity]
 */
export function drawFighter(painter, { it, figure, own }, { now, time, still }, opacity = 1) {
  const hero = "slot" in it ? it : null;
  const monster = "slot" in it ? null : it;
  const size = statureOf(it);
  const stunned = has(it, "stun");
  const frame = !it.health ? "fall" : stunned ? "hit" : figure.frame(now);
  const { windup, facing, flash } = figure;
  const charge = windup.warned && now < windup.until ? (now - windup.at) / (windup.until - windup.at) : 0;
  const x = figure.feet.x + figure.offset.x + 0.025 * charge * Math.sin(time / 22);
  const y = figure.feet.y + figure.offset.y;
  const resting =
    frame === "stand" && !still && !figure.moving(now) && !(hero ? hero.fighting : monster?.awake);
  const breath = Math.sin(now / (hero ? 380 : 620) + it.x + 2 * it.y);
  const manner = {
    alpha: opacity * (hero?.away && !hero.duel ? 0.5 : 1),
    scale: still ? 1 : Math.max(0.05, Math.min(1, (now - figure.bornAt) / 200)),
    squash: !resting ? 0 : hero ? 0.018 * breath : 0.05 + 0.025 * breath,
  };
  const rim = own ? GOLD : monster?.ally ? FRIEND : monster?.trait ? ELITE : undefined;
  drawBody(painter, it, x, y, { frame, facing, rim }, manner);
  if (opacity < 1) return;

  /** @type {(tint: string, alpha: number) => void} */
  const wash = (tint, alpha) => drawBody(painter, it, x, y, { frame, facing, tint }, { ...manner, alpha });
  const flashed = (now - flash.at) / FLASH_MS;
  const ailment = TINTS.find(([kind]) => has(it, kind));
  if (flashed >= 0 && flashed < 1 && !still) wash(flash.colour, flash.strength * (1 - flashed));
  else if (charge && monster && !monster.ally) wash("#fff0c8", (size > 2 ? 0.16 : 0.4) * charge);
  else if (ailment) wash(ailment[1], size > 2 ? 0.12 : 0.26);

  if (has(it, "shield")) drawBubble(painter, x, y - 0.44 * size, 0.52 * size);
  for (let n = 0; stunned && n < 3; n++) {
    const angle = time / 220 + (n * 2 * Math.PI) / 3;
    const [left, top] = [x + 0.26 * size * Math.cos(angle), y - size * (0.84 - 0.07 * Math.sin(angle))];
    painter.motif("star", "#ffe45c", left, top, size > 2 ? 0.4 : 0.22);
  }
}

/** @param {Painter} painter @param {number} x @param {number} y @param {number} radius */
function drawBubble(painter, x, y, radius) {
  const picture = painter.once(`bubble ${radius}`, 2 * radius + 0.06, 2 * radius + 0.06, (pen) => {
    const sheen = pen.createRadialGradient(0, 0, radius * 0.7, 0, 0, radius);
    sheen.addColorStop(0, "rgb(140 215 255 / 0)");
    sheen.addColorStop(1, "rgb(160 225 255 / 0.5)");
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: sheen }).fill();
  });
  painter.stamp(picture, x, y);
}
