// Joins the connection, the state, the world and the panels.
import { Chat } from "../shared/chat.js";
import { byId, setText } from "../shared/dom.js";
import { phrase } from "../shared/i18n.js";
import { showInvitation } from "../shared/invitation.js";
import { connect } from "../shared/page.js";
import { Synth } from "../shared/synth.js";
import { ServerClock } from "./adventure/clock.js";
import { AdventureControls } from "./adventure/controls.js";
import { CampaignPhrases } from "./campaign/phrases.js";
import { ClassicControls } from "./classic.js";
import { Feedback } from "./feedback.js";
import { ActionBar } from "./panels/actions.js";
import { Backpack } from "./panels/backpack.js";
import { showCrossing } from "./panels/crossing.js";
import { farewells, leavePlaytest } from "./panels/farewell.js";
import { Notices } from "./panels/notices.js";
import { showRoster } from "./panels/roster.js";
import { countUnread, openTab } from "./panels/tabs.js";
import { WagerSheet, showTables } from "./panels/wager.js";
import { showWaiting } from "./panels/waiting.js";
import { SOUNDS } from "./sounds.js";
import { heroIn, ownHero, samePlace } from "./state.js";
import { wagerRefusal } from "./wagers.js";
import * as words from "./words.js";
import { World } from "./world/world.js";

/** @import { Connection, Frame } from "../shared/connection.js" */
/** @import { Mode } from "./mode.js" */
/** @import { Offer } from "./offers.js" */
/** @import { State } from "./state.js" */

export class Play {
  /** @type {State | null} */
  state = null;
  /** @type {Offer[]} */
  offers = [];
  #page = byId("game", HTMLElement);
  /** "dungeon" or "playtest", as in the paths of its page and socket. */
  #game = String(this.#page.dataset.game);
  #watching = new URLSearchParams(location.search).get("watch") === "1";
  /** The slot that a watcher's camera follows. */
  followed = 0;
  #phrases = new CampaignPhrases();
  #panelsStale = false;
  #panelsAt = 0;
  /** Commands on their way, so that a key held or hammered sends each once. @type {Set<string>} */
  sent = new Set();

  canvas = byId("map", HTMLCanvasElement);
  synth = new Synth();
  clock = new ServerClock();
  world = new World(this.canvas, this.synth, (tile) => this.walker.walkTo(tile));
  camera = this.world.camera;
  notices = new Notices();
  /** @type {Chat} */
  chat = new Chat(byId("log", HTMLElement), this.synth, {
    send: (command) => this.connection.send(command),
    refused: (error) => {
      this.refuse(words.refusal(error));
      if (error.code === "muted") this.log.write(words.refusal(error), "bad");
    },
    heard: countUnread,
    complained: (sentence) => {
      this.notices.announce(sentence);
      this.refresh();
    },
  });
  log = this.chat.log;
  minimap = this.world.minimap;
  backpack = new Backpack(
    (offer) => this.take(offer),
    () => this.refresh(),
    (state, tile, item) => this.mode.offersFor(state, tile, item),
  );
  wager = new WagerSheet(
    (command) => this.take({ command }),
    () => this.refresh(),
  );
  actions = new ActionBar((offer) => this.take(offer));
  /** @type {Feedback} */
  #feedback = new Feedback(this, String(this.#page.dataset.player));

  /** @type {Connection} */
  connection = connect(this.chat, {
    path: () => {
      const realm = this.state?.realm ?? this.#page.dataset.realm;
      // The hero may have taken the stairs just as the connection broke.
      const query = this.#watching ? "?watch=1" : this.state ? "?rejoin=1" : "";
      return realm ? `/ws/${this.#game}/${realm}/${query}` : "/ws/dungeon/";
    },
    state: (frame) => this.#phrases.adopt(frame.state, () => this.#adopt(frame)),
    events: (events) =>
      this.#phrases.inTurn(() => {
        for (const event of events) if (this.state) this.#feedback.showEvent(this.state, event);
      }),
    chat: (message) => this.#hear(message),
    farewells: (error) => {
      const { state } = this;
      const where = state ? { map: state.map.slug, campaign: state.campaign?.slug } : this.#page.dataset;
      if (error.code !== "left") return farewells(error, this.#game === "playtest", where);
      this.leavePage();
      return null;
    },
  });

  /** @type {Mode} */
  #classic = new ClassicControls(this, String(this.#page.dataset.player));
  /** @type {Mode} */
  #adventure = new AdventureControls(this, String(this.#page.dataset.player));

  /** The controls for the map's rules. */
  get mode() {
    return this.state?.adventure ? this.#adventure : this.#classic;
  }

  get walker() {
    return this.mode.walker;
  }

  get hints() {
    return this.mode.hints;
  }

  /** The state, or null while the hero cannot be steered. */
  get steerable() {
    return this.connection.live && this.state?.you?.health && !ownHero(this.state)?.duel ? this.state : null;
  }

  get scene() {
    return this.world.scene;
  }

  /** Where the player's hero stands, steps on their way included. */
  get tile() {
    return this.state && this.walker.tile(this.state);
  }

  leavePage() {
    if (this.#game === "playtest") leavePlaytest(this.state?.campaign?.slug);
    else location.assign("/");
  }

  refresh() {
    this.#panelsStale = true;
  }

  /** @param {Pick<Offer, "command" | "hindrance" | "run" | "answered">} offer */
  take({ command, hindrance, run, answered }) {
    // A challenge goes out only once the player has had the chance to name a stake.
    if (command.type === "offer_duel" && !("stake" in command)) return this.wager.draft(command.to);
    const key = JSON.stringify(command);
    if (hindrance) this.refuse(hindrance);
    if (hindrance || this.sent.has(key)) return;
    if (run) return run();
    this.sent.add(key);
    this.refresh();
    void this.connection.send(command).then((reply) => {
      this.sent.delete(key);
      this.refresh();
      if (reply.type === "error") this.refuse(this.wordRefusal(reply, command));
      answered?.(reply);
    });
  }

  /**
   * @param {Frame} error
   * @param {Frame} command
   */
  wordRefusal(error, command) {
    return this.mode.refusal?.(error, command) ?? wagerRefusal(error) ?? words.refusal(error);
  }

  /** @param {string} text */
  refuse(text) {
    this.notices.announce(text, true);
    this.synth.play(SOUNDS.refused);
  }

  /** @param {number} now */
  frame(now) {
    const state = this.state;
    if (!state) return;
    this.mode.frame(state, now);
    const [{ tile }, { path }, clock] = [this, this.walker, this.clock.read(now)];
    this.world.frame(state, { tile, path, followed: this.followed, clock }, now);
    if (now >= this.#panelsAt + this.mode.panelsEveryMs) this.updatePanels();
    this.notices.update(now, !state.adventure && state.you?.health === 0);
  }

  /** Bring the panels, and with them the offers, up to date. */
  updatePanels() {
    const [state, tile] = [this.state, this.tile];
    if (!state || !this.#panelsStale) return;
    [this.#panelsStale, this.#panelsAt] = [false, performance.now()];
    showRoster(state, (slot) => this.#seek(slot), this.chat.complaints);
    this.offers = tile ? this.mode.offersAt(state, tile) : [];
    if (state.you && tile) this.backpack.show(state, state.you, tile);
    if (state.you) showWaiting(state.you, (offer) => this.take(offer));
    this.wager.show(state, tile);
    showTables(state);
    this.mode.showPanels(state, tile);
    this.notices.hint = this.mode.caption(state, tile);
  }

  /** @param {number} slot */
  #seek(slot) {
    this.followed = slot;
    const hero = this.state && heroIn(this.state, slot);
    if (hero) this.walker.walkTo(hero);
  }

  /** @param {Frame} frame */
  #adopt({ state, chat }) {
    this.chat.showHistory(chat);
    const [before, mode] = [this.state, this.mode];
    this.state = state;
    if (mode !== this.mode) {
      mode.walker.releaseAll();
      // On a phone, Adventure's panels cover the map.
      openTab(state.adventure ? "" : "backpack");
    }
    if (mode !== this.mode || !samePlace(before, state)) mode.leave?.();
    if (before && samePlace(before, state)) this.#feedback.compare(before, state);
    else this.#feedback.enter(state, Boolean(before));
    if (!samePlace(before, state)) this.mode.enter?.(state);
    this.clock.set(state.adventure?.now ?? 0);
    this.walker.reset();
    this.world.adopt(state);
    this.#page.classList.toggle("watching", !state.you);
    document.body.dataset.rules = state.map.rules;
    byId("party-link", HTMLElement).hidden = state.map.shared;
    byId("realm-link", HTMLElement).hidden = !state.map.shared;
    // In Adventure the map scrolls under the pointer, so two presses in one place are two orders.
    this.canvas.toggleAttribute("data-repeats", Boolean(state.adventure));
    showCrossing(this);
    setText(byId("map-name", HTMLElement), phrase(state.map.name, state.map.slug));
    const link = `/${this.#game}/${state.realm}/`;
    showInvitation(byId("link", HTMLInputElement), link);
    // So that a reload comes back to this realm.
    history.replaceState(null, "", state.you ? link : `${link}?watch=1`);
    this.refresh();
  }

  /** @param {Frame} message */
  #hear(message) {
    this.chat.hear(message);
    const speaker = !message.watcher && this.state?.heroes.find((hero) => hero.name === message.from);
    if (speaker) this.scene.say(speaker, message.text);
  }
}
