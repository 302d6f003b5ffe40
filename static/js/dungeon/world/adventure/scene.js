// Turns an Adventure realm's state and events into movement. The renderer only reads what is here.
import { preload } from "../../../shared/art.js";
import { calm } from "../../../shared/device.js";
import { gettext, phrase } from "../../../shared/i18n.js";
import { STEPS } from "../../paths.js";
import { heroIn } from "../../state.js";
import { GOLD } from "../brush.js";
import { beam, ring, sparks, trophy } from "../effects.js";
import { Blows, middleOf } from "./blows.js";
import { artOf } from "./bodies.js";
import { Darkness } from "./darkness.js";
import { Figure } from "./figure.js";
import { FRIEND } from "./fighters.js";
import { flag, MARK_MS, roar, triumph } from "./moments.js";
import { Numbers } from "./numbers.js";
import { burst, circle, distance, pillar, wave } from "./strokes.js";
import { RARITIES, thingsArt } from "./things.js";

/** @import { Fighter as Ref, Hero, Minion, Power } from "protocol/dungeon" */
/** @import { Direction } from "../../paths.js" */
/** @import { GameEvent, State, Tile } from "../../state.js" */
/** @import { Camera } from "../camera.js" */
/** @import { Stroke } from "./strokes.js" */
/** @typedef {{it: Hero | Minion, figure: Figure, own: boolean}} Fighter */

const SPEECH_MS = 5000;
const MONSTER_STEP_MS = 230;
/** How long the own hero holds a wind-up for the server's answer. */
const PRESS_MS = 400;
/** Past this many strokes, only the player's own moves and warned ones add more. */
const CROWDED = 48;
/** In tiles: a boss whose feet are this far off the screen still shows on it. */
const MARGIN = 2;

export class AdventureScene {
  /** By a hero's slot or a minion's id. @type {Map<number | string, Figure>} */
  #figures = new Map();
  #blows = new Blows(this);
  #view = { x0: -Infinity, y0: -Infinity, x1: Infinity, y1: Infinity };
  /** Those in view and not in the dark, from back to front. @type {Fighter[]} */
  fighters = [];
  /** @type {Stroke[]} */
  effects = [];
  numbers = new Numbers();
  /** When a trap last sprang, or loot fell, by its id. @type {Map<string, number>} */
  stirredAt = new Map();
  /** The tile that a hero marked last. */
  marked = { x: 0, y: 0, until: -Infinity };
  shaken = { at: -Infinity, strength: 0 };
  /** The tile under the mouse. @type {Tile | null} */
  hover = null;
  /** The power whose reach is shown. @type {Power | null} */
  reach = null;

  /** @param {State} state */
  constructor(state) {
    this.darkness = new Darkness(state.map.rows, state.things, state.adventure?.trodden ?? []);
    const figures = [...state.heroes, ...state.minions].flatMap((it) => Object.values(artOf(it)));
    void preload([...new Set([...thingsArt(state), ...figures])]);
  }

  /** Whether to leave out all movement that tells the player nothing. */
  get still() {
    return calm.matches;
  }

  get crowded() {
    return this.effects.length > CROWDED;
  }

  /** @param {Hero | Minion} it */
  actor(it) {
    let figure = this.#figures.get(keyOf(it));
    if (!figure) this.#figures.set(keyOf(it), (figure = new Figure(it, -Infinity)));
    return figure;
  }

  /**
   * @param {State} state
   * @param {Ref} ref
   * @returns {Fighter | undefined} none for a trap
   */
  find(state, ref) {
    const it = ref.minion ? state.minions.find(({ id }) => id === ref.minion) : heroIn(state, ref.hero);
    return it && this.#fighter(state, it);
  }

  /** @param {Tile} tile */
  shows(tile) {
    const { x0, y0, x1, y1 } = this.#view;
    const { x, y } = tile;
    return x >= x0 - MARGIN && x < x1 + MARGIN && y >= y0 && y < y1 + MARGIN && this.darkness.seen(tile);
  }

  /** @param {Stroke[]} strokes */
  add(...strokes) {
    // A hidden tab draws no frames, so nothing would clear them away.
    if (!document.hidden) this.effects.push(...strokes.filter((it) => !this.still || it.essential));
  }

  /** @param {number} strength in tiles @param {number} at */
  shake(strength, at) {
    if (strength >= this.shaken.strength || at > this.shaken.at + 200) this.shaken = { at, strength };
  }

  /**
   * @param {State} state
   * @param {Camera} camera
   * @param {Tile | null} ownTile where the player's hero will be once the server has caught up
   * @param {number} now
   * @param {number} elapsed
   */
  update(state, camera, ownTile, now, elapsed) {
    this.#blows.settle(now);
    this.effects = this.effects.filter(({ at, lasts }) => now < at + lasts);
    if (camera.tile) this.#view = camera.view;
    const { still } = this;
    const heroes = state.heroes.map((it) => this.#fighter(state, it));
    const tiles = heroes.map(({ it, own }) => (own && ownTile) || it);
    heroes.forEach(({ it, figure, own }, n) => {
      const seconds = (own && state.you?.step_seconds) || state.pace.step_seconds;
      figure.headFor(tiles[n]);
      standAside(figure, tiles, n, 1 - Math.exp(-elapsed / 70));
      // The own hero keeps up closely, since the player dodges by where it is drawn.
      figure.advance((elapsed / (seconds * 1000)) * (own ? 1.15 : 1), now, still);
      const target = "slot" in it && it.target && this.find(state, it.target);
      if (target && it.health && !figure.moving(now) && !figure.busy(now)) figure.face(target.figure.feet);
    });
    this.fighters = heroes;
    for (const it of state.minions) {
      if (!this.shows(it)) {
        this.#figures.delete(it.id);
        continue;
      }
      const fighter = this.#fighter(state, it);
      const { figure } = fighter;
      figure.headFor(it);
      figure.advance(elapsed / MONSTER_STEP_MS, now, still);
      const prey =
        it.awake && !it.ally && !figure.moving(now) && !figure.busy(now) && nearest(it, state.heroes);
      if (prey) figure.face(middleOf(prey));
      this.fighters.push(fighter);
    }
    this.fighters.sort((a, b) => a.figure.feet.y - b.figure.feet.y);
  }

  /** @param {Hero} hero @param {Direction} direction */
  bump(hero, direction) {
    const { x, y } = STEPS[direction];
    const figure = this.actor(hero);
    figure.lunge = { at: performance.now(), x: x * 0.12, y: y * 0.12 };
    figure.facing = x || figure.facing;
  }

  /** @param {Hero | Minion} it @param {string} text */
  say(it, text) {
    this.actor(it).speech = { text, until: performance.now() + Math.max(SPEECH_MS, 90 * text.length) };
  }

  /**
   * The player has pressed a power's key, and the server has yet to answer.
   * @param {Hero} hero
   * @param {Tile} [target]
   */
  windUp(hero, target) {
    const [figure, now] = [this.actor(hero), performance.now()];
    figure.windup = { at: now, until: now + PRESS_MS, warned: false };
    if (target) figure.face(middleOf(target));
  }

  /**
   * Call before the event is applied, while those that it removes can still be found.
   * @param {State} state
   * @param {GameEvent} event
   */
  play(state, event) {
    const now = performance.now();
    if (event.kind === "moved" || event.kind === "minion_moved") return this.#move(state, event, now);
    this.#blows.settle(now);
    this.#playFight(state, event, now);
    this.#playWorld(state, event, now);
    const hero = heroIn(state, event.slot ?? state.you?.slot);
    if (hero) this.#playHero(this.#fighter(state, hero), event, now);
  }

  /**
   * @param {State} state
   * @param {GameEvent & {kind: "moved" | "minion_moved"}} event
   * @param {number} now
   */
  #move(state, event, now) {
    const tile = { x: event.x, y: event.y };
    const mover = this.find(state, event.kind === "moved" ? { hero: event.slot } : { minion: event.id });
    if (event.kind === "moved") this.darkness.tread(tile, now);
    if (mover && event.how) return this.#blows.shove(mover, tile, event.how, now);
    this.#blows.settle(now);
    if (!mover?.own) mover?.figure.headFor(tile);
  }

  /** @param {State} state @param {GameEvent} event @param {number} now */
  #playFight(state, event, now) {
    const blows = this.#blows;
    switch (event.kind) {
      case "warned":
        return blows.warn(state, event, now);
      case "warning_ended":
        return blows.endWarning(event);
      case "acted":
        if (event.by.thing) this.stirredAt.set(event.by.thing, now);
        return blows.act(state, event);
      case "hit":
        return blows.hit(state, event, now);
      case "healed":
        return blows.heal(state, event, now);
      case "combined":
        return blows.combine(state, event, now);
      case "resisted":
        return blows.resist(state, event.on, now);
      case "minion_died":
        blows.slay(state, event, now);
        return void this.#figures.delete(event.id);
      case "minion_changed": {
        const monster = event.changes.awake && this.find(state, { minion: event.id });
        if (monster) monster.figure.noticedAt = now;
        return;
      }
      case "phase_began": {
        const boss = this.find(state, { minion: event.id });
        if (!boss || !this.shows(boss.it)) return;
        this.say(boss.it, phrase(event.text));
        this.add(...roar(middleOf(boss.it)));
        boss.figure.windup = { at: now, until: now + 600, warned: false };
        return this.shake(0.09, now);
      }
      case "fight_ended":
      case "round_ended": {
        const won = event.kind === "round_ended" || (event.won && event.boss);
        const winners = state.heroes.filter((it) => event.slots.includes(it.slot) && this.shows(it));
        if (won && winners.length) this.add(...triumph(winners.map(middleOf)));
      }
    }
  }

  /** @param {State} state @param {GameEvent} event @param {number} now */
  #playWorld(state, event, now) {
    switch (event.kind) {
      case "arrived":
        this.#figures.set(event.hero.slot, new Figure(event.hero, now));
        this.darkness.tread(event.hero, now);
        return this.add(ring(event.hero, GOLD));
      case "minion_appeared": {
        const { minion } = event;
        const figure = new Figure(minion, now);
        void preload(Object.values(artOf(minion)));
        this.#figures.set(minion.id, figure);
        if (minion.role === "ambusher") figure.noticedAt = now;
        const colour = minion.ally ? FRIEND : "#b47cff";
        if (this.shows(minion))
          this.add(circle(middleOf(minion), colour), burst(middleOf(minion), "puff", colour, 5));
        return;
      }
      case "minion_vanished": {
        const gone = this.find(state, { minion: event.id });
        if (gone && this.shows(gone.it)) this.add(burst(middleOf(gone.it), "puff", "#b7adc2", 6));
        return void this.#figures.delete(event.id);
      }
      case "treasure_appeared":
      case "dropped": {
        const { treasure } = event;
        this.stirredAt.set(treasure.id, now);
        if (this.shows(treasure)) this.add(ring(treasure, RARITIES[treasure.item?.rarity ?? "common"]));
        return;
      }
      case "thing_changed":
        if (event.thing.open) this.darkness.open(event.thing, now);
        if (this.shows(event.thing))
          this.add(burst(middleOf(event.thing), event.thing.open ? "puff" : "spark", "#cdb8e8", 7, 0.8));
        return;
      case "marked":
        this.marked = { x: event.x, y: event.y, until: now + MARK_MS };
        return this.add(flag(event, event.slot));
    }
  }

  /**
   * @param {Fighter} hero the one that the event names, or else the player's own
   * @param {GameEvent} event
   * @param {number} now
   */
  #playHero({ it, figure, own }, event, now) {
    const { x, y } = figure.feet;
    const [spot, chest, head] = [
      { x: x - 0.5, y: y - 0.86 },
      { x, y: y - 0.4 },
      { x, y: y - 1.15 },
    ];
    const { numbers } = this;
    switch (event.kind) {
      case "returned":
        this.#figures.set(keyOf(it), new Figure(event, now));
        this.darkness.tread(event, now);
        return this.add(beam(event));
      case "left":
        this.#figures.delete(keyOf(it));
        return this.add(ring(spot, "#b7adc2"));
      case "hero_died":
        return this.add(sparks(spot, "#c8403f", 16), wave(chest, 1.3, "#ff5a4f"));
      case "raised":
        return this.add(pillar(chest, FRIEND, 0.9), burst(chest, "plus", FRIEND, 7, 0.8));
      case "dodged":
        if (own) numbers.say(gettext("Dodged"), head, now, { colour: "#9fe8ff", size: 0.3, own, lasts: 900 });
        return;
      case "levelled_up":
        return this.add(beam(spot), ring(spot, GOLD), sparks(spot, GOLD, 28));
      case "gained": {
        const worded = (/** @type {number} */ experience) => gettext("+%(experience)s XP", { experience });
        return numbers.count("experience", event.experience, worded, { x, y: y + 0.75 }, now, {
          colour: "#d9c2ff",
          size: 0.24,
          own,
          lasts: 1100,
        });
      }
      case "paid":
        return numbers.count("gold", event.gold, (gold) => `+${gold}`, head, now, {
          colour: GOLD,
          size: 0.34,
          own,
          lasts: 1500,
          icon: "icons/gold",
        });
      case "drank": {
        const colour = event.item.kind === "health_potion" ? "#9bf08f" : "#8db8ff";
        numbers.say(`+${event.points}`, head, now, { colour, size: own ? 0.36 : 0.24, own });
        return this.add(ring(spot, colour));
      }
      case "key_found":
        return this.add(trophy({ x: spot.x, y: spot.y - 0.5 }, "icons/key"));
      case "picked_up":
      case "received":
      case "gave":
      case "equipped":
      case "learned":
        return this.add(
          trophy({ x: spot.x, y: spot.y - 0.5 }, `items/${event.item.picture}`),
          sparks(spot, RARITIES[event.item.rarity ?? "common"], 10),
        );
      case "you_changed":
        if (event.changes.waystone) this.add(pillar(chest, "#4fe0c8", 0.9), wave(chest, 1.6, "#4fe0c8"));
    }
  }

  /** @param {State} state @param {Hero | Minion} it @returns {Fighter} */
  #fighter(state, it) {
    return { it, figure: this.actor(it), own: "slot" in it && it.slot === state.you?.slot };
  }
}

/** @param {Hero | Minion} it */
function keyOf(it) {
  return "slot" in it ? it.slot : it.id;
}

/** @param {Tile} from @param {Hero[]} heroes */
function nearest(from, heroes) {
  let best;
  for (const hero of heroes)
    if (hero.health && (!best || distance(from, hero) < distance(from, best))) best = hero;
  return best;
}

/**
 * Heroes on one tile stand in a ring, close enough for it to be clear which tile that is.
 * @param {Figure} figure
 * @param {Tile[]} tiles of all heroes
 * @param {number} index of this one
 * @param {number} ease
 */
function standAside({ aside }, tiles, index, ease) {
  const together = tiles.filter((tile) => !distance(tile, tiles[index]));
  const angle = Math.PI * (1 + (2 * together.indexOf(tiles[index])) / together.length);
  const radius = together.length > 1 ? Math.min(0.4, 0.16 + 0.04 * together.length) : 0;
  aside.x += (radius * Math.cos(angle) - aside.x) * ease;
  aside.y += (0.6 * radius * Math.sin(angle) - aside.y) * ease;
}
