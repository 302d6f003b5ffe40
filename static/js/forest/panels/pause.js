// The menu: her build, and the ways out.
import { byId, el, setText, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { keyed, playsAlone } from "../state.js";
import { abilityName, abilityText, combinations } from "../words.js";
import { icon } from "./abilities.js";

/** @import { State } from "../state.js" */

const part = (/** @type {string} */ id) => byId(id, HTMLElement);

/**
 * @param {State} state
 * @param {(slug: string) => void} toggle
 */
export function showPause(state, toggle) {
  const { you, phase } = state;
  const alone = playsAlone(state);
  const paused = phase === "running" && (alone || state.pause_asked);
  setText(part("pause-title"), paused ? gettext("Paused") : gettext("Menu"));
  part("goes-on").hidden = paused || phase !== "running";
  part("give-up").hidden = !alone || phase === "ended";
  part("saved-note").hidden = !alone || state.party.length > 1 || phase === "ended";
  if (!you) return;
  const rows = ["stone", ...you.actives, ...Object.keys(you.passives)].map((slug) => {
    const [picks, manual] = [you.passives[slug] ?? 1, you.manual.includes(slug)];
    const label = gettext("Cast %(name)s yourself", { name: abilityName(slug) });
    const attributes = { "aria-label": label, "aria-pressed": manual, onclick: () => toggle(slug) };
    return el(
      "li",
      {},
      icon(slug),
      el(
        "span",
        {},
        el("b", {}, abilityName(slug), picks > 1 && ` ×${picks}`),
        " ",
        abilityText(state, slug, picks),
      ),
      keyed(you).includes(slug) && el("button", attributes, manual ? gettext("Manual") : gettext("Auto")),
    );
  });
  const joined = you.combinations.map((slug) => {
    const [name, effect] = combinations()[slug];
    const pair = el("span", { class: "both" }, ...state.combinations[slug].map((it) => icon(it)));
    return el("li", {}, pair, el("span", {}, el("b", {}, name), " ", effect));
  });
  show(part("build"), ...rows, ...joined);
}
