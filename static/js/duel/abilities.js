// What each ability is called, and what it does, in words.
import { gettext } from "../shared/i18n.js";

/** @typedef {[name: string, effect: string]} Ability */

/** @returns {Record<string, Ability>} */
export function creatureAbilities() {
  return {
    taunt: [gettext("Taunt"), gettext("Enemies that can reach it must attack it first.")],
    breakthrough: [gettext("Breakthrough"), gettext("Attacks twice a turn.")],
    stealth: [gettext("Stealth"), gettext("Cannot be targeted or damaged until it attacks.")],
    flying: [
      gettext("Flying"),
      gettext("Attacks flyers or the hero. Only flyers, archers and spells can target it."),
    ],
    archer: [gettext("Archer"), gettext("Shoots flyers or the hero, and takes no blow in return.")],
    area: [gettext("Area"), gettext("Also hits the two creatures beside its target.")],
    healer: [
      gettext("Healer"),
      gettext("As its turn ends, restores 1 health to its hero and each other friend."),
    ],
    shield: [gettext("Shield"), gettext("Takes 1 less from each attack or spell, but at least 1.")],
    poison: [gettext("Poison"), gettext("A creature that it damages loses 1 health a turn until it dies.")],
    rebirth: [
      gettext("Rebirth"),
      gettext("Returns to its owner’s hand when it dies, unless that hand is full."),
    ],
  };
}

/**
 * @param {{type: string, abilities: string[]}} face
 * @returns {{slug: string, name: string, effect: string}[]}
 */
export function abilitiesOf({ type, abilities }) {
  const known = creatureAbilities();
  if (type === "spell") {
    known.healer[1] = gettext("Heals a friend instead of hurting an enemy.");
    known.area[1] = gettext("Also reaches the two creatures beside its target.");
  }
  return abilities.flatMap((slug) =>
    slug in known ? [{ slug, name: known[slug][0], effect: known[slug][1] }] : [],
  );
}
