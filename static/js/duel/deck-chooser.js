// Choosing one of the player's decks. It needs css/deck-chooser.css.
import { el, show } from "../shared/dom.js";
import { gettext, phrase } from "../shared/i18n.js";
import { recall, remember } from "../shared/memory.js";
import { fetchRecord } from "../shared/requests.js";
import { faultWords } from "./deck-faults.js";
import { deckEmblems, deckName } from "./decks.js";

/** @import { Deck, ListedCard } from "protocol/duel" */

export class DeckChooser {
  /** Always a legal one. Null until the decks are loaded, or if none is legal. @type {Deck | null} */
  deck = null;
  /** Every published card, by slug. @type {Map<string, ListedCard>} */
  cards = new Map();
  /** @type {Deck[]} */
  #decks = [];
  #wanted = new URLSearchParams(location.search).get("deck");
  #root;
  #changed;
  #loaded;
  #asked = false;

  /**
   * Call `load` next. After that, the decks are fetched again whenever the tab comes back into view.
   * @param {HTMLElement} root it is filled
   * @param {(deck: Deck) => void} changed called when the player chooses
   * @param {() => void} [loaded] called each time that the decks have been fetched
   */
  constructor(root, changed, loaded = () => {}) {
    this.#root = root;
    this.#changed = changed;
    this.#loaded = loaded;
    // The builder may have changed a deck in another tab, and it is the list held here that is played.
    document.addEventListener("visibilitychange", () => {
      if (this.#asked && !document.hidden) void this.load();
    });
    root.classList.add("deck-chooser");
    show(root, el("p", { class: "aside" }, gettext("Fetching your decks…")));
  }

  /** Fetch the decks, or fetch them again. `?deck=ID` is chosen, or else the last choice. */
  async load() {
    this.#asked = true;
    const [decks, cards] = await Promise.all(["decks", "cards"].map((it) => fetchRecord(`/api/v1/${it}`)));
    /** @type {Deck[]} */
    const all = decks ?? [];
    this.#decks = [...all.filter((it) => !it.ready), ...all.filter((it) => it.ready)];
    this.cards = new Map((cards ?? []).map((/** @type {ListedCard} */ it) => [it.id, it]));
    const legal = this.#decks.filter((it) => !it.faults.length);
    const find = (/** @type {string | null} */ wanted) => legal.find(({ id }) => id === wanted);
    this.deck = find(this.#wanted) ?? find(recall("duel.deck", "")) ?? legal[0] ?? null;
    if (this.deck?.id === this.#wanted) remember("duel.deck", this.#wanted);
    this.#draw();
    this.#loaded();
  }

  /** @param {Deck} deck */
  #choose(deck) {
    if (deck.faults.length) return;
    [this.deck, this.#wanted] = [deck, deck.id];
    remember("duel.deck", deck.id);
    this.#draw();
    this.#changed(deck);
  }

  #draw() {
    show(
      this.#root,
      !this.deck && el("p", { class: "aside" }, gettext("You have no deck that can be played.")),
      el("ul", { "aria-label": gettext("Your deck") }, ...this.#decks.map((it) => this.#row(it))),
    );
  }

  /** @param {Deck} deck */
  #row(deck) {
    const [fault] = deck.faults;
    const about = deck.ready ? phrase(deck.description) : gettext("A deck of your own.");
    return el(
      "li",
      { "data-key": deck.id },
      el(
        "button",
        {
          type: "button",
          "aria-pressed": deck === this.deck,
          "aria-disabled": fault && true,
          onclick: () => this.#choose(deck),
        },
        el("span", { class: "emblems" }, ...deckEmblems(deck, this.cards)),
        el(
          "span",
          {},
          el("bdi", {}, deckName(deck)),
          el("small", {}, fault ? faultWords(fault, this.cards, deck.cards.length) : about),
        ),
      ),
      fault &&
        !deck.ready &&
        el("a", { href: `/duel/decks/?deck=${deck.id}` }, gettext("Mend it in the deck builder")),
    );
  }
}
