/** @import { Hero, Minion } from "protocol/dungeon" */
/** @import { State } from "./state.js" */
/** @typedef {"easy" | "fair" | "risky" | "deadly"} Danger */

/**
 * How a plain fight would go from here, by the mean blows that the server sends.
 * @param {State} state
 * @param {Hero | Minion} foe
 * @returns {{danger: Danger, cost: number}}
 */
export function sizeUp(state, foe) {
  const you = state.you;
  const odds = "slot" in foe ? state.odds?.heroes[foe.slot] : state.odds?.minion_levels[foe.level];
  if (!you || !odds) return { danger: "fair", cost: 0 };
  // The attacker strikes first, so the foe's last blow never lands.
  const cost = Math.max(0, Math.ceil(foe.health / odds.deals) - 1) * odds.takes;
  const share = cost / (you.health || you.max_health);
  return { danger: share >= 1 ? "deadly" : share > 0.6 ? "risky" : share > 0.3 ? "fair" : "easy", cost };
}
