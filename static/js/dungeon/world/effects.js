// Short-lived pictures. Each is a function of how far through it is, from 0 to 1.

/** @import { Tile } from "../state.js" */
/** @import { Brush } from "./brush.js" */
/**
 * @typedef {object} Effect
 * @property {number} at
 * @property {number} lasts
 * @property {boolean} essential whether it is shown, unmoving, to those who ask for less motion
 * @property {(brush: Brush, t: number) => void} draw
 */

/**
 * @param {number} lasts
 * @param {Effect["draw"]} draw
 * @returns {Effect}
 */
function effect(lasts, draw, essential = false) {
  return { at: performance.now(), lasts, draw, essential };
}

/** @param {number} t */
const easeOut = (t) => 1 - (1 - t) ** 3;
/** @param {number} t */
const fadeLate = (t) => Math.min(1, 3.5 * (1 - t));

/** @param {Tile} spot @param {string} text @param {string} colour */
export function words({ x, y }, text, colour, { size = 0.36, drift = 0, lasts = 1100 } = {}) {
  return effect(
    lasts,
    (brush, t) => {
      brush.pen.globalAlpha = fadeLate(t);
      const pop = 1 + 0.5 * Math.max(0, 1 - t * 7);
      const [left, top] = brush.inside(
        x + 0.5 + drift * easeOut(t),
        y + 0.1 - 0.5 * easeOut(t),
        brush.widthOf(text, size * pop),
        size * pop,
      );
      brush.text(text, left, top, size * pop, colour);
    },
    true,
  );
}

/** An item held up for all to see. @param {Tile} spot @param {string} picture */
export function trophy({ x, y }, picture) {
  return effect(
    1200,
    (brush, t) => {
      brush.picture(picture, x + 0.5, y + 0.6 - 0.55 * easeOut(t), {
        size: 0.4 + 0.35 * easeOut(t),
        alpha: fadeLate(t),
      });
    },
    true,
  );
}

/** @param {Tile} spot @param {string} picture */
export function blast({ x, y }, picture) {
  return effect(
    520,
    (brush, t) => {
      const size = 0.5 + 0.9 * easeOut(t);
      brush.picture(picture, x + 0.5, y + 0.4 + size / 2, { size, alpha: fadeLate(t) * 0.95 });
    },
    true,
  );
}

/** @param {Tile} spot @param {string} colour @param {number} count */
export function sparks({ x, y }, colour, count) {
  const flights = Array.from({ length: count }, () => [
    Math.random() * 2 * Math.PI,
    0.3 + Math.random() * (0.3 + count / 40),
  ]);
  return effect(600, (brush, t) => {
    for (const [angle, reach] of flights) {
      const [far, size] = [reach * easeOut(t), 0.045 * (1 - t)];
      brush.oval(
        x + 0.5 + Math.cos(angle) * far,
        y + 0.45 + Math.sin(angle) * far + 0.3 * t * t,
        size,
        size,
        { fill: colour },
      );
    }
  });
}

/** @param {Tile} spot @param {number} facing */
export function slash({ x, y }, facing) {
  return effect(220, (brush, t) => {
    const { pen, tile } = brush;
    pen.translate((x + 0.5) * tile, (y + 0.45) * tile);
    pen.scale(facing * tile, tile);
    pen.rotate(t - 0.5);
    pen.globalAlpha = 1 - t * t;
    pen.beginPath();
    pen.moveTo(-0.25, -0.42);
    pen.quadraticCurveTo(0.55, -0.1, -0.05, 0.45);
    pen.quadraticCurveTo(0.3, -0.08, -0.25, -0.42);
    brush.finish({ fill: "#fff8e6" });
  });
}

/** @param {Tile} spot @param {string} colour */
export function ring({ x, y }, colour) {
  return effect(700, (brush, t) => {
    const radius = 0.15 + 0.75 * easeOut(t);
    brush.pen.globalAlpha = 1 - t;
    brush.oval(x + 0.5, y + 0.78, radius, radius * 0.45, { stroke: colour, line: 0.07 });
  });
}

/** A pillar of light. @param {Tile} spot */
export function beam({ x, y }) {
  return effect(1400, ({ pen, tile }, t) => {
    const width = 0.9 * Math.sin(Math.PI * Math.sqrt(t));
    const light = pen.createLinearGradient(0, (y + 0.9) * tile, 0, (y - 2) * tile);
    light.addColorStop(0, "rgb(255 214 120 / 0.55)");
    light.addColorStop(1, "rgb(255 214 120 / 0)");
    Object.assign(pen, { fillStyle: light, globalCompositeOperation: "lighter" });
    for (const share of [1, 0.5]) {
      pen.beginPath();
      pen.roundRect(
        (x + 0.5 - (width * share) / 2) * tile,
        (y - 2) * tile,
        width * share * tile,
        2.9 * tile,
        0.2 * tile,
      );
      pen.fill();
    }
  });
}

/** A fighter keels over, and its ghost rises. @param {Tile} spot @param {string} picture */
export function corpse({ x, y }, picture) {
  return effect(900, (brush, t) => {
    brush.picture(picture, x + 0.5, y + 0.88, {
      tilt: 1.45 * easeOut(Math.min(1, 2 * t)),
      size: 0.9,
      alpha: 1 - t,
    });
    brush.picture(picture, x + 0.5, y + 0.88 - 0.8 * t, { tint: "#e6ecff", size: 0.9, alpha: 0.6 * (1 - t) });
  });
}
