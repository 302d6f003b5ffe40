// The cards that wait to be shown. See game/duel/unseen.py.
import { csrfHeader, fetchRecord } from "../../shared/requests.js";

/** @import { Card } from "protocol/duel" */
/**
 * @typedef {object} Earned
 * @property {Omit<Card, "id">} card
 * @property {"won" | "lost" | "ladder" | "kills"} why
 * @property {string} [name] of the opponent or the monster, translated
 * @property {number} [kills]
 */

const ROUTE = "/duel/earned.json";

/** @returns {Promise<Earned[]>} */
export async function unseen() {
  return (await fetchRecord(ROUTE)) ?? [];
}

/**
 * Whether this page is the one to show the card, or null if the server did not say.
 * @param {string} card
 * @returns {Promise<boolean | null>}
 */
export async function claim(card) {
  const request = { method: "POST", headers: csrfHeader(), body: new URLSearchParams({ card }) };
  try {
    return (await (await fetch(ROUTE, request)).json()).first ?? null;
  } catch {
    return null;
  }
}
