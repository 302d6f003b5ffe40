// Where everyone on an Adventure map is drawn, and the effects that are playing. The renderer only reads what is here.
import { preload } from "../../../shared/art.js";
import { calm } from "../../../shared/device.js";
import { STEPS } from "../../paths.js";
import { heroIn } from "../../state.js";
import { artOf } from "./bodies.js";
import { Darkness } from "./darkness.js";
import { Figure } from "./figure.js";
import { Numbers } from "./numbers.js";
import { distance, middleOf } from "./strokes.js";
import { thingsArt } from "./things.js";

/** @import { Fighter as Ref, Hero, Minion, Power } from "protocol/dungeon" */
/** @import { Direction } from "../../paths.js" */
/** @import { State, Tile } from "../../state.js" */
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
  #view = { x0: -Infinity, y0: -Infinity, x1: Infinity, y1: Infinity };
  /** Those in view and not in the dark, from back to front. @type {Fighter[]} */
  fighters = [];
  /** @type {Stroke[]} */
  effects = [];
  numbers = new Numbers();
  /** When a trap last sprang, or loot fell, by its id. @type {Map<string, number>} */
  stirredAt = new Map();
  /** When a thing that was absent came, by its id. @type {Map<string, number>} */
  cameAt = new Map();
  /** The tile that a hero marked last. */
  marked = { x: 0, y: 0, until: -Infinity };
  /** Where a pack that was called last came on. */
  called = { x: 0, y: 0, until: -Infinity };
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
   * Someone appears on a tile, without walking there.
   * @param {Hero | Minion} it
   * @param {Tile} tile
   * @param {number} now
   */
  enter(it, tile, now) {
    const figure = new Figure(tile, now);
    this.#figures.set(keyOf(it), figure);
    return figure;
  }

  /** @param {number | string} key a hero's slot or a minion's id */
  forget(key) {
    this.#figures.delete(key);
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
