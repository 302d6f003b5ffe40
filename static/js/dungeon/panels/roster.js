import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext, pgettext } from "../../shared/i18n.js";
import { SLOTS, heroIn } from "../state.js";
import { fillBars, isStale } from "./stale.js";
import { statusIcons, statusKinds } from "./statuses.js";

/** @import { Complaints } from "../../shared/complaints.js" */
/** @import { Hero } from "protocol/dungeon" */
/** @import { State } from "../state.js" */

const MOST_STATUSES = 3;

/**
 * @param {State} state
 * @param {(slot: number) => void} choose
 * @param {Complaints} complaints
 */
export function showRoster(state, choose, complaints) {
  const box = byId("roster", HTMLElement);
  const facts = state.heroes.map((it) => [
    [it.slot, it.name, it.look, it.class, it.level, statusKinds(it), complaints.ignored.has(it.name)],
    [!it.health, !it.duel, it.away, !it.target, it.safe],
  ]);
  if (isStale(box, [state.you?.slot, facts])) show(box, ...rows(state, choose, complaints));
  fillBars(box, state.heroes);
}

/**
 * @param {State} state
 * @param {(slot: number) => void} choose
 * @param {Complaints} complaints
 */
function rows(state, choose, complaints) {
  return Array.from({ length: SLOTS }, (_, index) => {
    const slot = index + 1;
    const hero = heroIn(state, slot);
    const number = el("span", { class: "number" }, String(slot));
    if (!hero)
      return el(
        "li",
        { class: "free" },
        el("div", {}, number, el("span", { class: "aside" }, gettext("Free"))),
      );
    const title = state.you ? gettext("Walk to %(name)s", hero) : gettext("Follow %(name)s", hero);
    return el(
      "li",
      { class: slot === state.you?.slot ? "own" : undefined },
      el(
        "button",
        { title, onclick: () => choose(slot) },
        number,
        img(`heroes/${hero.class ?? hero.look}`, "", "face"),
        el(
          "span",
          { class: "name" },
          el("bdi", {}, hero.name),
          el("progress", { max: hero.max_health, value: hero.health, "aria-label": gettext("Health") }),
        ),
        ...statusIcons(hero).slice(0, MOST_STATUSES),
        mark(hero),
        el("span", { class: "aside" }, gettext("Lv %(level)s", hero)),
      ),
      slot !== state.you?.slot &&
        el(
          "button",
          { class: "more", onclick: () => complaints.open(hero.name) },
          complaints.ignored.has(hero.name)
            ? img("icons/ignore", gettext("You ignore %(name)s.", hero), "mark")
            : img("icons/more", gettext("Ignore or report %(name)s", hero), "mark"),
        ),
    );
  });
}

/** @param {Hero} hero */
function mark(hero) {
  if (!hero.health)
    return img("icons/skull", hero.class ? pgettext("at 0 health", "Down") : gettext("Dead"), "mark");
  if (hero.duel) return img("icons/cards", gettext("At cards"), "mark");
  if (hero.away) return img("icons/away", gettext("Connection lost"), "mark");
  if (hero.target) return img("icons/attack", gettext("Fighting"), "mark");
  return hero.safe && img("icons/safe", gettext("Safe from heroes"), "mark");
}
