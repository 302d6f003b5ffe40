// Choosing one of the player's decks. It needs css/deck-chooser.css.
import { img } from "../shared/art.js";
import { el, show } from "../shared/dom.js";
import { gettext, phrase } from "../shared/i18n.js";
import { recall, remember } from "../shared/memory.js";
import { fetchRecord } from "../shared/reward.js";
import { faultWords } from "./deck-faults.js";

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

  /**
   * Call `load` next.
   * @param {HTMLElement} root it is filled
   * @param {(deck: Deck) => void} [changed] called when the player chooses, and not on loading
   */
  constructor(root, changed = () => {}) {
    this.#root = root;
    this.#changed = changed;
    root.classList.add("deck-chooser");
    show(root, el("p", { class: "aside" }, gettext("Fetching your decks…")));
  }

  /** Fetch the decks, or fetch them again. `?deck=ID` is chosen, or else the last choice. */
  async load() {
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
    const families = new Set(deck.cards.map((it) => this.cards.get(it)?.family ?? "neutral"));
    if (families.size > 1) families.delete("neutral");
    const emblems = [...families].slice(0, 2).map((it) => img(`families/${it}`));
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
        el("span", { class: "emblems" }, ...(emblems.length ? emblems : [img("duel/decks")])),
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

/** @param {Deck} deck */
export function deckName({ name, ready }) {
  return ready ? phrase(name) : name;
}
