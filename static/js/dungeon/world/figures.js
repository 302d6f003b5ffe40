// Heroes, minions and treasure, and the labels on them.
import { sizeUp } from "../danger.js";
import { pictureOf } from "../state.js";
import { GOLD, INK, PARCHMENT } from "./brush.js";
import { chance } from "./terrain.js";

/** @import { Hero, Minion, Treasure } from "protocol/dungeon" */
/** @import { State } from "../state.js" */
/** @import { Actor } from "./actor.js" */
/** @import { Brush } from "./brush.js" */

const FEET = 0.88;
const SHADOW = { fill: "rgb(12 8 16 / 0.45)" };
export const BADGES = { easy: "#9bd183", fair: GOLD, risky: "#ff9a5c", deadly: "#ff7d72" };
/** A figure that has shrunk to this size shares its tile with two or more. */
const CROWDED = 0.85;
const SPEECH_CHARACTERS = 32;

/**
 * @param {Brush} brush
 * @param {Treasure} treasure
 * @param {number} place how many others on its tile are drawn under it
 * @param {number} time
 */
export function drawTreasure(brush, { x, y, item }, place, time) {
  const left = x + 0.5 + (place ? ((place % 3) - 1.2) * 0.24 : 0);
  brush.oval(left, y + 0.82, item ? 0.22 : 0.34, 0.09, SHADOW);
  if (item) {
    brush.picture(`items/${item.picture}`, left, y + 0.8 + 0.03 * Math.sin(time / 400 + place), {
      size: 0.6,
    });
    return;
  }
  brush.picture("props/chest", left, y + FEET, { size: 0.98 });
  const glint = Math.max(0, Math.sin(time / 700 + chance(x, y) * 40) * 6 - 5) * 0.13;
  brush.oval(left + 0.17, y + 0.38, glint, glint / 6, { fill: "#fff" });
  brush.oval(left + 0.17, y + 0.38, glint / 6, glint, { fill: "#fff" });
}

/**
 * @param {Brush} brush
 * @param {Hero | Minion} it
 * @param {Actor} actor
 * @param {{own: boolean, now: number, still: boolean}} how
 */
export function drawFighter(brush, it, actor, { own, now, still }) {
  const hero = "slot" in it ? it : null;
  const [x, y] = feetOf(actor);
  // The minions of the deep floors tower over heroes.
  const stature = hero ? 1 : 1 + Math.max(0, Math.min(0.3, (it.level - 10) * 0.04));
  const size =
    stature * actor.aside.size * (still ? 1 : Math.max(0.05, Math.min(1, (now - actor.bornAt) / 250)));
  brush.oval(x, y - 0.03, 0.3 * size, 0.1 * size, SHADOW);
  if (own)
    brush.oval(x, y - 0.04, 0.42 * size, 0.16 * size, {
      stroke: GOLD,
      fill: "rgb(240 184 74 / 0.28)",
      line: 0.055,
    });
  if (!it.health) {
    brush.picture("props/grave", x, y, { size: size * 0.9 });
    return;
  }
  const name = pictureOf(it);
  const lunge = still ? 0 : Math.sin(Math.PI * Math.min(1, (now - actor.lunge.at) / 200));
  const stride = actor.walking && !still ? Math.sin(now / 55) : 0;
  const [left, top] = [x + actor.lunge.x * lunge, y + actor.lunge.y * lunge - 0.07 * Math.abs(stride)];
  const pose = {
    size,
    facing: actor.facing,
    tilt: 0.07 * stride,
    squash: still ? 0 : 0.018 * Math.sin(now / 380 + (hero ? hero.slot : chance(it.x, it.y) * 9)),
  };
  brush.picture(name, left, top, { ...pose, alpha: hero?.away && !hero.duel ? 0.5 : 1 });
  const flash = 1 - (now - actor.struckAt) / 240;
  if (flash > 0)
    brush.picture(name, left, top, { ...pose, tint: own ? "#ff5a4f" : "#fff", alpha: Math.min(1, flash) });
  // In a crowd the bubbles would hide the neighbours.
  if ((hero?.safe || hero?.duel) && actor.aside.size > CROWDED)
    brush.oval(x, y - 0.42 * size, 0.5 * size, 0.54 * size, {
      stroke: "rgb(130 226 214 / 0.5)",
      fill: "rgb(79 179 169 / 0.1)",
      line: 0.025,
    });
}

/**
 * @param {Brush} brush
 * @param {Hero | Minion} it
 * @param {Actor} actor
 * @param {State} state
 */
export function drawLabels(brush, it, actor, state) {
  const [x, y] = feetOf(actor);
  const { size } = actor.aside;
  const radius = Math.max(0.14, brush.legible * 0.64);
  const wounded = it.health > 0 && it.health < it.max_health;
  if (wounded) {
    const [width, share] = [size < 0.95 ? 0.5 : 0.66, it.health / it.max_health];
    brush.box(x, y + 0.07, width + 0.05, 0.13, { fill: INK });
    brush.box(x - (width * (1 - share)) / 2, y + 0.07, width * share, 0.08, {
      fill: "slot" in it ? "#7fc463" : "#e0524e",
    });
  }
  // Round for a hero's number and square for a minion's level, so the two are never confused.
  if ("slot" in it) {
    const own = it.slot === state.you?.slot;
    // In a crowd each wears its number at its feet, clear of all faces.
    const [left, top] =
      size < CROWDED
        ? [x, y - radius / 2]
        : [x + (actor.aside.x > 0.1 ? 0.3 : -0.32) * size, y - 0.82 * size];
    brush.oval(left, top, radius, radius, { fill: own ? GOLD : PARCHMENT, stroke: INK });
    brush.text(String(it.slot), left, top + 0.012, 0.21, INK);
    if (!own && !wounded && size > 0.95) brush.text(shorten(it.name, 9), x, y + 0.1, 0.17, PARCHMENT);
    return;
  }
  const danger = state.you && sizeUp(state, it).danger;
  const text = danger === "risky" ? `${it.level}!` : String(it.level);
  const [left, top] = [x + 0.3 * size, y - 0.14];
  const colour = danger ? BADGES[danger] : PARCHMENT;
  brush.box(left, top, brush.widthOf(text, 0.19) + 0.13, radius * 1.8, { fill: INK, stroke: colour });
  brush.text(text, left, top + 0.012, 0.19, colour);
  if (danger === "deadly")
    brush.picture("icons/skull", left, top - radius * 0.8, { size: Math.max(0.3, radius * 1.9) });
}

/**
 * @param {Brush} brush
 * @param {Actor} actor
 */
export function drawSpeech(brush, actor) {
  let text = shorten(actor.speech.text, SPEECH_CHARACTERS);
  if (brush.widthOf(text, 0.2) > 0.8 * (brush.bounds.right - brush.bounds.left))
    text = shorten(text, SPEECH_CHARACTERS / 2);
  const [feet, ground] = feetOf(actor);
  const [width, height] = [brush.widthOf(text, 0.2) + 0.25, Math.max(0.2, brush.legible) * 1.7];
  const [x, y] = brush.inside(feet, ground - 1.08 - height / 2, width, height);
  brush.oval(feet, y + height / 2 + 0.04, 0.06, 0.06, { fill: PARCHMENT, stroke: INK });
  brush.box(x, y, width, height, { fill: PARCHMENT, stroke: INK });
  brush.text(text, x, y + 0.012, 0.2, INK);
}

/** @param {Actor} actor */
export function feetOf({ x, y, aside }) {
  return [x + 0.5 + aside.x, y + FEET + aside.y];
}

/**
 * @param {string} text
 * @param {number} most
 */
export function shorten(text, most) {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}
