/** @import { Hero, Minion, You } from "./state.js" */
/** @typedef {"easy" | "fair" | "risky" | "deadly"} Danger */

/**
 * How a plain fight would go from here, by the mean blows that the server sends.
 * @param {You} you
 * @param {Hero | Minion} foe
 * @returns {{danger: Danger, cost: number}}
 */
export function sizeUp(you, foe) {
  const odds = "slot" in foe ? you.odds.heroes[foe.slot] : you.odds.minion_levels[foe.level];
  if (!odds) return { danger: "fair", cost: 0 };
  // The attacker strikes first, so the foe's last blow never lands.
  const cost = Math.max(0, Math.ceil(foe.health / odds.deals) - 1) * odds.takes;
  const share = cost / (you.health || you.max_health);
  return { danger: share >= 1 ? "deadly" : share > 0.6 ? "risky" : share > 0.3 ? "fair" : "easy", cost };
}
