// Joins the connection, the state, the world and the panels.
import { Chat } from "../shared/chat.js";
import { byId, setText } from "../shared/dom.js";
import { Hints } from "../shared/hints.js";
import { gettext, phrase, phrased } from "../shared/i18n.js";
import { showInvitation } from "../shared/invitation.js";
import { connect } from "../shared/page.js";
import { Synth } from "../shared/synth.js";
import { ServerClock } from "./adventure/clock.js";
import { Feedback } from "./feedback.js";
import { currentHint } from "./hints.js";
import { offersAt } from "./offers.js";
import { ActionBar } from "./panels/actions.js";
import { Backpack } from "./panels/backpack.js";
import { showCrowd } from "./panels/crowd.js";
import { farewells, leavePlaytest } from "./panels/farewell.js";
import { Notices } from "./panels/notices.js";
import { showRoster } from "./panels/roster.js";
import { countUnread } from "./panels/tabs.js";
import { showVitals } from "./panels/vitals.js";
import { WagerSheet, showTables } from "./panels/wager.js";
import { showWaiting } from "./panels/waiting.js";
import { SOUNDS } from "./sounds.js";
import { fighter, heroIn, ownHero, sameTile, thingsAt } from "./state.js";
import { wagerRefusal, withChallenges } from "./wagers.js";
import { Walker } from "./walker.js";
import * as words from "./words.js";
import { World } from "./world/world.js";

/** @import { Connection, Frame } from "../shared/connection.js" */
/** @import { Offer } from "./offers.js" */
/** @import { State, Tile } from "./state.js" */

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
  #followed = 0;
  #panelsStale = false;
  /** Commands on their way, so that a key held or hammered sends each once. @type {Set<string>} */
  #sent = new Set();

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
  hints = new Hints(`dungeon.${this.#page.dataset.player}`);
  backpack = new Backpack(
    (offer) => this.take(offer),
    () => this.refresh(),
  );
  wager = new WagerSheet(
    (command) => this.take({ command }),
    () => this.refresh(),
  );
  #actions = new ActionBar((offer) => this.take(offer));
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
    state: (frame) => this.#adopt(frame),
    events: (events) => events.forEach((event) => this.state && this.#feedback.showEvent(this.state, event)),
    chat: (message) => this.#hear(message),
    farewells: (error) => {
      if (error.code !== "left") return farewells(error, this.#game === "playtest");
      this.leavePage();
      return null;
    },
  });

  walker = new Walker({
    state: () =>
      this.connection.live && this.state?.you?.health && !ownHero(this.state)?.duel ? this.state : null,
    send: (command) => this.connection.send(command).finally(() => this.refresh()),
    tried: (direction, taken) => {
      const hero = this.state && ownHero(this.state);
      if (hero && !taken) this.scene.bump(hero, direction);
      this.synth.play(taken ? SOUNDS.step : SOUNDS.bump);
      this.refresh();
    },
  });

  get scene() {
    return this.world.scene;
  }

  /** Where the player's hero stands, steps on their way included. */
  get tile() {
    return this.state && this.walker.tile(this.state);
  }

  leavePage() {
    if (this.#game === "playtest") leavePlaytest();
    else location.assign("/");
  }

  refresh() {
    this.#panelsStale = true;
  }

  /** @param {Pick<Offer, "command" | "hindrance">} offer */
  take({ command, hindrance }) {
    // A challenge goes out only once the player has had the chance to name a stake.
    if (command.type === "offer_duel" && !("stake" in command)) return this.wager.draft(command.to);
    const key = JSON.stringify(command);
    if (hindrance) this.refuse(hindrance);
    if (hindrance || this.#sent.has(key)) return;
    this.#sent.add(key);
    this.refresh();
    void this.connection.send(command).then((reply) => {
      this.#sent.delete(key);
      this.refresh();
      if (reply.type === "error") this.refuse(wagerRefusal(reply) ?? words.refusal(reply));
    });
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
    this.walker.update(now);
    const [{ tile }, { path }, clock] = [this, this.walker, this.clock.read(now)];
    this.world.frame(state, { tile, path, followed: this.#followed, clock }, now);
    this.updatePanels();
    this.notices.update(now, state.you?.health === 0);
  }

  /** Bring the panels, and with them the offers, up to date. */
  updatePanels() {
    const [state, tile] = [this.state, this.tile];
    if (!state || !this.#panelsStale) return;
    this.#panelsStale = false;
    showVitals(state);
    showRoster(state, (slot) => this.#seek(slot), this.chat.complaints);
    this.offers = tile ? withChallenges(offersAt(state, tile), state, tile) : [];
    this.#actions.show(
      this.offers,
      this.#sent,
      state.you?.health ? gettext("Nothing to do on this tile.") : "",
    );
    if (state.you && tile) this.backpack.show(state, state.you, tile);
    if (state.you) showWaiting(state.you, (offer) => this.take(offer));
    this.wager.show(state, tile);
    showTables(state);
    const { hover } = this.scene;
    const pointed = state.heroes.some((hero) => hover && sameTile(hero, hover));
    showCrowd(state, pointed ? hover : (tile ?? heroIn(state, this.#followed) ?? state.heroes[0]));
    this.notices.hint = this.#caption(state, tile);
  }

  /**
   * @param {State} state
   * @param {Tile | null} tile
   */
  #caption(state, tile) {
    const target = ownHero(state)?.target;
    const foe = target && fighter(state, target);
    if (foe) return gettext("Fighting %(name)s. Walk away to flee.", { name: words.nameOf(foe) });
    if (this.wager.open || ownHero(state)?.duel) return "";
    const pointed = this.scene.hover && thingsAt(state, this.scene.hover);
    const it = pointed?.minions[0] ?? pointed?.heroes[0];
    if (it) return state.you?.health ? `${words.title(it)}. ${words.forecast(state, it)}.` : words.title(it);
    const way = pointed?.stairs?.to;
    if (way) return gettext("Stairs to %(name)s.", phrased(way));
    return tile ? currentHint(this.hints, state, tile, this.offers) : "";
  }

  /** @param {number} slot */
  #seek(slot) {
    this.#followed = slot;
    const hero = this.state && heroIn(this.state, slot);
    if (hero) this.walker.walkTo(hero);
  }

  /** @param {Frame} frame */
  #adopt({ state, chat }) {
    this.chat.showHistory(chat);
    if (this.state && state.realm === this.state.realm) this.#feedback.compare(this.state, state);
    else this.#feedback.enter(state, Boolean(this.state));
    this.state = state;
    this.clock.set(state.adventure?.now ?? 0);
    this.walker.reset();
    this.world.adopt(state);
    this.#page.classList.toggle("watching", !state.you);
    setText(byId("map-name", HTMLElement), phrase(state.map.name));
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
