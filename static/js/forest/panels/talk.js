// Chat and the run's log, in a drawer. While that is shut, the last line shows for a moment.
import { addUnread, Chat, clearUnread } from "../../shared/chat.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { refusal } from "../words.js";

/** @import { Frame } from "../../shared/connection.js" */
/** @import { Synth } from "../../shared/synth.js" */
/** @import { State } from "../state.js" */

const ASIDE_MS = 6000;

export class Talk {
  #drawer = byId("drawer", HTMLElement);
  #button = byId("drawer-button", HTMLElement);
  #asideTimer = 0;

  /**
   * @param {(command: Frame) => Promise<Frame>} send
   * @param {Synth} synth
   */
  constructor(send, synth) {
    this.chat = new Chat(byId("log", HTMLElement), synth, {
      send,
      refused: (error) => this.tell(refusal(error), "bad"),
      heard: () => {
        this.#button.hidden = false;
        if (this.#drawer.hidden) addUnread();
      },
    });
    this.log = this.chat.log;
    this.#button.onclick = () => {
      this.setOpen(Boolean(this.#drawer.hidden));
      this.#button.blur();
    };
  }

  /** @param {boolean} open */
  setOpen(open) {
    this.#drawer.hidden = !open;
    this.#button.ariaExpanded = String(open);
    if (open) clearUnread();
  }

  /** A drawer that is opened only to say something shuts again once it is said. */
  type() {
    const say = byId("say", HTMLElement);
    if (this.#drawer.hidden) {
      say.onblur = ({ relatedTarget }) => {
        say.onblur = null;
        if (!relatedTarget) this.setOpen(false);
      };
    }
    this.setOpen(true);
    say.focus();
  }

  /**
   * @param {Frame} frame a state
   * @param {State | null} before null on a new connection
   */
  adopt({ state, chat }, before) {
    if (!before) {
      this.log.clear();
      if (!state.you) this.log.write(gettext("You are watching."));
      this.chat.showHistory(chat);
      return;
    }
    const here = (/** @type {State} */ { party }) =>
      party.filter(({ away }) => !away).map(({ name }) => name);
    const [was, is] = [here(before), here(state)];
    for (const name of is) if (!was.includes(name)) this.tell(gettext("%(name)s is here.", { name }), "good");
    const seated = (/** @type {State} */ { party }) =>
      party.filter(({ left }) => !left).map(({ name }) => name);
    const gone = seated(before).filter((name) => !seated(state).includes(name));
    for (const name of gone) this.tell(gettext("%(name)s has left the party.", { name }));
    for (const name of was)
      if (!is.includes(name) && !gone.includes(name)) this.tell(gettext("%(name)s is away.", { name }));
  }

  /** @param {Frame} message */
  hear(message) {
    this.chat.hear(message);
    this.#aside(el("b", {}, el("bdi", {}, message.from), ": "), el("bdi", {}, message.text));
  }

  /**
   * @param {string} text
   * @param {string} [tone]
   */
  tell(text, tone) {
    this.log.write(text, tone);
    this.#aside(text);
  }

  /** @param {(Node | string)[]} parts */
  #aside(...parts) {
    if (!this.#drawer.hidden) return;
    const aside = byId("aside", HTMLElement);
    show(aside, ...parts);
    aside.hidden = false;
    clearTimeout(this.#asideTimer);
    this.#asideTimer = setTimeout(() => (aside.hidden = true), ASIDE_MS);
  }
}
