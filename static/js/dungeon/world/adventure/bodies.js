// A hero or a monster in one pose, with its weapon, as one picture.
import { sheet, sprite } from "../../../shared/art.js";
import { isFollower } from "../../adventure/ground.js";
import { INK } from "../brush.js";
import * as poses from "../poses.js";

/** @import { Hero, Minion } from "protocol/dungeon" */
/** @import { Frame } from "../poses.js" */
/** @import { Painter } from "./painter.js" */
/**
 * @typedef {object} Pose
 * @property {Frame} frame
 * @property {number} facing
 * @property {string} [tint] fills the whole silhouette
 * @property {string} [rim] outlines it
 */

/** How far a frame's middle is above its feet, as a share of its size. */
const WAIST = 56 / poses.FRAME_SIZE;
/** A turn in radians and a squash, for a picture that has no poses. @type {Record<Frame, number[]>} */
const LEANS = {
  stand: [0, 0],
  step: [0.06, 0],
  windup: [-0.2, 0.1],
  strike: [0.28, -0.06],
  hit: [-0.26, 0.06],
  fall: [-1.45, 0],
};

/**
 * Its height in tiles.
 * @param {Hero | Minion} it
 */
export function statureOf(it) {
  if ("slot" in it || isFollower(it)) return 1.08;
  if (it.role === "boss" || it.role === "pursuer") return 2.7;
  return it.trait ? 1.35 : it.role === "brute" && !it.ally ? 1.2 : 1;
}

/**
 * Its pictures: the one that stands, if it is no frame of the strip; the strip; and the weapon.
 * @param {Hero | Minion} it
 * @returns {{stand?: string, strip?: string, weapon?: string}}
 */
export function artOf(it) {
  if ("slot" in it) {
    const look = it.class ?? it.look;
    return { strip: `poses/heroes/${look}`, weapon: `items/${it.wields ?? poses.DEFAULT_WEAPONS[look]}` };
  }
  const stand = `minions/${it.picture}`;
  return poses.POSED_MINIONS.has(it.picture) ? { stand, strip: `poses/${stand}` } : { stand };
}

/**
 * @param {Painter} painter
 * @param {Hero | Minion} it
 * @param {number} x of its feet
 * @param {number} y
 * @param {Pose} pose
 * @param {{alpha?: number, scale?: number, squash?: number}} [manner]
 */
export function drawBody(painter, it, x, y, pose, { alpha = 1, scale = 1, squash = 0 } = {}) {
  const posed = "slot" in it || poses.POSED_MINIONS.has(it.picture);
  const [turn, flatten] = posed ? LEANS.stand : LEANS[pose.frame];
  const picture = bodyOf(painter, it, posed ? pose : { ...pose, frame: "stand" });
  const waist = WAIST * statureOf(it) * scale * (1 - squash - flatten) * Math.max(0.6, Math.cos(turn));
  const lean = turn * pose.facing;
  painter.stamp(picture, x + 0.5 * waist * Math.sin(lean), y - waist, {
    alpha,
    scale,
    turn: lean,
    squash: squash + flatten,
  });
}

/**
 * @param {Painter} painter
 * @param {Hero | Minion} it
 * @param {Pose} pose
 * @returns {HTMLCanvasElement | null} null while a part of it loads
 */
function bodyOf(painter, it, { frame, facing, tint, rim }) {
  const size = statureOf(it);
  const side = Math.round(size * painter.tile);
  const art = artOf(it);
  const frames = "slot" in it ? poses.HERO_FRAMES : poses.MINION_FRAMES;
  // Asked for even by one that stands, so that the strip is rendered before the fight.
  const strip = art.strip ? sprite(art.strip, side * frames.length) : null;
  const index = strip ? frames.indexOf(frame) : -1;
  const source = index >= 0 ? strip : art.stand && sprite(art.stand, side);
  if (!source) return null;
  const weapon = art.weapon ? sprite(art.weapon, side) : null;
  // A weapon reaches outside the frame.
  const room = size * (art.weapon ? 1.9 : rim ? 1.15 : 1);
  const key = `${art.stand ?? art.strip} ${weapon && art.weapon} ${size} ${index} ${facing} ${tint} ${rim}`;
  return painter.once(key, room, room, (pen) => {
    pen.scale((facing * size) / poses.FRAME_SIZE, size / poses.FRAME_SIZE);
    pen.translate(-poses.FRAME_SIZE / 2, -poses.FRAME_SIZE / 2);
    if (weapon && "slot" in it) drawWeapon(pen, weapon, it, frame);
    const left = Math.max(0, index) * side;
    pen.drawImage(source, left, 0, side, source.height, 0, 0, poses.FRAME_SIZE, poses.FRAME_SIZE);
    pen.resetTransform();
    if (tint) fillSilhouette(pen, tint);
    if (rim) {
      outline(pen, rim, painter.tile * 0.035);
      outline(pen, INK, painter.tile * 0.02);
    }
  });
}

/**
 * @param {CanvasRenderingContext2D} pen in a frame's units
 * @param {HTMLCanvasElement} picture
 * @param {Hero} hero
 * @param {Frame} frame
 */
function drawWeapon(pen, picture, hero, frame) {
  const look = hero.class ?? hero.look;
  const grip = poses.GRIPS[hero.wields ?? poses.DEFAULT_WEAPONS[look]] ?? poses.DEFAULT_GRIP;
  const hand = poses.HANDS[look][frame];
  pen.save();
  pen.translate(hand.x, hand.y);
  pen.rotate(((grip.aimed ? hand.aim : hand.angle) * Math.PI) / 180);
  pen.scale(grip.scale, grip.mirrored ? -grip.scale : grip.scale);
  pen.rotate((-grip.angle * Math.PI) / 180);
  pen.drawImage(picture, -grip.x, -grip.y, poses.FRAME_SIZE, poses.FRAME_SIZE);
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {string} colour */
function fillSilhouette(pen, colour) {
  Object.assign(pen, { globalCompositeOperation: "source-in", fillStyle: colour });
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

/** @param {CanvasRenderingContext2D} pen @param {string} colour @param {number} width in pixels */
function outline(pen, colour, width) {
  const shape = sheet(pen.canvas.width, pen.canvas.height);
  shape.drawImage(pen.canvas, 0, 0);
  fillSilhouette(shape, colour);
  pen.globalCompositeOperation = "destination-over";
  for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 4)
    pen.drawImage(shape.canvas, Math.round(width * Math.cos(angle)), Math.round(width * Math.sin(angle)));
}
