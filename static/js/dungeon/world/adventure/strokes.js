// The parts that a move's effect is put together from. Points are in tiles, and a tile's middle is at .5.
import { chance } from "../terrain.js";

/** @import { Tile } from "../../state.js" */
/** @import { Motif } from "./motifs.js" */
/** @import { Painter } from "./painter.js" */
/**
 * @typedef {object} Stroke
 * @property {number} at may lie ahead
 * @property {number} lasts
 * @property {(painter: Painter, t: number) => void} draw `t` goes from 0 to 1
 * @property {boolean} [essential] shown, unmoving, to those who ask for less motion
 * @property {boolean} [low] on the ground, under everyone
 * @property {number} [alpha]
 */
/** @typedef {"rise" | "fall" | "erupt" | "drift" | "fly" | "lie"} Motion */

const WHITE = "#fffaf0";
const TURN = 2 * Math.PI;

/** @param {number} t */
export const easeOut = (t) => 1 - (1 - t) ** 3;
/** @param {number} t */
export const fadeLate = (t) => Math.min(1, 3 * (1 - t));
/** @param {Tile} tile */
export const middleOf = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });
/** @param {Tile} a @param {Tile} b */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);
/** @param {Tile} a @param {Tile} b */
export const bearing = (a, b) => Math.atan2(b.y - a.y, b.x - a.x);
/** @param {Tile} a @param {Tile} b @param {number} t */
const between = (a, b, t) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });

/**
 * @param {number} lasts
 * @param {Stroke["draw"]} draw
 * @param {Partial<Stroke>} [more]
 * @returns {Stroke}
 */
export function stroke(lasts, draw, more) {
  return { at: performance.now(), lasts, draw, ...more };
}

/**
 * @template {{at: number}} T
 * @param {number} delay
 * @param {T[]} strokes
 */
export function after(delay, ...strokes) {
  for (const it of strokes) it.at += delay;
  return strokes;
}

/**
 * Something that flies, with a trail.
 * @param {Tile} from
 * @param {Tile} to
 * @param {number} lasts
 * @param {{motif: Motif, colour: string, size: number, arc?: number, spin?: number, upright?: boolean}} missile
 */
export function shot(from, to, lasts, { motif, colour, size, arc = 0, spin = 0, upright = false }) {
  const at = (/** @type {number} */ t) => {
    const { x, y } = between(from, to, t);
    return { x, y: y - arc * 4 * t * (1 - t) };
  };
  const tail = Math.min(0.6, 1.5 / (distance(from, to) || 1));
  return stroke(lasts, (painter, t) => {
    const [head, behind] = [at(t), at(Math.max(0, t - tail))];
    taper(painter, behind, head, size * 0.13, `${colour}88`);
    const turn = spin ? spin * t * TURN : upright ? 0 : bearing(at(t - 0.02), head);
    painter.motif(motif, colour, head.x, head.y, size, { turn });
  });
}

/**
 * A line that is there at once.
 * @param {Tile} from
 * @param {Tile} to
 * @param {string} colour
 * @param {{width?: number, jag?: number, wave?: number, lasts?: number}} [how]
 */
export function beam(from, to, colour, { width = 0.22, jag = 0, wave = 0, lasts = 340 } = {}) {
  const [length, angle] = [distance(from, to), bearing(from, to)];
  const joints = jag || wave ? Math.ceil(length * (wave ? 6 : 2.5)) : 1;
  return stroke(lasts, (painter, t) => {
    const { pen, tile } = painter;
    pen.translate(from.x * tile, from.y * tile);
    pen.rotate(angle);
    pen.lineJoin = pen.lineCap = "round";
    pen.beginPath();
    for (let n = 0; n <= joints; n++) {
      const along = (length * n) / joints;
      const off = jag * (2 * chance(n, Math.floor(t * 5)) - 1) + wave * Math.sin(along * 5 + t * 16);
      pen.lineTo(along * tile, n % joints ? off * tile : 0);
    }
    const thick = width * (1 - t * t);
    painter.finish({ stroke: `${colour}a0`, line: thick });
    painter.finish({ stroke: WHITE, line: thick * 0.35 });
  });
}

/**
 * Motifs in a row that shoots out and is drawn back, such as a chain.
 * @param {Tile} from
 * @param {Tile} to
 * @param {{motif: Motif, tip: Motif, colour: string, turn?: number}} how
 */
export function tether(from, to, { motif, tip, colour, turn = 0 }) {
  const [length, angle] = [distance(from, to), bearing(from, to)];
  return stroke(400, (painter, t) => {
    const out = Math.min(t / 0.3, 1, (1 - t) / 0.5);
    for (let far = length * out - 0.3; far > 0.2; far -= 0.24) {
      const { x, y } = between(from, to, far / length);
      painter.motif(motif, colour, x, y, 0.34, { turn: angle + turn });
    }
    const { x, y } = between(from, to, out);
    painter.motif(tip, colour, x, y, 0.6, { turn: angle + turn });
  });
}

/**
 * A crescent that swings round a point.
 * @param {Tile} pivot
 * @param {number} angle of its middle
 * @param {number} radius
 * @param {number} span in radians
 * @param {string} colour
 */
export function sweep(pivot, angle, radius, span, colour) {
  return stroke(span > 4 ? 420 : 260, (painter, t) => {
    const { pen, tile } = painter;
    pen.translate(pivot.x * tile, pivot.y * tile);
    pen.rotate(angle);
    // So that a blow comes from above, whichever way it faces.
    pen.scale(tile, Math.cos(angle) < 0 ? -tile : tile);
    pen.globalAlpha *= fadeLate(t);
    const head = span * (easeOut(t) - 0.5);
    const tail = Math.max(head - 3.6, span * (t ** 4 - 0.5));
    for (const [fill, width] of /** @type {const} */ ([
      [`${colour}b0`, 0.42],
      [WHITE, 0.15],
    ])) {
      pen.beginPath();
      pen.arc(0, 0, radius, tail, head);
      for (let n = 12; n >= 0; n--) {
        const inner = radius - width * Math.sqrt(radius) * Math.sin(Math.PI * (n / 12) ** 2);
        const at = tail + ((head - tail) * n) / 12;
        pen.lineTo(inner * Math.cos(at), inner * Math.sin(at));
      }
      painter.finish({ fill });
    }
  });
}

/** @param {Tile} from @param {Tile} to @param {string} colour */
export function thrust(from, to, colour) {
  const beyond = 1 + 0.45 / (distance(from, to) || 1);
  return stroke(200, (painter, t) => {
    const [tip, base] = [between(from, to, beyond * easeOut(t)), between(from, to, 0.2 + 0.8 * t * t)];
    taper(painter, tip, base, 0.13, `${colour}c0`);
    taper(painter, tip, base, 0.05, WHITE);
  });
}

/** @param {Tile} at */
export function jaws({ x, y }) {
  return stroke(260, (painter, t) => {
    const gap = 0.08 + 0.3 * (1 - Math.min(1, 2.5 * t) ** 2);
    painter.motif("fang", WHITE, x, y - gap, 0.6, { alpha: fadeLate(t) });
    painter.motif("fang", WHITE, x, y + gap, 0.6, { alpha: fadeLate(t), turn: Math.PI });
  });
}

/**
 * A ring that spreads, or a part of one.
 * @param {Tile} centre
 * @param {number} radius
 * @param {string} colour
 * @param {{angle?: number, span?: number, lasts?: number, from?: number}} [how]
 */
export function wave(centre, radius, colour, { angle = 0, span = TURN, lasts = 420, from = 0.2 } = {}) {
  return stroke(lasts, (painter, t) => {
    const { pen, tile } = painter;
    pen.globalAlpha *= 1 - t * t;
    pen.beginPath();
    pen.arc(
      centre.x * tile,
      centre.y * tile,
      (from + (radius - from) * easeOut(t)) * tile,
      angle - span / 2,
      angle + span / 2,
    );
    painter.finish({ stroke: colour, line: 0.03 + 0.13 * (1 - t) });
  });
}

/**
 * One large motif that swells and fades.
 * @param {Tile} at
 * @param {Motif} motif
 * @param {string} colour
 * @param {number} size
 * @param {number} [swing] in radians
 */
export function emblem({ x, y }, motif, colour, size, swing = 0) {
  return stroke(swing ? 650 : 380, (painter, t) => {
    const manner = { scale: 0.5 + 0.5 * easeOut(Math.min(1, 2 * t)), alpha: 0.85 * fadeLate(t) };
    painter.motif(motif, colour, x, y, size, { ...manner, turn: swing * (1 - t) * Math.sin(t * 16) });
  });
}

/**
 * A flash, and bits that fly from it.
 * @param {Tile} at
 * @param {Motif} motif
 * @param {string} colour
 * @param {number} count
 * @param {number} [reach]
 */
export function burst({ x, y }, motif, colour, count, reach = 0.55) {
  const first = Math.random() * TURN;
  return stroke(300 + 160 * reach, (painter, t) => {
    if (t < 0.5) painter.glow(colour, x, y, reach > 1 ? 1.2 : 0.5, 0.8 - 1.6 * t);
    for (let n = 0; n < count; n++) {
      const [angle, far] = [first + (n * TURN) / count, reach * easeOut(t) * (n % 2 ? 0.7 : 1)];
      const [left, top] = [x + far * Math.cos(angle), y + far * Math.sin(angle) + 0.2 * t * t];
      painter.motif(motif, colour, left, top, reach > 1 ? 0.36 : 0.24, { alpha: fadeLate(t) });
    }
  });
}

/**
 * A shaft of light from above.
 * @param {Tile} at
 * @param {string} colour
 * @param {number} [width]
 */
export function pillar({ x, y }, colour, width = 0.5) {
  return stroke(420, (painter, t) => {
    const picture = painter.once(`pillar ${colour} ${width}`, width, 2.6, (pen) => {
      const light = pen.createLinearGradient(0, -1.3, 0, 1.3);
      light.addColorStop(0, `${colour}00`);
      light.addColorStop(1, `${colour}80`);
      pen.fillStyle = light;
      for (const share of [1, 0.6, 0.25]) {
        pen.beginPath();
        pen.roundRect((-width * share) / 2, -1.3, width * share, 2.6, 0.15);
        pen.fill();
      }
    });
    painter.stamp(picture, x, y - 0.85, { alpha: 1.5 * (1 - t) });
  });
}

/**
 * The tiles that a move covers light up.
 * @param {Tile[]} middles
 * @param {string} colour
 * @param {number} strength
 */
export function wash(middles, colour, strength) {
  /** @type {Stroke["draw"]} */
  const draw = (painter, t) => {
    painter.pen.globalAlpha *= strength * (1 - t);
    for (const { x, y } of middles) painter.rect(colour, x - 0.5, y - 0.5, 1, 1);
  };
  return stroke(320, draw, { low: true, essential: true });
}

/**
 * A motif on each of some tiles, those near the origin first.
 * @param {Tile[]} middles
 * @param {Tile} origin
 * @param {{motif: Motif, colour: string, motion: Motion}} look
 * @param {number} most
 */
export function scatter(middles, origin, { motif, colour, motion }, most) {
  const reach = Math.max(1, ...middles.map((it) => distance(origin, it)));
  const bits = middles
    .filter((_, n) => Math.floor(((n + 1) * most) / middles.length) > Math.floor((n * most) / middles.length))
    .map(({ x, y }) => ({ x: x + 0.4 * (Math.random() - 0.5), y: y + 0.4 * (Math.random() - 0.5) }))
    .map((bit) => ({
      ...bit,
      late: 0.25 * Math.min(1, distance(origin, bit) / reach),
      angle: bearing(origin, bit),
    }));
  /** @type {Stroke["draw"]} */
  const draw = (painter, whole) => {
    for (const bit of bits) {
      const t = motion === "fly" ? whole : (whole - bit.late) / 0.75;
      if (t <= 0 || t >= 1) continue;
      const [alpha, grown] = [fadeLate(t), Math.min(1, 5 * t)];
      const { x, y } = motion === "fly" ? between(origin, bit, easeOut(t)) : bit;
      if (motion === "fly") painter.motif(motif, colour, x, y, 0.56, { alpha, turn: bit.angle });
      else if (motion === "rise")
        painter.motif(motif, colour, x, y + 0.1 - 0.6 * t, 0.46, { alpha: alpha * grown });
      else if (motion === "erupt")
        painter.motif(motif, colour, x, y + 0.3 - 0.4 * grown, 0.8, { alpha, scale: grown });
      else if (motion === "drift")
        painter.motif(motif, colour, x, y - 0.25 * t, 0.9, { alpha: 0.85 * alpha * grown });
      else if (motion === "lie") painter.motif(motif, colour, x, y, 0.9, { alpha, scale: grown });
      else
        painter.motif(motif, colour, x, y - 1.8 * Math.max(0, 1 - 2.5 * t), 0.6, {
          alpha: alpha * grown,
          turn: TURN / 4,
        });
    }
  };
  return stroke(motion === "fly" ? 420 : 720, draw, { low: motion === "lie" });
}

/**
 * A circle of runes on the ground.
 * @param {Tile} at
 * @param {string} colour
 */
export function circle({ x, y }, colour) {
  /** @type {Stroke["draw"]} */
  const draw = (painter, t) => {
    const radius = 0.85 * easeOut(Math.min(1, 2 * t));
    painter.pen.globalAlpha *= fadeLate(t);
    painter.oval(x, y + 0.3, radius, radius / 2, { stroke: colour, fill: `${colour}30`, line: 0.05 });
    for (let angle = 2 * t; angle < 2 * t + TURN - 0.1; angle += TURN / 6)
      painter.motif(
        "rune",
        colour,
        x + radius * Math.cos(angle),
        y + 0.2 + (radius / 2) * Math.sin(angle),
        0.3,
      );
  };
  return stroke(750, draw, { low: true });
}

/**
 * A thin triangle.
 * @param {Painter} painter
 * @param {Tile} tip
 * @param {Tile} base
 * @param {number} width half of it, at the base
 * @param {string} fill
 */
function taper(painter, tip, base, width, fill) {
  const { pen, tile } = painter;
  const angle = bearing(tip, base);
  const [dx, dy] = [-width * Math.sin(angle), width * Math.cos(angle)];
  pen.beginPath();
  pen.moveTo(tip.x * tile, tip.y * tile);
  pen.lineTo((base.x + dx) * tile, (base.y + dy) * tile);
  pen.lineTo((base.x - dx) * tile, (base.y - dy) * tile);
  painter.finish({ fill });
}
