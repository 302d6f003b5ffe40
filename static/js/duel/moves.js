// Turns what the player picks into commands, once the table shows the server's newest state.
import { gettext } from "../shared/i18n.js";
import { Choice, PLACED } from "./choice.js";
import { hindrance } from "./prompts.js";
import { SOUNDS } from "./sounds.js";
import { heldOf, seats } from "./state.js";
import { refusal } from "./words.js";

/** @import { Frame } from "../shared/connection.js" */
/** @import { Play } from "./play.js" */
/** @import { Legal, Player } from "protocol/duel" */
/** @import { State } from "./state.js" */

export class Moves {
  /** @type {Choice | null} */
  choice = null;
  /** What the player last used. @type {"mouse" | "touch" | "keys"} */
  means = "mouse";
  /** Whether a move is on its way to the server. */
  sending = false;
  /** Input that came while the shown state lagged. @type {(() => void)[]} */
  #waiting = [];
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  /**
   * A piece was pressed.
   * @param {string} id
   */
  pick(id) {
    const { animator, inspector } = this.#play;
    if (!animator.shown) return;
    if (!animator.shown.legal) {
      this.#explain(animator.shown, id);
      return;
    }
    this.#whenCurrent((state) => {
      const choice = this.choice;
      const own = heldOf(state, id) || seats(state).near.board.some((it) => it.id === id);
      if (id === choice?.card.id || id === PLACED) this.cancel();
      else if (choice?.targets.has(id)) {
        if (choice.aim !== id && choice.spills(id)) this.aim(id);
        else this.#confirm(choice, id);
      } else if (own) this.#choose(state, id);
      else if (!choice) inspector.open(id);
      else if (!choice.pointed) this.cancel();
      else this.#send(choice.command(id));
    });
  }

  /**
   * Take up a card or a creature, whatever was chosen before.
   * @param {(own: Player) => string | undefined} find its id, once the shown state is the newest
   * @param {() => void} [then]
   */
  take(find, then) {
    this.#whenCurrent((state) => {
      const id = find(seats(state).near);
      if (!id) return;
      this.#choose(state, id);
      then?.();
    });
  }

  /**
   * A drag has ended over a piece, or over nothing.
   * @param {string} id
   */
  drop(id) {
    const { choice } = this;
    const state = this.#play.animator.shown;
    const enemies = state ? [seats(state).far, ...seats(state).far.board] : [];
    const tried = choice?.kind !== "summon" && enemies.some((it) => it.id === id);
    this.#waiting = [];
    if (choice && (choice.targets.has(id) || tried)) this.#confirm(choice, id);
    else if (id !== choice?.card.id) this.cancel();
  }

  /** @param {string} id */
  aim(id) {
    const aim = this.choice?.targets.has(id) ? id : "";
    if (!this.choice || this.choice.aim === aim) return;
    this.choice.aim = aim;
    if (aim) this.#play.clearNotice();
    this.#play.redraw();
  }

  cancel() {
    if (!this.choice) return;
    this.choice = null;
    this.#play.redraw();
  }

  autoAttack() {
    this.#whenCurrent((_, { attacks }) => {
      if (Object.keys(attacks).length) this.#send({ type: "auto_attack" });
      else this.#play.refuse(gettext("None of your creatures is ready to attack."));
    });
  }

  draw() {
    this.#whenCurrent(({ settings }, { draw }) => {
      if (draw.hindrance) this.#play.refuse(refusal({ code: draw.hindrance, mana: settings.draw_cost }));
      else this.#send({ type: "draw_card", reserve: draw.reserve > 0 });
    });
  }

  endTurn() {
    this.#whenCurrent(() => this.#send({ type: "end_turn" }));
  }

  /** Call when the shown state is no longer the one that the player chose on. */
  forget() {
    this.choice = null;
  }

  /** Call when a state has come. */
  resume() {
    const { animator } = this.#play;
    while (this.#waiting.length && !this.sending && animator.complete) {
      animator.skip();
      this.#waiting.shift()?.();
    }
  }

  /**
   * Wait for what is on its way, and skip the animations. If the turn is over by then, do nothing.
   * @param {(state: State, legal: Legal) => void} action
   */
  #whenCurrent(action) {
    const { animator, connection } = this.#play;
    const seen = animator.shown;
    if (!seen || seen.you === null) return;
    const turn = seen.turn;
    if (!connection.live) this.#play.refuse(refusal({ code: "offline" }));
    else if (!seen.legal) this.#play.refuse(refusal({ code: seen.result ? "match_over" : "not_your_turn" }));
    else {
      this.#waiting.push(() => {
        const state = animator.shown;
        if (state?.legal && state.turn === turn && connection.live) action(state, state.legal);
      });
      this.resume();
    }
  }

  /**
   * @param {State} state
   * @param {string} id
   */
  #choose(state, id) {
    this.choice = Choice.isOpen(state, id) ? new Choice(state, id) : null;
    if (this.choice) {
      this.#play.inspector.close();
      this.#play.synth.play(SOUNDS.chosen);
      this.#play.clearNotice();
    } else this.#explain(state, id);
    this.#play.redraw();
  }

  /**
   * @param {State} state
   * @param {string} id
   */
  #explain(state, id) {
    const reason = hindrance(state, id);
    if (reason) this.#play.refuse(reason);
    this.#play.inspector.open(id);
  }

  /**
   * @param {Choice} choice
   * @param {string} id
   */
  #confirm(choice, id) {
    if (choice.place(id)) {
      this.#play.synth.play(SOUNDS.chosen);
      this.#play.redraw();
    } else this.#send(choice.command(id));
  }

  /** @param {Frame} command */
  async #send(command) {
    if (this.sending) return;
    this.sending = true;
    this.#play.clearNotice();
    this.#play.redraw();
    const reply = await this.#play.connection.send(command);
    this.sending = false;
    if (reply.type === "ok") this.#play.hints.learn(command.type);
    else {
      this.#waiting = [];
      this.#play.refuse(refusal(reply));
    }
    this.#play.redraw();
    this.resume();
  }
}
