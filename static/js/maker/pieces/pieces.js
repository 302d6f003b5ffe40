// The templates: each adds a small working piece of a story to one map.
import { gettext } from "../../shared/i18n.js";
import { freshSlug, withMap } from "../document.js";
import { Building } from "../maps/building.js";
import { hall } from "../maps/halls.js";
import { ending } from "./ending.js";
import { asker, errand, shop } from "./people.js";
import { completed } from "./questions.js";
import { bossRoom, lockedDoor } from "./rooms.js";

/** @import { Campaign, Catalogue } from "../document.js" */
/** @import { Answers, Piece } from "./questions.js" */

/** @type {Record<string, Piece>} */
export const PIECES = { question: asker, fetch: errand, locked: lockedDoor, boss: bossRoom, shop, ending };

/**
 * It throws `CannotBuild`.
 * @param {Campaign} campaign
 * @param {string} map
 * @param {Catalogue} catalogue the site's
 * @param {string} piece
 * @param {Answers} [answers]
 */
export function addPiece(campaign, map, catalogue, piece, answers = {}) {
  const building = new Building(campaign, map, catalogue);
  const thing = PIECES[piece].build(building, completed(PIECES[piece].questions(building), answers));
  return { campaign: building.campaign, thing };
}

/**
 * One map with one piece, and an ending.
 * @param {string} name
 * @param {string} theme
 * @param {string} piece
 * @param {Catalogue} catalogue
 * @param {string} [place] the map's name
 */
export function newCampaign(name, theme, piece, catalogue, place = gettext("First map")) {
  const start = freshSlug(
    place,
    catalogue.maps.map((it) => it.slug),
  );
  /** @type {Campaign} */
  let campaign = { format: 1, slug: freshSlug(name), name, start, maps: {} };
  campaign = withMap(campaign, start, { name: place, theme, levels: [1, 2], ...hall(theme, campaign) });
  for (const it of new Set([piece, "ending"])) ({ campaign } = addPiece(campaign, start, catalogue, it));
  return campaign;
}
