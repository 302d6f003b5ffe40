// Marked tiles: warnings, zones, and the reach of a power.
// Their fill lies on the floor. Their outline is drawn again over everything, so nothing can hide it.
import { gettext } from "../../../shared/i18n.js";
import { covers } from "../../adventure/ground.js";
import { INK, PARCHMENT } from "../brush.js";
import { chance } from "../terrain.js";
import { drawSignpost } from "./labels.js";
import { lookOf } from "./looks.js";
import { accentOf, powerOf } from "./powers.js";
import { intentOf, slotBehind } from "./sides.js";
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
  shared: { ground: "rgb(40 130 255 / 0.3)", fill: "rgb(150 225 255 / 0.75)", line: "#d6f1ff" },
  still: { ground: "rgb(96 52 190 / 0.3)", fill: "rgb(176 136 255 / 0.42)", line: "#eadcff" },
  danger: { ground: "rgb(200 20 20 / 0.26)", fill: "rgb(255 66 36 / 0.56)", line: "#ff6a4d" },
};
const INTENTS = /** @type {Intent[]} */ (Object.keys(STYLES));
/** By the picture of the power that lays it. @type {Record<string, string>} */
const TRAPS = { "snare-trap": "things/snare", "blast-trap": "things/blast-trap" };
/** A mark's outline turns white this long before it lands. In seconds. */
const IMMINENT = 0.25;

/** @type {(x: number, y: number) => number} */
const keyOf = (x, y) => y * 1024 + x;

/**
 * The most central of these tiles.
 * @param {Tiles} tiles
 */
export function centreOf(tiles) {
  const [meanX, meanY] = [0, 1].map(
    (axis) => tiles.reduce((sum, tile) => sum + tile[axis], 0) / tiles.length,
  );
  const away = (/** @type {number[]} */ [x, y]) => Math.hypot(x - meanX, y - meanY);
  const [x, y] = tiles.reduce((best, tile) => (away(tile) < away(best) ? tile : best), tiles[0] ?? [0, 0]);
  return { x, y };
}

/**
 * Those on the screen, and a rim of one more. A mark can cover a whole hall.
 * @param {Painter} painter
 * @param {Tiles} tiles
 */
function inView({ view }, tiles) {
  return tiles.filter(([x, y]) => x >= view.x0 - 1 && x <= view.x1 && y >= view.y0 - 1 && y <= view.y1);
}

/**
 * The sides that no other of these tiles shares, as x, y, width and height.
 * @param {Tiles} tiles
 */
function edgesOf(tiles) {
  const inside = new Set(tiles.map(([x, y]) => keyOf(x, y)));
  const edges = [];
  for (const [x, y] of tiles) {
    if (!inside.has(keyOf(x, y - 1))) edges.push([x, y, 1, 0]);
    if (!inside.has(keyOf(x, y + 1))) edges.push([x, y + 1, 1, 0]);
    if (!inside.has(keyOf(x - 1, y))) edges.push([x, y, 0, 1]);
    if (!inside.has(keyOf(x + 1, y))) edges.push([x + 1, y, 0, 1]);
  }
  return edges;
}

/**
 * Edges that continue each other, as one. A chessboard's hundreds become a few dozen lines.
 * @param {number[][]} edges
 */
function joined(edges) {
  /** By where each ends so far, and its direction. @type {Map<number, number[]>} */
  const ends = new Map();
  const lines = [];
  for (const [x, y, across, down] of edges.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    const start = 2 * keyOf(x, y) + down;
    let line = ends.get(start);
    // Overlapping marks give the same edge twice, which must not lengthen a line twice.
    ends.delete(start);
    if (!line) lines.push((line = [x, y, 0, 0]));
    line[2] += across;
    line[3] += down;
    ends.set(2 * keyOf(x + across, y + down) + down, line);
  }
  return lines;
}

/**
 * @param {Painter} painter
 * @param {Moment} moment
 */
export function drawZones(painter, { state, clock, time }) {
  for (const zone of state.adventure?.zones ?? []) {
    const power = powerOf(state, zone);
    const picture = power?.picture ?? "";
    const { colour, motif, motion } = lookOf(zone.look, accentOf(power));
    const harmful = intentOf(state, zone) !== "friendly";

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
    const centre = TRAPS[picture] && centreOf(zone.tiles);
    if (centre) painter.art(TRAPS[picture], centre.x + 0.5, centre.y + 0.5, 0.9);
    if (!harmful) drawDashes(painter, edgesOf(zone.tiles), `${colour}90`);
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
      for (const [x, y] of inView(painter, warning.tiles))
        if (endsAt < (tiles.get(keyOf(x, y))?.endsAt ?? Infinity))
          tiles.set(keyOf(x, y), { x, y, share, endsAt });
    }
    for (const { x, y, share } of tiles.values()) {
      // Standing still is the opposite of a dodge, so its tiles also fill another way: from the top down.
      if (intent === "still") painter.rect(STYLES.still.fill, x, y, 1, share);
      else painter.rect(STYLES[intent].fill, x + (1 - share) / 2, y + (1 - share) / 2, share, share);
      painter.stamp(patternOf(painter, intent), x + 0.5, y + 0.5);
    }
  }
}

/**
 * @param {Painter} painter
 * @param {Moment} moment
 * @param {Tile[]} bosses whose bodies would hide the marks behind them
 */
export function drawOutlines(painter, moment, bosses) {
  const { state, clock, time } = moment;
  const { warnings = [], zones = [] } = state.adventure ?? {};
  const [friendly, shared, still, danger] = INTENTS.map((intent) =>
    warnings.filter((it) => intentOf(state, it) === intent),
  );
  for (const { by, tiles } of friendly) {
    // A monster's summoning does no harm, but is no friend's work either.
    drawDashes(painter, edgesOf(tiles), slotBehind(state, by) ? STYLES.friendly.line : "#c9a0ff");
  }
  for (const [x, y] of danger.flatMap(({ tiles }) => tiles)) {
    if (bosses.some((boss) => Math.abs(boss.x - x) <= 1 && y < boss.y && y >= boss.y - 2))
      painter.stamp(patternOf(painter, "danger"), x + 0.5, y + 0.5, { alpha: 0.4 });
  }
  // Marks that overlap share one outline, so that the far side of a line is always out of them.
  drawLines(
    painter,
    zones.filter((it) => intentOf(state, it) !== "friendly"),
    STYLES.danger.line,
    0.035,
  );
  drawLines(painter, still, STYLES.still.line, 0.055);
  drawLines(painter, danger, STYLES.danger.line, 0.055);
  drawLines(
    painter,
    danger.filter((it) => it.ends_at - clock < IMMINENT),
    "#fff3d6",
    0.055,
  );
  drawLines(painter, shared, STYLES.shared.line, 0.08);
  for (const { tiles } of shared) {
    const [centre, bob] = [centreOf(tiles), 0.07 * Math.sin(time / 130)];
    painter.art("icons/party", centre.x + 0.5, centre.y - 0.2 + bob, 0.8);
    painter.motif("pointer", STYLES.shared.line, centre.x + 0.5, centre.y + 0.36 + bob, 0.44);
    drawSignpost(painter, "icons/party", centre, moment);
  }
}

/**
 * The words go over the player's hero if it is on the tiles, and otherwise in their middle.
 * @param {Painter} painter
 * @param {Moment} moment
 * @param {{tile: Tile, feet: Tile} | null | undefined} own
 */
export function drawStandStill(painter, { state }, own) {
  const marks = state.adventure?.warnings.filter((it) => intentOf(state, it) === "still" && it.tiles.length);
  if (!marks?.length) return;
  const centre = centreOf(marks[0].tiles);
  const under = own && marks.some((it) => covers(it, own.tile));
  const [x, y] = under ? [own.feet.x, own.feet.y - 1.85] : [centre.x + 0.5, centre.y + 0.5];
  painter.label(gettext("Stand still!"), x, y, under ? 0.4 : 0.28, STYLES.still.line, { plate: "#35206b" });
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
  drawDashes(painter, edgesOf(tiles), PARCHMENT);
}

/** @param {MarkedTiles} warning @param {number} clock */
function shareOf({ ends_at, seconds }, clock) {
  return Math.max(0, Math.min(1, 1 - (ends_at - clock) / seconds));
}

/**
 * Stripes to step off, rings to step on, a pause sign to stand still, and a dot for what is harmless.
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
    for (const x of intent === "still" ? [-0.11, 0.11] : []) {
      pen.moveTo(x, -0.17);
      pen.lineTo(x, 0.17);
      pen.lineWidth = 0.11;
    }
    for (const radius of { danger: [], still: [], shared: [0.3], friendly: [0.03] }[intent]) {
      pen.moveTo(radius, 0);
      pen.arc(0, 0, radius, 0, 2 * Math.PI);
    }
    pen.stroke();
  });
}

/** @param {Painter} painter @param {MarkedTiles[]} marks @param {string} colour @param {number} width */
function drawLines(painter, marks, colour, width) {
  const edges = joined(edgesOf(marks.flatMap(({ tiles }) => inView(painter, tiles))));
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
