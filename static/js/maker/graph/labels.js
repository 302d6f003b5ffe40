// What each node of the graph shows, and which place it opens.
import { gettext } from "../../shared/i18n.js";
import { subjectOf } from "../document.js";
import { entryPicture, nameOf, placeAt, subjectLabel } from "../story/names.js";
import { mapOf, thingsOf, usesOf, wordsIn } from "../story/outline.js";
import { getIn } from "../story/paths.js";
import { verbOf } from "../story/vocabulary.js";
import { partsOfNode } from "./model.js";

/** @import { Place } from "../maker.js" */
/** @import { Context } from "../story/names.js" */
/** @typedef {{kind: string, name: string, note: string, picture: string, place: Place}} Label */

const VERBS = {
  use: gettext("When it is used"),
  kill: gettext("When it is beaten"),
  enter: gettext("When it is entered"),
};

/** @param {Context} context @param {string} node @returns {Label} */
export function labelOf(context, node) {
  const [[kind, key], { campaign }] = [partsOfNode(node), context];
  if (kind === "ending") {
    const trigger = campaign.triggers?.findIndex(endsIn) ?? -1;
    const place = /** @type {Place} */ ({ tab: "story", ...(trigger >= 0 && { trigger }) });
    return { kind, name: gettext("The ending"), note: "", picture: "icons/campaign", place };
  }
  if (kind === "trigger") {
    const trigger = getIn(campaign, ["triggers", +key]);
    const [subject, [said]] = [subjectOf(trigger), wordsIn(trigger)];
    const note = said ? gettext("“%(said)s”", { said }) : VERBS[verbOf(trigger.when)];
    return { kind, ...subjectLabel(context, subject), note, place: { tab: "story", trigger: +key } };
  }
  if (kind === "map" || kind === "thing") {
    const map = mapOf(campaign, key);
    const own = key === campaign.start ? gettext("Heroes start here") : gettext("Map");
    const note = kind === "map" ? own : nameOf(context, "maps", map);
    const place = /** @type {Place} */ ({
      tab: "maps",
      map,
      ...(thingsOf(campaign).has(key) && { thing: key }),
    });
    return { kind, ...subjectLabel(context, key), note, place };
  }
  const table = getIn(campaign, ["quest_items", key]) && kind === "items" ? "quest_items" : kind;
  const notes = {
    flags: gettext("Flag"),
    keys: gettext("Key"),
    quest_items: gettext("Quest item"),
    quests: gettext("Quest"),
  };
  /** @type {Place} */
  const place =
    kind === "quests"
      ? { tab: "quests", quest: key }
      : { tab: table === "items" ? "content" : "story", path: `${table}.${key}` };
  // One of the site's items has no page here, so it opens where it is first named.
  const [use] =
    table === "items" && !getIn(campaign, [table, key])
      ? usesOf(campaign, context.catalogue, table, key)
      : [];
  const note = getIn(notes, [table]) ?? gettext("Item");
  return {
    kind,
    name: nameOf(context, table, key),
    note,
    picture: entryPicture(context, table, key),
    place: use ? placeAt(context, use.path).place : place,
  };
}

/** @param {import("../story/vocabulary.js").Block} block @returns {boolean} */
const endsIn = ({ then = [] }) => then.some((it) => "end" in it || it.answers?.some(endsIn));
