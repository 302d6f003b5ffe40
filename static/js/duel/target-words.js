// Whom an effect reaches, as a phrase for its clause. Each has a form for either case that clauses need.
import { gettext, pgettext } from "../shared/i18n.js";

/** @import { CardEffect } from "protocol/duel" */
/** @typedef {[object: string, recipient: string]} Cases as in "freeze …", and in "deal 2 to …" */

const SMALL = 3;
const MANY = ["neighbours", "friends", "enemy_creatures", "other_creatures"];

/**
 * @param {CardEffect} effect
 * @param {boolean} spell whether its card is one, which is no creature to leave out
 * @returns {Cases}
 */
export function whom(effect, spell) {
  const { on, only } = effect;
  if (on === "that") return theOther(effect);
  const [first, second] = adjective(only, MANY.includes(on)).map((state) => ({ state }));
  const phrases = single(on) || (spell && fromSpell(on, first, second)) || creatures(on, first, second);
  const cases = phrases.map((it) => it.replace(/ +/g, " ").trim());
  const sized = (/** @type {string} */ whom) =>
    only === "small" && on !== "itself"
      ? gettext("%(whom)s with %(most)s attack or less", { whom, most: SMALL })
      : whom;
  return [sized(cases[0]), sized(cases[1])];
}

/**
 * A card's one target, once an earlier clause has named it.
 * @param {boolean} adjacent whether that was the clause just before
 * @returns {Cases}
 */
export function sameTarget(adjacent) {
  return adjacent
    ? [pgettext("direct object", "it"), pgettext("recipient", "it")]
    : [pgettext("direct object", "the same target"), pgettext("recipient", "the same target")];
}

/**
 * For a target whose phrase has no room for an adjective.
 * @param {string} deed
 * @param {NonNullable<CardEffect["only"]>} only
 */
export function onlyIf(deed, only) {
  return {
    frozen: gettext("%(deed)s if it is frozen", { deed }),
    poisoned: gettext("%(deed)s if it is poisoned", { deed }),
    wounded: gettext("%(deed)s if it is wounded", { deed }),
    flying: gettext("%(deed)s if it has Flying", { deed }),
    small: gettext("%(deed)s if it has %(most)s attack or less", { deed, most: SMALL }),
  }[only];
}

/**
 * Whether a hero can be the one that `that` means.
 * @param {CardEffect} effect
 */
export function mayReachHero({ on, only, do: action }) {
  return on !== "that" || (!only && ["damage", "heal"].includes(action));
}

/**
 * @param {CardEffect} effect
 * @returns {Cases}
 */
function theOther(effect) {
  if (effect.when === "attacks")
    return [pgettext("direct object", "its target"), pgettext("recipient", "its target")];
  if (effect.when === "hurt")
    return [
      pgettext("direct object", "the creature that hit it"),
      pgettext("recipient", "the creature that hit it"),
    ];
  if (effect.when === "friend_healed" && mayReachHero(effect))
    return [pgettext("direct object", "the one healed"), pgettext("recipient", "the one healed")];
  return [pgettext("direct object", "that friend"), pgettext("recipient", "that friend")];
}

/**
 * @param {CardEffect["on"]} on
 * @returns {Cases | undefined}
 */
function single(on) {
  switch (on) {
    case "itself":
      return [pgettext("direct object", "this creature"), pgettext("recipient", "this creature")];
    case "own_hero":
      return [pgettext("direct object", "your hero"), pgettext("recipient", "your hero")];
    case "enemy_hero":
      return [pgettext("direct object", "the enemy hero"), pgettext("recipient", "the enemy hero")];
    case "chosen_enemy":
      return [pgettext("direct object", "an enemy"), pgettext("recipient", "an enemy")];
    case "random_enemy":
      return [pgettext("direct object", "a random enemy"), pgettext("recipient", "a random enemy")];
  }
}

/**
 * @param {CardEffect["on"]} on
 * @param {{state: string}} object
 * @param {{state: string}} recipient
 * @returns {Cases | undefined}
 */
function fromSpell(on, object, recipient) {
  switch (on) {
    case "friends":
      return [
        pgettext("direct object", "your %(state)s creatures", object),
        pgettext("recipient", "your %(state)s creatures", recipient),
      ];
    case "other_creatures":
      return [
        pgettext("direct object", "all %(state)s creatures", object),
        pgettext("recipient", "all %(state)s creatures", recipient),
      ];
  }
}

/**
 * `state` is an adjective, or empty.
 * @param {CardEffect["on"]} on
 * @param {{state: string}} object
 * @param {{state: string}} recipient
 * @returns {Cases}
 */
function creatures(on, object, recipient) {
  switch (on) {
    case "chosen_enemy_creature":
      return object.state
        ? [
            pgettext("direct object", "a %(state)s enemy creature", object),
            pgettext("recipient", "a %(state)s enemy creature", recipient),
          ]
        : [pgettext("direct object", "an enemy creature"), pgettext("recipient", "an enemy creature")];
    case "chosen_friend":
      return [
        pgettext("direct object", "a %(state)s friendly creature", object),
        pgettext("recipient", "a %(state)s friendly creature", recipient),
      ];
    case "random_enemy_creature":
      return [
        pgettext("direct object", "a random %(state)s enemy creature", object),
        pgettext("recipient", "a random %(state)s enemy creature", recipient),
      ];
    case "random_friend":
      return [
        pgettext("direct object", "a random %(state)s friend", object),
        pgettext("recipient", "a random %(state)s friend", recipient),
      ];
    case "strongest_enemy":
      return [
        pgettext("direct object", "the strongest %(state)s enemy creature", object),
        pgettext("recipient", "the strongest %(state)s enemy creature", recipient),
      ];
    case "neighbours":
      return [
        pgettext("direct object", "its %(state)s neighbours", object),
        pgettext("recipient", "its %(state)s neighbours", recipient),
      ];
    case "friends":
      return [
        pgettext("direct object", "your other %(state)s creatures", object),
        pgettext("recipient", "your other %(state)s creatures", recipient),
      ];
    case "enemy_creatures":
      return [
        pgettext("direct object", "all %(state)s enemy creatures", object),
        pgettext("recipient", "all %(state)s enemy creatures", recipient),
      ];
  }
  return [
    pgettext("direct object", "all other %(state)s creatures", object),
    pgettext("recipient", "all other %(state)s creatures", recipient),
  ];
}

/**
 * It agrees with "creature" or "creatures".
 * @param {CardEffect["only"]} only
 * @param {boolean} many
 * @returns {Cases}
 */
function adjective(only, many) {
  switch (only) {
    case "frozen":
      return many
        ? [pgettext("creatures, direct object", "frozen"), pgettext("creatures, recipient", "frozen")]
        : [pgettext("a creature, direct object", "frozen"), pgettext("a creature, recipient", "frozen")];
    case "poisoned":
      return many
        ? [pgettext("creatures, direct object", "poisoned"), pgettext("creatures, recipient", "poisoned")]
        : [pgettext("a creature, direct object", "poisoned"), pgettext("a creature, recipient", "poisoned")];
    case "wounded":
      return many
        ? [pgettext("creatures, direct object", "wounded"), pgettext("creatures, recipient", "wounded")]
        : [pgettext("a creature, direct object", "wounded"), pgettext("a creature, recipient", "wounded")];
    case "flying":
      return many
        ? [pgettext("creatures, direct object", "flying"), pgettext("creatures, recipient", "flying")]
        : [pgettext("a creature, direct object", "flying"), pgettext("a creature, recipient", "flying")];
  }
  return ["", ""];
}
