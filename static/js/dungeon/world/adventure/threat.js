/** @import { Minion } from "protocol/dungeon" */
/** @import { Danger } from "../../danger.js" */

/**
 * How dangerous a monster is to a hero, by their levels. An elite or a boss counts as one level more.
 * @param {Minion} minion
 * @param {number} playsAt the level that the hero is scaled to
 * @returns {Danger}
 */
export function threatOf({ level, trait, role }, playsAt) {
  const lead = level + Number(Boolean(trait) || role === "boss") - playsAt;
  return lead >= 4 ? "deadly" : lead >= 2 ? "risky" : lead >= -1 ? "fair" : "easy";
}
