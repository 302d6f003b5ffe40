// The grid of cards, with its search and filters.
import { img } from "../../shared/art.js";
import { byId, el, setText, show } from "../../shared/dom.js";
import { gettext, language, ngettext, phrase } from "../../shared/i18n.js";
import { cardElement, cardText } from "../card.js";
import { byCost } from "../decks.js";
import { familyName } from "../families.js";
import { counted, hindrance, mostCopies } from "./lists.js";
import { earningHint } from "./words.js";

/** @import { ListedCard } from "protocol/duel" */
/** @import { Builder } from "./builder.js" */
/** @typedef {{card: ListedCard, text: string, tile: HTMLElement, foot: HTMLElement, state: string}} Entry */

const DEAREST = 7;
const FILTERS = ["family", "cost", "type", "rarity", "owned"];

export class Catalog {
  #form = byId("filters", HTMLFormElement);
  #grid = byId("grid", HTMLElement);
  /** Each card is drawn once. Filters only hide it, and edits only redraw its foot. @type {Entry[]} */
  #entries = [];
  #builder;

  /** @param {Builder} builder */
  constructor(builder) {
    this.#builder = builder;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      byId("search", HTMLElement).blur(); // Puts a phone's keyboard away.
    };
    this.#form.oninput = () => {
      this.draw();
      scrollTo(0, Math.min(scrollY, byId("workshop", HTMLElement).offsetTop));
    };
    const toggle = byId("more-filters", HTMLElement);
    toggle.onclick = () => toggle.setAttribute("aria-expanded", String(this.#form.classList.toggle("open")));
    byId("clear-filters", HTMLElement).onclick = () => {
      this.reset();
      this.draw();
    };
  }

  /** Call when the cards have been fetched. */
  fill() {
    this.#entries = byCost([...this.#builder.cards.values()]).map((card) => {
      const press = () => (this.#builder.editable && card.owned ? this.#builder.add(card) : this.#read(card));
      const foot = el("div", { class: "foot" });
      const face = el("button", { class: "face", onclick: press }, cardElement(card));
      const words = [phrase(card.name), cardText(card), phrase(card.description), familyName(card.family)];
      const tile = el("li", { "data-card": card.id }, face, foot);
      return { card, text: folded(words.join(" ")), tile, foot, state: "" };
    });
    this.#grid.replaceChildren(...this.#entries.map((it) => it.tile));
  }

  /** @param {string} [owned] that filter's value */
  reset(owned = "") {
    this.#form.reset();
    byId("fitting", HTMLElement).hidden = !this.#builder.editable;
    byId("owned", HTMLSelectElement).value = owned;
  }

  /** The cards that pass the filters, in order. */
  get shown() {
    return this.#entries.filter((it) => !it.tile.hidden).map((it) => it.card);
  }

  draw() {
    const { deck, editable, cards, limits } = this.#builder;
    const [copies, form] = [counted(deck?.cards ?? []), new FormData(this.#form)];
    const words = folded(String(form.get("search"))).split(/\s+/);
    for (const entry of this.#entries) {
      const { card, tile, text } = entry;
      const held = copies.get(card.id) ?? 0;
      const why = deck && editable ? hindrance(card, deck.cards, cards, limits) : null;
      const owned =
        form.get("owned") === "fitting" && card.owned && why !== "families" ? "fitting" : card.owned;
      const values = [card.family, Math.min(card.cost, DEAREST), card.type, card.rarity, owned];
      const passes = FILTERS.every((name, index) =>
        ["", String(values[index])].includes(String(form.get(name))),
      );
      const hidden =
        !passes || !words.every((it) => text.includes(it)) || Boolean(deck && !editable && !held);
      if (tile.hidden !== hidden) tile.hidden = hidden;
      const state = [held, why, editable].join();
      if (state !== entry.state) this.#mark(Object.assign(entry, { state }), held, why);
    }
    const { length } = this.shown;
    const active = FILTERS.filter((it) => form.get(it)).length;
    const found = ngettext("%(count)s card", "%(count)s cards", length);
    setText(byId("found", HTMLElement), length ? found : gettext("No card matches."));
    setText(byId("active-filters", HTMLElement), active ? String(active) : "");
    byId("clear-filters", HTMLElement).hidden = !active && !form.get("search");
  }

  /** @param {Entry} entry @param {number} held @param {string | null} why it cannot be added */
  #mark({ card, tile, foot }, held, why) {
    const { editable } = this.#builder;
    const name = phrase(card.name);
    tile.classList.toggle("locked", !card.owned);
    tile.classList.toggle("held", editable && held > 0);
    tile.classList.toggle("barred", why === "families");
    const adds = editable && card.owned;
    tile
      .querySelector(".face")
      ?.setAttribute("aria-description", adds ? gettext("Press a card to add it.") : "");
    const removable = editable && held > 0;
    const note = () => {
      if (!card.owned) return earningHint(card);
      if (why === "families") return gettext("A third family");
      if (editable) return `${held} / ${mostCopies(card)}`;
      return held ? `×${held}` : familyName(card.family);
    };
    if (!removable && foot.querySelector(".less:focus")) tile.querySelector("button")?.focus();
    show(
      foot,
      removable
        ? el(
            "button",
            {
              class: "less",
              "aria-label": gettext("Take out “%(name)s”", { name }),
              onclick: () => this.#builder.remove(card.id),
            },
            "−",
          )
        : el("span", { class: "lock" }, !card.owned && img("duel/lock", gettext("Locked"))),
      el("span", { class: "note" }, note()),
      el(
        "button",
        { "aria-label": gettext("Read “%(name)s”", { name }), onclick: () => this.#read(card) },
        img("duel/eye"),
      ),
    );
  }

  /** @param {ListedCard} card */
  #read(card) {
    this.#builder.reader.open(card, this.shown);
  }
}

/** So that case, accents and the two dots of ё do not matter. @param {string} text */
function folded(text) {
  return text.toLocaleLowerCase(language).normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'");
}
