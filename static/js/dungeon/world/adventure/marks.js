// Marked tiles: warnings, zones, and the reach of a power.
// Their fill lies on the floor. Their outline is drawn again over everything, so nothing can hide it.
import { INK, PARCHMENT } from "../brush.js";
import { chance } from "../terrain.js";
import { lookOf } from "./looks.js";
import { powerOf } from "./powers.js";
import { intentOf } from "./sides.js";
import { sees, within } from "./sight.js";

/** @import { MarkedTiles, Power } from "protocol/dungeon" */
/** @import { Tile } from "../../state.js" */
/** @import { Painter } from "./painter.js" */
/** @import { Moment } from "./render.js" */
/** @import { IsClear } from "./sight.js" */
/** @typedef {MarkedTiles["intent"]} Intent */
/** @typedef {MarkedTiles["tiles"]} Tiles */

/** In the order of drawing. @type {Record<Intent, {ground: string, fill: string, line: string}>} */
const STYLES = {
  friendly: { ground: "rgb(120 230 160 / 0.06)", fill: "rgb(140 240 170 / 0.2)", line: "#a5f0b8" },
  shared: { ground: "rgb(40 130 255 / 0.3)", fill: "rgb(110 200 255 / 0.5)", line: "#d6f1ff" },
  danger: { ground: "rgb(200 20 20 / 0.26)", fill: "rgb(255 66 36 / 0.56)", line: "#ff6a4d" },
};
const INTENTS = /** @type {Intent[]} */ (Object.keys(STYLES));
/** By the picture of the power that lays it. @type {Record<string, string>} */
const TRAPS = { "snare-trap": "things/snare", "blast-trap": "things/blast-trap" };
/** @type {WeakMap<Tiles, {edges: number[][], middle: Tile}>} */
const shapes = new WeakMap();

/**
 * The sides that no other of these tiles shares, as x, y, width and height; and the most central tile.
 * @param {Tiles} tiles
 */
export function shapeOf(tiles) {
  let shape = shapes.get(tiles);
  if (shape) return shape;
  const inside = new Set(tiles.map(String));
  const edges = tiles.flatMap(([x, y]) => [
    ...(inside.has(`${x},${y - 1}`) ? [] : [[x, y, 1, 0]]),
    ...(inside.has(`${x},${y + 1}`) ? [] : [[x, y + 1, 1, 0]]),
    ...(inside.has(`${x - 1},${y}`) ? [] : [[x, y, 0, 1]]),
    ...(inside.has(`${x + 1},${y}`) ? [] : [[x + 1, y, 0, 1]]),
  ]);
  const [meanX, meanY] = [0, 1].map(
    (axis) => tiles.reduce((sum, tile) => sum + tile[axis], 0) / tiles.length,
  );
  const away = (/** @type {number[]} */ [x, y]) => Math.hypot(x - meanX, y - meanY);
  const [x, y] = tiles.reduce((best, tile) => (away(tile) < away(best) ? tile : best), tiles[0] ?? [0, 0]);
  shapes.set(tiles, (shape = { edges, middle: { x, y } }));
  return shape;
}

/**
 * @param {Painter} painter
 * @param {Moment} moment
 */
export function drawZones(painter, { state, clock, time }) {
  for (const zone of state.adventure?.zones ?? []) {
    const picture = powerOf(state, zone.move)?.picture ?? "";
    const { colour, motif, motion } = lookOf(zone.look, picture);
    const harmful = intentOf(state, zone) !== "friendly";
    const { edges, middle } = shapeOf(zone.tiles);
    painter.pen.globalAlpha = Math.max(0.4, Math.min(1, 2 * (zone.ends_at - clock)));
    for (const [x, y] of zone.tiles) {
      if (harmful) painter.stamp(patternOf(painter, "danger"), x + 0.5, y + 0.5);
      if (TRAPS[picture]) continue;
      painter.rect(`${colour}26`, x, y, 1, 1);
      if (!harmful && zone.tiles.length > 9 && (x + y) % 2) continue;
      const t = (time / (motion === "fall" ? 450 : 1300) + chance(x, y, 7)) % 1;
      const left = x + 0.25 + 0.5 * chance(x, y, 8);
      if (motion === "fall")
        painter.motif(motif, colour, left, y - 0.7 + 1.2 * t, 0.6, { turn: Math.PI / 2, alpha: 3 * t });
      else
        painter.motif(motif, colour, left, y + 0.65 - 0.3 * t, 0.42, { alpha: 0.9 * Math.sin(Math.PI * t) });
    }
    if (TRAPS[picture]) painter.art(TRAPS[picture], middle.x + 0.5, middle.y + 0.5, 0.9);
    if (!harmful) drawDashes(painter, edges, `${colour}90`);
  }
  painter.pen.globalAlpha = 1;
}

/**
 * @param {Painter} painter
 * @param {Moment} moment
 */
export function drawWarnings(painter, { state, clock }) {
  for (const intent of INTENTS) {
    // A tile under several warnings shows the one that ends first.
    /** @type {Map<number, {x: number, y: number, share: number, endsAt: number}>} */
    const tiles = new Map();
    for (const warning of state.adventure?.warnings ?? []) {
      if (intentOf(state, warning) !== intent) continue;
      const [share, endsAt] = [shareOf(warning, clock), warning.ends_at];
      for (const [x, y] of warning.tiles)
        if (endsAt < (tiles.get((y << 16) + x)?.endsAt ?? Infinity))
          tiles.set((y << 16) + x, { x, y, share, endsAt });
    }
    for (const { x, y, share } of tiles.values()) {
      painter.rect(STYLES[intent].fill, x + (1 - share) / 2, y + (1 - share) / 2, share, share);
      painter.stamp(patternOf(painter, intent), x + 0.5, y + 0.5);
    }
  }
}

/**
 * @param {Painter} painter
 * @param {Moment} moment
 * @param {Tile[]} bosses whose bodies would hide the marks behind them
 */
export function drawOutlines(painter, { state, clock, time }, bosses) {
  const { warnings = [], zones = [] } = state.adventure ?? {};
  for (const zone of zones)
    if (intentOf(state, zone) !== "friendly")
      drawLines(painter, shapeOf(zone.tiles).edges, STYLES.danger.line, 0.035);
  for (const warning of warnings) {
    const intent = intentOf(state, warning);
    const { edges, middle } = shapeOf(warning.tiles);
    if (intent === "friendly") {
      drawDashes(painter, edges, STYLES.friendly.line);
      continue;
    }
    for (const [x, y] of warning.tiles) {
      if (bosses.some((boss) => Math.abs(boss.x - x) <= 1 && y <= boss.y && y >= boss.y - 2))
        painter.stamp(patternOf(painter, intent), x + 0.5, y + 0.5, { alpha: 0.7 });
    }
    const imminent = warning.ends_at - clock < 0.25;
    drawLines(painter, edges, imminent ? "#fff3d6" : STYLES[intent].line, intent === "shared" ? 0.08 : 0.055);
    if (intent !== "shared") continue;
    const bob = 0.07 * Math.sin(time / 130);
    painter.art("icons/party", middle.x + 0.5, middle.y - 0.75 + bob, 0.7);
    painter.motif("pointer", STYLES.shared.line, middle.x + 0.5, middle.y - 0.22 + bob, 0.44);
  }
}

/**
 * @param {Painter} painter
 * @param {Power} power
 * @param {Tile} from
 * @param {IsClear} isClear
 */
export function drawReach(painter, power, from, isClear) {
  const reach = power.aim !== "self" ? power.reach : power.shape === "single" ? 0 : power.size;
  /** @type {Tiles} */
  const tiles = [];
  for (let y = from.y - reach; y <= from.y + reach; y++) {
    for (let x = from.x - reach; x <= from.x + reach; x++)
      if (within(from, { x, y }, reach) && sees(isClear, from, { x, y })) tiles.push([x, y]);
  }
  for (const [x, y] of tiles) painter.rect("rgb(241 227 195 / 0.1)", x, y, 1, 1);
  drawDashes(painter, shapeOf(tiles).edges, PARCHMENT);
}

/** @param {MarkedTiles} warning @param {number} clock */
function shareOf({ ends_at, seconds }, clock) {
  return Math.max(0, Math.min(1, 1 - (ends_at - clock) / seconds));
}

/**
 * Stripes to step off, rings to step on, and a dot for what is harmless.
 * @param {Painter} painter
 * @param {Intent} intent
 */
function patternOf(painter, intent) {
  return painter.once(`pattern ${intent}`, 1, 1, (pen) => {
    const { ground, line } = STYLES[intent];
    Object.assign(pen, { fillStyle: ground, strokeStyle: line, lineWidth: 0.06 }).fillRect(-1, -1, 2, 2);
    pen.globalAlpha = intent === "shared" ? 0.8 : 0.5;
    for (const n of intent === "danger" ? [-3, -2, -1, 0, 1, 2, 3] : []) {
      pen.moveTo(n / 3 - 1, 1);
      pen.lineTo(n / 3 + 1, -1);
    }
    for (const radius of { danger: [], shared: [0.3, 0.1], friendly: [0.03] }[intent]) {
      pen.moveTo(radius, 0);
      pen.arc(0, 0, radius, 0, 2 * Math.PI);
    }
    pen.stroke();
  });
}

/** @param {Painter} painter @param {number[][]} edges @param {string} colour @param {number} width */
function drawLines(painter, edges, colour, width) {
  for (const [paint, thick] of /** @type {const} */ ([
    [INK, width + 0.04],
    [colour, width],
  ])) {
    for (const [x, y, across, down] of edges)
      painter.rect(paint, x - thick / 2, y - thick / 2, across + thick, down + thick);
  }
}

/** @param {Painter} painter @param {number[][]} edges @param {string} colour */
function drawDashes(painter, edges, colour) {
  for (const [x, y, across, down] of edges) {
    for (const at of [0.12, 0.62])
      painter.rect(
        colour,
        x + across * at - 0.02,
        y + down * at - 0.02,
        0.04 + across * 0.24,
        0.04 + down * 0.24,
      );
  }
}
