// Decides what the scene shows for each event.
import { preload } from "../../../shared/art.js";
import { gettext, phrase } from "../../../shared/i18n.js";
import { comesToFight, isFollower, thingsThere, touches } from "../../adventure/ground.js";
import { prizeOf } from "../../gear.js";
import { GOLD } from "../brush.js";
import { beam, ring, sparks, trophy } from "../effects.js";
import { Blows } from "./blows.js";
import { artOf, statureOf } from "./bodies.js";
import { LEAP_MS } from "./figure.js";
import { FRIEND } from "./fighters.js";
import { entrance, flag, MARK_MS, marvel, parting, roar, triumph } from "./moments.js";
import { burst, circle, middleOf, pillar, wave } from "./strokes.js";
import { heightOf, pictureOf, RARITIES } from "./things.js";

/** @import { Minion } from "protocol/dungeon" */
/** @import { GameEvent, State } from "../../state.js" */
/** @import { AdventureScene, Fighter } from "./scene.js" */

/** How long a sign points to a pack that has come on beyond the screen. */
const CALLED_MS = 4000;

export class Director {
  #scene;
  #blows;

  /** @param {AdventureScene} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#blows = new Blows(scene);
  }

  /**
   * Call before each frame, since the last move of a batch of events is still pending.
   * @param {number} now
   */
  settle(now) {
    this.#blows.settle(now);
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
    const hero = this.#scene.find(state, { hero: event.slot ?? state.you?.slot });
    if (hero) this.#playHero(hero, event, now);
    const prizeAt = prizeOf(event) && (event.treasure ?? hero?.it);
    if (prizeAt) this.#scene.add(...marvel(middleOf(prizeAt), RARITIES.legendary));
  }

  /**
   * @param {State} state
   * @param {GameEvent & {kind: "moved" | "minion_moved"}} event
   * @param {number} now
   */
  #move(state, event, now) {
    const scene = this.#scene;
    const tile = { x: event.x, y: event.y };
    const mover = scene.find(state, event.kind === "moved" ? { hero: event.slot } : { minion: event.id });
    if (event.kind === "moved") scene.darkness.tread(tile, now);
    if (mover && event.kind === "moved" && event.how && takesPortal(state, mover.it)) {
      scene.enter(mover.it, tile, now);
      return scene.add(ring(mover.it, "#c58bff"), beam(tile));
    }
    if (mover && event.how) return this.#blows.shove(mover, tile, event.how, now);
    this.#blows.settle(now);
    if (!mover?.own) mover?.figure.headFor(tile);
  }

  /** @param {State} state @param {GameEvent} event @param {number} now */
  #playFight(state, event, now) {
    const scene = this.#scene;
    const blows = this.#blows;
    switch (event.kind) {
      case "warned":
        return blows.warn(state, event, now);
      case "warning_ended":
        return blows.endWarning(event);
      case "acted":
        if (event.by.thing) scene.stirredAt.set(event.by.thing, now);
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
        return scene.forget(event.id);
      case "minion_changed": {
        const monster = event.changes.awake && scene.find(state, { minion: event.id });
        if (monster) monster.figure.noticedAt = now;
        return;
      }
      case "phase_began": {
        const boss = scene.find(state, { minion: event.id });
        if (!boss || !scene.shows(boss.it)) return;
        scene.say(boss.it, phrase(event.text));
        scene.add(...roar(middleOf(boss.it)));
        boss.figure.windup = { at: now, until: now + 600, warned: false };
        return scene.shake(0.09, now);
      }
      case "fight_ended":
      case "round_ended": {
        const won = event.kind === "round_ended" || (event.won && event.boss);
        const winners = state.heroes.filter((it) => event.slots.includes(it.slot) && scene.shows(it));
        if (won && winners.length) scene.add(...triumph(winners.map(middleOf)));
      }
    }
  }

  /** @param {State} state @param {GameEvent} event @param {number} now */
  #playWorld(state, event, now) {
    const scene = this.#scene;
    switch (event.kind) {
      case "arrived":
        scene.enter(event.hero, event.hero, now);
        scene.darkness.tread(event.hero, now);
        return scene.add(ring(event.hero, GOLD));
      case "minion_appeared":
        return this.#appear(state, event.minion, now);
      case "minion_vanished": {
        const gone = scene.find(state, { minion: event.id });
        if (gone && scene.shows(gone.it)) scene.add(burst(middleOf(gone.it), "puff", "#b7adc2", 6));
        return scene.forget(event.id);
      }
      case "treasure_appeared":
      case "dropped": {
        const { treasure } = event;
        scene.stirredAt.set(treasure.id, now);
        if (scene.shows(treasure)) scene.add(ring(treasure, RARITIES[treasure.item?.rarity ?? "common"]));
        return;
      }
      case "you_changed":
        return event.changes.absent && this.#comeAndGo(state, event.changes.absent, now);
      case "thing_changed":
        if (event.thing.open) scene.darkness.open(event.thing, now);
        if (event.thing.secret && !event.thing.open) return;
        if (event.thing.secret && scene.shows(event.thing)) {
          scene.add(burst(middleOf(event.thing), "rock", "#9a8f88", 9, 1.1));
          scene.shake(0.05, now);
        }
        if (scene.shows(event.thing))
          scene.add(burst(middleOf(event.thing), event.thing.open ? "puff" : "spark", "#cdb8e8", 7, 0.8));
        return;
      case "marked":
        scene.marked = { x: event.x, y: event.y, until: now + MARK_MS };
        return scene.add(flag(event, event.slot));
    }
  }

  /** @param {State} state @param {Minion} minion @param {number} now */
  #appear(state, minion, now) {
    const [scene, middle, called] = [this.#scene, middleOf(minion), comesToFight(state, minion)];
    const figure = scene.enter(minion, minion, now);
    void preload(Object.values(artOf(minion)));
    if (minion.role === "ambusher") figure.noticedAt = now;
    if (called) scene.called = { x: minion.x, y: minion.y, until: now + CALLED_MS };
    if (!scene.shows(minion)) return;
    if (isFollower(minion)) return scene.add(ring(minion, FRIEND));
    if (!called) {
      const colour = minion.ally ? FRIEND : "#b47cff";
      return scene.add(circle(middle, colour), burst(middle, "puff", colour, 5));
    }
    const size = statureOf(minion);
    if (!scene.still) figure.dropIn(now);
    scene.add(...entrance(middle, size));
    scene.shake(0.035 * size, now + LEAP_MS);
  }

  /** @param {State} state @param {string[]} absent from now on @param {number} now */
  #comeAndGo(state, absent, now) {
    const [scene, there] = [this.#scene, thingsThere(state)];
    for (const thing of state.things) {
      const [was, is] = [there.includes(thing), !absent.includes(thing.id)];
      if (was === is || !scene.shows(thing)) continue;
      if (is) scene.cameAt.set(thing.id, now);
      else scene.add(parting(pictureOf(state, thing), thing, heightOf(state, thing)));
      scene.add(burst(middleOf(thing), is ? "spark" : "puff", is ? GOLD : "#b7adc2", 6, 0.8));
    }
  }

  /**
   * @param {Fighter} hero the one that the event names, or else the player's own
   * @param {GameEvent} event
   * @param {number} now
   */
  #playHero({ it, figure, own }, event, now) {
    const scene = this.#scene;
    const { x, y } = figure.feet;
    const [spot, chest, head] = [
      { x: x - 0.5, y: y - 0.86 },
      { x, y: y - 0.4 },
      { x, y: y - 1.55 },
    ];
    const { numbers } = scene;
    switch (event.kind) {
      case "returned":
        scene.enter(it, event, now);
        scene.darkness.tread(event, now);
        return scene.add(beam(event));
      case "left":
        scene.forget(event.slot);
        return scene.add(ring(spot, "#b7adc2"));
      case "hero_died":
        return scene.add(sparks(spot, "#c8403f", 16), wave(chest, 1.3, "#ff5a4f"));
      case "raised":
        return scene.add(pillar(chest, FRIEND, 0.9), burst(chest, "plus", FRIEND, 7, 0.8));
      case "dodged":
        if (own) numbers.say(gettext("Dodged"), head, now, { colour: "#9fe8ff", size: 0.3, own, lasts: 900 });
        return;
      case "levelled_up":
        return scene.add(beam(spot), ring(spot, GOLD), sparks(spot, GOLD, 28));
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
        return numbers.count("gold", event.gold, (gold) => (gold < 0 ? `−${-gold}` : `+${gold}`), head, now, {
          colour: GOLD,
          size: 0.34,
          own,
          lasts: 1500,
          icon: "icons/gold",
        });
      case "drank": {
        const colour = event.item.kind === "health_potion" ? "#9bf08f" : "#8db8ff";
        numbers.say(`+${event.points}`, head, now, { colour, size: own ? 0.36 : 0.24, own });
        return scene.add(ring(spot, colour));
      }
      case "key_found":
        return scene.add(trophy({ x: spot.x, y: spot.y - 0.5 }, "icons/key"));
      case "picked_up":
      case "received":
      case "gave":
      case "equipped":
      case "learned":
        return scene.add(
          trophy({ x: spot.x, y: spot.y - 0.5 }, `items/${event.item.picture}`),
          sparks(spot, RARITIES[event.item.rarity ?? "common"], 10),
        );
      case "you_changed":
        if (event.changes.waystone) scene.add(pillar(chest, "#4fe0c8", 0.9), wave(chest, 1.6, "#4fe0c8"));
    }
  }
}

/**
 * A portal within the map is announced as a leap, which would be drawn through the walls.
 * @param {State} state
 * @param {Fighter["it"]} hero
 */
function takesPortal(state, hero) {
  const calm = "slot" in hero && !hero.fighting;
  return calm && thingsThere(state).some((it) => it.to?.slug === state.map.slug && touches(state, hero, it));
}
