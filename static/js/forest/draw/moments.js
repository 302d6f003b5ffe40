// How each of the stream's moments looks.
import { calm } from "../../shared/device.js";
import { ABILITIES, BOSS, COMBINATIONS } from "../state.js";
import { combinations } from "../words.js";
import { ANCHOR, enemyFigure, SIZES } from "./figures.js";
import { along, TURN } from "./painter.js";

/** @import { Point } from "../state.js" */
/** @import { Moment } from "../stream.js" */
/** @import { Effects } from "./effects.js" */

/** @type {Record<string, string>} */
const COLOURS = {
  stone: "#ffffff",
  lightning: "#fff06a",
  ice_wind: "#bfeeff",
  pyrokinesis: "#ffab4a",
  dark_strike: "#d0a8ff",
  sacrifice: "#ff7a8a",
  gale: "#bfeeff",
  swift_blight: "#c8f55a",
  shatter: "#9fe4ff",
  great_aura: "#b9a0ff",
  rot: "#a8e03a",
};

/** @type {Record<string, (effects: Effects, at: Point, radius: number) => void>} */
const BURSTS = {
  lightning(effects, at, radius) {
    const { painter } = effects;
    const bolts = [jagged(at, -TURN / 4 + 0.12, 760, 12, 34)];
    for (let fork = 0; fork < 6; fork++) bolts.push(jagged(at, fork + Math.random(), radius, 5, 16));
    scorch(effects, at, radius * 0.5);
    effects.flare(at, "#fff7b0", radius * 1.2);
    effects.ring(at, "#fff06a", radius);
    /** @param {number} share */
    const strike = (share) =>
      bolts.forEach((bolt, index) => {
        const width = (index ? 4 : 11) * (1 - share * 0.7);
        painter.line(bolt, "#8fb4ff", { width: width * 2.6, alpha: 0.5 * (1 - share) });
        painter.line(bolt, "#ffffff", { width, alpha: 2 - 2 * share });
      });
    effects.add("high", 0.36, strike, true);
    effects.shake(5);
  },
  pyrokinesis(effects, at, radius) {
    scorch(effects, at, radius * 0.6);
    effects.puffs(at, "#ff5a1f", { count: 8, far: radius * 0.85, size: 36, life: 0.55, rise: 26 });
    effects.flare(at, "#ffd24a", radius);
    effects.ring(at, "#ff9a30", radius, 0.3);
    effects.sparks(at, "#ffe98a", { count: 9, far: radius * 1.3, life: 0.5 });
    effects.shake(2.5);
  },
  charm(effects, at, radius) {
    effects.puffs(at, "#ff8ccb", { count: 10, far: radius * 0.9, size: 44, life: 0.9 });
    effects.ring(at, "#ffd0ea", radius, 0.5, 4);
    effects.confetti(at, "things/heart", { count: 7, far: radius, size: 24 });
  },
};

/** @type {Record<string, (effects: Effects, moment: Moment, her: Point) => void>} */
export const LOOKS = {
  hit(effects, moment, her) {
    const [ability, { painter }] = [ABILITIES[moment.detail], effects];
    const colour = COLOURS[ability] ?? "#ffffff";
    effects.sparks(moment, colour, { count: 4, far: 30, life: 0.2 });
    if (moment.amount > 1)
      effects.words(moment, String(moment.amount), colour, { size: moment.amount < 40 ? 16 : 23 });
    if (ability !== "sacrifice") return;
    effects.add("high", 0.45, (share) => {
      for (const drop of [0, 0.12, 0.24].map((lag) => Math.max(0, share * 1.2 - lag) ** 2)) {
        const [x, y] = [moment.x + (her.x - moment.x) * drop, moment.y + (her.y - moment.y) * drop];
        if (drop < 1) painter.circle(x, y - Math.sin(drop * Math.PI) * 40, 5, "#ff2a4a", {});
      }
    });
  },
  kill(effects, moment, her) {
    const [{ x, y, detail: kind }, { painter }] = [moment, effects];
    const [size, away] = [SIZES[kind], x < her.x ? -1 : 1];
    if (kind === BOSS) {
      effects.add(
        "low",
        4,
        () => painter.stamp(enemyFigure(painter, BOSS, "fallen", false), x, y, 1, ANCHOR),
        true,
      );
      effects.ring(moment, "#ffe98a", 420, 1, 20);
    } else {
      const body = enemyFigure(painter, kind, "2", away > 0);
      effects.add("low", 0.45, (share, eased) => {
        const tumble = calm.matches ? 0 : eased;
        const how = { angle: away * tumble * 2.6, grow: 1 - 0.4 * share, alpha: 1.5 - 1.5 * share };
        painter.turned(body, x + away * 34 * tumble, y - 8 - Math.sin(tumble * Math.PI) * 22, how);
      });
    }
    effects.puffs(moment, "#efe6d8", { count: 4, far: size * 0.5, size: 14 });
    if (size < 70) return;
    effects.confetti(moment, "star", { count: 7, far: size, size: 20 });
    effects.shake(size / 16);
  },
  burst: (effects, moment) => BURSTS[ABILITIES[moment.detail]]?.(effects, moment, moment.amount),
  hurt(effects, moment) {
    effects.sparks(moment, "#ff4a3d", { count: 8, far: 54, width: 4 });
    effects.words(moment, `−${moment.amount}`, "#ff6a5c", { size: 22, vital: true });
  },
  healed(effects, moment) {
    effects.puffs(moment, "#b6ff9a", { count: 6, far: 34, size: 8, life: 0.7, rise: 40 });
    if (moment.amount) effects.words(moment, `+${moment.amount}`, "#b6ff9a", { size: 20, vital: true });
  },
  combination(effects, moment) {
    const name = COMBINATIONS[moment.detail];
    if (name === "shatter") {
      effects.confetti(moment, "things/ice-block", { count: 9, far: 130, size: 18, life: 0.5 });
      effects.sparks(moment, "#e6faff", { count: 12, far: 150, width: 5, life: 0.45 });
    } else if (name === "rot") effects.puffs(moment, "#8ac926", { count: 9, far: 80, size: 28, life: 0.8 });
    else if (name === "great_aura") effects.ring(moment, COLOURS[name], 290, 0.7, 18);
    else effects.sparks(moment, COLOURS[name], { count: name === "gale" ? 16 : 8, far: 170, life: 0.5 });
  },
  howl(effects, moment) {
    for (const life of [0.6, 0.85, 1.1]) effects.ring(moment, "#ff5a4a", moment.amount, life, 4);
  },
  fell(effects, moment) {
    effects.ring(moment, "#ff4a3d", 160, 0.7);
    effects.confetti(moment, "things/berries", { count: 5, far: 70, size: 18 });
  },
  rose(effects, moment) {
    effects.flare(moment, "#ffe98a", 110, 0.6);
    effects.confetti(moment, "star", { count: 8, far: 90, size: 20 });
  },
  chop(effects, moment) {
    const cracks = [0, 1, 2, 3, 4, 5].map((way) => jagged(moment, way + Math.random(), moment.amount, 4, 12));
    effects.add("low", 2, (share) => {
      for (const crack of cracks) effects.painter.line(crack, "#ff9a5a", { width: 3, alpha: 1 - share });
    });
    effects.ring(moment, "#ffffff", moment.amount * 1.2, 0.3, 14);
    effects.puffs(moment, "#8a7a70", { count: 9, far: moment.amount, size: 28, life: 0.6 });
    effects.shake(13);
  },
};

/**
 * @param {Effects} effects
 * @param {Moment} moment
 */
export function nameCombination(effects, { x, y, detail }) {
  const slug = COMBINATIONS[detail];
  const how = { size: 26, life: 1.5, vital: true };
  effects.words({ x, y: y - 60 }, `${combinations()[slug][0]}!`, COLOURS[slug], how);
}

/**
 * @param {Effects} effects
 * @param {Point} at
 * @param {number} radius
 */
function scorch(effects, { x, y }, radius) {
  const { painter } = effects;
  const picture = painter.haze("#0b0710", Math.round(radius) + 1);
  effects.add("low", 2.2, (share) => painter.stamp(picture, x, y, 0.5 * (1 - share)));
}

/**
 * @param {Point} from
 * @param {number} angle
 * @param {number} length
 * @param {number} joints
 * @param {number} sway
 */
function jagged(from, angle, length, joints, sway) {
  return Array.from({ length: joints + 1 }, (_, joint) => {
    const on = along(from, angle, (length * joint) / joints);
    return along(on, angle + TURN / 4, joint && (Math.random() * 2 - 1) * sway);
  });
}
