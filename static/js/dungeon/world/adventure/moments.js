// The effects of what is no move: a death, a marked tile, a new phase, a victory.
import { GOLD, INK } from "../brush.js";
import { drawBody, statureOf } from "./bodies.js";
import { LEAP_MS } from "./figure.js";
import * as s from "./strokes.js";

/** @import { Minion } from "protocol/dungeon" */
/** @import { Tile } from "../../state.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Stroke } from "./strokes.js" */

export const MARK_MS = 5000;

/**
 * It stands until the blow arrives, reels, falls and fades.
 * @param {Minion} monster
 * @param {Figure} figure
 * @param {number} delay
 */
export function death(monster, { feet, facing }, delay) {
  const size = statureOf(monster);
  const [reels, lies] = size > 2 ? [700, 3200] : [130, 1000];
  const chest = { x: feet.x, y: feet.y - 0.4 * size };
  /** @type {Stroke["draw"]} */
  const reel = (painter, t) => {
    drawBody(painter, monster, feet.x, feet.y, { frame: "hit", facing });
    drawBody(
      painter,
      monster,
      feet.x,
      feet.y,
      { frame: "hit", facing, tint: "#ffffff" },
      { alpha: 0.8 * t * t },
    );
  };
  /** @type {Stroke["draw"]} */
  const lie = (painter, t) => {
    const x = feet.x - 0.2 * facing * s.easeOut(Math.min(1, 4 * t));
    drawBody(painter, monster, x, feet.y, { frame: "fall", facing }, { alpha: s.fadeLate(t) });
  };
  return [
    s.stroke(delay + reels, reel, { low: true }),
    ...s.after(
      delay + reels,
      s.stroke(lies, lie, { low: true, essential: true }),
      s.burst(chest, "puff", "#b7adc2", size > 2 ? 12 : 5, 0.6 * size),
    ),
  ];
}

/**
 * A thing that has just become absent fades out where it stood.
 * @param {string} picture
 * @param {Tile} tile
 * @param {number} size
 */
export function parting(picture, { x, y }, size) {
  return s.stroke(600, (painter, t) =>
    painter.art(picture, x + 0.5, y + 0.95 - size / 2 - 0.15 * t, size, { alpha: 1 - t }),
  );
}

/**
 * A flag that a hero has put on a tile, with the hero's number.
 * @param {Tile} tile
 * @param {number} slot
 */
export function flag({ x, y }, slot) {
  /** @type {Stroke["draw"]} */
  const draw = (painter, t) => {
    const pulse = (t * 6) % 1;
    painter.pen.globalAlpha = Math.min(1, 8 * (1 - t));
    painter.box(x + 0.5, y + 0.5, 0.92, 0.92, { stroke: GOLD, line: 0.06 });
    painter.art("icons/mark", x + 0.5, y + 0.25 - 0.8 * Math.max(0, 1 - 25 * t), 0.9);
    painter.label(String(slot), x + 0.16, y + 0.84, 0.2, INK, { plate: GOLD, round: true });
    painter.pen.globalAlpha *= 1 - pulse;
    painter.oval(x + 0.5, y + 0.5, 0.5 + 0.7 * pulse, 0.5 + 0.7 * pulse, { stroke: GOLD, line: 0.05 });
  };
  return s.stroke(MARK_MS, draw, { essential: true });
}

/**
 * The button's picture over whoever used a power, so that a party sees who did what.
 * @param {Figure} figure
 * @param {string} picture
 */
export function badge({ feet }, picture) {
  /** @type {Stroke["draw"]} */
  const draw = (painter, t) =>
    painter.art(`powers/${picture}`, feet.x + 0.42, feet.y - 1.05 - 0.2 * s.easeOut(t), 0.4, {
      alpha: s.fadeLate(t),
    });
  return s.stroke(700, draw, { essential: true });
}

/**
 * The whole screen lights up once.
 * @param {string} colour
 */
export function flash(colour) {
  return s.stroke(450, ({ pen }, t) => {
    pen.resetTransform();
    Object.assign(pen, { fillStyle: colour, globalAlpha: 0.28 * (1 - t) });
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  });
}

/** @param {Tile} at */
export function roar(at) {
  const waves = [0, 160, 320].flatMap((delay) =>
    s.after(delay, s.wave(at, 6, "#ffd9c2", { lasts: 700, from: 1 })),
  );
  return [flash("#ff9a6a"), ...waves];
}

/**
 * The dust of a monster that leaps into the fight.
 * @param {Tile} at
 * @param {number} size
 */
export function entrance({ x, y }, size) {
  const feet = { x, y: y + 0.3 };
  return s.after(
    LEAP_MS,
    s.wave(feet, 0.4 + 0.7 * size, "#ffb08a"),
    s.burst(feet, "puff", "#b7adc2", 7, 0.8 * size),
  );
}

/**
 * @param {Tile} at where a legendary item falls, or the hero who is given one
 * @param {string} colour
 */
export function marvel(at, colour) {
  const bursts = [0, 220, 440].flatMap((delay) =>
    s.after(delay, s.pillar(at, colour, 0.9), s.wave(at, 2.4, colour), s.burst(at, "star", colour, 9, 1.5)),
  );
  return [flash(colour), ...bursts];
}

/** @param {Tile[]} winners their points */
export function triumph(winners) {
  const fireworks = winners.flatMap(({ x, y }, n) =>
    s.after(500 + 110 * n, s.pillar({ x, y }, GOLD, 0.9), s.burst({ x, y: y - 1.3 }, "star", GOLD, 8, 1.2)),
  );
  return [flash("#ffe9a8"), ...fireworks];
}
