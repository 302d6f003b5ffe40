// Portals between a campaign's maps, in pairs: each arrives beside the other.
import { ARRIVAL, marked, same, sizeOf } from "../../editor/blueprint.js";
import { findThing, placed, withMap, without } from "../document.js";
import { Building } from "./building.js";
import { distance, freeBeside, isFree } from "./ground.js";

/** @import { Thing, Tile } from "../../editor/blueprint.js" */
/** @import { Campaign, Catalogue } from "../document.js" */

/**
 * A portal, and its way back. It throws `CannotBuild`.
 * @param {Campaign} campaign
 * @param {string} from
 * @param {string} to
 * @param {Catalogue} catalogue
 * @param {Tile | null} [tile] free floor for the portal
 */
export function link(campaign, from, to, catalogue, tile) {
  const building = new Building(campaign, from, catalogue);
  const { id } = building.place({ type: "portal", to }, tile ?? "far");
  return { campaign: withWayBack(building.campaign, id, catalogue), portal: id };
}

/** @param {Campaign} campaign @param {string} map @param {Thing} portal */
export function lacksWayBack({ maps }, map, { type, to }) {
  return (
    type === "portal" &&
    to !== map &&
    Object.hasOwn(maps, to) &&
    !maps[to].things?.some((it) => it.to === map)
  );
}

/** It throws `CannotBuild`. @param {Campaign} campaign @param {string} id a portal's @param {Catalogue} catalogue */
export function withWayBack(campaign, id, catalogue) {
  const { map, thing } = /** @type {{map: string, thing: Thing}} */ (findThing(campaign, id));
  const building = new Building(campaign, thing.to, catalogue);
  const [landing] = thing.at ? [{ x: thing.at[0], y: thing.at[1] }] : [];
  const beside = landing && freeBeside(campaign, thing.to, landing);
  const back = building.place({ type: "portal", to: map }, beside ?? "aside");
  const next = landAt(building.campaign, back.id, freeBeside(building.campaign, map, thing));
  return landing ? next : landAt(next, id, freeBeside(next, thing.to, back));
}

/** @param {Campaign} campaign @param {string} id a portal's @param {Tile | undefined} tile undefined for where heroes arrive */
function landAt(campaign, id, tile) {
  const { map } = /** @type {{map: string}} */ (findThing(campaign, id));
  /** @param {Thing} portal */
  const aimed = (portal) => (tile ? { ...portal, at: [tile.x, tile.y] } : without(portal, "at"));
  return withMap(campaign, map, {
    things: campaign.maps[map].things?.map((it) => (it.id === id ? aimed(it) : it)),
  });
}

/**
 * After an edit of one map, portals to it still arrive beside their way back, or on the same ground.
 * @param {Campaign} before
 * @param {Campaign} after
 * @param {string} slug
 */
export function keepLandings(before, after, slug) {
  const [old, now] = [before.maps[slug], after.maps[slug]];
  let next = after;
  for (const { map, thing } of placed(after).filter((it) => it.thing.to === slug && it.thing.at)) {
    const at = { x: thing.at[0], y: thing.at[1] };
    const back = old.things?.find((it) => it.to === map && distance(it, at) === 1);
    const moved = back && now.things?.find((it) => it.id === back.id);
    if (moved && (distance(back, moved) || !isFree(after, slug, at))) {
      const alongside = { x: at.x + moved.x - back.x, y: at.y + moved.y - back.y };
      next = landAt(
        next,
        thing.id,
        isFree(after, slug, alongside) ? alongside : freeBeside(after, slug, moved),
      );
    } else if (!moved && !same(sizeOf(old), sizeOf(now))) {
      // A resize moves the arrival tiles as it moves everything.
      const [[from], [to]] = [old, now].map((it) => marked(it, ARRIVAL));
      if (from && to) next = landAt(next, thing.id, { x: at.x + to.x - from.x, y: at.y + to.y - from.y });
    }
  }
  return next;
}
