// How an Adventure map is played: joins the stepper, the combat and the panels to keys and pointers.
import { byId } from "../../shared/dom.js";
import { Hints } from "../../shared/hints.js";
import { gettext } from "../../shared/i18n.js";
import { Log } from "../../shared/log.js";
import { opensJournal } from "../campaign/quests.js";
import { itemName } from "../gear.js";
import { SPELL_KEYS } from "../offers.js";
import { openTab } from "../panels/tabs.js";
import { claimOffers } from "../panels/waiting.js";
import { SOUNDS } from "../sounds.js";
import { BACKPACK_SIZE, fighter, ownHero, thingsAt } from "../state.js";
import { title } from "../words.js";
import { Combat } from "./combat.js";
import { covers, foesOf, monsterAt, thingAt, thingsThere, touches } from "./ground.js";
import { currentHint } from "./hints.js";
import { Narrator } from "./narrator.js";
import { offersAt, offersFor, thingOffer } from "./offers.js";
import { Panels } from "./panels/panels.js";
import { Stepper } from "./stepper.js";
import * as words from "./words.js";

/** @import { Item, Thing, Treasure } from "protocol/dungeon" */
/** @import { Frame } from "../../shared/connection.js" */
/** @import { Mode } from "../mode.js" */
/** @import { Direction } from "../paths.js" */
/** @import { Play } from "../play.js" */
/** @import { GameEvent, State, Tile } from "../state.js" */
/** @import { Page } from "./offers.js" */

/** In CSS pixels. A map that is less wide has room for one button with words. */
const NARROW = 700;

/** @implements {Mode} */
export class AdventureControls {
  /** A fight changes the state twenty times a second, and the canvas needs the time more. */
  panelsEveryMs = 90;
  /** Whether the next press on the map marks a tile. */
  marking = false;
  /** The mouse, in CSS pixels on the canvas. @type {{x: number, y: number} | null} */
  #mouse = null;
  #hintedAt = 0;
  #fightLog = new Log(byId("fight-log", HTMLElement), () => {});
  #narrator = new Narrator(this.#fightLog);
  #play;
  #panels;
  /** @type {Page} */
  #page;

  /**
   * @param {Play} play
   * @param {string} player
   */
  constructor(play, player) {
    this.#play = play;
    this.hints = new Hints(`adventure.${player}`);
    this.walker = new Stepper({
      state: () => play.steerable,
      send: (command) => play.connection.send(command).finally(() => play.refresh()),
      seen: (tile) => play.world.seen(tile),
      stepped: (tile) => {
        play.synth.play(SOUNDS.step);
        play.refresh();
        this.#gather(tile);
      },
      bumped: (direction, tile, pressed) => this.#bump(direction, tile, pressed),
    });
    this.combat = new Combat(play, this.walker);
    this.combat.pointed = () => {
      const under = this.#pointed();
      return under?.minion ?? under?.hero;
    };
    this.#panels = new Panels(play, this, player);
    this.#page = {
      approach: (thing) => this.#approach(thing),
      met: (person) => this.#panels.meet(person),
      cast: (spell) => this.combat.cast(spell),
      confirmSalvage: (item, command) => this.#panels.confirmSalvage(item, command),
      openClasses: () => this.#panels.classes.open(),
      openTrade: () => this.#panels.trade.open(),
      questions: (state, tile) => this.#panels.speech.offers(state, tile),
      seen: (tile) => play.world.seen(tile),
      goals: () => play.world.goals,
      narrow: () => play.canvas.clientWidth < NARROW,
    };
  }

  /**
   * @param {Frame} error
   * @param {Frame} command
   */
  refusal(error, command) {
    return words.refusal(error, command, this.#play.state);
  }

  /** @param {string} key */
  intercept(key) {
    this.#play.updatePanels();
    const action = this.#panels.speech.actionFor(key);
    action?.();
    return Boolean(action);
  }

  /** @param {KeyboardEvent} event */
  urgentKey({ code, repeat, target }) {
    const spell = this.#play.state?.you?.spells[SPELL_KEYS.indexOf(code.replace("Key", ""))];
    const onControl = target instanceof Element && target.closest("button, a");
    /** @type {Record<string, () => void>} */
    const actions = {
      KeyF: () => this.combat.attack(true),
      KeyQ: () => this.power(0),
      KeyR: () => this.power(1),
      ...(!onControl && { Space: () => this.intercept("Space") || this.combat.attack() }),
      ...(spell && { [code]: () => this.combat.cast(spell) }),
    };
    const action = actions[code];
    return action && (() => repeat || action());
  }

  /** @param {number} index */
  power(index) {
    if (this.#play.state && ownHero(this.#play.state)?.fighting) this.hints.learn("power");
    this.combat.power(index);
  }

  /** @param {string} letter or "Delete" */
  onLetter(letter) {
    const play = this.#play;
    const { state, tile } = play;
    if (!state?.you || !tile || (letter === "E" && this.intercept(letter))) return;
    const offers = [...play.offers, ...play.backpack.offers, ...claimOffers(state.you)];
    const offer = offers.find(({ key }) => key === letter);
    if (offer) play.take(offer);
    else if (letter === "E" && !state.you.health) this.#panels.down.goBack();
    else if (letter === "J" && opensJournal(state)) this.#panels.guide.openJournal();
    else if (letter === "H" || letter === "J") this.combat.drink(letter);
    else if (letter === "G") this.#mark(this.#pointed()?.tile ?? this.#targetTile(state) ?? tile);
    else if (letter === "L")
      this.#fightLog.write(words.surroundings(state, tile, this.#page.seen, play.world.goals));
    else if (state.you.health) play.notices.announce(idleKey(letter));
  }

  /** @param {MouseEvent} event */
  onPointer(event) {
    const { type, offsetX: x, offsetY: y, button } = event;
    const { state, world } = this.#play;
    const byMouse = event instanceof PointerEvent && event.pointerType === "mouse";
    if (type === "contextmenu") event.preventDefault();
    if (type === "pointermove" || type === "pointerleave")
      this.#mouse = type === "pointermove" && byMouse ? { x, y } : null;
    // Not at the click, which comes late, and never while another finger is on the pad.
    if (type !== "pointerdown" || !state?.you) return;
    openTab("");
    const { tile, minion, hero, thing, treasure } = world.pick(state, x, y);
    const foe = foesOf(state).find((it) => it === minion || it === hero);
    if (button === 2 || this.marking) return this.#mark(minion ?? tile);
    if (button || !this.#play.steerable) return;
    if (foe) this.combat.pursue(foe);
    else if (thing && !thing.open && thingOffer(state, thing, this.#page)) this.#approach(thing);
    else if (!this.walker.walkTo(treasure ?? tile, () => treasure && this.#pickUp(treasure)))
      this.#play.refuse(gettext("There is no way there."));
  }

  /**
   * @param {State} state
   * @param {Tile} tile
   */
  offersAt(state, tile) {
    return offersAt(state, tile, this.#page);
  }

  /**
   * @param {State} state
   * @param {Tile} tile
   * @param {Item} item
   */
  offersFor(state, tile, item) {
    return offersFor(state, tile, item, this.#page);
  }

  /**
   * @param {State} state
   * @param {Tile | null} tile
   */
  caption(state, tile) {
    const now = performance.now();
    const passed = Math.min(1, (now - this.#hintedAt) / 1000);
    this.#hintedAt = now;
    if (this.marking) return gettext("Choose the tile to mark for your party.");
    if (this.#play.wager.open || ownHero(state)?.duel) return "";
    const hint = tile ? currentHint(this.hints, state, tile, this.#page.seen, passed) : "";
    const { minion, hero, thing, treasure } = this.#pointed() ?? {};
    if (hint && ownHero(state)?.fighting) return hint;
    if (minion) return words.describeMonster(state, minion);
    if (hero && hero !== ownHero(state)) return title(hero);
    if (treasure?.item) return itemName(treasure.item);
    return (thing && words.thingName(thing)) || hint;
  }

  /** @param {State} state */
  showPanels(state) {
    this.#panels.show(state);
  }

  /**
   * @param {State} state
   * @param {number} now
   */
  frame(state, now) {
    this.walker.update();
    this.combat.update();
    this.#narrator.update(state, now);
    this.#panels.frame(state, now);
    // Hints and countdowns change with no event.
    if (now > this.#hintedAt + 500) this.#play.refresh();
  }

  /**
   * @param {State} state
   * @param {GameEvent} event
   */
  narrate(state, event) {
    const { tile, clock, connection } = this.#play;
    if (event.kind === "warned") clock.correct(event.ends_at - event.seconds);
    if (event.kind === "warned" && event.intent === "still" && tile && covers(event, tile))
      this.walker.halt();
    if (event.kind === "warning_ended" && event.landed && tile && state.you?.health) {
      const warning = state.adventure?.warnings.find(({ id }) => id === event.id);
      // No dodge is on its way, so the blow need not wait for one.
      const caught = warning?.intent === "danger" && covers(warning, tile) && !this.walker.owesAStep;
      // Unless it is settled now, the next step would count as walking when it landed.
      const still = warning?.intent === "still" && covers(warning, tile);
      if (caught || still) void connection.send({ type: "brace", warning: event.id });
      if (still && !this.walker.steered) this.hints.learn("stood_still");
    }
    this.#panels.hear(state, event);
    return this.#narrator.tell(state, event, tile);
  }

  /**
   * @param {State} state
   * @param {GameEvent} event
   */
  heard(state, event) {
    const { tile, backpack } = this.#play;
    const slot = state.you?.slot;
    if (!slot || !tile) return;
    if (event.kind === "fight_ended" && event.slots.includes(slot)) this.hints.learn(event.kind);
    if (event.kind === "you_changed" && event.changes.quests?.length) this.hints.learn("talked");
    if (event.kind === "treasure_appeared" || (event.kind === "you_changed" && event.changes.backpack))
      this.#gather(tile);
    if (event.kind === "received" && !event.waiting) backpack.choose(event.item);
    if (event.slot !== slot) return;
    if (event.kind === "moved" && !event.how) this.walker.confirm();
    else if (event.kind === "moved") this.#gather(tile);
    else if (event.kind === "picked_up") backpack.choose(event.item);
    else if (event.kind === "hero_died" || event.kind === "returned") this.walker.reset();
    else if (event.kind === "hero_changed" && event.changes.fighting === false) this.combat.standDown();
  }

  /** @param {State} state */
  enter(state) {
    this.#panels.enter(state);
  }

  leave() {
    this.marking = false;
    this.combat.standDown();
    this.#panels.clear();
  }

  /** What is under the mouse now. The map scrolls under a mouse that lies still. */
  #pointed() {
    const { state, world } = this.#play;
    return state && this.#mouse ? world.pick(state, this.#mouse.x, this.#mouse.y) : undefined;
  }

  /** @param {State} state */
  #targetTile(state) {
    const target = ownHero(state)?.target;
    return target && fighter(state, target);
  }

  /** @param {Tile} tile */
  #mark({ x, y }) {
    this.marking = false;
    this.#play.take({ command: { type: "mark", x, y } });
  }

  /**
   * @param {Direction} direction
   * @param {Tile} tile
   * @param {boolean} pressed
   */
  #bump(direction, tile, pressed) {
    const { state, scene, synth } = this.#play;
    const hero = state && ownHero(state);
    if (!state || !hero) return;
    const [monster, thing] = [monsterAt(state, tile), thingAt(state, tile)];
    // Running into a shop in the middle of a fight must not open it.
    const usable = thing && (thing.type === "door" || !hero.fighting) && thingOffer(state, thing, this.#page);
    if (monster && monster.role !== "pursuer") return this.combat.pursue(monster);
    if (usable) this.#play.take(usable);
    if (!usable && !pressed) return;
    scene.bump(hero, direction);
    synth.play(SOUNDS.bump);
  }

  /**
   * Walk up to a thing, and use it.
   * @param {Thing} thing
   */
  #approach(thing) {
    const play = this.#play;
    const onArrival = () => {
      const now = play.state && thingsThere(play.state).find(({ id }) => id === thing.id);
      const offer = play.state && now && thingOffer(play.state, now, this.#page);
      if (offer) play.take(offer);
    };
    if (!this.walker.run({ isGoal: (state, tile) => touches(state, tile, thing), onArrival }))
      play.refuse(gettext("There is no way there."));
  }

  /** @param {Treasure} treasure */
  #pickUp(treasure) {
    if (treasure.yours) this.#gather(treasure);
    else this.#play.take({ command: { type: "pick_up", item: treasure.id } });
  }

  /**
   * Pick up the player's own loot on a tile, while there is room.
   * @param {Tile} tile
   */
  #gather(tile) {
    const { steerable: state, connection } = this.#play;
    if (!state?.you) return;
    const loot = thingsAt(state, tile).treasures.filter(({ yours }) => yours);
    // A refusal is not shown: the player did not ask, and the button says why.
    for (const { id } of loot.slice(0, BACKPACK_SIZE - state.you.backpack.length))
      void connection.send({ type: "pick_up", item: id });
  }
}

/** Why a key does nothing here and now. @param {string} letter */
function idleKey(letter) {
  /** @type {Record<string, string>} */
  const sentences = {
    E: gettext("There is nothing beside you to use."),
    I: gettext("Choose an item in your backpack first."),
    Delete: gettext("Choose an item in your backpack first."),
    P: gettext("You can change class out of a fight, on a map with no monsters."),
    T: gettext("Stand near another hero, out of a fight, to trade."),
  };
  return sentences[letter] ?? "";
}
