// A deck's total and mana curve, as its copies are typed.
import { byId, el, setText } from "../shared/dom.js";
import { gettext, ngettext } from "../shared/i18n.js";
import { offerFilter } from "./deck-filter.js";
import { follow, inputs } from "./previewed.js";

const LAST_COST = 10;
const deck = byId("deck", HTMLTableElement);
const rows = [...deck.tBodies[0].rows];

/** Someone who may only look has no inputs. @param {HTMLTableRowElement} row */
function copiesIn(row) {
  return Math.max(0, Number(row.querySelector("input")?.value ?? row.dataset.copies));
}

function hasTooManyFamilies() {
  const families = new Set(rows.filter(copiesIn).map((row) => row.dataset.family || "neutral"));
  families.delete("neutral");
  return families.size > Number(deck.dataset.mostFamilies || Infinity);
}

function refresh() {
  const curve = Array(LAST_COST + 1).fill(0);
  let total = 0;
  for (const row of rows) {
    const copies = copiesIn(row);
    total += copies;
    if (row.dataset.cost) curve[Math.min(Number(row.dataset.cost), LAST_COST)] += copies;
  }
  showTotal(total, Number(inputs("[name=size]")[0]?.value ?? deck.dataset.size));
  const most = Math.max(1, ...curve);
  byId("curve", HTMLElement).replaceChildren(...curve.map((cards, cost) => bar(cost, cards, most)));
}

/**
 * @param {number} total
 * @param {number} size
 */
function showTotal(total, size) {
  const values = { total, size, gap: Math.abs(total - size) };
  const words = [
    ngettext(
      "%(total)s of %(size)s card: add %(gap)s.",
      "%(total)s of %(size)s cards: add %(gap)s.",
      size,
      values,
    ),
    ngettext("%(total)s of %(size)s card.", "%(total)s of %(size)s cards.", size, values),
    ngettext(
      "%(total)s of %(size)s card: take out %(gap)s.",
      "%(total)s of %(size)s cards: take out %(gap)s.",
      size,
      values,
    ),
  ];
  const status = byId("deck-total", HTMLElement);
  const mixed = hasTooManyFamilies()
    ? gettext("A deck holds at most two families, besides neutral cards.")
    : "";
  setText(status, `${words[Math.sign(total - size) + 1]} ${mixed}`.trim());
  status.classList.toggle("fault", total !== size || Boolean(mixed));
}

/**
 * @param {number} mana
 * @param {number} cards
 * @param {number} most in any bar
 */
function bar(mana, cards, most) {
  const cost = mana < LAST_COST ? String(mana) : `${mana}+`;
  const item = el(
    "li",
    { "aria-label": gettext("Cost %(cost)s: %(cards)s", { cost, cards }) },
    el("b", {}, cards > 0 && String(cards)),
    el("i"),
    el("span", {}, cost),
  );
  item.style.setProperty("--share", String(cards / most));
  return item;
}

refresh();
follow(refresh);
offerFilter(rows, copiesIn);
