// The builder's state and actions. The address says what is on the screen:
// the list of decks, `?deck=ID`, `?code=CODE` or `?collection`.
import { byId, setText } from "../../shared/dom.js";
import { gettext, listed, pgettext } from "../../shared/i18n.js";
import { deckName, familiesOf } from "../decks.js";
import { familyName } from "../families.js";
import { Catalog } from "./catalog.js";
import { counted, hindrance } from "./lists.js";
import { Panel } from "./panel.js";
import { Reader } from "./reader.js";
import { ask, failureOf } from "./server.js";
import { Sharing } from "./sharing.js";
import { drawShelf } from "./shelf.js";
import { Store } from "./store.js";
import { hindranceWords } from "./words.js";

/** @import { Deck, ListedCard } from "protocol/duel" */
/** @import { Cards, Limits } from "./lists.js" */

const TOLD_MS = 6000;

export class Builder {
  #root = byId("builder", HTMLElement);
  /** @type {Limits} */
  limits = JSON.parse(String(byId("limits", HTMLElement).textContent));
  /** @type {Cards} */
  cards = new Map();
  store = new Store(String(this.#root.dataset.player), this.#draw.bind(this), this.tell.bind(this));
  catalog = new Catalog(this);
  panel = new Panel(this);
  reader = new Reader(this);
  sharing = new Sharing(this);
  /** The id of the open deck, or "". */
  #open = "";
  /** A code's deck, which is not the player's yet. @type {(Deck & {lacking: number}) | null} */
  #shared = null;
  /** The cards as last fetched, in JSON, so that the grid is built again only if they differ. */
  #listing = "";
  #busy = false;
  #timer = 0;

  get deck() {
    return this.#shared ?? this.store.get(this.#open);
  }

  get editable() {
    return Boolean(this.#open) && this.deck?.ready === false;
  }

  get lacking() {
    return this.#shared?.lacking ?? 0;
  }

  /** Fetch the cards and the decks, or fetch them again. */
  async load() {
    /** @type {[ListedCard[], void]} */
    const [cards] = await Promise.all([ask("/api/v1/cards"), this.store.load(this.#open)]);
    if (JSON.stringify(cards) === this.#listing) return;
    this.#listing = JSON.stringify(cards);
    this.cards = new Map(cards.map((it) => [it.id, it]));
    this.catalog.fill();
    this.#draw();
  }

  /** @param {string} query */
  go(query) {
    history.pushState(null, "", location.pathname + query);
    void this.follow();
  }

  /** Show what the address names. */
  async follow() {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const query = new URLSearchParams(location.search);
    const [id, code] = [query.get("deck") ?? "", query.get("code")];
    [this.#open, this.#shared] = [this.store.get(id) ? id : "", null];
    const shared = code === null ? null : await this.sharing.read(code);
    if (shared) return this.#showShared(shared);
    this.#enter(this.#open ? "deck" : query.has("collection") ? "collection" : "shelf");
    if (id && !this.#open)
      this.tell(gettext("You have no such deck. To show a deck to a friend, use “Share”."));
  }

  /** @param {Deck & {lacking: number}} deck @param {string} text what it was read from */
  preview(deck, text) {
    // The deck's own code omits the cards that this site lacks, so a reload could not warn of them.
    const code = deck.lacking ? text.slice(0, 1000) : String(deck.code);
    history.pushState(null, "", `?${new URLSearchParams({ code })}`);
    this.#showShared(deck);
  }

  /** A phone shows one pane at a time. @param {string} pane "cards" or "deck" */
  turnTo(pane) {
    this.#root.dataset.pane = pane;
    this.tell("");
    for (const tab of document.querySelectorAll("[data-turn]"))
      tab.setAttribute("aria-pressed", String(tab.getAttribute("data-turn") === pane));
  }

  /** @param {ListedCard} card */
  add(card) {
    const list = this.deck?.cards ?? [];
    const why = hindrance(card, list, this.cards, this.limits);
    if (!why) this.#change(card.id, 1);
    else if (!this.reader.isOpen) this.tell(hindranceWords(why, card, list, this.cards));
  }

  /** @param {string} slug */
  remove(slug) {
    if (this.deck?.cards.includes(slug)) this.#change(slug, -1);
  }

  /** @param {string} name a number is added if it is taken @param {string[]} cards */
  create(name, cards) {
    return this.attempt(async () => {
      const taken = new Set(this.store.all.map(deckName));
      const cut = (/** @type {string} */ end) =>
        [...name].slice(0, this.limits.name - end.length).join("") + end;
      let free = cut("");
      for (let number = 2; taken.has(free); number++) free = cut(` ${number}`);
      this.go(`?deck=${(await this.store.create(free, cards)).id}`);
    });
  }

  /** @param {Deck} deck */
  copy(deck) {
    return this.create(deckName(deck), deck.cards);
  }

  /** @param {Deck} deck */
  delete(deck) {
    return this.attempt(async () => {
      await this.store.delete(deck.id);
      history.replaceState(null, "", location.pathname);
      await this.follow();
      this.tell(gettext("The deck “%(name)s” is deleted.", deck));
    });
  }

  /** @param {Deck} deck */
  async play(deck) {
    const query = new URLSearchParams({ format: "constructed", deck: deck.id });
    if (await this.saved(deck)) location.assign(`${this.#root.dataset.hall}?${query}`);
  }

  /** The deck as the server has it, once it has every edit. If it cannot, the player is told. @param {Deck} deck */
  async saved(deck) {
    if (!deck.id) return deck;
    await this.store.save();
    if (this.store.isSaved(deck.id)) return this.store.get(deck.id);
    this.tell(this.store.failure?.message ?? gettext("This deck has been deleted."));
    return undefined;
  }

  /** Do one thing at a time, so that a slow answer does not invite a second deck. @param {() => Promise<void>} work */
  async attempt(work) {
    if (this.#busy) return;
    this.#busy = true;
    this.#root.classList.add("busy");
    try {
      await work();
    } catch (error) {
      this.tell(failureOf(error).message);
    } finally {
      this.#busy = false;
      this.#root.classList.remove("busy");
    }
  }

  /** @param {string} text "" to take the last away */
  tell(text) {
    const told = byId("told", HTMLElement);
    told.textContent = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (told.textContent = ""), TOLD_MS);
  }

  /** @param {string} slug @param {number} by */
  #change(slug, by) {
    const copies = (counted(this.deck?.cards ?? []).get(slug) ?? 0) + by;
    this.tell("");
    this.panel.forgetFinish();
    this.store.edit(this.#open, { copies: { [slug]: copies } });
  }

  /** @param {Deck & {lacking: number}} deck */
  #showShared(deck) {
    const name = listed(familiesOf(deck.cards, this.cards).map((it) => familyName(it)));
    [this.#open, this.#shared] = ["", { ...deck, name: name || gettext("New deck") }];
    this.#enter("deck");
  }

  /** @param {"shelf" | "deck" | "collection"} view */
  #enter(view) {
    const first = !this.#root.dataset.view;
    this.#root.dataset.view = view;
    this.turnTo(this.deck?.cards.length ? "deck" : "cards");
    this.catalog.reset(this.editable ? "true" : "");
    this.#draw();
    scrollTo(0, 0);
    if (!first) byId("heading", HTMLElement).focus({ preventScroll: true });
  }

  #draw() {
    const { view } = this.#root.dataset;
    if (!view) return;
    if (view === "shelf") drawShelf(this);
    else this.catalog.draw();
    this.panel.draw();
    this.reader.draw();
    for (const tab of document.querySelectorAll("[data-view-tab]"))
      tab.setAttribute("aria-current", String(tab.getAttribute("data-view-tab") === view));
    const owned = [...this.cards.values()].filter((it) => it.owned).length;
    setText(byId("owned-count", HTMLElement), `${owned} / ${this.cards.size}`);
    this.#drawSaving();
  }

  #drawSaving() {
    const { store } = this;
    let trouble = "";
    if (store.gone.has(this.#open))
      trouble = gettext("This deck was deleted elsewhere. To keep it, press “Add to my decks”.");
    else if (store.failure)
      trouble = `${store.failure.message} ${gettext("Your changes are kept in this browser, and will be sent again.")}`;
    setText(byId("trouble", HTMLElement), trouble);
    const state = trouble ? "failed" : store.isSaved(this.#open) ? "saved" : "saving";
    const words = {
      failed: gettext("Not saved"),
      saved: pgettext("a deck", "Saved"),
      saving: gettext("Saving…"),
    };
    for (const it of document.querySelectorAll(".saving")) {
      it.setAttribute("data-state", state);
      setText(it, this.editable ? words[state] : "");
    }
  }
}
