// Turns the state and its events into movement. The renderer only reads what is here.
import { calm } from "../../shared/device.js";
import { gettext } from "../../shared/i18n.js";
import { STEPS } from "../paths.js";
import { fighter, heroIn, pictureOf } from "../state.js";
import { Actor } from "./actor.js";
import { GOLD } from "./brush.js";
import * as effects from "./effects.js";

/** @import { Direction } from "../paths.js" */
/** @import { Hero, Hit, Minion } from "protocol/dungeon" */
/** @import { GameEvent, State, Tile } from "../state.js" */

const SPEECH_MS = 5000;

export class Scene {
  /** By a hero's slot or a minion's id. @type {Map<number | string, Actor>} */
  #actors = new Map();
  /** @type {effects.Effect[]} */
  effects = [];
  shakenAt = -Infinity;
  /** The tile under the mouse. @type {Tile | null} */
  hover = null;

  /** Whether to leave out all movement that tells the player nothing. */
  get still() {
    return calm.matches;
  }

  /** @param {Hero | Minion} it */
  actor(it) {
    let actor = this.#actors.get(keyOf(it));
    if (!actor) this.#actors.set(keyOf(it), (actor = new Actor(it, -Infinity)));
    return actor;
  }

  /**
   * @param {State} state
   * @param {Minion[]} minions those in view
   * @param {Tile | null} ownTile where the player's hero will be once the server has caught up
   * @param {number} now
   * @param {number} elapsed
   */
  update(state, minions, ownTile, now, elapsed) {
    this.effects = this.effects.filter((effect) => now < effect.at + effect.lasts);
    /** @type {Map<string, Actor[]>} */
    const crowds = new Map();
    for (const it of [...state.heroes, ...minions]) {
      const actor = this.actor(it);
      const tile = ("slot" in it && it.slot === state.you?.slot && ownTile) || it;
      if ("slot" in it) {
        actor.headFor(tile);
        actor.glide(elapsed / (state.pace.step_seconds * 1000));
      }
      const place = `${tile.x},${tile.y}`;
      crowds.set(place, [...(crowds.get(place) ?? []), actor]);
    }
    const ease = 1 - Math.exp(-elapsed / 70);
    for (const crowd of crowds.values()) makeRoom(crowd, ease);
  }

  /**
   * @param {Hero} hero
   * @param {Direction} direction
   */
  bump(hero, direction) {
    const { x, y } = STEPS[direction];
    const actor = this.actor(hero);
    actor.lunge = { at: performance.now(), x: x * 0.12, y: y * 0.12 };
    actor.facing = x || actor.facing;
  }

  /**
   * @param {Hero} hero
   * @param {string} text
   */
  say(hero, text) {
    this.actor(hero).speech = { text, until: performance.now() + SPEECH_MS };
  }

  /**
   * Call before the event is applied, while those that it removes can still be found.
   * @param {State} state
   * @param {GameEvent} event
   */
  play(state, event) {
    const now = performance.now();
    const hero = heroIn(state, event.slot ?? (event.kind === "gained" ? state.you?.slot : undefined));
    const spot = hero && this.#spot(hero);
    if (event.kind === "hit") this.#hit(state, event, now);
    else if (event.kind === "minion_died") this.#slay(fighter(state, { minion: event.id }));
    else if (event.kind === "minion_appeared" || event.kind === "arrived") {
      const it = event.minion ?? event.hero;
      this.#actors.set(keyOf(it), new Actor(it, now));
      this.#add(effects.ring(it, event.minion ? "#9a6bd0" : GOLD));
    } else if (event.kind === "treasure_appeared") this.#add(effects.ring(event.treasure, GOLD));
    if (!hero || !spot) return;
    switch (event.kind) {
      case "moved":
        if (hero.slot !== state.you?.slot) this.actor(hero).headFor({ x: event.x, y: event.y });
        break;
      case "returned":
        this.#actors.set(hero.slot, new Actor({ x: event.x, y: event.y }, now));
        this.#add(effects.beam({ x: event.x, y: event.y }));
        break;
      case "left":
        this.#actors.delete(hero.slot);
        this.#add(effects.ring(spot, "#b7adc2"));
        break;
      case "hero_died":
        this.#add(effects.corpse(spot, pictureOf(hero)), effects.sparks(spot, "#c8403f", 20));
        break;
      case "levelled_up":
        this.#add(effects.beam(spot), effects.ring(spot, GOLD), effects.sparks(spot, GOLD, 28));
        break;
      case "gained":
        this.#add(
          effects.words({ x: spot.x, y: spot.y + 0.75 }, gettext("+%(experience)s XP", event), GOLD, {
            size: 0.26,
          }),
        );
        break;
      case "drank": {
        const colour = event.item.kind === "health_potion" ? "#9bd183" : "#8db8ff";
        this.#add(effects.words(spot, `+${event.points}`, colour), effects.ring(spot, colour));
        break;
      }
      case "picked_up":
      case "gave":
      case "equipped":
      case "learned":
        this.#add(effects.trophy(spot, `items/${event.item.picture}`), effects.sparks(spot, GOLD, 10));
        break;
    }
  }

  /**
   * @param {State} state
   * @param {Hit} event
   * @param {number} now
   */
  #hit(state, event, now) {
    const [by, on] = [fighter(state, event.by), fighter(state, event.on)];
    if (!by || !on) return;
    const [striker, spot] = [this.actor(by), this.#spot(on)];
    const own = "slot" in on && on.slot === state.you?.slot;
    striker.facing = Math.sign(spot.x - this.#spot(by).x) || striker.facing;
    striker.lunge = { at: now, x: striker.facing * 0.26, y: -0.03 };
    this.actor(on).struckAt = now;
    if (own) this.shakenAt = now;
    this.#add(
      event.spell ? effects.blast(spot, `items/${event.spell.picture}`) : effects.slash(spot, striker.facing),
      effects.sparks(spot, event.spell ? "#c9a6ff" : "#ffd9a0", event.spell ? 18 : 7),
      // Knocked away from the striker, and gone before the next blow, so numbers never pile up.
      effects.words(spot, `−${event.damage}`, own ? "#ff7d72" : "#fff", {
        size: event.spell ? 0.46 : 0.38,
        drift: striker.facing * 0.3,
        lasts: 780,
      }),
    );
  }

  /** @param {Hero | Minion | undefined} minion */
  #slay(minion) {
    if (!minion || !("picture" in minion)) return;
    const spot = this.#spot(minion);
    this.#add(effects.corpse(spot, pictureOf(minion)), effects.sparks(spot, "#b7adc2", 18));
    this.#actors.delete(minion.id);
  }

  /** @param {Hero | Minion} it */
  #spot(it) {
    const { x, y, aside } = this.actor(it);
    return { x: x + aside.x, y: y + aside.y };
  }

  /** @param {effects.Effect[]} added */
  #add(...added) {
    // A hidden tab draws no frames, so nothing would clear them away.
    if (!document.hidden) this.effects.push(...added.filter((effect) => !this.still || effect.essential));
  }
}

/** @param {Hero | Minion} it */
function keyOf(it) {
  return "slot" in it ? it.slot : it.id;
}

/**
 * Stand those who share a tile in rows, facing each other, so that each can be seen.
 * A large crowd spills over the tile's edges.
 * @param {Actor[]} crowd
 * @param {number} ease
 */
function makeRoom(crowd, ease) {
  const perRow = Math.min(crowd.length > 4 ? 3 : 2, crowd.length);
  const rows = Math.ceil(crowd.length / perRow);
  crowd.forEach((actor, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, crowd.length - row * perRow);
    const x = ((index % perRow) - (inRow - 1) / 2) * 0.58;
    const y = (row - (rows - 1) / 2) * 0.72 - (rows > 1 ? 0.12 : 0);
    const size = [1, 0.92, 0.78][crowd.length - 1] ?? 0.68;
    const { aside } = actor;
    Object.assign(aside, {
      x: aside.x + (x - aside.x) * ease,
      y: aside.y + (y - aside.y) * ease,
      size: aside.size + (size - aside.size) * ease,
    });
    if (x && !actor.walking) actor.facing = -Math.sign(x);
  });
}
