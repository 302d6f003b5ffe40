// The panels that only Adventure has, and what they hear of events.
import { img } from "../../../shared/art.js";
import { byId, el, show } from "../../../shared/dom.js";
import { gettext, listed, phrase } from "../../../shared/i18n.js";
import { showVitals } from "../../panels/vitals.js";
import { ownHero } from "../../state.js";
import { roundResult, who } from "../narrator.js";
import { showArena } from "./arena.js";
import { BossBar } from "./boss.js";
import { ClassPicker } from "./classes.js";
import { Counter } from "./counter.js";
import { DownPanel } from "./down.js";
import { showFrames } from "./frames.js";
import { Hotbar } from "./hotbar.js";
import { wirePad } from "./pad.js";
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

export class Panels {
  #boss = new BossBar();
  #speech = new Speech();
  #spoils = new Spoils();
  #play;
  #hotbar;
  #counter;
  #salvage;

  /**
   * @param {Play} play
   * @param {AdventureControls} controls
   */
  constructor(play, controls) {
    this.#play = play;
    this.#hotbar = new Hotbar(play, controls);
    this.down = new DownPanel(play);
    this.classes = new ClassPicker(play);
    this.trade = new TradeSheet(play);
    this.#counter = new Counter(play, () => this.classes.open());
    this.#salvage = new SalvageSheet(play);
    wirePad(controls.walker);
    const [top, bottom] = [byId("contest", HTMLElement), byId("hotbar", HTMLElement)];
    const covered = new ResizeObserver(() => {
      // On a phone that lies on its side, the controls are beside the hero.
      const foot = Math.min(bottom.offsetHeight + OFFERS_HEIGHT, play.canvas.clientHeight * 0.3);
      play.world.insets = { top: top.offsetHeight, bottom: foot };
      byId("game", HTMLElement).style.setProperty("--contest", `${top.offsetHeight}px`);
    });
    for (const box of [top, bottom, play.canvas]) covered.observe(box);
  }

  get #sheets() {
    return [this.classes, this.trade, this.#counter, this.#salvage];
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
    this.#speech.show(tile);
    this.#spoils.show();
    this.down.show(state);
    for (const sheet of this.#sheets) sheet.show(state);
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
    const { notices, log } = this.#play;
    const slot = state.you?.slot;
    const own = slot !== undefined && event.slot === slot;
    if (!this.#counter.isOpen) this.#spoils.hear(event, slot);
    if (event.kind === "phase_began") this.#boss.hear(event);
    else if (event.kind === "shop_opened") this.#counter.stock(event);
    else if (event.kind === "hero_died" && own) this.down.fell(who(state, event.by));
    else if (event.kind === "round_ended") notices.fanfare(roundResult(state, event));
    else if (event.kind === "said") {
      const thing = state.things.find(({ id }) => id === event.thing);
      if (thing) log.write(this.#speech.say(thing, phrase(event.text)));
    } else if (event.kind === "fight_ended" && event.boss && (!slot || event.slots.includes(slot))) {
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
    const greeting = this.#speech.of(person);
    if (person.offers?.some((it) => it !== "classes")) this.#counter.visit(person, greeting);
    else if (person.offers?.length) this.classes.open(greeting);
    if (person.offers?.length) this.#speech.clear();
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
    this.#speech.clear();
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
