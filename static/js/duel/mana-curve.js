// How many cards of a deck there are at each cost, as bars. It needs css/mana-curve.css.
import { el } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";

/** The first bar takes cheaper cards too, and the last one dearer cards. */
const COSTS = [1, 2, 3, 4, 5, 6, 7];
/** A bar is full at this many cards or more, so that a deck's first card does not fill one. */
const FULL = 8;

/** @param {{cost: number}[]} cards one for each copy */
export function manaCurve(cards) {
  const last = COSTS.length;
  const bars = COSTS.map((cost) => ({
    cost: cost === 1 ? "0–1" : cost === last ? `${cost}+` : String(cost),
    count: cards.filter((it) => Math.min(last, Math.max(1, it.cost)) === cost).length,
  }));
  const full = Math.max(FULL, ...bars.map((it) => it.count));
  const figures = bars.map((it) => gettext("%(cost)s mana: %(count)s", it)).join("; ");
  return el(
    "div",
    { class: "mana-curve", role: "img", "aria-label": gettext("Mana curve. %(figures)s", { figures }) },
    ...bars.map(({ cost, count }) =>
      el(
        "span",
        {},
        el("b", {}, count ? String(count) : ""),
        // The site's content security policy allows no style attribute.
        el("i", { "data-tenths": Math.ceil((10 * count) / full) }),
        el("small", {}, cost),
      ),
    ),
  );
}
