// The Forest's words for the server's slugs and numbers.
import { gettext, language } from "../shared/i18n.js";
import { commonRefusal } from "../shared/refusals.js";
import { METRE } from "./state.js";

/** @import { Frame } from "../shared/connection.js" */
/** @import { State } from "./state.js" */

export const bossName = () => gettext("The Witch Hunter");

/** @param {number} level */
export function levelName(level) {
  return [
    gettext("The Flowering Glade"),
    gettext("The Wolves’ Path"),
    gettext("The Amber Heath"),
    gettext("The Hungry Clearings"),
    gettext("The Rotting Thicket"),
    gettext("Grandmother’s Lane"),
  ][level - 1];
}

/** @param {string} slug */
export function abilityName(slug) {
  /** @type {Record<string, string>} */
  const names = {
    stone: gettext("Stone"),
    lightning: gettext("Lightning"),
    ice_wind: gettext("Ice Wind"),
    blight: gettext("Blight"),
    charm: gettext("Charm"),
    pyrokinesis: gettext("Pyrokinesis"),
    dark_strike: gettext("Dark Strike"),
    dark_totem: gettext("Dark Totem"),
    sacrifice: gettext("Sacrifice"),
    dash: gettext("Dash"),
    haste: gettext("Haste"),
    death_aura: gettext("Death Aura"),
    foul_flesh: gettext("Foul Flesh"),
    bark_skin: gettext("Bark Skin"),
    quick_channel: gettext("Quick Channel"),
    regeneration: gettext("Regeneration"),
  };
  return names[slug];
}

/**
 * What an ability does, with this run's numbers.
 * @param {State} state
 * @param {string} slug
 * @param {number} picks how often a passive has been taken, all of which count
 */
export function abilityText(state, slug, picks = 1) {
  const { damage = 0, over_time = 0, radius = 0, speed = 0, seconds = 0 } = state.abilities[slug];
  const { heal = 0, gain = 0, loss = 0 } = state.abilities[slug];
  const percent = (/** @type {number} */ share) => Math.round(100 * share);
  const numbers = {
    damage: figure(damage),
    more: figure(over_time),
    seconds: figure(seconds),
    metres: figure((radius * (slug === "death_aura" ? 1 + gain * (picks - 1) : 1)) / METRE),
    far: figure((speed * seconds) / METRE),
    heal: figure(heal * picks),
    up: percent(gain * picks),
    down: percent(1 - (1 - gain) ** picks),
    cost: percent(1 - (1 - loss) ** picks),
    poison: figure(state.abilities.blight.over_time * picks),
  };
  /** @type {Record<string, string>} */
  const texts = {
    stone: gettext("Hits the nearest enemy for %(damage)s damage.", numbers),
    lightning: gettext(
      "Strikes the thickest of the pack for %(damage)s damage within %(metres)s m.",
      numbers,
    ),
    ice_wind: gettext("A breath that freezes for %(seconds)s s. You can walk through the frozen.", numbers),
    blight: gettext(
      "A drifting cloud: %(more)s damage a second for %(seconds)s s. Slows, and makes all else hurt more.",
      numbers,
    ),
    charm: gettext("Enemies within %(metres)s m of the heart fight for you for %(seconds)s s.", numbers),
    pyrokinesis: gettext(
      "A fireball: %(damage)s damage within %(metres)s m, then %(more)s a second for %(seconds)s s.",
      numbers,
    ),
    dark_strike: gettext("A bolt that deals %(damage)s damage to every enemy in line.", numbers),
    dark_totem: gettext("Deals %(damage)s damage a second within %(metres)s m, for %(seconds)s s.", numbers),
    sacrifice: gettext(
      "A needle that deals %(damage)s damage to one enemy and heals you by %(heal)s.",
      numbers,
    ),
    dash: gettext("Rush %(far)s m through anything with teeth, unhurt. It has its own button.", numbers),
    haste: gettext("You run %(up)s% faster.", numbers),
    death_aura: gettext(
      "Enemies within %(metres)s m are slowed and take %(damage)s damage a second.",
      numbers,
    ),
    foul_flesh: gettext(
      "Whoever bites you is blighted, for %(poison)s damage a second. You have %(cost)s% less health.",
      numbers,
    ),
    bark_skin: gettext("You take %(down)s% less damage, and run %(cost)s% slower.", numbers),
    quick_channel: gettext("Active abilities are ready %(down)s% sooner.", numbers),
    regeneration: gettext("You heal by %(heal)s a second.", numbers),
  };
  // A number stays on one line with its unit.
  return texts[slug].replace(/(\d) /g, "$1\u00a0");
}

/**
 * An active's cooldown in seconds, given the passives.
 * @param {State} state
 * @param {string} slug
 */
export function cooldown({ abilities, you }, slug) {
  const picks = slug === "stone" ? 0 : (you?.passives.quick_channel ?? 0);
  return abilities[slug].cooldown * (1 - abilities.quick_channel.gain) ** picks;
}

/** @returns {Record<string, [name: string, effect: string]>} */
export function combinations() {
  return {
    gale: [gettext("Gale"), gettext("Ice Wind during a dash is faster and wider.")],
    swift_blight: [gettext("Swift Blight"), gettext("Blight during a dash flies faster.")],
    shatter: [gettext("Shatter"), gettext("Fire does extra damage to the frozen.")],
    great_aura: [gettext("Great Aura"), gettext("By a Dark Totem, the aura takes its reach.")],
    rot: [gettext("Rot"), gettext("Blight and Foul Flesh both hurt more.")],
  };
}

/** @param {number} number */
export function figure(number) {
  return number.toLocaleString(language, { maximumFractionDigits: 1 });
}

/** @param {number} seconds */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** @param {Frame} error */
export function refusal(error) {
  /** @type {Record<string, string>} */
  const sentences = {
    cooling_down: gettext("That is not ready yet."),
    fallen: gettext("You have fallen. Wait for a friend."),
    not_alone: gettext("Only the last one left can pause a party’s run, or give it up."),
    not_choosing: gettext("The totem has already chosen for you."),
    not_leader: gettext("Whoever has been in the party longest starts the run."),
    not_running: gettext("The game is standing still."),
    run_over: gettext("This run is over."),
    run_started: gettext("The run has started."),
    server_busy: gettext("The server is too busy for another run. Try again in a while."),
  };
  return sentences[error.code] ?? commonRefusal(error);
}
