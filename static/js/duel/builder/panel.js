// The open deck: its name, count, curve, faults, list and buttons.
import { img } from "../../shared/art.js";
import { byId, el, setText, show } from "../../shared/dom.js";
import { gettext, ngettext } from "../../shared/i18n.js";
import { cardPicture } from "../card.js";
import { byCost, deckName } from "../decks.js";
import { manaCurve } from "../mana-curve.js";
import { beyond, counted, difference, faces } from "./lists.js";
import { ask } from "./server.js";
import { faultsOf, lackingWords, nameOf, namesOf } from "./words.js";

/** @import { Deck } from "protocol/duel" */
/** @import { Builder } from "./builder.js" */

export class Panel {
  #name = byId("deck-name", HTMLInputElement);
  /** The deck before "Finish this deck", and the list after. @type {{before: Deck, after: string[]} | null} */
  #finished = null;
  #builder;

  /** @param {Builder} builder */
  constructor(builder) {
    this.#builder = builder;
    /** @param {string} id @param {(deck: Deck) => unknown} act */
    const wire = (id, act) => (byId(id, HTMLElement).onclick = () => builder.deck && act(builder.deck));
    wire("play-deck", (deck) => builder.play(deck));
    wire("keep-deck", (deck) => builder.copy(deck));
    wire("copy-deck", (deck) => builder.copy(deck));
    wire("share-deck", (deck) => builder.sharing.offer(deck));
    wire("finish-deck", (deck) => builder.attempt(() => this.#finish(deck)));
    wire("undo", () => this.#undo());
    wire("delete-deck", (deck) => {
      setText(byId("deleting-title", HTMLElement), gettext("Delete the deck “%(name)s”?", deck));
      byId("deleting", HTMLDialogElement).showModal();
    });
    wire("delete-now", (deck) => builder.delete(deck));
    this.#name.oninput = () => {
      const name = this.#name.value;
      if (builder.deck && name.trim()) builder.store.edit(builder.deck.id, { name, copies: {} });
    };
    this.#name.onkeydown = ({ key }) => void (key === "Enter" && this.#name.blur());
    this.#name.onblur = () => this.draw();
  }

  draw() {
    const { deck, editable, cards, limits, store, lacking } = this.#builder;
    if (!deck) return;
    const [faults, gone] = [faultsOf(deck, cards, limits), store.gone.has(deck.id)];
    const hidden = {
      "deck-name": !editable,
      "deck-title": editable,
      "play-deck": !deck.id || faults.length > 0 || gone,
      "finish-deck": !editable || !faults.length,
      "keep-deck": editable && !gone,
      "copy-deck": !editable || gone,
      "delete-deck": !editable || gone,
      "share-deck": gone,
    };
    for (const [id, it] of Object.entries(hidden)) byId(id, HTMLElement).hidden = it;
    if (document.activeElement !== this.#name) this.#name.value = deck.name;
    setText(byId("deck-title", HTMLElement), deckName(deck));
    setText(
      byId("keep-deck", HTMLElement),
      deck.ready ? gettext("Copy to edit") : gettext("Add to my decks"),
    );
    for (const count of document.querySelectorAll(".deck-count"))
      setText(count, `${deck.cards.length} / ${limits.size}`);
    show(byId("curve", HTMLElement), manaCurve(faces(deck.cards, cards)));
    show(byId("small-curve", HTMLElement), manaCurve(faces(deck.cards, cards)));
    const said = [...(lacking ? [lackingWords(lacking)] : []), ...this.#brief(deck, faults)];
    show(byId("faults", HTMLElement), ...said.map((it) => el("li", {}, it)));
    this.#drawList(deck, new Set(faults.map((it) => it.card)));
    this.#drawFinished(deck);
  }

  /** Joins the faults of unearned cards into one line, since a shared deck may have a dozen. @param {Deck} deck @param {ReturnType<faultsOf>} faults */
  #brief(deck, faults) {
    const locked = faults.filter((it) => it.code === "not_owned").map((it) => it.card);
    if (locked.length < 2) return faults.map((it) => it.words);
    const names = namesOf(locked, deck, this.#builder.cards);
    const others = faults.filter((it) => it.code !== "not_owned").map((it) => it.words);
    return [gettext("You have not earned these cards yet: %(names)s.", { names }), ...others];
  }

  /** @param {Deck} deck @param {Set<string>} faulty */
  #drawList(deck, faulty) {
    const builder = this.#builder;
    const copies = counted(deck.cards);
    const known = byCost(faces([...copies.keys()], builder.cards));
    const slugs = [...[...copies.keys()].filter((it) => !builder.cards.has(it)), ...known.map((it) => it.id)];
    const rows = slugs.map((slug) => {
      const [card, name] = [builder.cards.get(slug), nameOf(slug, deck, builder.cards)];
      const read = card && (() => builder.reader.open(card, known));
      const less = {
        "aria-label": gettext("Take out “%(name)s”", { name }),
        onclick: () => builder.remove(slug),
      };
      return el(
        "li",
        { class: `${card?.rarity ?? ""} ${faulty.has(slug) ? "faulty" : ""}` },
        el(
          card ? "button" : "span",
          { class: "line", onclick: read },
          el("b", { class: "price" }, String(card?.cost ?? "?")),
          el("span", { class: "thumb" }, card && cardPicture(card)),
          el("bdi", {}, name),
          card && !card.owned && img("duel/lock", gettext("Locked")),
          el("b", {}, `×${copies.get(slug)}`),
        ),
        builder.editable && el("button", { class: "less", ...less }, "−"),
      );
    });
    const empty = el("li", { class: "aside" }, gettext("Press a card to add it."));
    show(byId("deck-list", HTMLElement), ...(rows.length ? rows : [empty]));
  }

  /** @param {Deck} deck */
  #drawFinished(deck) {
    if (this.#finished?.before.id !== deck.id) this.#finished = null;
    byId("finished", HTMLElement).hidden = !this.#finished;
    if (!this.#finished) return;
    const { before, after } = this.#finished;
    const [added, removed] = [beyond(after, before.cards), beyond(before.cards, after)];
    const names = (/** @type {string[]} */ list) => ({ names: namesOf(list, before, this.#builder.cards) });
    show(
      byId("finished-words", HTMLElement),
      removed.length > 0 &&
        el("p", { class: "fault" }, gettext("Taken out to make it legal: %(names)s.", names(removed))),
      added.length > 5
        ? el(
            "details",
            {},
            el("summary", {}, ngettext("%(count)s card added", "%(count)s cards added", added.length)),
            names(added).names,
          )
        : added.length > 0 && el("p", {}, gettext("Added: %(names)s.", names(added))),
    );
  }

  /** @param {Deck} before */
  async #finish(before) {
    const { store } = this.#builder;
    const { cards: after } = await ask("/duel/decks/finish/", { cards: before.cards });
    const now = this.#builder.deck;
    if (now?.id !== before.id) return;
    // The answer is for a list that the player has changed since.
    if (Object.keys(difference(before.cards, now.cards)).length) return void (await this.#finish(now));
    const copies = difference(before.cards, after);
    if (!Object.keys(copies).length)
      return this.#builder.tell(gettext("You own no more cards that fit this deck."));
    this.#finished = { before, after };
    store.edit(before.id, { copies });
    byId("finished", HTMLElement).focus();
  }

  /** An edit by hand ends the offer to undo, which would take that edit back too. */
  forgetFinish() {
    this.#finished = null;
  }

  #undo() {
    if (!this.#finished) return;
    const { before, after } = this.#finished;
    this.#finished = null;
    this.#builder.store.edit(before.id, { copies: difference(after, before.cards) });
    byId("finish-deck", HTMLElement).focus();
  }
}
