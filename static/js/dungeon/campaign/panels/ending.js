import { byId, setText } from "../../../shared/dom.js";
import { gettext, ngettext } from "../../../shared/i18n.js";
import { Sheet } from "../../adventure/panels/sheet.js";

/** @import { Play } from "../../play.js" */
/** @import { State } from "../../state.js" */

/** A campaign's closing words. */
export class Ending extends Sheet {
  /** @param {Play} play */
  constructor(play) {
    super("ending", play);
    byId("ending-home", HTMLElement).onclick = async () => {
      const answer = await play.connection.send({ type: "leave" });
      // A hero who leaves takes its page along. Just after a fight only the page can go.
      if (answer.type !== "ok") play.leavePage();
    };
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  tell(name, text) {
    setText(byId("ending-name", HTMLElement), name);
    setText(byId("ending-text", HTMLElement), text);
    this.open();
  }

  /** @param {State} state */
  show({ you }) {
    if (!this.isOpen || !you) return;
    const done = you.quests.filter((it) => it.done).length;
    const open = you.quests.length - done;
    const facts = [
      done && ngettext("%(count)s quest finished", "%(count)s quests finished", done),
      open && ngettext("%(count)s still open", "%(count)s still open", open),
      gettext("Level %(level)s", you),
    ];
    setText(byId("ending-facts", HTMLElement), facts.filter(Boolean).join(" · "));
  }
}
