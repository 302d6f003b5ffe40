import { img } from "../../../shared/art.js";
import { byId, el, show } from "../../../shared/dom.js";
import { gettext, phrase } from "../../../shared/i18n.js";
import { countOf } from "../words.js";

/** @import { Quest } from "protocol/dungeon" */

/** The next step, in a corner of the map. It is also the journal's button. */
export class Tracker {
  #button = byId("tracker", HTMLButtonElement);

  /** @param {() => void} openJournal */
  constructor(openJournal) {
    this.#button.onclick = ({ detail }) => {
      // The journal would give the focus back, and Space would then open it instead of attacking.
      if (detail) this.#button.blur();
      openJournal();
    };
  }

  /**
   * @param {boolean} shown
   * @param {Quest | undefined} quest
   * @param {boolean} busy in a fight, where a press must reach the map beneath
   */
  show(shown, quest, busy) {
    Object.assign(this.#button, { hidden: !shown, disabled: busy });
    if (!shown) return;
    const step = quest && phrase(quest.steps[quest.step]);
    const words = quest
      ? [
          el("small", {}, phrase(quest.name)),
          // A new key starts its animation again.
          el("span", { "data-key": `${step} ${quest.count}` }, step, " ", el("b", {}, countOf(quest))),
        ]
      : [gettext("Journal")];
    show(
      this.#button,
      img("icons/journal", quest && gettext("Journal")),
      el("span", {}, ...words),
      el("kbd", { "aria-hidden": true }, "J"),
    );
  }
}
