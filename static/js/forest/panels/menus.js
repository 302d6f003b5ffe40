// Which sheet is over the forest, and what its buttons do.
import { byId, setText } from "../../shared/dom.js";
import { gettext, listed } from "../../shared/i18n.js";
import { copyInvitation, showInvitation } from "../../shared/invitation.js";
import { playsAlone, stranded } from "../state.js";
import { showLobby } from "./lobby.js";
import { showPause } from "./pause.js";
import { askToGiveUp, askToLeave, dropStaleQuestion } from "./questions.js";
import { Sheets } from "./sheets.js";
import { showSummary } from "./summary.js";
import { Totem } from "./totem.js";

/** @import { Play } from "../play.js" */
/** @import { State } from "../state.js" */

const part = (/** @type {string} */ id) => byId(id, HTMLElement);

export class Menus {
  sheets = new Sheets();
  /** Whether the menu is wanted, which in a party does not stop the game. */
  #asked = false;
  #noteRead = false;
  /** Until the summary, while an ending plays. */
  #sceneTimer = 0;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    this.totem = new Totem(
      (picked) => void play.ask({ type: "choose", ...picked }),
      () => play.sounds.play("picked"),
    );
    const link = byId("link", HTMLInputElement);
    part("copy").onclick = async () => setText(part("copied"), await copyInvitation(link));
    part("start").onclick = () => void play.ask({ type: "start" });
    part("menu-button").onclick = () => this.toggle();
    part("resume").onclick = () => this.setOpen(false);
    part("skip").onclick = () => this.#endScene();
    part("note-read").onclick = () => {
      this.#closeNote();
      void play.connection.send({ type: "read_note", reading: false });
    };
    const giveUp = () => void play.ask({ type: "give_up" });
    for (const id of ["give-up", "end-run"])
      part(id).onclick = () => play.state && askToGiveUp(play.state, giveUp);
    for (const id of ["leave", "leave-lobby", "leave-stranded"]) part(id).onclick = () => this.#leave();
  }

  toggle() {
    if (this.#sceneTimer) this.#endScene();
    else this.setOpen(!this.#asked);
  }

  help() {
    this.setOpen(true);
    byId("help", HTMLDetailsElement).open = true;
    part("help").scrollIntoView();
  }

  /** @param {boolean} open */
  setOpen(open) {
    const { state } = this.#play;
    this.#asked = open;
    const mayResume = !open && state?.you && state.pause_asked;
    if (state?.phase === "running" && (playsAlone(state) || mayResume))
      void this.#play.ask({ type: open ? "pause" : "resume" });
    this.draw();
  }

  /**
   * Hold the summary back while the ending plays.
   * @param {number} seconds
   */
  awaitScene(seconds) {
    this.#sceneTimer = setTimeout(() => this.#endScene(), seconds * 1000);
  }

  /**
   * @param {State} state
   * @param {State | null} before
   */
  adopt(state, before) {
    const running = Boolean(state.you) && state.phase === "running";
    if (state.phase !== before?.phase) this.#asked = false;
    if (before) dropStaleQuestion(state, before);
    // A pause that this page did not ask for, or that it has just lifted, shows as it is.
    if (running && state.pause_asked !== before?.pause_asked) this.#asked = state.pause_asked;
    // The last friend left while the menu was open.
    if (running && this.#asked && playsAlone(state) && before && !playsAlone(before)) this.setOpen(true);
    if (this.#showsNote(state)) void this.#holdClock(state);
    showInvitation(byId("link", HTMLInputElement), `/forest/${state.run}/`);
    showPause(state, (slug) => this.#play.toggleCasting(slug));
    if (state.phase === "gathering") showLobby(state);
    if (stranded(state)) showStranded(state);
    if (state.phase === "totem") this.totem.adopt(state);
    if (state.phase === "ended") showSummary(state);
    this.draw();
  }

  draw() {
    const { state } = this.#play;
    if (!state) return;
    const byPhase = {
      gathering: "lobby",
      running: state.you && stranded(state) ? "stranded" : "",
      totem: this.#showsNote(state) ? "note" : "totem",
      ended: "summary",
    };
    part("skip").hidden = !this.#sceneTimer;
    this.sheets.show(this.#sceneTimer ? "" : this.#asked ? "pause" : byPhase[state.phase]);
    if (this.sheets.open) this.#play.hud.hideBanner();
  }

  #endScene() {
    clearTimeout(this.#sceneTimer);
    this.#sceneTimer = 0;
    this.draw();
  }

  /** @param {State} state */
  #showsNote({ level, offer }) {
    return level === 1 && Boolean(offer) && !this.#noteRead;
  }

  /**
   * A party's totem waits for those who read its note, but not for ever.
   * @param {State} state
   */
  async #holdClock({ you, party, reading }) {
    if (!you || party.length === 1 || reading.includes(you.index)) return;
    const reply = await this.#play.connection.send({ type: "read_note", reading: true });
    if (reply.code === "no_note") this.#closeNote();
  }

  #closeNote() {
    this.#noteRead = true;
    this.draw();
  }

  #leave() {
    const { state } = this.#play;
    const leave = () => void this.#play.leave();
    if (state?.you && ["running", "totem"].includes(state.phase)) askToLeave(state, leave);
    else leave();
  }
}

/** @param {State} state */
function showStranded({ party }) {
  const names = listed(party.filter(({ health }) => health).map(({ name }) => name));
  setText(part("rescuers"), gettext("The run is saved, and waits for %(names)s to come back.", { names }));
}
