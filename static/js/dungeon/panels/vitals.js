import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { SLOTS } from "../state.js";

/** @import { State } from "../state.js" */

/**
 * @param {State} state
 * @param {{look?: string, numbers?: HTMLElement, note?: HTMLElement | false}} [more] what Adventure adds
 */
export function showVitals({ you, realm, heroes }, { look, numbers, note } = {}) {
  const panel = byId("vitals", HTMLElement);
  if (!you) {
    const join = el("a", { class: "button primary", href: `/dungeon/${realm}/` }, gettext("Join this realm"));
    show(panel, el("p", {}, gettext("You are watching."), heroes.length < SLOTS && join));
    return;
  }
  const earned = Math.max(0, you.experience - you.level_experience);
  show(
    panel,
    img(`heroes/${look ?? you.look}`),
    el(
      "div",
      { class: "who" },
      el("strong", {}, you.name),
      el(
        "div",
        { class: "numbers" },
        el("span", { id: "level" }, gettext("Level %(level)s", you)),
        el("span", {}, img("icons/attack", gettext("Attack")), String(you.attack)),
        el("span", {}, img("icons/defence", gettext("Defence")), String(you.defence)),
        numbers,
      ),
    ),
    el(
      "div",
      { class: "bars" },
      bar("health", gettext("Health"), you.health, you.max_health),
      bar("mana", gettext("Mana"), you.mana, you.max_mana),
      bar("experience", gettext("Experience"), earned, you.next_level_experience - you.level_experience),
    ),
    note,
  );
}

/**
 * @param {string} name
 * @param {string} label
 * @param {number} value
 * @param {number} max
 */
function bar(name, label, value, max) {
  return el(
    "div",
    { class: `bar ${name}`, title: label },
    el("progress", { max, value, "aria-label": label }),
    el("span", {}, img(`icons/${name}`), `${value} / ${max}`),
  );
}
