// Adventure's refusals, and its map in words.
import { gettext, pgettext, phrase, phrased } from "../../shared/i18n.js";
import { gameName } from "../campaign/words.js";
import { affixText } from "../gear.js";
import { DIRECTIONS, beside, findPath } from "../paths.js";
import { ownHero } from "../state.js";
import { directionNames, nameOf, title } from "../words.js";
import { threatOf } from "../world/adventure/threat.js";
import { dangerousTiles, isFollower, isFree, keyOf, nearestFirst, thingsThere } from "./ground.js";

/** @import { Frame } from "../../shared/connection.js" */
/** @import { Destination, Minion, Power, Status, Swap, Thing } from "protocol/dungeon" */
/** @import { State, Tile } from "../state.js" */

const MOST_DESCRIBED = 8;

/**
 * @param {Frame} error
 * @param {Frame} command
 * @param {State | null} state
 * @returns {string | undefined}
 */
export function refusal(error, command, state) {
  const thing = state?.things.find(({ id }) => id === command.thing);
  /** @type {Record<string, string>} */
  const inTrade = {
    hero_busy: gettext("That hero cannot trade just now."),
    in_fight: gettext("You cannot trade in a fight."),
    no_such_offer: gettext("That trade is no longer open."),
    offer_open: gettext("Finish or cancel your open trade first."),
    offer_refused: gettext("They take no offers from you."),
  };
  /** @type {Record<string, string>} */
  const sentences = {
    already_opened: gettext("You have had this chest’s reward."),
    dead: gettext("You are down. Wait for a friend, or return."),
    in_round: gettext("Wait for the round to end."),
    locked: thing?.remote ? remoteReason() : lockReason(error.name),
    no_keeper: gettext("Stand beside whoever keeps the shop or the stash."),
    no_question: gettext("Nobody is waiting for that answer."),
    no_such_answer: gettext("There is no such answer."),
    no_such_class: gettext("That class is gone."),
    no_such_thing: gettext("Too late: it is gone."),
    no_target: gettext("No foe is in reach."),
    not_down: gettext("You are on your feet already."),
    not_enough_gold: gettext("That needs %(gold)s gold.", error),
    not_peaceful: gettext("You can change class out of a fight, on a map with no monsters."),
    not_ready: gettext("That is ready in %(wait)s s.", error),
    peaceful_map: gettext("Heroes fight each other only in an arena’s round."),
    price_changed: gettext("The price has changed to %(gold)s gold.", error),
    question_lapsed: gettext("Things have changed since that was asked. Ask again."),
    stash_full: gettext("Your stash is full."),
    stunned: gettext("You are stunned."),
    trade_changed: gettext("The trade has changed. Look at it again."),
    unknown_spell: gettext("That spell is not in your book."),
    ...(!["give", "offer_duel"].includes(command.type) && { too_far: gettext("That is too far away.") }),
    ...(command.type === "interact" && { no_effect: gettext("Nothing happens.") }),
    ...(command.type.endsWith("_trade") && inTrade),
  };
  return sentences[error.code];
}

/** @param {string} [key] its name. Without one, a guardian seals it */
export function lockReason(key) {
  return key
    ? gettext("Locked. It needs: %(key)s", { key: phrase(key) })
    : gettext("Sealed while its guardian lives");
}

export function remoteReason() {
  return gettext("It opens some other way");
}

/** @param {Status["kind"]} kind */
export function statusName(kind) {
  return {
    shield: gettext("Shielded"),
    stun: gettext("Stunned"),
    slow: gettext("Slowed"),
    haste: gettext("Hastened"),
    poison: gettext("Poisoned"),
    burn: gettext("Burning"),
    taunt: gettext("Taunted"),
    curse: gettext("Cursed"),
    might: gettext("Mighty"),
    guard: gettext("Guarded"),
  }[kind];
}

/**
 * Its name and text in the page's language.
 * @param {Power | Swap} move
 */
export function moveWords(move) {
  const slug = "source" in move ? move.source : move.slug;
  return { name: phrase(move.name, slug), text: phrase(move.text, slug) };
}

/** @param {Minion} follower */
export function followerGone(follower) {
  return gettext(
    "%(name)s has fallen, and has gone back to where you met. Go there, and set out again together.",
    {
      name: nameOf(follower),
    },
  );
}

/** @param {Destination} destination */
export function levelsOf({ levels: [low, high] }) {
  // A map for every level, such as the camp, has no range worth telling.
  if (low === 1 && high >= 100) return undefined;
  return low === high
    ? gettext("Level %(level)s", { level: low })
    : gettext("Levels %(low)s to %(high)s", { low, high });
}

/**
 * @param {State} state
 * @param {Minion} minion
 */
export function describeMonster(state, minion) {
  const playsAt = ownHero(state)?.plays_at;
  const roles = {
    chaser: gettext("It runs at you."),
    archer: gettext("It shoots from afar."),
    brute: gettext("It hits hard, after a warning."),
    healer: gettext("It heals its pack."),
    summoner: gettext("It calls for help."),
    ambusher: gettext("It strikes from hiding."),
    burster: gettext("It bursts when it dies."),
    shielder: gettext("It shields its pack."),
    pursuer: gettext("It cannot be fought. Run!"),
    boss: gettext("A boss."),
  };
  const threats = {
    easy: gettext("An easy fight."),
    fair: gettext("A fair fight."),
    risky: gettext("A risky fight."),
    deadly: gettext("A deadly fight."),
  };
  const parts = [
    `${title(minion)}.`,
    !minion.ally && minion.role && roles[minion.role],
    isFollower(minion) && gettext("A friend who follows you."),
    minion.trait && `${phrase(minion.trait.name, minion.trait.slug)}: ${affixText(minion.trait)}`,
    !minion.ally && minion.role !== "pursuer" && playsAt && threats[threatOf(minion, playsAt)],
  ];
  return parts.filter(Boolean).join(" ");
}

/** "" for scenery, and for where monsters are placed. @param {Thing} thing */
export function thingName(thing) {
  if (thing.secret) return thing.open ? gettext("A gap in the wall") : gettext("A cracked wall");
  const to = thing.game ? { name: gameName(thing.game) } : thing.to && phrased(thing.to);
  if (to && thing.picture) return gettext("The way to %(name)s", to);
  /** @type {Record<string, string | undefined>} */
  const names = {
    person: thing.name && phrase(thing.name),
    sign: gettext("A sign"),
    door: thing.open ? gettext("An open door") : gettext("A shut door"),
    chest: gettext("A chest"),
    trap: gettext("A trap"),
    waystone: gettext("A waystone"),
    lever: thing.pulled ? gettext("A lever, thrown") : gettext("A lever"),
    plate: gettext("A plate in the floor"),
    prop: thing.scripted ? gettext("Something worth a look") : "",
    portal: to ? gettext("The portal to %(name)s", to) : gettext("A dead portal"),
  };
  return names[thing.type] ?? "";
}

/**
 * The shortest way off the marked tiles, or "" if there is none.
 * @param {State} state
 * @param {Tile} from
 */
export function wayOut(state, from) {
  const marked = dangerousTiles(state);
  const path = findPath(
    state.map.rows,
    from,
    (tile) => !marked.has(keyOf(tile)),
    (tile) => isFree(state, tile),
  );
  return path?.map((step) => directionNames()[step]).join(", ") ?? "";
}

/**
 * Such as "3 east, 1 north".
 * @param {Tile} from
 * @param {Tile} to
 */
export function bearing(from, to) {
  const [across, down, names] = [to.x - from.x, to.y - from.y, directionNames()];
  const parts = [
    across && `${Math.abs(across)} ${across > 0 ? names.east : names.west}`,
    down && `${Math.abs(down)} ${down > 0 ? names.south : names.north}`,
  ];
  return parts.filter(Boolean).join(", ") || gettext("here");
}

/**
 * For those who cannot see the map. It tells nothing of what is in the dark.
 * @param {State} state
 * @param {Tile} here
 * @param {(tile: Tile) => boolean} seen
 * @param {Tile[]} goals what the quest's pointer leads to
 */
export function surroundings(state, here, seen, goals) {
  const names = directionNames();
  const open = DIRECTIONS.filter((way) => isFree(state, beside(here, way))).map((way) => names[way]);
  const sights = [
    ...state.heroes.filter(({ slot }) => slot !== state.you?.slot),
    ...state.minions.map((it) => ({ ...it, name: nameOf(it) })),
    ...thingsThere(state).map((it) => ({ ...it, name: thingName(it) })),
    ...state.treasures.map((it) => ({
      ...it,
      name: it.item ? phrase(it.item.name, it.item.slug) : gettext("A chest"),
    })),
  ];
  const nearest = nearestFirst(here, sights).filter((it) => it.name && seen(it));
  const dark = findPath(
    state.map.rows,
    here,
    (tile) => !seen(tile),
    (tile) => isFree(state, tile),
  );
  const unexplored = dark?.reduce(beside, here);
  return [
    gettext("Open: %(open)s.", { open: open.join(", ") || pgettext("no way there", "none") }),
    ...nearestFirst(here, goals)
      .slice(0, 1)
      .map((it) => gettext("Your goal: %(way)s.", { way: bearing(here, it) })),
    ...nearest.slice(0, MOST_DESCRIBED).map((it) => `${it.name}: ${bearing(here, it)}.`),
    unexplored ? gettext("Unexplored: %(way)s.", { way: bearing(here, unexplored) }) : "",
  ].join(" ");
}
