// The dialogs that give a deck's code, and that take one.
import { byId, setText } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { copy, copyInvitation, showInvitation } from "../../shared/invitation.js";
import { ask, failureOf } from "./server.js";

/** @import { Deck } from "protocol/duel" */
/** @import { Builder } from "./builder.js" */

export class Sharing {
  #pasting = byId("pasting", HTMLDialogElement);
  #pasted = byId("pasted", HTMLTextAreaElement);
  #code = byId("code", HTMLTextAreaElement);
  #link = byId("code-link", HTMLInputElement);
  #news = byId("sharing-news", HTMLElement);
  #builder;

  /** @param {Builder} builder */
  constructor(builder) {
    this.#builder = builder;
    byId("paste-code", HTMLElement).onclick = () => {
      this.#ask("");
      this.#pasted.select();
    };
    byId("open-code", HTMLElement).onclick = () => void builder.attempt(() => this.#open());
    this.#pasted.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      void builder.attempt(() => this.#open());
    };
    byId("copy-code", HTMLElement).onclick = async () => {
      const copied = await copy(this.#code);
      setText(
        this.#news,
        copied ? gettext("Code copied.") : gettext("Copy the code, and send it to a friend."),
      );
    };
    byId("copy-link", HTMLElement).onclick = async () =>
      setText(this.#news, await copyInvitation(this.#link));
  }

  /** The server writes the code, so the deck is saved first. @param {Deck} shown */
  async offer(shown) {
    const deck = await this.#builder.saved(shown);
    if (!deck) return;
    if (!deck.code)
      return this.#builder.tell(
        gettext("Only a deck of 1 to %(size)s cards has a code.", this.#builder.limits),
      );
    this.#code.value = deck.code;
    showInvitation(this.#link, `${location.pathname}?code=${deck.code}`);
    setText(this.#news, "");
    byId("sharing", HTMLDialogElement).showModal();
  }

  /**
   * The deck in a text. If there is none, the dialog keeps the text and says what is wrong.
   * @param {string} text
   * @returns {Promise<(Deck & {lacking: number}) | null>}
   */
  async read(text) {
    try {
      // A half of a surrogate pair, from a cut emoji, would not be JSON to the server.
      return await ask("/duel/decks/read/", { text: text.replace(/\p{Cs}/gu, "") });
    } catch (error) {
      this.#pasted.value = text;
      this.#ask(failureOf(error).message);
      return null;
    }
  }

  async #open() {
    const deck = await this.read(this.#pasted.value);
    if (!deck) return;
    this.#pasting.close();
    this.#builder.preview(deck, this.#pasted.value);
  }

  /** @param {string} fault */
  #ask(fault) {
    setText(byId("code-fault", HTMLElement), fault);
    this.#pasted.setAttribute("aria-invalid", String(Boolean(fault)));
    if (!this.#pasting.open) this.#pasting.showModal();
  }
}
