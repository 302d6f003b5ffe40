// Auto-attack, Draw and End turn.
import { byId, show } from "../../shared/dom.js";
import { stat } from "../card.js";
import { chances, fatigueWarning, forecast, reserveWarning } from "../prompts.js";
import { refusal } from "../words.js";

/** @import { State } from "../state.js" */

/** @param {State} state */
export function showControls(state) {
  const { legal, settings, you, result } = state;
  const left = legal && chances(legal);
  const [attack, draw, end] = ["auto-attack", "draw", "end-turn"].map((id) => byId(id, HTMLElement));
  const { hindrance, reserve } = legal?.draw ?? { hindrance: "not_your_turn", reserve: 0 };
  byId("controls", HTMLElement).hidden = you === null;
  byId("concede", HTMLElement).hidden = you === null || Boolean(result);
  attack.ariaDisabled = String(!left?.attack);
  draw.ariaDisabled = String(Boolean(hindrance));
  const warning =
    `${fatigueWarning(state) || forecast(state, legal?.draw.outcome ?? {})} ${reserveWarning(reserve)}`.trim();
  draw.title = hindrance ? refusal({ code: hindrance, mana: settings.draw_cost }) : warning;
  const fromReserve = reserve > 0 && !hindrance;
  show(byId("draw-cost", HTMLElement), stat(fromReserve ? "reserve" : "cost", settings.draw_cost));
  end.ariaDisabled = String(!legal);
  end.classList.toggle("primary", Boolean(left && !left.play && !left.attack));
}
