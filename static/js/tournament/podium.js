// The winner, between the second and the third.
import { img } from "../shared/art.js";
import { el } from "../shared/dom.js";
import { ngettext } from "../shared/i18n.js";
import { portrait } from "./lists.js";
import { nameOf } from "./words.js";

/** @import { Tournament } from "./types.js" */

const SPARKS = 18;

/** @param {Tournament} state */
export function podium({ entrants }) {
  const steps = entrants
    .slice(0, 3)
    .map((it, index) =>
      el(
        "li",
        {},
        index === 0 && img("duel/crown", "", "crown"),
        portrait(it),
        el("bdi", {}, nameOf(it)),
        el(
          "div",
          {},
          el("b", {}, String(index + 1)),
          el("small", {}, ngettext("%(count)s point", "%(count)s points", it.points)),
        ),
      ),
    );
  const sparks = Array.from({ length: SPARKS }, (_, index) => {
    const spark = el("i");
    spark.style.setProperty("--n", String(index));
    spark.style.left = `${(index * 37 + 9) % 100}%`;
    return spark;
  });
  return [el("div", { class: "sparks" }, ...sparks), el("ol", {}, ...steps)];
}
