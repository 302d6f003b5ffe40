import { touchOnly } from "../shared/device.js";
import { gettext, phrased } from "../shared/i18n.js";
import { Lessons } from "../shared/lessons.js";
import { useOffer } from "./offers.js";
import { thingsAt } from "./state.js";

/** @import { Offer } from "./offers.js" */
/** @import { GameEvent, State, Tile } from "./state.js" */

/** Teaches a new player one thing at a time, each until they have done it once. */
export class Hints extends Lessons {
  /**
   * @param {State} state
   * @param {GameEvent} event
   */
  notice(state, event) {
    if (state.you && [event.slot, event.by?.hero].includes(state.you.slot)) this.learn(event.kind);
  }

  /**
   * @param {State} state
   * @param {Tile} tile
   * @param {Offer[]} offers
   */
  current(state, tile, offers) {
    const [you, done] = [state.you, this.done];
    if (!you?.health || state.playtest) return "";
    const below = offers.some((it) => it.command.type === "descend") && state.map.descend;
    if (below && !done.travelled && you.level >= Math.max(3, below.level))
      return gettext("You are ready for %(name)s. Descend when you dare.", phrased(below));
    if (you.level > 2) return "";
    const touch = touchOnly.matches;
    const here = thingsAt(state, tile);
    /** @param {string} kind */
    const canUse = (kind) =>
      you.backpack.some((item) => item.kind === kind && !useOffer(you, item).hindrance);
    if (!done.moved) {
      return touch
        ? gettext("You are number %(slot)s, in the golden ring. Tap a tile to walk there.", you)
        : gettext("You are number %(slot)s, in the golden ring. Walk with W A S D, or click a tile.", you);
    }
    if (!done.picked_up)
      return here.treasures.length
        ? gettext("Open it with the button below.")
        : gettext("Walk to a chest and open it.");
    if (!done.equipped && canUse("weapon"))
      return gettext("You have a weapon. Choose it in your backpack and equip it.");
    if (!done.learned && canUse("spell"))
      return gettext("You have a spell. Choose it in your backpack and learn it.");
    if (!done.minion_died) return gettext("Step onto a minion with a green badge, and fight it.");
    if (!done.gave && here.heroes.length && you.backpack.length)
      return gettext("To give a gift, choose an item in your backpack.");
    if (!done.invited && state.heroes.length === 1)
      return gettext("It is better with friends: send them the invitation link.");
    return done.help ? "" : gettext("The ? button explains the rest.");
  }
}
