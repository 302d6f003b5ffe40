// Joins the connection, the controls, the scene and the panels.
import { byId, setText } from "../shared/dom.js";
import { Hints } from "../shared/hints.js";
import { gettext } from "../shared/i18n.js";
import { connect, veil } from "../shared/page.js";
import { Synth } from "../shared/synth.js";
import { Scene } from "./draw/scene.js";
import { Feedback } from "./feedback.js";
import { currentHint } from "./hints.js";
import { Controls } from "./input/controls.js";
import { Music } from "./music.js";
import { AbilityBar } from "./panels/abilities.js";
import { farewells } from "./panels/farewell.js";
import { Hud } from "./panels/hud.js";
import { Menus } from "./panels/menus.js";
import { Talk } from "./panels/talk.js";
import { Playback } from "./playback.js";
import { Prediction } from "./prediction.js";
import { Sounds } from "./sounds.js";
import { HEROINE, keyed, playsAlone, stranded, TICK } from "./state.js";
import { decode } from "./stream.js";
import { Terrain } from "./terrain.js";
import { refusal } from "./words.js";

/** @import { Connection, Frame } from "../shared/connection.js" */
/** @import { State } from "./state.js" */
/** @import { Tick } from "./stream.js" */

const seconds = () => performance.now() / 1000;
/** A cast is not sent twice while the first is on its way. */
const RECAST_SECONDS = 0.5;
/** After a shorter break, a player's hands are still on the keys. */
const BREAK_SECONDS = 2;
const STILL = { x: 0, y: 0 };

/**
 * Why the forest stands still, unless a menu says so.
 * @param {State} state
 */
function standstill(state) {
  if (!state.paused || playsAlone(state) || (state.you && (state.pause_asked || stranded(state)))) return "";
  const resting = state.pause_asked && state.party.some(({ away }) => !away);
  return resting ? gettext("Paused") : gettext("The forest waits for the players to come back…");
}

export class Play {
  /** @type {State | null} */
  state = null;
  #page = byId("game", HTMLElement);
  #canvas = byId("world", HTMLCanvasElement);
  #leaving = false;
  #drawnAt = seconds();
  #heardAt = -Infinity;
  /** @type {Record<string, number>} */
  #castAt = {};
  /** @type {Feedback} */
  #feedback = new Feedback(this);

  synth = new Synth();
  sounds = new Sounds(this.synth);
  music = new Music(this.synth);
  scene = new Scene(this.#canvas);
  playback = new Playback();
  prediction = new Prediction((steer) => void this.connection.send(steer));
  hints = new Hints();
  hud = new Hud();
  /** @type {Menus} */
  menus = new Menus(this);
  talk = new Talk((command) => this.connection.send(command), this.synth);
  #bar = new AbilityBar(
    (slug) => this.cast(slug),
    (slug) => this.toggleCasting(slug),
  );
  controls = new Controls(this.#canvas, {
    menu: () => this.menus.sheets.open,
    dash: () => this.cast("dash"),
    cast: (place) => this.cast(this.#keyed(place)),
    toggle: (place) => this.toggleCasting(this.#keyed(place)),
    pause: () => this.menus.toggle(),
    help: () => this.menus.help(),
    chat: () => this.talk.type(),
  });

  /** @type {Connection} */
  connection = connect(this.talk.chat, {
    path: () => {
      const run = this.state?.run ?? this.#page.dataset.run;
      return run ? `/ws/forest/${run}/${"watching" in this.#page.dataset ? "?watch=1" : ""}` : "/ws/forest/";
    },
    state: (frame, interrupted) => this.adopt(frame, interrupted),
    other: (frame) => frame.type === "stream" && this.hear(frame.data),
    chat: (message) => this.talk.hear(message),
    stale: () => this.#leaving && veil(""),
    farewells: (error) => {
      // The room of a finished run closes, and its summary is still all that anyone needs.
      const over = this.state?.phase === "ended" && ["left", "idle", "replaced"].includes(error.code);
      return over || this.#leaving ? null : farewells();
    },
  });

  /** Whether she can be steered just now. */
  get #acting() {
    const { state } = this;
    return Boolean(this.connection.live && state?.you && state.phase === "running" && !state.paused);
  }

  /** @param {Frame} command */
  async ask(command) {
    const reply = await this.connection.send(command);
    if (reply.type !== "error") return;
    this.talk.tell(refusal(reply), "bad");
    this.sounds.play("refused");
  }

  async leave() {
    this.#leaving = true;
    if (this.state?.you) await this.connection.send({ type: "leave" });
    location.assign("/forest/");
  }

  /** The tab is hidden. */
  lookAway() {
    this.controls.release();
    if (!this.#acting || !this.state) return;
    this.prediction.halt(seconds());
    if (playsAlone(this.state)) this.menus.setOpen(true);
  }

  /** @param {string} slug */
  cast(slug) {
    const [you, tick, now] = [this.state?.you, this.playback.newest, seconds()];
    if (!you?.actives.includes(slug) || !this.#acting || !tick?.heroines[you.index].health) return;
    if (now - (this.#castAt[slug] ?? -Infinity) < RECAST_SECONDS) return;
    if (tick.cooldowns[you.actives.indexOf(slug) + 1]) return this.sounds.play("refused", 0.5, 0.3);
    this.#castAt[slug] = now;
    void this.connection.send({ type: "cast", ability: slug });
    if (slug !== "dash") return;
    this.prediction.dash(now);
    this.sounds.play("cast dash");
    this.hints.learn("dash");
  }

  /** @param {string} slug */
  toggleCasting(slug) {
    const you = this.state?.you;
    if (!you || !slug) return;
    this.hints.learn("casting");
    void this.ask({ type: "set_casting", ability: slug, manual: !you.manual.includes(slug) });
  }

  /** @param {ArrayBuffer} data a frame of the stream */
  hear(data) {
    const [{ state }, tick, now] = [this, decode(data), seconds()];
    // A frame may overtake the state of its level, or of a party that has grown.
    if (!state || tick.level !== state.level || tick.heroines.length !== state.party.length) return;
    if (tick.tick < (this.playback.newest?.tick ?? 0)) this.playback.restart();
    this.#heardAt = now;
    this.playback.hear(tick, now);
    this.prediction.hear(tick, state, now);
  }

  /** Once for each of the screen's frames. */
  frame() {
    const [{ state, playback, prediction, controls, scene }, now] = [this, seconds()];
    const passed = Math.min(0.1, now - this.#drawnAt);
    this.#drawnAt = now;
    const way = controls.read();
    if (!state) return;
    if (this.#page.dataset.device !== controls.device) this.#page.dataset.device = controls.device;
    if (this.#acting) prediction.steer(this.menus.sheets.open ? STILL : way, now);
    if (prediction.moving) this.hints.learn("walk");
    if (state.phase === "totem") this.menus.totem.tick();
    const come = playback.advance(now, passed);
    const tick = playback.shown;
    if (!tick) return;
    for (const one of come) this.#feedback.show(state, one);
    if (come.length) this.#showPanels(state, tick, come.length * TICK);
    if (state.phase === "running" && !state.paused) this.music.play(now, state.level, tick.boss > 0);
    scene.draw(state, tick, playback.behind, this.#own(state, tick, now, passed), passed);
  }

  /**
   * @param {State} state
   * @param {Tick} tick
   * @param {number} now
   * @param {number} passed
   */
  #own({ you }, tick, now, passed) {
    const { prediction } = this;
    const at = prediction.place(now, passed);
    if (!you || !at) return null;
    const { moving, dashing, facing } = prediction;
    const told = tick.heroines[you.index].flags & ~(HEROINE.steering | HEROINE.dashing);
    const foreseen = (moving ? HEROINE.steering : 0) | (dashing ? HEROINE.dashing : 0);
    return {
      x: at.x,
      y: at.y,
      angle: Math.atan2(facing.y, facing.x),
      flags: told | (this.#acting ? foreseen : 0),
    };
  }

  /**
   * @param {State} state
   * @param {Tick} tick
   * @param {number} passed
   */
  #showPanels(state, tick, passed) {
    const { device } = this.controls;
    if (this.hud.update(state, tick, this.scene.focus) && !state.paused) this.sounds.heartbeat();
    this.#bar.adopt(state, device);
    this.#bar.update(this.playback.newest ?? tick);
    if (state.phase === "running")
      setText(byId("hint", HTMLElement), currentHint(this.hints, state, tick, device, passed));
  }

  /**
   * @param {Frame} frame
   * @param {boolean} [interrupted]
   */
  adopt(frame, interrupted) {
    const [before, state] = [this.state, /** @type {State} */ (frame.state)];
    this.state = state;
    if (!before) history.replaceState(null, "", `/forest/${state.run}/${location.search}`);
    const entered = state.level !== before?.level;
    // After a crash the level starts again, perhaps on a socket that never closed.
    const rewound = !entered && state.tick < (this.playback.newest?.tick ?? 0) - 2;
    if (rewound) this.talk.tell(gettext("The server had trouble, so this level starts again."), "bad");
    if (entered || interrupted || rewound || state.party.length !== before.party.length) {
      const terrain = new Terrain(state.ground);
      this.playback.restart();
      this.prediction.restart(terrain);
      if (entered || rewound) this.scene.enter(terrain, state.level);
    }
    if (!this.#acting) this.prediction.halt(seconds());
    const alone = playsAlone(state);
    veil(standstill(state));
    if (!alone || state.party.length > 1) byId("drawer-button", HTMLElement).hidden = false;
    this.talk.adopt(frame, interrupted ? null : before);
    this.hud.adopt(state);
    if (entered || state.phase !== before.phase) this.#feedback.showPhase(state, before);
    this.menus.adopt(state, before);
    // After a reload or an outage, a solo run pauses until its player is ready.
    const lapsed = interrupted && seconds() - this.#heardAt > BREAK_SECONDS;
    const midway = rewound || (lapsed && (before || state.tick > 1 / TICK));
    if (alone && state.phase === "running" && !state.paused && (midway || document.hidden))
      this.menus.setOpen(true);
  }

  /** @param {number} place */
  #keyed(place) {
    return this.state?.you ? keyed(this.state.you)[place] : "";
  }
}
