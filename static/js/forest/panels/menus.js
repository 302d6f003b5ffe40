// Which sheet is over the forest, and what its buttons do.
import { drawCurtain } from "../../shared/curtain.js";
import { byId, setText } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { copyInvitation, showInvitation } from "../../shared/invitation.js";
import { playsAlone } from "../state.js";
import { showLobby } from "./lobby.js";
import { showPause } from "./pause.js";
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
      this.#noteRead = true;
      this.draw();
    };
    part("give-up").onclick = () => this.#confirmGivingUp();
    for (const id of ["leave", "leave-lobby"]) part(id).onclick = () => void play.leave();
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
    if (state?.phase === "running" && playsAlone(state))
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
    if (state.phase !== before?.phase) this.#asked = false;
    // A pause that this page did not ask for, or that it has just lifted, shows as it is.
    if (playsAlone(state) && state.phase === "running" && state.paused !== before?.paused)
      this.#asked = state.paused;
    showInvitation(byId("link", HTMLInputElement), `/forest/${state.run}/`);
    showPause(state, (slug) => this.#play.toggleCasting(slug));
    if (state.phase === "gathering") showLobby(state);
    if (state.phase === "totem") this.totem.adopt(state);
    if (state.phase === "ended") showSummary(state);
    this.draw();
  }

  draw() {
    const { state } = this.#play;
    if (!state) return;
    const note = state.level === 1 && state.offer && !this.#noteRead;
    const byPhase = { gathering: "lobby", running: "", totem: note ? "note" : "totem", ended: "summary" };
    part("skip").hidden = !this.#sceneTimer;
    this.sheets.show(this.#sceneTimer ? "" : this.#asked ? "pause" : byPhase[state.phase]);
    if (this.sheets.open) this.#play.hud.hush();
  }

  #endScene() {
    clearTimeout(this.#sceneTimer);
    this.#sceneTimer = 0;
    this.draw();
  }

  #confirmGivingUp() {
    const dialog = byId("curtain", HTMLDialogElement);
    const giveUp = () => {
      dialog.close();
      void this.#play.ask({ type: "give_up" });
    };
    drawCurtain(
      dialog,
      gettext("Give up this run?"),
      gettext("It ends here, with the score that you have."),
      [
        [gettext("Play on"), () => dialog.close()],
        [gettext("Give up"), giveUp],
      ],
    );
    dialog.onclose = null;
  }
}
