// A card's text, made from its effects. Clauses begin in lower case, since most follow a lead-in.
import { gettext, language, listed, ngettext, phrase } from "../shared/i18n.js";
import { creatureAbilities } from "./abilities.js";
import { mayReachHero, onlyIf, sameTarget, whom } from "./target-words.js";

/** @import { CardEffect } from "protocol/duel" */
/** @import { Cases } from "./target-words.js" */
/** @typedef {{type: string, attack: number, effects?: CardEffect[]}} Source */
/** @typedef {{lead: string, text: string}} Paragraph */

/**
 * One for each moment, in the order of the card. A spell's has no lead-in.
 * @param {Source} face
 * @returns {Paragraph[]}
 */
export function effectParagraphs(face) {
  const effects = face.effects ?? [];
  const spell = face.type === "spell";
  return [...new Set(effects.map(({ when }) => when))].map((when) => {
    const group = effects.filter((it) => it.when === when);
    // A spell's own blow comes first, and names the target.
    let named = spell && face.attack > 0 ? -1 : null;
    const clauses = group.map((effect, index) => {
      if (!effect.on.startsWith("chosen")) return clause(effect, spell);
      const again = named === null ? undefined : sameTarget(named === index - 1);
      named = index;
      return clause(effect, spell, again);
    });
    if (spell) return { lead: "", text: clauses.map((it) => `${capital(it)}.`).join(" ") };
    const joined =
      when === "on_board"
        ? listed(clauses)
        : clauses.reduce((first, second) => gettext("%(first)s, then %(second)s", { first, second }));
    return { lead: leadIn(group), text: `${joined}.` };
  });
}

/**
 * All of a card's effects. Empty if it has none.
 * @param {Source} face
 */
export function effectsText(face) {
  return effectParagraphs(face)
    .map(({ lead, text }) => `${lead} ${text}`.trim())
    .join(" ");
}

/**
 * One effect, as a sentence that stands alone.
 * @param {Source} face
 * @param {number} index
 */
export function effectSentence({ type, effects = [] }, index) {
  return effectsText({ type, attack: 0, effects: [effects[index]] });
}

/** @param {CardEffect[]} group those of one moment */
function leadIn(group) {
  return {
    played: gettext("When played:"),
    dies: gettext("When it dies:"),
    attacks: gettext("When it attacks:"),
    hurt: gettext("When it is hurt:"),
    turn_start: gettext("As your turn starts:"),
    turn_end: gettext("As your turn ends:"),
    on_board: gettext("Aura:"),
    friend_arrives: gettext("When a friend arrives:"),
    friend_dies: gettext("When a friend dies:"),
    enemy_dies: gettext("When an enemy dies:"),
    friend_healed: group.some(mayReachHero)
      ? gettext("When your hero or a friend is healed:")
      : gettext("When a friend is healed:"),
    spell_cast: gettext("When you cast a spell:"),
    enemy_draws: gettext("When your opponent draws:"),
  }[group[0].when];
}

/**
 * @param {CardEffect} effect
 * @param {boolean} spell
 * @param {Cases} [again] for a target that has been named already
 */
function clause(effect, spell, again) {
  const { when, on, only, per } = effect;
  if (when === "on_board") return aura(effect);
  const own = on === "own_hero";
  const plain =
    (own ? forOwner(effect) : forOpponent(effect)) ?? onTarget(effect, again ?? whom(effect, spell));
  const deed = per ? forEach(plain, per, spell) : plain;
  return only && (again || on === "itself" || on === "that") ? onlyIf(deed, only) : deed;
}

/** @param {CardEffect} effect */
function aura(effect) {
  const values = { bonus: bonus(effect), ability: abilityName(effect) };
  if (effect.on === "neighbours")
    return effect.ability
      ? gettext("its neighbours have %(ability)s", values)
      : gettext("its neighbours have %(bonus)s", values);
  return effect.ability
    ? gettext("your other creatures have %(ability)s", values)
    : gettext("your other creatures have %(bonus)s", values);
}

/**
 * @param {CardEffect} effect
 * @param {Cases} cases
 */
function onTarget(effect, [object, recipient]) {
  const values = { ...made(effect), object, recipient, amount: effect.amount, bonus: bonus(effect) };
  const itself = effect.on === "itself";
  switch (effect.do) {
    case "damage":
      return gettext("deal %(amount)s to %(recipient)s", values);
    case "heal":
      return gettext("heal %(object)s by %(amount)s", values);
    case "boost":
      return itself ? gettext("gain %(bonus)s", values) : gettext("give %(recipient)s %(bonus)s", values);
    case "weaken":
      return itself
        ? gettext("lose %(amount)s attack", values)
        : gettext("give %(recipient)s −%(amount)s attack", values);
    case "grant":
      return itself
        ? gettext("gain %(ability)s", { ability: abilityName(effect) })
        : gettext("give %(recipient)s %(ability)s", { recipient, ability: abilityName(effect) });
    case "poison":
      return gettext("poison %(object)s", values);
    case "freeze":
      return gettext("freeze %(object)s", values);
    case "destroy":
      return gettext("destroy %(object)s", values);
    case "bounce":
      return gettext("return %(object)s to hand", values);
    case "silence":
      return gettext("silence %(object)s", values);
    case "ready":
      return gettext("let %(object)s attack at once", values);
    case "transform":
      return gettext("turn %(object)s into “%(name)s” (%(attack)s/%(health)s)", values);
    case "steal":
      return gettext("take control of %(object)s", values);
  }
  return gettext("summon a copy of %(object)s", values);
}

/**
 * Undefined unless the action is one for a player.
 * @param {CardEffect} effect
 */
function forOwner(effect) {
  const [count, values] = [effect.amount ?? 0, { cards: copies(effect) }];
  switch (effect.do) {
    case "summon":
      return gettext("summon %(cards)s", values);
    case "give":
      return gettext("add %(cards)s to your hand", values);
    case "raise":
      return ngettext("raise %(count)s random dead friend", "raise %(count)s random dead friends", count);
    case "draw":
      return ngettext("draw %(count)s card", "draw %(count)s cards", count);
    case "bury":
      return ngettext("bury %(count)s card of your deck", "bury %(count)s cards of your deck", count);
    case "reserve":
      return gettext("add %(count)s to your reserve", { count });
  }
}

/**
 * Undefined unless the action is one for a player.
 * @param {CardEffect} effect
 */
function forOpponent(effect) {
  const [count, values] = [effect.amount ?? 0, { cards: copies(effect) }];
  switch (effect.do) {
    case "summon":
      return gettext("summon %(cards)s for your opponent", values);
    case "give":
      return gettext("add %(cards)s to your opponent’s hand", values);
    case "raise":
      return ngettext(
        "your opponent raises %(count)s random dead creature",
        "your opponent raises %(count)s random dead creatures",
        count,
      );
    case "draw":
      return ngettext("your opponent draws %(count)s card", "your opponent draws %(count)s cards", count);
    case "bury":
      return ngettext(
        "bury %(count)s card of the enemy deck",
        "bury %(count)s cards of the enemy deck",
        count,
      );
    case "reserve":
      return gettext("add %(count)s to your opponent’s reserve", { count });
    case "peek":
      return ngettext(
        "see %(count)s random card in the enemy hand",
        "see %(count)s random cards in the enemy hand",
        count,
      );
  }
}

/**
 * @param {string} deed
 * @param {NonNullable<CardEffect["per"]>} per
 * @param {boolean} spell
 */
function forEach(deed, per, spell) {
  switch (per) {
    case "friend":
      return spell
        ? gettext("%(deed)s for each creature you have", { deed })
        : gettext("%(deed)s for each other creature you have", { deed });
    case "enemy_creature":
      return gettext("%(deed)s for each enemy creature", { deed });
    case "death":
      return gettext("%(deed)s for each friend that has died", { deed });
    case "spell":
      return spell
        ? gettext("%(deed)s for each spell you have cast, this one too", { deed })
        : gettext("%(deed)s for each spell you have cast", { deed });
  }
}

/**
 * The cards that it makes, as a direct object. The name stays in quotes, so no language declines it.
 * @param {CardEffect} effect
 */
function copies(effect) {
  const values = made(effect);
  const card =
    effect.do === "summon"
      ? gettext("“%(name)s” (%(attack)s/%(health)s)", values)
      : gettext("“%(name)s”", values);
  const count = effect.amount ?? 1;
  return count > 1
    ? ngettext("%(count)s copy of %(card)s", "%(count)s copies of %(card)s", count, { card })
    : card;
}

/** @param {CardEffect} effect */
function made({ card }) {
  return card ? { name: phrase(card.name), attack: card.attack, health: card.health } : {};
}

/** @param {CardEffect} effect */
function bonus({ attack, health }) {
  if (attack && health) return `+${attack}/+${health}`;
  return attack ? gettext("+%(attack)s attack", { attack }) : gettext("+%(health)s health", { health });
}

/** @param {CardEffect} effect */
function abilityName({ ability }) {
  return ability && creatureAbilities()[ability][0];
}

/** @param {string} text */
function capital(text) {
  return text.charAt(0).toLocaleUpperCase(language) + text.slice(1);
}
