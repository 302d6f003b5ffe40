// What the words on a card mean.
import { img } from "../shared/art.js";
import { el } from "../shared/dom.js";
import { gettext, pgettext } from "../shared/i18n.js";
import { abilitiesOf } from "./abilities.js";

/** @import { CardEffect } from "protocol/duel" */
/** @import { Face } from "./card.js" */
/** @typedef {[picture: string, name: string, meaning: string]} Term */

/**
 * A paragraph for each ability, and for each word of its effects that needs one.
 * @param {Face} face
 */
export function cardNotes(face) {
  const effects = face.effects ?? [];
  const granted = effects.flatMap(({ ability, only, do: action }) => [
    ability ?? "",
    action === "poison" || only === "poisoned" ? "poison" : "",
  ]);
  const others = [...new Set(granted)].filter((it) => !face.abilities.includes(it));
  const abilities = [...abilitiesOf(face), ...abilitiesOf({ type: "creature", abilities: others })];
  const words = new Set(effects.flatMap(wordsOf));
  return [
    ...abilities.map(({ slug, name, effect }) => [`abilities/${slug}`, name, effect]),
    ...Object.entries(terms()).flatMap(([word, term]) => (words.has(word) ? [term] : [])),
  ].map(([picture, name, meaning]) => el("p", {}, el("b", {}, img(picture), name), meaning));
}

/**
 * The cards that its effects make, each once.
 * @param {Face} face
 */
export function madeCards({ effects = [] }) {
  return [...new Map(effects.flatMap(({ card }) => (card ? [[card.card, card]] : []))).values()];
}

/**
 * The marks on creatures, and all the words.
 * @returns {Term[]}
 */
export function effectGlossary() {
  return [
    [
      "duel/trigger",
      pgettext("a card's word", "Trigger"),
      gettext("It acts each time that something happens."),
    ],
    ["duel/last-words", gettext("Last words"), gettext("It acts when it dies.")],
    ...Object.values(terms()),
  ];
}

/** @param {CardEffect} effect */
function wordsOf({ when, do: action, on, only }) {
  return [when, action, on, only === "frozen" ? "freeze" : ""];
}

/** @returns {Record<string, Term>} by the word of the vocabulary that brings it up */
function terms() {
  return {
    on_board: [
      "duel/aura",
      pgettext("a card's word", "Aura"),
      gettext("Lasts while this creature is on the board."),
    ],
    freeze: [
      "duel/frozen",
      pgettext("a card's word", "Freeze"),
      gettext("A frozen creature cannot attack until its owner’s next turn is over. It still hits back."),
    ],
    bury: [
      "duel/deck",
      pgettext("a card's word", "Bury"),
      gettext("The deck loses its top card, unseen. If it is empty, its hero is hurt as by a draw."),
    ],
    silence: [
      "duel/silenced",
      pgettext("a card's word", "Silence"),
      gettext("The creature loses its abilities and effects, and goes back to its card’s numbers."),
    ],
    raise: [
      "duel/last-words",
      pgettext("a card's word", "Raise"),
      gettext("A creature of the player’s deck that has died comes back to the board."),
    ],
    reserve: [
      "duel/reserve",
      gettext("Reserve"),
      gettext("Extra mana that is kept from turn to turn, and spent once."),
    ],
    bounce: [
      "duel/back",
      pgettext("a card's word", "Return to hand"),
      gettext("Its owner gets the card back as it is printed, unless that hand is full."),
    ],
    strongest_enemy: [
      "duel/attack",
      pgettext("a card's word", "Strongest"),
      gettext("The one with the most attack. Of equals, the leftmost."),
    ],
  };
}
