// Joins the connection, the hall, the table and the panels.
import { Chat, clearUnread } from "../shared/chat.js";
import { byId, setText } from "../shared/dom.js";
import { Hints } from "../shared/hints.js";
import { gettext } from "../shared/i18n.js";
import { showInvitation } from "../shared/invitation.js";
import { connect } from "../shared/page.js";
import { Synth } from "../shared/synth.js";
import { showTournamentNews } from "../tournament/news.js";
import { BattleLog } from "./battle-log.js";
import { currentHint } from "./hints.js";
import { Moves } from "./moves.js";
import { Clock } from "./panels/clock.js";
import { showControls } from "./panels/controls.js";
import { countUnread, setDrawer } from "./panels/drawer.js";
import { farewells } from "./panels/farewell.js";
import { Hall } from "./panels/hall.js";
import { closeLeaving, showWaitingChallenge } from "./panels/leaving.js";
import { Opening } from "./panels/opening.js";
import { showResult } from "./panels/result.js";
import { showStakes } from "./panels/stakes.js";
import { Pointer } from "./pointer.js";
import { nextStep, situation } from "./prompts.js";
import { SOUNDS } from "./sounds.js";
import { Inspector } from "./table/inspector.js";
import { speak, versus } from "./table/scenes.js";
import { drawTable } from "./table/table.js";
import { Animator } from "./animator.js";
import { refusal } from "./words.js";

/** @import { Connection, Frame } from "../shared/connection.js" */
/** @import { State } from "./state.js" */

const NOTICE_MS = 3500;

export class Play {
  /** The newest from the server, of the hall or of a match. @type {any} */
  state = null;
  #page = byId("game", HTMLElement);
  #watching = "watching" in this.#page.dataset;
  /** The match that is on the table, or that the address names. */
  #match = String(this.#page.dataset.match);
  #notice = { text: "", refusal: false, timer: 0 };

  synth = new Synth();
  hints = new Hints(`duel.${this.#page.dataset.player}`);
  log = new BattleLog(byId("log", HTMLElement));
  /** @type {Chat} */
  chat = new Chat(byId("said", HTMLElement), this.synth, {
    send: (command) => this.connection.send(command),
    refused: (error) => this.chat.log.write(refusal(error), "bad"),
    heard: countUnread,
  });
  animator = new Animator(this.log, this.synth, () => this.redraw());
  moves = new Moves(this);
  inspector = new Inspector(
    () => this.animator.shown,
    () => Boolean(this.moves.choice),
    (card) => {
      this.hints.learn("inspect");
      if (card.effects?.length) this.hints.learn("effects");
    },
  );
  #pointer = new Pointer(this);
  #hall = new Hall((command) => this.connection.send(command));
  #opening = new Opening(
    (command) => this.ask(command),
    () => this.synth.play(SOUNDS.tick),
  );
  #clock = new Clock((seconds, first) => {
    if (first) this.announce(gettext("Only %(seconds)s s left of your turn!", { seconds }), true);
    if (first || seconds <= 5) this.synth.play(SOUNDS.tick);
  });

  /** @type {Connection} */
  connection = connect(this.chat, {
    path: () => (this.#watching ? `/ws/duel/${this.#match}/` : `/ws/duel/${this.#match && "?rejoin=1"}`),
    state: (frame, interrupted) => this.#adopt(frame, interrupted),
    events: (events) => {
      this.moves.forget();
      this.animator.perform(events);
    },
    chat: (message) => this.#hear(message),
    stale: () => {
      this.moves.cancel();
      this.#hall.interrupt();
    },
    farewells: (error) => {
      this.#clock.set(null);
      // The room of a finished match closes, and its result is still all that a spectator needs.
      const over = this.#watching && this.state?.result && ["left", "no_such_match"].includes(error.code);
      return over ? null : farewells(this.state?.result || this.#watching ? this.#match : "");
    },
  });

  redraw() {
    const state = this.animator.shown;
    const { choice, means, sending } = this.moves;
    this.inspector.redraw();
    if (!state) return;
    drawTable(state, choice);
    showControls(state);
    showStakes(state, () => this.redraw());
    showResult(
      state,
      this.#hall.unanswered,
      (command) => void this.#playOn(command),
      () => this.redraw(),
    );
    showTournamentNews(byId("tournament-news", HTMLElement), state);
    this.#pointer.redraw();
    this.#page.classList.toggle("sending", sending);
    const ticker = byId("ticker", HTMLElement);
    const prompt = choice
      ? nextStep(state, choice, means)
      : currentHint(this.hints, state) || situation(state);
    ticker.classList.toggle("refusal", Boolean(this.#notice.text) && this.#notice.refusal);
    this.#opening.tell(this.#notice.text);
    setText(ticker, this.#notice.text || prompt);
  }

  /** @param {Frame} command */
  async ask(command) {
    const reply = await this.connection.send(command);
    if (reply.type === "error") this.refuse(refusal(reply));
  }

  /** @param {Frame} command one of the result's ways on */
  async #playOn(command) {
    const refused = await this.#hall.request(command);
    if (refused) this.refuse(refused);
  }

  /** @param {string} text */
  announce(text, refusal = false) {
    this.clearNotice();
    this.#notice = { text, refusal, timer: text ? setTimeout(() => this.announce(""), NOTICE_MS) : 0 };
    this.redraw();
  }

  /** @param {string} text */
  refuse(text) {
    this.announce(text, true);
    this.synth.play(SOUNDS.refused);
  }

  /** Drop the last notice, since the player has gone on. */
  clearNotice() {
    clearTimeout(this.#notice.timer);
    this.#notice.text = "";
  }

  /**
   * @param {Frame} frame
   * @param {boolean} interrupted
   */
  #adopt({ state, chat }, interrupted) {
    const before = this.state;
    this.state = state;
    this.#page.hidden = !state.match;
    this.#clock.set(state.match ? state : null);
    this.#opening.set(state);
    if (state.result || state.match !== before?.match) closeLeaving();
    if (!state.match) this.#enterHall(before, interrupted);
    else if (state.match !== before?.match) this.#enterMatch(state, chat, !before);
    else if (!interrupted) this.animator.adopt(state);
    else {
      this.animator.skip();
      this.#showChat(chat);
      this.log.catchUp(this.animator.complete ? before : null, state);
      this.log.write(gettext("You are connected again."));
      this.animator.cut(state);
    }
    this.moves.resume();
  }

  /**
   * @param {State | null} before
   * @param {boolean} interrupted
   */
  #enterHall(before, interrupted) {
    // The seat was freed while we were away, so only the replay has the result.
    const left = before?.result && (!interrupted || this.state.queued);
    if (before?.match && !left) return location.assign(`/duel/${before.match}/replay/#end`);
    this.#match = "";
    this.animator.cut(null);
    this.#hall.show(this.state);
  }

  /**
   * @param {State} state
   * @param {Frame[]} chat
   * @param {boolean} first whether the page has just been opened
   */
  #enterMatch(state, chat, first) {
    this.#match = state.match;
    this.#hall.hide();
    this.moves.forget();
    this.clearNotice();
    setDrawer(false);
    clearUnread();
    this.#showChat(chat);
    this.log.catchUp(null, state);
    const opponent = state.you === null ? null : state.players[1 - state.you];
    Object.assign(byId("complain", HTMLElement), {
      hidden: !opponent || Boolean(opponent.computer),
      onclick: () => opponent && this.chat.complain(opponent.name),
    });
    const path = `/duel/${state.match}/`;
    showInvitation(byId("link", HTMLInputElement), path);
    const challenge = this.#watching ? "" : this.#hall.unanswered;
    history.replaceState(null, "", challenge ? `${path}?challenge=${challenge}` : path);
    if (challenge && first && !state.result) showWaitingChallenge(state);
    this.animator.cut(state);
    if (state.turn > 1 || state.result) return;
    versus(state);
    this.synth.play(SOUNDS.matched);
  }

  /** @param {Frame[]} chat */
  #showChat(chat) {
    this.chat.log.clear();
    if (this.#watching) this.chat.log.write(gettext("You are watching. The players do not hear you."));
    this.chat.showHistory(chat);
  }

  /** @param {Frame} message */
  #hear(message) {
    this.chat.hear(message);
    const speaker = !message.watcher && this.animator.shown?.players.find((it) => it.name === message.from);
    if (speaker) speak(speaker.id, message.text);
  }
}
