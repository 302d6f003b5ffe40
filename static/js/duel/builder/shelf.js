// The list of the player's decks and the ready ones.
import { byId, el, setText, show } from "../../shared/dom.js";
import { gettext, phrase } from "../../shared/i18n.js";
import { deckEmblems, deckName } from "../decks.js";
import { faultsOf } from "./words.js";

/** @import { Deck } from "protocol/duel" */
/** @import { Builder } from "./builder.js" */

/** @param {Builder} builder */
export function drawShelf(builder) {
  const { all } = builder.store;
  const [own, ready] = [false, true].map((kind) => all.filter((it) => it.ready === kind));
  show(byId("own-decks", HTMLElement), ...own.map((it) => box(it, builder)));
  show(byId("ready-decks", HTMLElement), ...ready.map((it) => box(it, builder)));
  byId("no-decks", HTMLElement).hidden = own.length > 0;
  const room = gettext("%(count)s of %(most)s", { count: own.length, most: builder.limits.decks });
  setText(byId("deck-room", HTMLElement), room);
}

/** @param {Deck} deck @param {Builder} builder */
function box(deck, builder) {
  const [fault] = faultsOf(deck, builder.cards, builder.limits);
  const about = deck.ready ? phrase(deck.description) : gettext("Ready to play.");
  const open = () => builder.go(`?deck=${deck.id}`);
  const copy = () => void builder.copy(deck);
  return el(
    "li",
    { class: "deck-box", "data-key": deck.id },
    el(
      "button",
      { class: "lid", onclick: open },
      el("span", { class: "crests" }, ...deckEmblems(deck, builder.cards)),
      el(
        "span",
        {},
        el("bdi", {}, deckName(deck)),
        el("small", { class: fault && "fault" }, fault?.words ?? about),
      ),
    ),
    el(
      "div",
      { class: "buttons", role: "group", "aria-label": deckName(deck) },
      !fault && el("button", { class: "primary", onclick: () => void builder.play(deck) }, gettext("Play")),
      !deck.ready && el("button", { onclick: open }, gettext("Edit")),
      el("button", { onclick: copy }, deck.ready ? gettext("Copy to edit") : gettext("Make a copy")),
    ),
  );
}
