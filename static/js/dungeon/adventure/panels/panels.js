// The panels that only Adventure has, and what they hear of events.
import { img } from "../../../shared/art.js";
import { byId, el, show } from "../../../shared/dom.js";
import { gettext, listed, phrase } from "../../../shared/i18n.js";
import { Guide } from "../../campaign/guide.js";
import { showVitals } from "../../panels/vitals.js";
import { CHASE_SOUND } from "../../sounds-adventure.js";
import { ownHero } from "../../state.js";
import { nameOf } from "../../words.js";
import { fallenFollower, pursuerOf, touches } from "../ground.js";
import { roundResult, who } from "../narrator.js";
import { followerGone } from "../words.js";
import { showArena } from "./arena.js";
import { BossBar } from "./boss.js";
import { ClassPicker } from "./classes.js";
import { Counter } from "./counter.js";
import { DownPanel } from "./down.js";
import { showFrames } from "./frames.js";
import { Hotbar } from "./hotbar.js";
import { wirePad } from "./pad.js";
import { Prizes } from "./prizes.js";
import { SalvageSheet } from "./salvage.js";
import { Speech } from "./speech.js";
import { Spoils } from "./spoils.js";
import { TradeSheet } from "./trade.js";

/** @import { Frame } from "../../../shared/connection.js" */
/** @import { Item, Thing } from "protocol/dungeon" */
/** @import { Play } from "../../play.js" */
/** @import { GameEvent, State } from "../../state.js" */
/** @import { AdventureControls } from "../controls.js" */

/** In CSS pixels: the hint and the buttons above the hotbar. They come and go, and the camera must not. */
const OFFERS_HEIGHT = 70;
const TRACKER_HEIGHT = 56;

export class Panels {
  #boss = new BossBar();
  #spoils = new Spoils();
  #prizes = new Prizes();
  #chased = false;
  /** Whose shop, stash or classes open once the talk is over. @type {Thing | undefined} */
  #keeper;
  #play;
  #hotbar;
  #counter;
  #salvage;

  /**
   * @param {Play} play
   * @param {AdventureControls} controls
   * @param {string} player
   */
  constructor(play, controls, player) {
    this.#play = play;
    this.speech = new Speech(play);
    this.guide = new Guide(play, player, this.speech, this.#spoils);
    this.#hotbar = new Hotbar(play, controls);
    this.down = new DownPanel(play);
    this.classes = new ClassPicker(play);
    this.trade = new TradeSheet(play);
    this.#counter = new Counter(play, () => this.classes.open());
    this.#salvage = new SalvageSheet(play);
    wirePad(controls.walker);
    const covered = new ResizeObserver(() => this.#measure());
    for (const id of ["contest", "hotbar", "map"]) covered.observe(byId(id, HTMLElement));
  }

  /** @param {State} state the first of a realm */
  enter(state) {
    this.speech.enter(state);
    this.#measure();
  }

  /** Tell the camera how much of the map is covered. */
  #measure() {
    const { canvas, state, world } = this.#play;
    const [top, bottom] = ["contest", "hotbar"].map((id) => byId(id, HTMLElement).offsetHeight);
    // On a phone that lies on its side, the controls are beside the hero.
    const foot = Math.min(bottom + OFFERS_HEIGHT, canvas.clientHeight * 0.3);
    world.insets = { top: Math.max(top, state?.campaign ? TRACKER_HEIGHT : 0), bottom: foot };
    byId("game", HTMLElement).style.setProperty("--contest", `${top}px`);
  }

  get #sheets() {
    return [this.classes, this.trade, this.#counter, this.#salvage, ...this.guide.sheets];
  }

  /** @param {State} state */
  show(state) {
    const { actions, offers, sent, tile } = this.#play;
    showAdventurer(state);
    actions.show(offers, sent, "");
    showFrames(state);
    showArena(state, this.#play);
    this.#hotbar.show(state);
    this.#boss.show(state, (it) => this.#play.world.seen(it), tile);
    this.speech.show(state);
    this.guide.show(state);
    this.#spoils.show(this.speech.talking);
    if (!ownHero(state)?.fighting && !this.speech.talking) this.#prizes.show(this.#play.notices);
    this.#showChase(state);
    this.down.show(state);
    for (const sheet of [this.classes, this.trade, this.#counter, this.#salvage]) sheet.show(state);
    this.#serveAfterTalk(state);
  }

  /** @param {State} state */
  #showChase(state) {
    const [{ notices, synth }, pursuer] = [this.#play, pursuerOf(state)];
    if (pursuer && !this.#chased) {
      notices.fanfare(gettext("Run!"), nameOf(pursuer));
      synth.play(CHASE_SOUND);
    } else if (!pursuer && this.#chased && state.you?.health) notices.announce(gettext("You have got away."));
    this.#chased = Boolean(pursuer);
  }

  /**
   * What moves with the clock.
   * @param {State} state
   * @param {number} now
   */
  frame(state, now) {
    const clock = this.#play.clock.read(now);
    this.#hotbar.sweep(state, clock);
    this.#boss.fill(clock);
  }

  /**
   * Call before the event is applied.
   * @param {State} state
   * @param {GameEvent} event
   */
  hear(state, event) {
    const { notices } = this.#play;
    const slot = state.you?.slot;
    const own = slot !== undefined && event.slot === slot;
    if (!this.#counter.isOpen) this.#spoils.hear(event, slot);
    this.guide.hear(state, event);
    this.#prizes.hear(event);
    const fallen = fallenFollower(state, event);
    if (fallen) {
      notices.fanfare(gettext("%(name)s has fallen", { name: nameOf(fallen) }));
      notices.announce(followerGone(fallen), true);
    } else if (event.kind === "phase_began") this.#boss.hear(event);
    else if (event.kind === "shop_opened") {
      this.#counter.stock(event);
      // After a question, the wares come with the last answer.
      if (!this.#counter.isOpen)
        this.#keeper = state.things.find(({ id, scripted }) => id === event.thing && scripted);
    } else if (event.kind === "hero_died" && own) this.down.fell(who(state, event.by));
    else if (event.kind === "round_ended") notices.fanfare(roundResult(state, event));
    else if (event.kind === "said") this.speech.hear(state, event);
    else if (event.kind === "fight_ended" && event.boss && (!slot || event.slots.includes(slot))) {
      if (event.dismissed) return;
      if (!event.won) return notices.announce(gettext("The monsters go home and heal."), true);
      notices.fanfare(gettext("Victory!"), phrase(event.boss));
      this.#spoils.linger();
    } else if (event.kind === "hero_changed" && own && event.changes.fighting) {
      // A dialog would keep the player from fighting back.
      for (const sheet of this.#sheets) sheet.close();
    } else this.trade.hear(state, event);
  }

  /** @param {Thing} person */
  meet(person) {
    const { state } = this.#play;
    if (!state || !person.offers?.length) return;
    if (person.scripted) this.#keeper = person;
    else this.#serve(person, this.speech.takeGreeting(state));
  }

  /** @param {State} state */
  #serveAfterTalk(state) {
    const [keeper, { tile }] = [this.#keeper, this.#play];
    if (!keeper) return;
    const calledAway = this.guide.hasFinale || ownHero(state)?.fighting;
    if (calledAway || !tile || !touches(state, tile, keeper)) this.#keeper = undefined;
    else if (this.speech.silent && !state.you?.question) {
      this.#keeper = undefined;
      this.#serve(keeper, "");
    }
  }

  /**
   * @param {Thing} person
   * @param {string} greeting
   */
  #serve(person, greeting) {
    if (person.offers?.some((it) => it !== "classes")) this.#counter.visit(person, greeting);
    else this.classes.open(greeting);
  }

  /**
   * @param {Item} item
   * @param {Frame} command
   */
  confirmSalvage(item, command) {
    this.#salvage.ask(item, command);
  }

  clear() {
    for (const sheet of this.#sheets) sheet.close();
    this.#keeper = undefined;
    this.#play.world.showReach(null);
  }
}

/** @param {State} state */
function showAdventurer(state) {
  const [{ you, adventure }, hero] = [state, ownHero(state)];
  const scaled = hero && hero.plays_at !== hero.level;
  showVitals(state, {
    look: hero?.class,
    numbers: el("span", { id: "gold" }, img("icons/gold", gettext("Gold")), String(you?.gold)),
    note:
      scaled && el("p", { class: "aside scaled" }, gettext("Scaled to level %(plays_at)s on this map", hero)),
  });
  // Keys of other maps have no name here, and open nothing.
  const keys = (you?.keys ?? []).flatMap((slug) =>
    adventure?.keys[slug] ? phrase(adventure.keys[slug]) : [],
  );
  show(byId("keys", HTMLElement), ...(keys.length ? [img("icons/key", gettext("Keys")), listed(keys)] : []));
}
