// Finding a card among a deck form's rows. Hidden rows are still sent.
import { byId } from "../shared/dom.js";

/**
 * @param {HTMLTableRowElement[]} rows
 * @param {(row: HTMLTableRowElement) => number} copiesIn
 */
export function offerFilter(rows, copiesIn) {
  const search = byId("deck-search", HTMLInputElement);
  const family = byId("deck-family", HTMLSelectElement);
  const held = byId("deck-held", HTMLInputElement);

  function filter() {
    const words = search.value.toLowerCase().split(" ");
    for (const row of rows) {
      const text = String(row.dataset.words).toLowerCase();
      const wanted =
        words.every((word) => text.includes(word)) &&
        [row.dataset.family, ""].includes(family.value) &&
        (!held.checked || copiesIn(row) > 0);
      row.hidden = !wanted && !row.querySelector(".errorlist");
    }
    byId("deck-none", HTMLElement).hidden = rows.some((row) => !row.hidden);
  }

  byId("deck-filter", HTMLElement).addEventListener("input", (event) => {
    event.stopPropagation(); // It is no edit of the deck.
    // Whoever looks for a card most likely wants to add it.
    if (event.target !== held) held.checked = false;
    filter();
  });
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  addEventListener("pageshow", filter);
  filter();
}
