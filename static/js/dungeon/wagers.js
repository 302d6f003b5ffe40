// Settling it at cards, and what comes to the hero from the other games: offers and words.
import { gettext, phrase } from "../shared/i18n.js";
import { heroIn, thingsAt } from "./state.js";

/** @import { Frame } from "../shared/connection.js" */
/** @import { Offer } from "./offers.js" */
/** @import { GameEvent, State, Tile } from "./state.js" */

/**
 * The buttons of a tile, with a challenge for each hero on it.
 * @param {Offer[]} offers
 * @param {State} state
 * @param {Tile} tile
 * @returns {Offer[]}
 */
export function withChallenges(offers, state, tile) {
  const own = heroIn(state, state.you?.slot);
  if (own?.duel) return [];
  if (!own?.health || own.target || state.offer) return offers;
  const rivals = thingsAt(state, tile).heroes.filter((hero) => !hero.duel);
  const challenges = rivals.map((hero, index) => ({
    label: gettext("Challenge %(name)s", hero),
    note: gettext("Settle it at cards"),
    command: { type: "offer_duel", to: hero.slot },
    key: index ? undefined : "K",
    picture: "icons/cards",
    badge: String(hero.slot),
    compact: offers.length + rivals.length > 2,
  }));
  return [...offers.map((offer) => spared(offer, state)), ...challenges];
}

/**
 * @param {Offer} offer
 * @param {State} state
 */
function spared(offer, state) {
  const atCards = heroIn(state, offer.command.hero)?.duel;
  return atCards ? { ...offer, hindrance: gettext("Safe: is at cards") } : offer;
}

/**
 * @param {Frame} error
 * @returns {string | undefined}
 */
export function wagerRefusal(error) {
  /** @type {Record<string, string>} */
  const sentences = {
    hero_busy: gettext("That hero cannot answer just now."),
    hero_in_duel: gettext("That hero is at cards, and is safe."),
    in_duel: gettext("Your hero is at cards until the match is over."),
    just_declined: gettext("They have just declined. Wait %(wait)s s.", error),
    no_such_offer: gettext("That challenge is no longer open."),
    offer_open: gettext("Answer or withdraw the open challenge first."),
    offer_refused: gettext("They take no challenges from you."),
  };
  return sentences[error.code];
}

/**
 * As `words.line`.
 * @param {State} state
 * @param {GameEvent} event
 * @returns {[text: string, tone?: string] | null}
 */
export function wagerLine(state, event) {
  const slot = state.you?.slot;
  const offer = event.kind === "duel_offered" ? event.offer : state.offer;
  const other = { name: heroIn(state, offer?.from === slot ? offer?.to : offer?.from)?.name ?? "?" };
  const item = { item: event.item && phrase(event.item.name, event.item.slug) };
  switch (event.kind) {
    case "duel_offered":
      if (event.offer.answered)
        return event.offer.from === slot
          ? [gettext("%(name)s accepts. Confirm the stakes.", other), "great"]
          : null;
      return event.offer.to === slot
        ? [gettext("%(name)s challenges you to cards!", other), "great"]
        : [gettext("You challenge %(name)s to cards.", other)];
    case "offer_closed":
      if (event.reason === "lapsed") return [gettext("The challenge has lapsed.")];
      if (event.reason === "withdrawn") return [gettext("The challenge is withdrawn.")];
      return event.reason === "declined" ? [gettext("The challenge is declined.")] : null;
    case "duel_started": {
      const hero = heroIn(state, event.slots[0]);
      const pair = { name: hero?.name, rival: hero?.duel?.rival };
      return [gettext("%(name)s and %(rival)s settle it at cards.", pair), "great"];
    }
    case "duel_ended":
      return ending(state, event);
    case "received":
      return event.waiting
        ? [gettext("%(item)s is yours. Make room in your backpack, and claim it.", item), "great"]
        : [gettext("%(item)s arrives in your backpack.", item), "great"];
    case "claimed":
      return [gettext("You claim %(item)s.", item), "good"];
    case "gained":
      if (event.reason === "duel") return [gettext("+%(experience)s experience from a duel.", event), "good"];
      if (event.reason !== "forest") return null;
      return [gettext("+%(experience)s experience from the Forest.", event), "good"];
    default:
      return null;
  }
}

/**
 * Each of the two heroes has an event, and the log tells the end once.
 * @param {State} state
 * @param {GameEvent} event
 * @returns {[text: string, tone?: string] | null}
 */
function ending(state, { slot, rival, outcome }) {
  const pair = { name: heroIn(state, slot)?.name, rival };
  if (outcome === "won") return [gettext("%(name)s beats %(rival)s at cards.", pair), "great"];
  if (outcome === "lost" || slot !== state.you?.slot) return null;
  return outcome === "busy"
    ? [gettext("No cards were dealt: one of you is in another match of BattleScript."), "bad"]
    : [gettext("Your match with %(rival)s had no winner.", pair)];
}
