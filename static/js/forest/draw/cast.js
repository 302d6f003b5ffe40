// The party and the enemies, as they are posed in this frame.
import { calm } from "../../shared/device.js";
import { gettext } from "../../shared/i18n.js";
import { BOSS, ENEMIES, HEROINE, STATUS } from "../state.js";
import { ANCHOR, enemyFigure, herFigure, HOODS, SIZES } from "./figures.js";
import { pointToFigure } from "./landmarks.js";
import { drawAura } from "./things.js";

/** @import { Member, Point, State } from "../state.js" */
/** @import { Enemy, Heroine, Tick } from "../stream.js" */
/** @import { Effects } from "./effects.js" */

const ALPHA = ENEMIES.indexOf("black-alpha");
const GAIT = ["1", "2", "3", "2"];
const HELPING_REACH = 80;

export class Cast {
  /** The scene's clock, which stops with the game. */
  now = 0;
  /** @type {{threwAt: number, hurtAt: number, trailAt: number, left: boolean, aura: number}[]} */
  #memories = [];
  /** @type {(Point & {at: number})[]} */
  #howls = [];
  #effects;
  #painter;

  /** @param {Effects} effects */
  constructor(effects) {
    this.#effects = effects;
    this.#painter = effects.painter;
  }

  /** @param {number} index */
  memory(index) {
    return (this.#memories[index] ??= { threwAt: -9, hurtAt: -9, trailAt: -9, left: false, aura: 0 });
  }

  /** @param {Point} at */
  howl({ x, y }) {
    this.#howls = [...this.#howls.slice(-5), { x, y, at: this.now }];
  }

  /**
   * @param {Enemy} enemy
   * @param {number} x
   * @param {number} y
   * @param {Tick} tick
   */
  drawEnemy(enemy, x, y, tick) {
    const { kind, flags, id, health } = enemy;
    const [painter, size] = [this.#painter, SIZES[kind]];
    let { left } = enemy;
    let pose = flags & STATUS.frozen ? "1" : GAIT[Math.floor((this.now * 600) / size + id) % 4];
    if (kind === BOSS) {
      const warning = tick.things.find((it) => ["chop", "throw", "whistle"].includes(it.kind));
      const thrown = tick.things.some((it) => it.kind === "axe" && it.age < 0.25);
      pose = enemy.dx || enemy.dy ? GAIT[Math.floor(this.now * 3) % 2] : "idle";
      if (warning)
        [pose, left] = [warning.kind === "whistle" ? "whistle" : "chop", Math.cos(warning.angle) < 0];
      else if (thrown) pose = "throw";
    } else if (
      kind === ALPHA &&
      this.#howls.some((it) => this.now - it.at < 0.6 && Math.hypot(it.x - x, it.y - y) < 130)
    )
      pose = "howl";
    // The boss is struck all the time, and his wind-up has to stay readable.
    const flash = enemy.flash > (kind === BOSS ? 1 : 0) && !calm.matches;
    const statuses = (flags & ~STATUS.struck) | (flash ? STATUS.struck : 0);
    painter.stamp(enemyFigure(painter, kind, pose, left, statuses), x, y, 1, ANCHOR);
    if (size > 70 && kind !== BOSS && health < 1)
      painter.bar(x, y - size * 0.62, size * 0.6, health, "#ff6a5c");
  }

  /**
   * What is on the ground around her.
   * @param {Heroine} her
   * @param {State} state
   * @param {number} passed
   */
  drawUnder(her, state, passed) {
    const [painter, memory, { x, y, index }] = [this.#painter, this.memory(her.index), her];
    memory.aura += (her.aura - memory.aura) * Math.min(1, passed * 10);
    if (state.level > 3 && her.health) painter.stamp(painter.haze("#ffd9a0", 170), x, y, 0.17);
    if (memory.aura > 8) {
      const { radius, gain } = state.abilities.death_aura;
      const own = radius * (1 + gain * ((state.party[index]?.passives.death_aura ?? 1) - 1));
      drawAura(painter, her, memory.aura, this.now, her.aura > own + 2);
    }
    if (her.health || state.party.length === 1 || state.phase !== "running") return;
    painter.circle(x, y, HELPING_REACH, HOODS[index], { alpha: 0.16 });
    painter.circle(x, y, HELPING_REACH, "#ffffff", { width: 2, alpha: 0.6 });
    if (her.rising) painter.circle(x, y, HELPING_REACH, "#b6ff9a", { width: 9, share: her.rising });
  }

  /**
   * @param {Heroine} her
   * @param {Member | undefined} member
   */
  drawHeroine({ x, y, index, health, flags, angle }, member) {
    const [painter, memory, now] = [this.#painter, this.memory(index), this.now];
    if (Math.abs(Math.cos(angle)) > 0.15) memory.left = Math.cos(angle) < 0;
    const running = flags & (HEROINE.steering | HEROINE.dashing);
    const stride = String(1 + (Math.floor(now * (flags & HEROINE.hampered ? 6 : 11)) % 4));
    const pose = !health
      ? "fallen"
      : now - memory.threwAt < (running ? 0.09 : 0.2)
        ? "throw"
        : running
          ? stride
          : "idle";
    const picture = herFigure(painter, index, pose, memory.left, now - memory.hurtAt < 0.12 && health > 0);
    if (health && now - memory.trailAt > (flags & HEROINE.dashing ? 0.03 : 0.2)) {
      memory.trailAt = now;
      if (flags & HEROINE.dashing)
        this.#effects.add(
          "low",
          0.3,
          (share) => painter.stamp(picture, x, y, 0.5 * (1 - share), ANCHOR),
          true,
        );
      else if (member) this.#shed({ x, y }, member, Boolean(running));
    }
    const blinks =
      health &&
      flags & HEROINE.safe &&
      now - memory.hurtAt > 0.12 &&
      (calm.matches || Math.floor(now * 12) % 2);
    const breath = running || !health || calm.matches ? 0 : Math.sin(now * 3);
    if (flags & HEROINE.dashing) painter.stamp(painter.haze("#9ff5ee", 44), x, y - 6, 0.6);
    painter.stamp(picture, x, y + breath, flags & HEROINE.away ? 0.35 : blinks ? 0.6 : 1, ANCHOR);
    if (health && flags & HEROINE.hampered)
      for (const rise of [0, 6])
        painter.circle(x, y + 4 - rise, 17, "#c9b8e8", { width: 3, from: 0.4, share: 0.38 });
  }

  /**
   * Her health and, in a party, her name. These are over everything.
   * @param {Heroine} her
   * @param {State} state
   */
  drawOver(her, state) {
    const [painter, { x, y, index, health, most }] = [this.#painter, her];
    if (health && health < most)
      painter.bar(x, y + 27, 44, health / most, health < most * 0.3 ? "#ff4a3d" : "#8fe06a");
    const name = state.party[index]?.name;
    if (!name || state.party.length === 1) return;
    const short = name.length > 14 ? `${name.slice(0, 13)}…` : name;
    if (index !== state.you?.index) painter.stamp(painter.label(short, "#ffffff", 14), x, y - 52);
    if (her.flags & HEROINE.away) return;
    const text = health ? short : gettext("Help %(name)s!", { name: short });
    pointToFigure(
      painter,
      her,
      herFigure(painter, index, health ? "idle" : "fallen", false),
      HOODS[index],
      text,
    );
  }

  /**
   * Dust from her feet, and a trace of each passive that has no other look.
   * @param {Point} at
   * @param {Member} member
   * @param {boolean} running
   */
  #shed({ x, y }, { passives }, running) {
    const effects = this.#effects;
    const feet = { x, y: y + 18 };
    if (running) effects.puffs(feet, "#e8dcc0", { count: 1, far: 6, size: 7 });
    if (running && passives.haste) effects.sparks(feet, "#ffe08a", { count: 2, far: 14, width: 2 });
    const traces = {
      regeneration: "#ff9ab0",
      foul_flesh: "#8ac926",
      quick_channel: "#8fb4ff",
      bark_skin: "#b07a40",
    };
    for (const [slug, colour] of Object.entries(traces))
      if (Math.random() < 0.25 * (passives[slug] ?? 0))
        effects.puffs({ x, y }, colour, {
          count: 1,
          far: 30,
          size: 6,
          life: 0.9,
          rise: slug === "bark_skin" ? -20 : 40,
        });
  }
}
