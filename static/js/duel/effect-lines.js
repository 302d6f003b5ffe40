// The battle log's lines for effects, and for swapping opening cards.
import { gettext, listed, ngettext, phrase } from "../shared/i18n.js";
import { abilitiesOf } from "./abilities.js";
import { effectSentence } from "./effect-words.js";
import { creatureOf } from "./state.js";

/** @import { Changed } from "protocol/duel" */
/** @import { Values } from "../shared/i18n.js" */
/** @import { GameEvent, State } from "./state.js" */

/**
 * @param {State} state before the event
 * @param {GameEvent} event
 * @param {Values} values its fields, with `name` and `player` in words
 * @param {{good?: string, bad?: string}} tones for news of the creature that it is about
 * @returns {[string, string?] | null}
 */
export function effectLine(state, event, values, { good, bad }) {
  const own = event.player === state.you;
  switch (event.kind) {
    case "triggered": {
      const sentence = effectSentence(event.card, event.effect);
      return [gettext("%(name)s: “%(sentence)s”", { ...values, sentence }), "effect"];
    }
    case "summoned":
      return [
        own
          ? gettext("%(name)s joins your row.", values)
          : gettext("%(name)s joins the row of %(player)s.", values),
      ];
    case "changed": {
      const text = changing(state, event, values);
      return text ? [text] : null;
    }
    case "frozen":
      return [gettext("%(name)s is frozen.", values), bad];
    case "thawed":
      return [gettext("%(name)s thaws.", values)];
    case "readied":
      return [gettext("%(name)s can attack at once.", values), good];
    case "destroyed":
      return [gettext("%(name)s is destroyed.", values), bad];
    case "transformed": {
      const old = phrase(creatureOf(state, event.card.id)?.name ?? "");
      return [gettext("%(old)s turns into “%(name)s”.", { ...values, old })];
    }
    case "bounced":
      return [gettext("%(name)s returns to the hand of %(player)s.", values)];
    case "stolen":
      return [gettext("%(name)s changes sides.", values), bad];
    case "given":
      return state.players[event.player].hand ? null : [gettext("%(player)s gets a card.", values)];
    case "buried":
      return [
        burying(event.count, { ...values, left: state.players[event.player].deck_size - event.count }, own),
      ];
    case "reserve_gained":
      return own
        ? [gettext("Your reserve grows by %(amount)s, to %(reserve)s.", values)]
        : [gettext("The reserve of %(player)s grows by %(amount)s, to %(reserve)s.", values)];
    case "peeked":
      return state.players[event.player].hand ? null : [peeking(event.count, values, state.you !== null)];
    case "shown": {
      const cards = listed(event.cards.map(({ name }) => gettext("“%(name)s”", { name: phrase(name) })));
      return own
        ? [gettext("You see in the enemy hand: %(cards)s.", { cards }), "good"]
        : [gettext("%(player)s sees in the enemy hand: %(cards)s.", { ...values, cards })];
    }
    case "chain_cut":
      return [gettext("Too many effects at once: the rest are dropped."), "great"];
    case "swapped":
      return [swapping(event.count, values, own)];
  }
  return null;
}

/**
 * The abilities that an event adds to a creature, and of those that it takes.
 * @param {string[]} before
 * @param {string[]} after
 */
export function abilityChanges(before, after) {
  const missing = (/** @type {string[]} */ from, /** @type {string[]} */ all) =>
    abilitiesOf({ type: "creature", abilities: all.filter((it) => !from.includes(it)) });
  return { gained: missing(before, after), lost: missing(after, before) };
}

/**
 * @param {State} state
 * @param {Changed} event
 * @param {Values} values
 */
function changing(state, event, values) {
  const it = creatureOf(state, event.id);
  if (!it) return "";
  const silenced = state.resolving?.do === "silence" && !event.aura;
  const { gained, lost } = abilityChanges(it.abilities, event.abilities);
  const named = (/** @type {{name: string}[]} */ all) => ({
    ...values,
    abilities: listed(all.map(({ name }) => name)),
  });
  const resized = it.attack !== event.attack || it.max_health !== event.max_health;
  return [
    silenced && gettext("%(name)s is silenced.", values),
    resized && gettext("%(name)s is now %(attack)s/%(health)s.", values),
    gained.length && gettext("%(name)s now has %(abilities)s.", named(gained)),
    !silenced && lost.length && gettext("%(name)s no longer has %(abilities)s.", named(lost)),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {number} count
 * @param {Values} values
 * @param {boolean} own
 */
function burying(count, values, own) {
  return own
    ? ngettext(
        "%(count)s card of your deck is buried (%(left)s left).",
        "%(count)s cards of your deck are buried (%(left)s left).",
        count,
        values,
      )
    : ngettext(
        "%(player)s has %(count)s card buried (%(left)s left).",
        "%(player)s has %(count)s cards buried (%(left)s left).",
        count,
        values,
      );
}

/**
 * @param {number} count
 * @param {Values} values
 * @param {boolean} yours whether the viewer holds the cards
 */
function peeking(count, values, yours) {
  return yours
    ? ngettext(
        "%(player)s sees %(count)s card in your hand.",
        "%(player)s sees %(count)s cards in your hand.",
        count,
        values,
      )
    : ngettext(
        "%(player)s sees %(count)s card in the enemy hand.",
        "%(player)s sees %(count)s cards in the enemy hand.",
        count,
        values,
      );
}

/**
 * @param {number} count
 * @param {Values} values
 * @param {boolean} own
 */
function swapping(count, values, own) {
  if (!count)
    return own
      ? gettext("You keep your opening cards.")
      : gettext("%(player)s keeps the opening cards.", values);
  return own
    ? ngettext("You swap %(count)s card.", "You swap %(count)s cards.", count)
    : ngettext("%(player)s swaps %(count)s card.", "%(player)s swaps %(count)s cards.", count, values);
}
