// The panel's log and its field: party chat, whispers and notices in one history.
import { img } from "../shared/art.js";
import { el, show } from "../shared/dom.js";
import { gettext, language } from "../shared/i18n.js";
import { notice } from "./words.js";

/** @import { Actions } from "./actions.js" */
/** @import { Client } from "./client.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { PartyLine } from "./types.js" */

const TIME = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {PartyLine} line
 * @param {string} you
 * @param {(name: string) => void} [choose] makes the name a button
 * @returns {Child[]}
 */
export function lineContent(line, you, choose) {
  if (line.kind !== "party" && line.kind !== "whisper") return [notice(line, you)];
  const name = line.to && line.from === you ? line.to : line.from;
  const whisper =
    name === line.to ? gettext("To %(name)s", { name }) : gettext("%(name)s whispers", { name });
  const label = el("bdi", {}, line.to ? whisper : name);
  const speaker =
    choose && name !== you
      ? el("button", { class: "party-speaker", onclick: () => choose(name) }, label)
      : el("b", { class: "party-speaker" }, label);
  return [speaker, ": ", el("bdi", {}, line.text)];
}

export class Chat {
  #log = el("div", { class: "party-log", role: "log", tabindex: 0, "aria-label": gettext("Party chat") });
  #field = Object.assign(document.createElement("input"), { enterKeyHint: "send" });
  #addressee = el("span", { class: "party-to" });
  #form = el(
    "form",
    { autocomplete: "off" },
    this.#addressee,
    this.#field,
    el("button", { "aria-label": gettext("Send") }, img("icons/send")),
  );
  element = el("div", { class: "party-chat" }, this.#log, this.#form);
  /** Whom the field whispers to. Empty for the party. */
  #to = "";
  /** @type {PartyLine[]} */
  #drawn = [];
  #following = true;
  #client;
  #actions;
  #choose;

  /**
   * @param {Client} client
   * @param {Actions} actions
   * @param {number} longest characters in a line
   * @param {(name: string) => void} choose
   */
  constructor(client, actions, longest, choose) {
    this.#client = client;
    this.#actions = actions;
    this.#choose = choose;
    this.#field.maxLength = longest;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      void this.#say();
    };
    const log = this.#log;
    log.onscroll = () => {
      if (log.clientHeight) this.#following = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
    };
    new ResizeObserver(() => this.#follow()).observe(log);
  }

  /** @param {string} [name] whom to whisper to from now on, or "" for the party */
  focus(name = this.#to) {
    this.#to = name;
    this.draw();
    this.#field.focus();
  }

  draw() {
    const { state, lines } = this.#client;
    const name = this.#to;
    const label = name ? gettext("Whisper to %(name)s…", { name }) : gettext("Say to the party…");
    Object.assign(this.#field, { placeholder: label, ariaLabel: label });
    this.#form.hidden = !(name || state?.party);
    this.#form.classList.toggle("whisper", Boolean(name));
    this.element.hidden = this.#form.hidden && !lines.length;
    const stop = { title: gettext("Stop whispering"), type: "button", onclick: () => this.focus("") };
    show(this.#addressee, name && el("button", stop, el("bdi", {}, name), img("icons/close", stop.title)));
    if (state && lines !== this.#drawn) this.#drawLines(lines, state.you);
  }

  /**
   * Only what is new is added, or a screen reader would read the whole log again.
   * @param {PartyLine[]} lines
   * @param {string} you
   */
  #drawLines(lines, you) {
    const [before, now] = [new Set(this.#drawn), new Set(lines)];
    [...this.#log.children].forEach((row, index) => now.has(this.#drawn[index]) || row.remove());
    for (const line of lines.filter((it) => !before.has(it))) {
      const choose = line.to ? (/** @type {string} */ name) => this.#reply(name) : this.#choose;
      const attributes = { class: `kind-${line.kind}`, title: TIME.format(new Date(line.at)) };
      this.#log.append(el("p", attributes, ...lineContent(line, you, choose)));
    }
    this.#drawn = lines;
    this.#follow();
  }

  /** @param {string} name who whispered. A second press opens their card, to ignore or report them */
  #reply(name) {
    if (name !== this.#to && (this.#client.friend(name) || this.#client.mate(name))) this.focus(name);
    else this.#choose(name);
  }

  #follow() {
    if (this.#following) this.#log.scrollTop = this.#log.scrollHeight;
  }

  async #say() {
    const [text, name] = [this.#field.value.trim(), this.#to];
    this.#field.value = "";
    if (!text) return;
    this.#following = true;
    const said = await this.#actions.run(
      name ? { type: "whisper", name, text } : { type: "chat_message", text },
    );
    if (!said) this.#field.value ||= text;
  }
}
