import { touchOnly } from "../../shared/device.js";
import { gettext } from "../../shared/i18n.js";
import { ownHero } from "../state.js";
import { nameOf } from "../words.js";
import { dangerousTiles, distance, foesOf, keyOf, matesOf, mustStandStill, pursuerOf } from "./ground.js";

/** @import { Hints } from "../../shared/hints.js" */
/** @import { State, Tile } from "../state.js" */

const NEAR = 7;

/**
 * A hint is named for the kind of event, or the deed, that ends it.
 * @param {Hints} hints
 * @param {State} state
 * @param {Tile} tile
 * @param {(tile: Tile) => boolean} seen
 * @param {number} passed seconds since the last call
 */
export function currentHint(hints, state, tile, seen, passed) {
  const [{ you, adventure }, hero] = [state, ownHero(state)];
  if (!you?.health || !hero || !adventure) return "";
  const pursuer = pursuerOf(state);
  if (pursuer) return gettext("Run! %(name)s cannot be fought.", { name: nameOf(pursuer) });
  const fallen = state.heroes.find((it) => !it.health && !it.rises_at && distance(tile, it) <= NEAR);
  if (fallen && !adventure.arena)
    return gettext("%(name)s is down. Stand beside them for %(seconds)s s.", {
      name: fallen.name,
      seconds: adventure.raise_seconds,
    });
  if (state.playtest) return "";
  const byDevice = (/** @type {string} */ touch, /** @type {string} */ keys) =>
    touchOnly.matches ? touch : keys;
  const calm = !hero.fighting;
  const hurt = you.health < you.max_health / 2 && you.backpack.some(({ kind }) => kind === "health_potion");
  return hints.pick(
    [
      [
        "dodged",
        dangerousTiles(state).has(keyOf(tile)),
        gettext("Step off the marked tiles before they fill!"),
      ],
      [
        "stood_still",
        mustStandStill(state, tile),
        gettext("Stand still! These tiles hurt only those who are walking."),
      ],
      [
        "moved",
        true,
        byDevice(
          gettext("Walk with the pad, or tap a tile."),
          gettext("Walk with W A S D, or click a tile."),
        ),
      ],
      [
        "hit",
        foesOf(state).some((it) => distance(tile, it) <= NEAR && seen(it)),
        byDevice(
          gettext("Tap a monster, or the big button. Your hero keeps attacking."),
          gettext("Press Space, or click a monster. Your hero keeps attacking."),
        ),
      ],
      [
        "drank",
        hurt && !calm,
        byDevice(gettext("Tap the red potion to heal."), gettext("Press H to drink a potion.")),
      ],
      [
        "power",
        !calm,
        byDevice(
          gettext("Use your two powers, beside the big button."),
          gettext("Use your two powers with Q and R, even as you walk."),
        ),
      ],
      [
        "picked_up",
        calm && state.treasures.some((it) => it.yours),
        gettext("Walk over your loot to pick it up."),
      ],
      [
        "talked",
        calm && Object.values(you.marks ?? {}).includes("quest"),
        byDevice(
          gettext("A golden mark means a task. Tap whoever has it."),
          gettext("A golden mark means a task. Walk up and press E, or click."),
        ),
      ],
      [
        "pointer",
        calm && you.quests.some(({ targets }) => targets?.length),
        gettext("The arrow points the way to your next step."),
        10,
      ],
      [
        "journal",
        calm && you.quests.length,
        byDevice(gettext("Tap your quest to open the journal."), gettext("J opens your journal.")),
        8,
      ],
      [
        "fight_ended",
        !state.campaign && adventure.peaceful && !adventure.arena,
        gettext("The portals lead to monsters. Set out when you are ready."),
      ],
      [
        "marked",
        calm && matesOf(state).length,
        byDevice(
          gettext("The flag marks a tile for your party."),
          gettext("A right click, or G, marks a tile for your party."),
        ),
        8,
      ],
      ["help", calm, gettext("The ? button explains the rest."), 8],
    ],
    passed,
  );
}
