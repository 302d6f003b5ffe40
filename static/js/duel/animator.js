// Plays events one after another on the table, and then adopts the state that follows them.
import { byId } from "../shared/dom.js";
import { soundOf } from "./sounds.js";
import { apply } from "./state.js";
import { land, windUp } from "./table/scenes.js";
import { line } from "./words.js";

/** @import { Log } from "../shared/log.js" */
/** @import { Synth } from "../shared/synth.js" */
/** @import { GameEvent, State } from "./state.js" */

/** With more beats than this in the queue, they come faster. */
const BEATS_AT_EASE = 24;
/** A device that falls this far behind the clock leaves out animations until it has caught up. */
const LATE_MS = 500;
/** About the time saved by not animating one event. */
const RUSHED_MS = 150;

export class Animator {
  /** The state on the table, which may lag behind the server's. @type {State | null} */
  shown = null;
  /** Whether the last events have been followed by their state. */
  complete = true;
  /** Queued animation steps. Each returns its length in milliseconds. @type {(() => number)[]} */
  #beats = [];
  #timer = 0;
  #skipping = false;
  /** When the next beat is due. */
  #dueAt = 0;
  #log;
  #synth;
  #redraw;

  /**
   * @param {Pick<Log, "write">} log
   * @param {Synth} synth
   * @param {() => void} redraw
   */
  constructor(log, synth, redraw) {
    this.#log = log;
    this.#synth = synth;
    this.#redraw = redraw;
    document.addEventListener("visibilitychange", () => document.hidden && this.skip());
  }

  /** Whether the shown state is the last that the server sent. */
  get settled() {
    return this.complete && !this.#beats.length;
  }

  /**
   * Show this at once, and forget whatever was waiting.
   * @param {State | null} state
   */
  cut(state) {
    this.#stop();
    [this.#beats, this.complete, this.shown] = [[], true, structuredClone(state)];
    byId("effects", HTMLElement).replaceChildren();
    this.#redraw();
  }

  /** @param {GameEvent[]} events */
  perform(events) {
    this.complete = false;
    events.forEach((event, index) => {
      this.#beats.push(
        () => (this.shown && !this.#skipping && !this.#late ? windUp(this.shown, event) : 0),
        () => this.#showEvent(event, events[index + 1]),
      );
    });
    this.#start();
  }

  /** @param {State} state */
  adopt(state) {
    this.complete = true;
    this.#beats.push(() => {
      this.shown = structuredClone(state);
      this.#redraw();
      return 0;
    });
    this.#start();
  }

  /** Catch up now. */
  skip() {
    if (this.#skipping) return;
    this.#stop();
    this.#skipping = true;
    while (this.#beats.length) this.#beats.shift()?.();
    this.#skipping = false;
  }

  get #late() {
    return performance.now() - this.#dueAt > LATE_MS;
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #start() {
    // A hidden tab's timers come once a second or less.
    if (document.hidden) this.skip();
    if (this.#timer) return;
    this.#dueAt = performance.now();
    this.#run();
  }

  #run() {
    this.#timer = 0;
    while (!this.#timer && this.#beats.length) {
      const pause = (this.#beats.shift()?.() ?? 0) * Math.min(1, BEATS_AT_EASE / this.#beats.length);
      this.#dueAt += pause;
      if (pause) this.#timer = setTimeout(() => this.#run(), this.#dueAt - performance.now());
    }
  }

  /**
   * @param {GameEvent} event
   * @param {GameEvent | undefined} next
   */
  #showEvent(event, next) {
    const state = this.shown;
    if (!state) return 0;
    const [words, sound] = [line(state, event), soundOf(event, state)];
    const rushed = document.hidden || (this.#skipping ? this.#beats.length > BEATS_AT_EASE / 2 : this.#late);
    if (words) this.#log.write(...words);
    if (sound && (!rushed || ["turn_started", "ended"].includes(event.kind))) this.#synth.play(sound);
    apply(state, event);
    // These are never left out, since the table does not show them afterwards.
    if (rushed && !["shown", "chain_cut"].includes(event.kind)) {
      this.#dueAt += RUSHED_MS;
      return 0;
    }
    this.#redraw();
    return land(state, event, next);
  }
}
