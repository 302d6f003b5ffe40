// Shows moves and what they do: poses, strokes and numbers, each at the time when the blow arrives.
import { gettext, phrase } from "../../../shared/i18n.js";
import { GOLD } from "../brush.js";
import { statureOf } from "./bodies.js";
import { fall, FALL_MS, strokesOf } from "./casts.js";
import { LEAP_MS } from "./figure.js";
import { lookOf } from "./looks.js";
import { centreOf } from "./marks.js";
import { badge, death } from "./moments.js";
import { accentOf, powerOf } from "./powers.js";
import { isFriend, slotBehind } from "./sides.js";
import { after, bearing, burst, distance, middleOf } from "./strokes.js";

/** @import { Acted, Combined, Fighter as Ref, Healed, Hit, MinionDied, Warned, WarningEnded } from "protocol/dungeon" */
/** @import { State, Tile } from "../../state.js" */
/** @import { Figure } from "./figure.js" */
/** @import { AdventureScene, Fighter } from "./scene.js" */
/** @import { Stroke } from "./strokes.js" */

/** Even an unwarned blow is wound up, but too briefly to feel late. */
const WINDUP_MS = 60;
/** A boss is hit all the time, and would do nothing but flinch. */
const BOSS_FLINCH_GAP_MS = 1500;
const CAUSES = { poison: "#b6f07a", burn: "#ffb070", critical: "#ffd24a" };

export class Blows {
  #scene;
  /**
   * A move is shown once the next event has told whether its user leaps.
   * @type {{state: State, event: Acted, leap?: Tile} | null}
   */
  #pending = null;
  /** By a warning's id. @type {Map<number, {figure?: Figure, omen?: Stroke}>} */
  #warnings = new Map();
  /** Whether the next move is that of a warning which has just ended. */
  #warned = false;

  /** @param {AdventureScene} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  /** @param {State} state @param {Warned} event @param {number} now */
  warn(state, event, now) {
    const figure = this.#scene.find(state, event.by)?.figure;
    const middle = middleOf(centreOf(event.tiles));
    const [look, lasts] = [lookOf(event.look), event.seconds * 1000];
    if (figure) {
      figure.windup = { at: now, until: now + lasts + 100, warned: true };
      if (event.tiles.length) figure.face(middle);
    }
    const omen =
      look.falls && isRound(event.tiles) ? after(lasts - FALL_MS, fall(look, middle))[0] : undefined;
    if (omen) this.#scene.add(omen);
    this.#warnings.set(event.id, { figure, omen });
  }

  /** @param {WarningEnded} event */
  endWarning({ id, landed }) {
    const { figure, omen } = this.#warnings.get(id) ?? {};
    this.#warnings.delete(id);
    this.#warned = landed;
    if (figure) figure.windup.until = -Infinity;
    if (omen && !landed) omen.lasts = -Infinity;
  }

  /** @param {State} state @param {Acted} event */
  act(state, event) {
    this.#pending = { state, event };
  }

  /**
   * @param {Fighter} fighter
   * @param {Tile} tile
   * @param {"push" | "pull" | "leap"} how
   * @param {number} now
   */
  shove({ figure }, tile, how, now) {
    const pending = this.#pending;
    const leaps =
      how === "leap" && pending && this.#scene.find(pending.state, pending.event.by)?.figure === figure;
    if (leaps) pending.leap = tile;
    this.settle(now);
    figure.shove(tile, leaps && pending.event.shape === "line" ? "charge" : how, now);
  }

  /**
   * Show the move that is pending.
   * @param {number} now
   */
  settle(now) {
    if (!this.#pending) return;
    const { state, event, leap } = this.#pending;
    const [scene, warned] = [this.#scene, this.#warned];
    [this.#pending, this.#warned] = [null, false];
    const user = scene.find(state, event.by);
    const power = event.by.hero ? powerOf(state, event) : undefined;
    const look = lookOf(event.look, accentOf(power));
    const to = middleOf(event);
    const jumps = leap && event.shape !== "line";
    // A trap that springs acts where it lies, and its owner does nothing.
    const remote = !user || (power?.aim === "self" && !leap && distance(user.it, event) > 0);
    const trap = state.things.find(({ id }) => id === event.by.thing);
    const from = remote ? middleOf(trap ?? event) : middleOf(jumps ? leap : user.it);
    const delay = jumps ? LEAP_MS - 40 : warned || remote || user.figure.busy(now) ? 0 : WINDUP_MS;
    const hostile = !user || !isFriend(state, user.it);
    const minor = !hostile && !user.own && state.heroes.length > 3;
    const tiles = event.tiles.map(([x, y]) => ({ x, y }));
    const shown = tiles.filter((it) => scene.shows(it));
    // A chessboard's few sparks are spent where they can be seen.
    const middles = (event.shape.endsWith("_squares") ? shown : tiles).map(middleOf);
    const sudden = warned || Boolean(leap);
    const { strokes, flight } = strokesOf({
      look,
      shape: event.shape,
      from,
      to,
      middles,
      sudden,
      hostile,
      minor,
    });
    if (user) user.figure.landsAt = now + delay + flight;
    if (!shown.length && !scene.shows(event) && !(user && scene.shows(user.it))) return;
    if (!remote) {
      const { figure } = user;
      const [angle, lunge] = [bearing(from, to), distance(from, to) ? (flight ? -0.07 : 0.24) : 0];
      figure.facing = Math.sign(to.x - from.x) || figure.facing;
      figure.windup.until = -Infinity;
      figure.strikesAt = now + delay;
      figure.lunge = { at: now + delay, x: lunge * Math.cos(angle), y: lunge * Math.sin(angle) };
      if (power && !user.own) scene.add(badge(figure, power.picture));
    }
    if (!(scene.crowded && !user?.own && !warned))
      scene.add(...after(delay, ...strokes).map((it) => Object.assign(it, { alpha: minor ? 0.6 : 1 })));
    const boss = user && statureOf(user.it) > 2;
    if (middles.length && (boss || (look.heavy && user?.own)))
      scene.shake(boss ? 0.07 : 0.045, now + delay + flight);
  }

  /** @param {State} state @param {Hit} event @param {number} now */
  hit(state, event, now) {
    const scene = this.#scene;
    const [by, on] = [scene.find(state, event.by), scene.find(state, event.on)];
    if (!on || !scene.shows(on.it)) return;
    const lingering = event.cause === "poison" || event.cause === "burn";
    const at = lingering ? now : this.arrival(state, event.by, now);
    const ours = this.#isOurs(state, event.by);
    const { figure } = on;
    const boss = statureOf(on.it) > 2;
    if (!lingering && event.damage) {
      const angle = by ? bearing(by.it, on.it) : -Math.PI / 2;
      const far = boss ? 0.06 : 0.16;
      if (!boss || at > figure.knock.at + BOSS_FLINCH_GAP_MS)
        figure.knock = { at, x: far * Math.cos(angle), y: far * Math.sin(angle) };
      if (!boss || by?.own)
        figure.flash = { at, colour: on.own ? "#ff5a4f" : "#ffffff", strength: boss ? 0.35 : 0.85 };
      if (on.own) scene.shake(event.damage > 0.15 * on.it.max_health ? 0.1 : 0.025, at);
    }
    const point = this.#over(on, on.own ? -0.62 : ours ? 0.3 : Math.random() - 0.5);
    const key = `${JSON.stringify(event.on)} ${ours} ${event.cause}`;
    if (!event.damage) {
      if (on.own || ours)
        scene.numbers.count(`absorbed ${key}`, event.absorbed ?? 0, String, point, at, {
          colour: "#bfe9ff",
          size: 0.28,
          own: true,
          icon: "statuses/shield",
        });
      return;
    }
    const own = on.own || ours;
    const critical = event.cause === "critical";
    const hurt = isFriend(state, on.it);
    const colour = hurt ? "#ff7d72" : !own ? "#d9d0e0" : event.cause ? CAUSES[event.cause] : "#ffffff";
    const size = !own ? 0.24 : critical ? 0.54 : lingering ? 0.28 : on.own ? 0.42 : 0.37;
    const worded = (/** @type {number} */ total) => `${hurt ? "−" : ""}${total}${critical ? "!" : ""}`;
    scene.numbers.count(key, event.damage, worded, point, at, { colour, size, own });
    if (critical && ours) scene.add(...after(at - now, burst(point, "spark", CAUSES.critical, 8, 0.8)));
  }

  /** @param {State} state @param {Healed} event @param {number} now */
  heal(state, event, now) {
    const on = this.#scene.find(state, event.on);
    if (!on || !this.#scene.shows(on.it)) return;
    const own = on.own || this.#isOurs(state, event.by);
    const style = { colour: "#9bf08f", size: own ? 0.34 : 0.24, own };
    this.#scene.numbers.count(
      `healed ${JSON.stringify(event.on)}`,
      event.points,
      (total) => `+${total}`,
      this.#over(on, 0.4),
      now,
      style,
    );
  }

  /** @param {State} state @param {Combined} event @param {number} now */
  combine(state, event, now) {
    const on = this.#scene.find(state, event.on);
    if (!on || !this.#scene.shows(on.it)) return;
    const [point, at] = [this.#over(on, 0), this.arrival(state, event.by, now)];
    // Whoever set it up should see it too, so it never yields.
    const style = { colour: GOLD, size: this.#isOurs(state, event.by) ? 0.42 : 0.32, own: true, lasts: 1500 };
    this.#scene.numbers.say(
      gettext("%(combination)s!", { combination: phrase(event.name) }),
      { x: point.x, y: point.y - 0.45 },
      at,
      style,
    );
    this.#scene.add(...after(at - now, burst(point, "star", GOLD, 6, 0.8)));
  }

  /** @param {State} state @param {Ref} ref @param {number} now */
  resist(state, ref, now) {
    const on = this.#scene.find(state, ref);
    if (on)
      this.#scene.numbers.say(gettext("Resisted"), this.#over(on, 0), now, {
        colour: "#cfd8ff",
        size: 0.27,
        own: on.own,
      });
  }

  /** @param {State} state @param {MinionDied} event @param {number} now */
  slay(state, event, now) {
    const slain = this.#scene.find(state, { minion: event.id });
    if (!slain || "slot" in slain.it || !this.#scene.shows(slain.it)) return;
    this.#scene.add(...death(slain.it, slain.figure, this.arrival(state, event.by, now) - now));
    if (slain.it.role === "boss") this.#scene.shake(0.12, now);
  }

  /**
   * When the last move of this fighter is seen to arrive.
   * @param {State} state @param {Ref} by @param {number} now
   */
  arrival(state, by, now) {
    return Math.max(now, this.#scene.find(state, by)?.figure.landsAt ?? now);
  }

  /** @param {State} state @param {Ref} by */
  #isOurs(state, by) {
    return Boolean(state.you) && slotBehind(state, by) === state.you?.slot;
  }

  /** @param {Fighter} fighter @param {number} aside as a share of its size */
  #over({ it, figure }, aside) {
    const size = statureOf(it);
    return { x: figure.feet.x + aside * size, y: figure.feet.y - 0.75 * size };
  }
}

/**
 * Whether these tiles could be a circle, and not a line or a cone.
 * @param {Warned["tiles"]} tiles
 */
function isRound(tiles) {
  const [across, down] = [0, 1].map((axis) => new Set(tiles.map((tile) => tile[axis])).size);
  return across > 0 && Math.abs(across - down) <= 1 && tiles.length >= 0.7 * across * down;
}
