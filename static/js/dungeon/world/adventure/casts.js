// Puts a move's effect together from its look and its shape.
import * as s from "./strokes.js";

/** @import { Acted } from "protocol/dungeon" */
/** @import { Tile } from "../../state.js" */
/** @import { Look } from "./looks.js" */
/** @import { Stroke } from "./strokes.js" */
/**
 * @typedef {object} Cast
 * @property {Look} look
 * @property {Acted["shape"]} shape
 * @property {Tile} from
 * @property {Tile} to
 * @property {Tile[]} middles of its tiles
 * @property {boolean} sudden it has to land now, since it was warned of or its user leapt
 * @property {boolean} hostile
 * @property {boolean} minor one of many heroes' moves, which together must not hide the fight
 */

export const FALL_MS = 300;
const CONE = 1.75;

/**
 * Its missile comes down from the sky.
 * @param {Look} look
 * @param {Tile} to
 */
export function fall({ missile, motif, colour }, to) {
  const how = { motif: missile?.motif ?? motif, size: Math.max(1.1, missile?.size ?? 0), colour };
  return s.shot({ x: to.x - 1.6, y: to.y - 5 }, to, FALL_MS, how);
}

/**
 * @param {Cast} cast
 * @returns {{strokes: Stroke[], flight: number}} `flight` is how long it takes to reach its target
 */
export function strokesOf(cast) {
  const { look, shape, from, to, middles, minor } = cast;
  const { colour } = look;
  if (shape === "single") {
    const near = s.distance(from, to) < 1.9 && look.near;
    const { strokes, flight } = near ? { strokes: near(from, to, colour), flight: 0 } : send(cast, to);
    const hit = s.burst(to, look.bits ?? look.motif, colour, 5);
    return { strokes: [...strokes, ...s.after(flight, { ...hit, essential: true })], flight };
  }
  // A chessboard has no middle to spread from: all its squares strike at once.
  if (shape === "light_squares" || shape === "dark_squares") {
    const onTheSpot = look.motion === "fly" ? { ...look, motion: /** @type {const} */ ("fall") } : look;
    const flash = s.wash(middles, cast.hostile ? "#ffe2c8" : colour, 0.5);
    return { strokes: [flash, s.scatter(middles, to, onTheSpot, minor ? 12 : 48)], flight: 0 };
  }
  const origin = shape === "line" || shape === "cone" ? from : to;
  const radius = Math.max(0.5, ...middles.map((it) => s.distance(origin, it))) + 0.3;
  // Whatever its look, a foe's blow must not flash in a colour that seems safe.
  const cover = [
    s.wash(middles, cast.hostile ? "#ffb08a" : colour, middles.length > 25 ? 0.16 : 0.36),
    s.scatter(middles, origin, look, minor ? 7 : 21),
  ];
  const angle = s.bearing(from, to);
  if (shape === "line") {
    const end = { x: from.x + radius * Math.cos(angle), y: from.y + radius * Math.sin(angle) };
    const { strokes, flight } = send(cast, end);
    return { strokes: [...strokes, ...cover], flight: flight / 2 };
  }
  if (shape === "cone") {
    const waves = [0, 90, 180].flatMap((delay) =>
      s.after(delay, s.wave(from, radius, colour, { angle, span: CONE })),
    );
    return {
      strokes: [...(look.blade ? [s.sweep(from, angle, radius, CONE + 0.4, colour)] : waves), ...cover],
      flight: 0,
    };
  }
  const thrown = !cast.sudden && s.distance(from, to) > 1.5 && look.motion !== "fall";
  const { strokes, flight } =
    look.falls && !cast.sudden
      ? { strokes: [fall(look, to)], flight: FALL_MS }
      : thrown
        ? send(cast, to)
        : { strokes: [], flight: 0 };
  // A ring spares its middle, and a cross is not round.
  const hole = Math.min(radius, ...middles.map((it) => s.distance(to, it)));
  const front = shape === "cross" ? [] : [s.wave(to, radius, colour, { from: Math.max(0.2, hole - 0.5) })];
  const heart = shape === "circle" && !minor ? (look.heart?.(to, radius, colour) ?? []) : [];
  return { strokes: [...strokes, ...s.after(flight, ...cover, ...front, ...heart)], flight };
}

/**
 * @param {Cast} cast
 * @param {Tile} to
 */
function send({ look, from, sudden }, to) {
  const { colour, link, missile = { motif: look.motif, size: 0.5 } } = look;
  if (link) return { strokes: link(from, to, colour), flight: 0 };
  const flight = sudden ? 130 : Math.min(260, 70 + 32 * s.distance(from, to));
  return { strokes: [s.shot(from, to, flight, { ...missile, colour })], flight };
}
