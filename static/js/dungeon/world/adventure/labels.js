// What is written on and above heroes and monsters.
import { phrase } from "../../../shared/i18n.js";
import { isFollower } from "../../adventure/ground.js";
import { nameOf } from "../../words.js";
import { GOLD, INK, PARCHMENT } from "../brush.js";
import { BADGES, shorten } from "../figures.js";
import { statureOf } from "./bodies.js";
import { ELITE, FRIEND, SIDES } from "./fighters.js";
import { contestant, isFriend } from "./sides.js";
import { threatOf } from "./threat.js";

/** @import { Hero, Minion } from "protocol/dungeon" */
/** @import { Tile } from "../../state.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Painter } from "./painter.js" */
/** @import { Moment } from "./render.js" */
/** @import { Fighter } from "./scene.js" */

const NOTICE_MS = 700;
const STATUSES_SHOWN = 4;
const BAR = 0.6;
const FOE = "#e0524e";

/**
 * @param {Painter} painter
 * @param {Fighter} fighter
 * @param {Moment} moment
 */
export function drawLabels(painter, { it, figure, own }, moment) {
  const { x, y } = figure.feet;
  const engaged = "slot" in it ? it.fighting : it.awake;
  const height = statureOf(it);
  // A boss's health is in the page's own bar.
  const boss = height > 2;
  if (it.health && !boss && (it.health < it.max_health || (engaged && own) || isFollower(it))) {
    const shield = it.statuses?.find(({ kind }) => kind === "shield")?.amount ?? 0;
    const [left, colour] = [x - BAR / 2, isFriend(moment.state, it) ? "#7fc463" : FOE];
    painter.rect(INK, left - 0.025, y + 0.015, BAR + 0.05, 0.125);
    painter.rect(colour, left, y + 0.04, (BAR * it.health) / it.max_health, 0.075);
    if (shield) painter.rect("#bfe9ff", left, y + 0.04, BAR * Math.min(1, shield / it.max_health), 0.04);
  }
  // Up its side, since above or below they would seem to be a neighbour's.
  const statuses = it.statuses?.slice(0, STATUSES_SHOWN) ?? [];
  const size = boss ? 0.38 : Math.max(0.23, painter.legible);
  statuses.forEach(({ kind }, n) => {
    if (boss)
      painter.art(`statuses/${kind}`, x + (n - (statuses.length - 1) / 2) * size, y - 0.94 * height, size);
    else painter.art(`statuses/${kind}`, x - 0.38 * height, y - 0.22 - n * size * 0.88, size);
  });
  if ("slot" in it) labelHero(painter, it, figure, own, moment);
  else labelMonster(painter, it, figure, moment);
}

/**
 * @param {Painter} painter
 * @param {Hero} hero
 * @param {Figure} figure
 * @param {boolean} own
 * @param {Moment} moment
 */
function labelHero(painter, hero, figure, own, { state, clock, time }) {
  const { x, y } = figure.feet;
  const side = contestant(state, hero.slot)?.side;
  const crowded = Math.abs(figure.aside.x) + Math.abs(figure.aside.y) > 0.1;
  const named = !own && !hero.fighting && !crowded && hero.health === hero.max_health;
  if (named) painter.label(shorten(hero.name, 9), x, y + 0.12, 0.17, side ? SIDES[side] : PARCHMENT);
  // On a small screen the numbers would cover the fight.
  else if (!own && !(hero.fighting && painter.legible > 0.25))
    painter.label(String(hero.slot), x - 0.4, y + 0.06, 0.17, INK, {
      plate: side ? SIDES[side] : PARCHMENT,
      round: true,
    });
  // Two teams differ by shape too.
  if (side && side !== "alone")
    painter.motif(side === "red" ? "gem" : "shield", SIDES[side], x + 0.4, y - 0.9, 0.32);
  if (hero.health) return;
  const seconds = state.adventure?.raise_seconds ?? 1;
  if (hero.rises_at)
    drawRaising(painter, x, y - 0.3, Math.max(0, Math.min(1, 1 - (hero.rises_at - clock) / seconds)));
  if (isFriend(state, hero)) painter.art("icons/revive", x, y - 0.85 + 0.04 * Math.sin(time / 200), 0.46);
}

/** @param {Painter} painter @param {number} x @param {number} y @param {number} share */
function drawRaising(painter, x, y, share) {
  const { pen, tile } = painter;
  painter.oval(x, y, 0.56, 0.56, { stroke: "rgb(26 18 32 / 0.8)", line: 0.15 });
  pen.beginPath();
  pen.arc(x * tile, y * tile, 0.56 * tile, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  painter.finish({ stroke: FRIEND, line: 0.09 });
}

/**
 * @param {Painter} painter
 * @param {Minion} monster
 * @param {Figure} figure
 * @param {Moment} moment
 */
function labelMonster(painter, monster, figure, { hero, target, now, time, still }) {
  const { x, y } = figure.feet;
  const size = statureOf(monster);
  const head = y - 0.9 * size;
  if (isFollower(monster)) return painter.label(nameOf(monster), x, y + 0.3, 0.18, FRIEND);
  if (monster.ally)
    return painter.label(String(monster.ally), x - 0.4, y + 0.06, 0.17, INK, { plate: FRIEND, round: true });
  if (monster.trait) {
    painter.art("icons/elite", x, head - 0.36, 0.36);
    painter.label(phrase(monster.trait.name, monster.trait.slug), x, head - 0.08, 0.18, ELITE);
  }
  const noticed = (now - figure.noticedAt) / NOTICE_MS;
  if (noticed < 1) {
    const scale = still ? 1 : 1 + 0.6 * Math.max(0, 1 - 5 * noticed);
    painter.label("!", x + 0.3 * size, head, 0.55, "#ffd24a", { scale, alpha: 4 * (1 - noticed) });
  }
  for (let n = 0; !monster.awake && !figure.moving(now) && n < 2; n++) {
    const t = (time / 2200 + n / 2 + 0.25 + (still ? 0 : monster.x * 0.37)) % 1;
    const [left, top] = [x + size * (0.16 + 0.2 * t), y - size * 0.66 - 0.4 * t];
    painter.motif("doze", "#cfd8ff", left, top, n ? 0.2 : 0.27, { alpha: 1.6 * Math.sin(Math.PI * t) });
  }
  if (monster.role === "pursuer") return;
  const threat = hero ? threatOf(monster, hero.plays_at ?? hero.level) : null;
  const grave = threat === "risky" || threat === "deadly";
  if (monster.awake && (size > 2 || !(grave || monster === target))) return;
  const [left, top] = [x + Math.max(0.36, 0.3 * size), y - 0.14];
  const text = `${monster.level}${threat === "risky" ? "!" : ""}`;
  painter.label(text, left, top, 0.19, threat ? BADGES[threat] : PARCHMENT, { plate: INK });
  if (threat === "deadly") painter.art("icons/skull", left, top - painter.legible - 0.1, 0.32);
}

/**
 * Brackets around the player's target.
 * @param {Painter} painter
 * @param {Fighter} fighter
 */
export function drawTarget(painter, { it, figure }) {
  const size = statureOf(it);
  const half = 0.42 * size + 0.04;
  const picture = painter.once(`target ${size}`, 2 * half + 0.14, 2 * half + 0.14, (pen) => {
    for (let n = 0; n < 4; n++) {
      pen.moveTo(half - 0.18, half);
      pen.lineTo(half, half);
      pen.lineTo(half, half - 0.18);
      pen.rotate(Math.PI / 2);
    }
    pen.lineJoin = pen.lineCap = "round";
    Object.assign(pen, { strokeStyle: INK, lineWidth: 0.1 }).stroke();
    Object.assign(pen, { strokeStyle: "#fff", lineWidth: 0.05 }).stroke();
  });
  painter.stamp(picture, figure.feet.x, figure.feet.y - 0.4 * size);
}

/**
 * The arrow over the player's own hero.
 * @param {Painter} painter
 * @param {Fighter} fighter
 * @param {Moment} moment
 */
export function drawOwnPointer(painter, { it, figure }, { time }) {
  const { feet, offset } = figure;
  if (it.health)
    painter.motif("pointer", GOLD, feet.x, feet.y + offset.y - 1.26 + 0.04 * Math.sin(time / 220), 0.48);
}

/**
 * What a boss says, in full.
 * @param {Painter} painter
 * @param {Fighter} fighter
 * @param {Moment} moment
 */
export function drawCry(painter, { it, figure }, { clear }) {
  const lines = painter.wrap(figure.speech.text, 0.28, Math.min(7, clear.right - clear.left - 1));
  const step = Math.max(0.28, painter.legible) * 1.25;
  const top = Math.max(clear.top + step, figure.feet.y - statureOf(it) - step * lines.length);
  lines.forEach((line, n) => painter.label(line, figure.feet.x, top + n * step, 0.28, "#ffd9c2"));
}

/**
 * A sign at the edge of the screen, for something beyond it.
 * @param {Painter} painter
 * @param {string} icon
 * @param {Tile} tile
 * @param {Moment} moment
 */
export function drawSignpost(painter, icon, tile, { clear }) {
  const [x, y] = [tile.x + 0.5, tile.y + 0.5];
  if (x > clear.left && x < clear.right && y > clear.top && y < clear.bottom) return;
  const left = Math.max(clear.left + 0.75, Math.min(clear.right - 0.75, x));
  const top = Math.max(clear.top + 0.75, Math.min(clear.bottom - 0.75, y));
  const angle = Math.atan2(y - top, x - left);
  painter.art(icon, left, top, 0.6);
  painter.motif("pointer", PARCHMENT, left + 0.48 * Math.cos(angle), top + 0.48 * Math.sin(angle), 0.34, {
    turn: angle - Math.PI / 2,
  });
}
