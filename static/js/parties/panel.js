// The panel that the Party button opens. It is no dialog, so play goes on beside it.
import { img } from "../shared/art.js";
import { touchOnly } from "../shared/device.js";
import { el, setText, show } from "../shared/dom.js";
import { gettext, pgettext } from "../shared/i18n.js";
import { copyInvitation, showInvitation } from "../shared/invitation.js";
import { askRow, partyAsks } from "./asks.js";
import { card } from "./card.js";
import { Chat } from "./chat.js";
import { aside, friendsTab, partyTab } from "./lists.js";
import { refusal } from "./words.js";

/** @import { Actions } from "./actions.js" */
/** @import { Client } from "./client.js" */
/** @import { PartyClientFrame, PartyState } from "./types.js" */
/** @typedef {"party" | "friends"} Tab */
/**
 * What is shown in the tab's place: a player's card, the form to report them, or a question.
 * @typedef {{card?: string, report?: string, question?: [text: string, yes: string, PartyClientFrame]}} View
 */

// A game would take these for its own. Other keys still reach it, unless they are typed in a field.
const OWN_KEYS = /^(Escape|Tab|Space|(Numpad)?Enter)$/;
const NAME_LENGTH = 60;

export class Panel {
  #head = el("header");
  #body = el("div", { class: "party-lists" });
  #news = el("p", { class: "party-news", role: "status" });
  #entry = document.createElement("input");
  #submit = el("button");
  #form = el("form", { autocomplete: "off" }, this.#entry, this.#submit);
  #link = Object.assign(document.createElement("input"), { readOnly: true });
  #element = el("section", { class: "party-panel", tabindex: -1, hidden: "" });
  /** @type {Tab} */
  #tab = "party";
  /** @type {View} */
  #view = {};
  /** @type {Element | null} */
  #opener = null;
  #root;
  #chat;
  #host;

  /**
   * @param {HTMLElement} root
   * @param {Client} client
   * @param {Actions} actions
   * @param {{toggled: () => void, tell: (sentence: string) => void}} host
   */
  constructor(root, client, actions, host) {
    this.#root = root;
    this.#host = host;
    this.client = client;
    this.actions = actions;
    this.#chat = new Chat(client, actions, Number(root.dataset.longest), (name) => this.showCard(name));
    this.#element.ariaLabel = gettext("Party and friends");
    this.#link.ariaLabel = gettext("The party’s link");
    this.#link.dataset.networkOrigin = root.dataset.networkOrigin;
    const top = el("div", { class: "party-top" }, this.#body, this.#link, this.#form);
    this.#element.append(this.#head, top, this.#news, this.#chat.element);
    this.#element.onkeydown = (event) => {
      if (event.target instanceof HTMLInputElement || OWN_KEYS.test(event.code)) event.stopPropagation();
      if (event.code === "Escape") this.close();
    };
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      void this.#send();
    };
  }

  get isOpen() {
    return !this.#element.hidden;
  }

  /** @param {Tab} [tab] */
  open(tab = this.#tab) {
    if (!this.isOpen) {
      // Only now, so that a page which never opens it has none of its markup.
      this.#root.append(this.#element);
      [this.#opener, this.#element.hidden] = [document.activeElement, false];
      this.client.revive();
    }
    this.#tab = tab;
    this.#turnTo({});
    this.#host.toggled();
  }

  close() {
    const held = this.#element.contains(document.activeElement);
    this.#element.hidden = true;
    if (held && this.#opener instanceof HTMLElement && !touchOnly.matches) this.#opener.focus();
    this.#host.toggled();
  }

  back() {
    this.#turnTo({});
  }

  /** @param {string} name */
  showCard(name) {
    this.open();
    if (name !== this.client.state?.you) this.#turnTo({ card: name });
  }

  /** @param {string} name */
  showReport(name) {
    this.#turnTo({ report: name });
    this.#entry.focus();
  }

  /**
   * @param {string} question
   * @param {string} yes
   * @param {PartyClientFrame} command
   */
  confirm(question, yes, command) {
    this.#turnTo({ question: [question, yes, command] });
  }

  /** @param {string} [name] "" for the party. Without it, the field stays addressed as it was */
  whisper(name) {
    this.open();
    this.#chat.focus(name);
  }

  /** Makes a party, if need be. */
  async copyLink() {
    if (!this.client.state?.party && !(await this.actions.run({ type: "make_party" }))) return;
    this.#showLink();
    const reveal = () => {
      this.open("party");
      this.#link.hidden = false;
    };
    this.#host.tell(await copyInvitation(this.#link, reveal));
  }

  /**
   * @param {string} sentence
   * @param {boolean} refused
   */
  tell(sentence, refused) {
    setText(this.#news, sentence);
    this.#news.classList.toggle("refusal", refused);
  }

  draw() {
    if (!this.isOpen) return;
    const { state, live, farewell } = this.client;
    const held = this.#element.contains(document.activeElement);
    show(this.#head, ...this.#tabs(state));
    const trouble = farewell ? refusal(farewell) : !live && gettext("Reconnecting…");
    show(
      this.#body,
      trouble && el("p", { class: "warning" }, trouble),
      ...(state ? this.#content(state) : []),
    );
    this.#showLink();
    this.#drawForm();
    this.#chat.draw();
    if (held && !this.#element.contains(document.activeElement)) this.#element.focus();
  }

  /** @param {View} view */
  #turnTo(view) {
    [this.#view, this.#entry.value] = [view, ""];
    this.tell("", false);
    this.draw();
    this.#element.focus();
  }

  /** @param {PartyState | null} state */
  #tabs(state) {
    /** @type {[Tab, string, string, number][]} */
    const tabs = [
      ["party", "icons/party", gettext("Party"), 0],
      ["friends", "icons/heroes", gettext("Friends"), state?.friend_requests.received.length ?? 0],
    ];
    return [
      ...tabs.map(([tab, icon, label, waiting]) =>
        el(
          "button",
          { "aria-pressed": tab === this.#tab, onclick: () => this.open(tab) },
          img(icon),
          label,
          waiting > 0 && el("b", { class: "party-count" }, String(waiting)),
        ),
      ),
      el("button", { "aria-label": gettext("Close"), onclick: () => this.close() }, img("icons/close")),
    ];
  }

  /** @param {PartyState} state */
  #content(state) {
    const { card: name, report, question } = this.#view;
    if (name) return card(name, state, this);
    const cancel = el("button", { onclick: () => this.back() }, gettext("Cancel"));
    if (report) {
      const text = gettext(
        "Tell the admins what %(name)s did. They also get the party’s last chat, and whispers between you two.",
        { name: report },
      );
      return [el("div", { class: "party-row" }, aside(text), cancel)];
    }
    if (question) {
      const [text, yes, command] = question;
      const agree = async () => (await this.actions.run(command)) && this.back();
      const button = el("button", { class: "danger", onclick: agree }, yes);
      return [el("p", {}, text), el("div", { class: "party-choices", "data-key": "sure" }, cancel, button)];
    }
    const asks = partyAsks(state, this.actions).map((ask) => askRow(ask));
    return [...asks, ...(this.#tab === "party" ? partyTab : friendsTab)(state, this)];
  }

  #showLink() {
    const party = this.client.state?.party;
    if (party) showInvitation(this.#link, party.link);
    this.#link.hidden = !party || this.#tab !== "party" || Object.keys(this.#view).length > 0;
  }

  /** One field serves for a name to invite, a name to befriend, and the reason for a report. */
  #drawForm() {
    const { card, report, question } = this.#view;
    const byName =
      this.#tab === "party"
        ? [gettext("Invite by name"), gettext("Invite")]
        : [gettext("Add a friend by name"), pgettext("to be friends", "Ask")];
    const [label, verb] = report ? [gettext("What happened?"), gettext("Report")] : byName;
    const maxLength = report ? Number(this.#root.dataset.longest) : NAME_LENGTH;
    Object.assign(this.#entry, {
      placeholder: label,
      ariaLabel: label,
      maxLength,
      spellcheck: Boolean(report),
    });
    setText(this.#submit, verb);
    this.#form.hidden = Boolean(card || question || !this.client.state);
  }

  async #send() {
    const [typed, name] = [this.#entry.value.trim(), this.#view.report];
    if (!typed) return this.#entry.focus();
    if (name) {
      if (!(await this.actions.run({ type: "report", name, reason: typed }))) return;
      this.#turnTo({ card: name });
      this.tell(gettext("Your report about %(name)s is with the admins.", { name }), false);
    } else if (await (this.#tab === "party" ? this.actions.invite(typed) : this.actions.befriend(typed))) {
      this.#entry.value = "";
    }
  }
}
