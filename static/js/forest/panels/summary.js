// How a run went.
import { artUrl } from "../../shared/art.js";
import { byId, el, setText } from "../../shared/dom.js";
import { gettext, listed } from "../../shared/i18n.js";
import { showReward } from "../../shared/reward.js";
import { LEVELS } from "../state.js";
import { abilityName, clock, figure, levelName } from "../words.js";
import { icon } from "./abilities.js";
import { fill, nameplate } from "./hud.js";

/** @import { Member, State } from "../state.js" */

const part = (/** @type {string} */ id) => byId(id, HTMLElement);

/**
 * @param {State} state
 * @returns {[title: string, text: string, picture: string]}
 */
export function endingWords({ ending, level, you }) {
  const place = levelName(level);
  if (ending === "won")
    return [
      gettext("Home at last"),
      gettext("The axe lies in the grass, and the kettle is already on."),
      "grandmother",
    ];
  if (ending === "hunter")
    return [
      gettext("Game over"),
      gettext("Somebody knocks at Grandmother’s door. It is not Red Hood."),
      "witch-hunter-idle",
    ];
  if (ending === "gave_up")
    return [
      you && !you.left ? gettext("You turned back") : gettext("The run was given up"),
      gettext("Grandmother will have to wait for another day."),
      "red-hood-idle",
    ];
  return [
    gettext("The forest has won"),
    gettext("%(place)s: only her basket was found there.", { place }),
    "red-hood-fallen",
  ];
}

/** @param {State} state */
export function showSummary(state) {
  const [title, text, picture] = endingWords(state);
  const { you, party } = state;
  setText(part("summary-title"), title);
  setText(part("summary-text"), text);
  byId("summary-picture", HTMLImageElement).src = artUrl(`forest/figures/${picture}`);
  setText(part("final-score"), figure(state.score));
  setText(part("final-time"), clock(state.seconds));
  setText(part("final-level"), `${state.level}/${LEVELS}`);
  setText(part("final-kills"), figure(state.kills));
  if (you) showReward(part("reward"), state.run);
  setText(part("absence"), you ? absence(you) : "");
  byId("after", HTMLInputElement).value = state.run;
  if (you && party.length > 1) {
    // The page at /forest/play/ is written before its run is known.
    part("again").setAttribute("name", "party");
    setText(part("again"), gettext("New party"));
  }
  /** @type {Record<string, number>} */
  const damage = { stone: 0 };
  for (const member of you ? [you] : party) {
    for (const slug of [...member.actives, ...Object.keys(member.passives)]) damage[slug] ??= 0;
    for (const [slug, dealt] of Object.entries(member.damage)) damage[slug] = (damage[slug] ?? 0) + dealt;
  }
  const dealers = Object.entries(damage).filter(([slug, dealt]) => dealt || slug === "stone");
  chart(
    "damage",
    dealers.map(([slug, dealt]) => [[icon(slug), el("span", {}, abilityName(slug))], dealt]),
  );
  const others = Object.keys(damage).filter((slug) => !damage[slug] && slug !== "stone");
  part("other-picks").replaceChildren(...others.map((slug) => icon(slug, abilityName(slug))));
  const total = (/** @type {Member} */ member) =>
    Object.values(member.damage).reduce((sum, it) => sum + it, 0);
  part("party-damage").hidden = party.length === 1;
  chart(
    "shares",
    party.map((member) => [nameplate(member), total(member)]),
  );
}

/**
 * What being away has cost the player.
 * @param {Member} you
 */
function absence({ left, missed, counts }) {
  const levels = listed(missed.map(String));
  const unpaid = levels && !left && gettext("Levels that you missed pay nothing: %(levels)s.", { levels });
  const uncounted = !counts && gettext("You were away, so this run is not among your results.");
  return [unpaid, uncounted].filter(Boolean).join(" ");
}

/**
 * @param {string} id
 * @param {[label: HTMLElement[], amount: number][]} rows
 */
function chart(id, rows) {
  const most = Math.max(1, ...rows.map(([, amount]) => amount));
  const lines = rows
    .sort((a, b) => b[1] - a[1])
    .map(([label, amount]) => {
      const line = el("li", {}, ...label, el("span", { class: "meter" }), el("b", {}, figure(amount)));
      fill(line, amount / most);
      return line;
    });
  part(id).replaceChildren(...lines);
}
