import { touchOnly } from "../shared/device.js";
import { gettext, phrased } from "../shared/i18n.js";
import { useOffer } from "./offers.js";
import { thingsAt } from "./state.js";

/** @import { Hints } from "../shared/hints.js" */
/** @import { Offer } from "./offers.js" */
/** @import { State, Tile } from "./state.js" */

/**
 * A hint is named for the kind of event that ends it.
 * @param {Hints} hints
 * @param {State} state
 * @param {Tile} tile
 * @param {Offer[]} offers
 */
export function currentHint(hints, state, tile, offers) {
  const { you } = state;
  if (!you?.health || state.playtest) return "";
  const below = offers.some((it) => it.command.type === "descend") && state.map.descend;
  if (below && !hints.done.travelled && you.level >= Math.max(3, below.level))
    return gettext("You are ready for %(name)s. Descend when you dare.", phrased(below));
  if (you.level > 2) return "";
  const here = thingsAt(state, tile);
  /** @param {string} kind */
  const canUse = (kind) => you.backpack.some((item) => item.kind === kind && !useOffer(you, item).hindrance);
  const walking = touchOnly.matches
    ? gettext("You are number %(slot)s, in the golden ring. Tap a tile to walk there.", you)
    : gettext("You are number %(slot)s, in the golden ring. Walk with W A S D, or click a tile.", you);
  const canGive = here.heroes.length && you.backpack.length;
  const alone = state.heroes.length === 1;
  return hints.pick([
    ["moved", true, walking],
    ["picked_up", here.treasures.length, gettext("Open it with the button below.")],
    ["picked_up", true, gettext("Walk to a chest and open it.")],
    ["equipped", canUse("weapon"), gettext("You have a weapon. Choose it in your backpack and equip it.")],
    ["learned", canUse("spell"), gettext("You have a spell. Choose it in your backpack and learn it.")],
    ["minion_died", true, gettext("Step onto a minion with a green badge, and fight it.")],
    ["gave", canGive, gettext("To give a gift, choose an item in your backpack.")],
    ["invited", alone, gettext("It is better with friends: send them the invitation link.")],
    ["help", true, gettext("The ? button explains the rest.")],
  ]);
}
