// Shows each tick and change of phase: in the scene, the log and by sound.
import { gettext, listed } from "../shared/i18n.js";
import { SCENE_SECONDS } from "./draw/ending.js";
import { endingWords } from "./panels/summary.js";
import { abilityName, levelName } from "./words.js";

/** @import { Play } from "./play.js" */
/** @import { State } from "./state.js" */
/** @import { Tick } from "./stream.js" */

const FALL_SECONDS = 2.2;

export class Feedback {
  #bossSeen = false;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  /**
   * @param {State} state
   * @param {State | null} before
   */
  showPhase(state, before) {
    const { hud, talk, sounds, scene, menus } = this.#play;
    const { phase, level, ending } = state;
    if (phase === "running") {
      hud.announceLevel(level);
      talk.log.write(levelName(level), "great");
      talk.setOpen(false);
      sounds.play("level");
      const abilities = listed((state.you?.by_lot ?? []).map(abilityName));
      if (abilities) talk.tell(gettext("The totem chose for you: %(abilities)s.", { abilities }), "great");
    } else if (phase === "totem" && before) {
      scene.effects.ring(state.goal, "#ffe98a", 700, 1, 30);
      sounds.play("totem");
    } else if (phase === "ended" && before) {
      sounds.play(ending === "won" ? "won" : "lost");
      scene.end();
      if (ending === "fallen") menus.awaitScene(FALL_SECONDS);
      else if (ending !== "gave_up") {
        const [title, text] = endingWords(state);
        menus.awaitScene(SCENE_SECONDS);
        hud.announce(title, text, SCENE_SECONDS);
      }
    }
  }

  /**
   * @param {State} state
   * @param {Tick} tick
   */
  show({ you, party, phase }, tick) {
    const { talk, sounds, scene } = this.#play;
    scene.show(tick, you?.index);
    sounds.hear(tick, scene.focus, you?.index);
    for (const { kind, detail } of party.length > 1 ? tick.moments : []) {
      if (kind === "fell") talk.tell(gettext("%(name)s has fallen!", party[detail]), "bad");
      if (kind === "rose") talk.tell(gettext("%(name)s is up again.", party[detail]), "good");
    }
    if (!tick.boss || this.#bossSeen || phase !== "running") return;
    this.#bossSeen = true;
    talk.log.write(gettext("The Witch Hunter bars the door."), "bad");
    sounds.play("boss");
  }
}
