// One frame of the forest, from the ground up.
import { preload } from "../../shared/art.js";
import { calm } from "../../shared/device.js";
import { ABILITIES, BOSS, ENEMIES, HEROINE, LEVELS, SCREEN } from "../state.js";
import { bossName } from "../words.js";
import { drawAir } from "./air.js";
import { Cast } from "./cast.js";
import { Effects } from "./effects.js";
import { CUT, drawEnding, SCENE_SECONDS } from "./ending.js";
import { enemyFigure, HER_POSES } from "./figures.js";
import { Ground } from "./ground.js";
import {
  behindHouse,
  drawHouse,
  drawHouseLight,
  drawTotem,
  pointToFigure,
  pointToGoal,
} from "./landmarks.js";
import { drawLurkers } from "./lurkers.js";
import { LOOKS, nameCombination } from "./moments.js";
import { MOODS } from "./moods.js";
import { Painter } from "./painter.js";
import { HIGH, leaveWake, LOW } from "./things.js";

/** @import { Point, State } from "../state.js" */
/** @import { Heroine, Tick } from "../stream.js" */
/** @import { Terrain } from "../terrain.js" */

const NAMING_SECONDS = 7;
const FADE_SECONDS = 0.6;
/** Once the game has stood still for this long, so does the picture, to spare the battery. */
const SETTLING_SECONDS = 1.5;

export class Scene {
  /** Whom the view follows. It is changed in place, so effects can fly to her. */
  focus = { x: 0, y: 0 };
  /** When the last blow of a run was seen, by `#clock`. A page that missed it shows the scene's end. */
  #endedAt = -SCENE_SECONDS;
  #enteredAt = 0;
  #clock = 0;
  #stillFor = 0;
  #lag = { x: 0, y: 0 };
  #lean = { x: 0, y: 0 };
  /** @type {Ground | null} */
  #ground = null;
  /** When each combination was last named. @type {number[]} */
  #named = [];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.painter = new Painter(canvas);
    this.effects = new Effects(this.painter);
    this.cast = new Cast(this.effects);
    new ResizeObserver(() => {
      this.#stillFor = 0;
      if (this.painter.fit()) this.#ground?.forget();
    }).observe(canvas);
  }

  /**
   * @param {Terrain} terrain
   * @param {number} level
   */
  enter(terrain, level) {
    const [[x, y]] = terrain.ground.trail.slice(-1);
    const drawn = level === LEVELS ? terrain.without((at) => behindHouse({ x, y }, at)) : terrain;
    this.#ground = new Ground(this.painter, drawn, MOODS[level - 1]);
    this.#enteredAt = this.#clock;
    this.effects.clear();
  }

  end() {
    this.#endedAt = this.#clock;
  }

  /** Seconds since `end`. */
  get sinceEnd() {
    return this.#clock - this.#endedAt;
  }

  /**
   * Start the effects of a tick that has come into view.
   * @param {Tick} tick
   * @param {number | undefined} own the index of this player's heroine
   */
  show(tick, own) {
    const { effects, cast } = this;
    this.#stillFor = 0;
    for (const thing of tick.things) leaveWake(effects, thing);
    for (const moment of tick.moments) {
      const { kind, detail, amount } = moment;
      const hers = ["hurt", "healed", "fell"].includes(kind) && detail === own;
      LOOKS[kind]?.(effects, hers ? { ...moment, ...this.focus } : moment, this.focus);
      if (kind === "cast" && ABILITIES[detail] !== "dash") cast.memory(amount).threwAt = cast.now;
      if (kind === "hurt") cast.memory(detail).hurtAt = cast.now;
      if (kind === "hurt" && hers) effects.shake(Math.min(16, 6 + amount / 3));
      if (kind === "howl") cast.howl(moment);
      if (kind === "combination" && this.#clock - (this.#named[detail] ?? -Infinity) > NAMING_SECONDS) {
        this.#named[detail] = this.#clock;
        nameCombination(effects, moment);
      }
    }
  }

  /**
   * @param {State} state
   * @param {Tick} tick
   * @param {number} behind the share of the tick's steps that is still to be made
   * @param {Partial<Heroine> | null} own how this player's heroine is predicted
   * @param {number} passed
   */
  draw(state, tick, behind, own, passed) {
    const { painter, effects, cast } = this;
    const ground = this.#ground;
    const goesOn = state.phase === "running" ? !state.paused : this.sinceEnd < SCENE_SECONDS;
    this.#stillFor = goesOn ? 0 : this.#stillFor + passed;
    if (!ground || this.#stillFor > SETTLING_SECONDS) return;
    this.#clock += passed;
    if (!state.paused && state.phase !== "ended") cast.now += passed;
    /** @type {<T extends Point & {dx: number, dy: number}>(body: T) => T} */
    const glide = (body) => ({ ...body, x: body.x - body.dx * behind, y: body.y - body.dy * behind });
    const party = tick.heroines.map((her) => ({ ...glide(her), ...(her.index === state.you?.index && own) }));
    const standing = party.find((her) => her.health && !(her.flags & HEROINE.away));
    const followed = (state.you && party[state.you.index]) ?? standing ?? party[0];
    const staged = state.ending === "won" || state.ending === "hunter";
    const atHouse = staged && this.sinceEnd > CUT;
    this.#leanTowards(atHouse ? undefined : tick.enemies.find(({ kind }) => kind === BOSS), passed);
    this.#follow(atHouse ? { x: state.goal.x, y: state.goal.y - 10 } : followed, passed, atHouse);

    ground.draw();
    if (atHouse) {
      for (const tree of ground.trees([], passed)) tree.draw();
      drawEnding(effects, state, this.sinceEnd, passed);
    } else {
      const things = tick.things.map((it) => ({ ...glide(it), age: it.age - it.aged * behind }));
      if (state.level === LEVELS) drawHouseLight(painter, state.goal);
      for (const her of party) cast.drawUnder(her, state, passed);
      for (const thing of things) LOW[thing.kind]?.(painter, thing, cast.now);
      effects.draw("low");
      this.#drawStanding(state, tick, behind, party, ground, passed);
      for (const thing of things) HIGH[thing.kind]?.(painter, thing, cast.now);
    }
    effects.draw("high");
    effects.draw("words");
    // She is over the crowd, the smoke and the numbers, so that she is never lost in them.
    for (const her of atHouse ? [] : [...party.filter((it) => it !== followed), followed])
      cast.drawHeroine(her, state.party[her.index]);
    drawAir(painter, MOODS[state.level - 1], this.#clock);
    if (state.phase !== "ended") for (const her of party) cast.drawOver(her, state);
    effects.draw("news");
    if (state.phase === "running") {
      drawLurkers(painter, followed, tick.enemies, behind);
      this.#point(state, tick, followed);
    }
    const cutting = staged ? Math.abs(this.sinceEnd - CUT) : Infinity;
    painter.wash("#07040c", 1 - Math.min(cutting, this.#clock - this.#enteredAt) / FADE_SECONDS);
  }

  /**
   * @param {Point} at
   * @param {number} passed
   * @param {boolean} fixed
   */
  #follow({ x, y }, passed, fixed) {
    const [lag, lean, shake] = [this.#lag, this.#lean, this.effects.advance(passed)];
    const cut = fixed || calm.matches || Math.hypot(x - this.focus.x, y - this.focus.y) > 200;
    const kept = cut ? 0 : Math.exp(-passed * 12);
    lag.x = (lag.x + x - this.focus.x) * kept;
    lag.y = (lag.y + y - this.focus.y) * kept;
    Object.assign(this.focus, { x, y });
    this.painter.look(this.focus, { x: lag.x + shake.x - lean.x, y: lag.y + shake.y - lean.y });
  }

  /**
   * Keep the boss and the house in view, as far as the view can go without leaving the screen.
   * @param {Point | undefined} boss
   * @param {number} passed
   */
  #leanTowards(boss, passed) {
    const { left, top, right, bottom } = this.painter.bounds;
    const room = { x: SCREEN - (right - left) / 2, y: SCREEN - (bottom - top) / 2 };
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const most = Math.min(room[axis], 0.3 * (SCREEN - room[axis]));
      const wanted = boss && !calm.matches ? (boss[axis] - this.focus[axis]) * 0.35 : 0;
      this.#lean[axis] += (Math.max(-most, Math.min(most, wanted)) - this.#lean[axis]) * passed * 2;
    }
  }

  /**
   * @param {State} state
   * @param {Tick} tick
   * @param {number} behind
   * @param {Heroine[]} party
   * @param {Ground} ground
   * @param {number} passed
   */
  #drawStanding({ goal, level }, tick, behind, party, ground, passed) {
    const { painter, cast } = this;
    const { left, top, right, bottom } = painter.bounds;
    const enemies = tick.enemies
      .filter(({ x, y }) => x > left - 80 && x < right + 80 && y > top - 80 && y < bottom + 100)
      .map((enemy) => {
        const [x, y] = [enemy.x - enemy.dx * behind, enemy.y - enemy.dy * behind];
        return { x, y, draw: () => cast.drawEnemy(enemy, x, y, tick) };
      });
    const figures = [...party, ...enemies];
    const draw = () =>
      level < LEVELS
        ? drawTotem(painter, goal, this.#clock)
        : drawHouse(painter, goal, { alpha: figures.some((it) => behindHouse(goal, it)) ? 0.5 : 1 });
    const standing = [...enemies, ...ground.trees(figures, passed), { y: goal.y, draw }];
    for (const one of standing.sort((a, b) => a.y - b.y)) one.draw();
  }

  /**
   * @param {State} state
   * @param {Tick} tick
   * @param {Point} from
   */
  #point(state, tick, from) {
    const { painter } = this;
    const boss = tick.boss && tick.enemies.find(({ kind }) => kind === BOSS);
    if (boss) pointToFigure(painter, boss, enemyFigure(painter, BOSS, "idle", false), "#ff6a5c", bossName());
    else pointToGoal(painter, from, state.goal, this.#clock);
  }
}

/** All of it, before the run: the ground is painted only once, and must not miss a tree. */
export function loadArt() {
  /** @type {(prefix: string, endings: string) => string[]} */
  const each = (prefix, endings) => endings.split(" ").map((ending) => prefix + ending);
  const scenery = "tree-1 tree-2 tree-3 thicket-1 thicket-2 decal-1 decal-2 decal-3 decal-4 decal-5";
  const names = [
    ...["bright", "dusk", "grim"].flatMap((set) => each(`scenery/${set}-`, scenery)),
    ...each("scenery/", "totem house house-open"),
    ...ENEMIES.flatMap((slug, kind) =>
      each(`figures/${slug}-`, kind === BOSS ? "1 2 idle chop throw whistle fallen" : "1 2 3"),
    ),
    ...each("figures/red-hood-", HER_POSES.join(" ")),
    ...each("figures/", "black-alpha-howl grandmother"),
    ...each("things/", "arrow axe berries dark-bolt dark-totem eyes fireball heart ice-block needle stone"),
    ...each("", "star paw abilities/death_aura"),
  ];
  return preload(names.map((name) => `forest/${name}`));
}
