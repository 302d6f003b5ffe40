// The checker speaks of slugs and ids, and an admin knows only names.
import { named } from "../editor/catalogue.js";
import { QUOTED_SLUG } from "../editor/words.js";
import { findThing, subjectOf, thingLabel } from "./document.js";
import { blankMessage, REMEDIES } from "./remedies.js";
import { rivals } from "./story/outline.js";

/** @import { Campaign, Catalogue, Deed, Finding, Report } from "./document.js" */

const VARIABLES = ["flags", "keys", "quest_items", "items", "things"];
/** The tables that each parameter of a finding may name, the likeliest first. @type {Record<string, string[]>} */
const TABLES_OF = {
  id: ["things", "maps", "quest_items", "items"],
  map: ["maps"],
  quest: ["quests"],
  name: [...VARIABLES, "maps"],
  names: VARIABLES,
  has: VARIABLES,
};

/** @param {Campaign} campaign @param {Catalogue} catalogue */
export function namer(campaign, catalogue) {
  /** @param {string} table @param {string} slug @returns {string | undefined} */
  const nameIn = (table, slug) => {
    const thing = table === "things" && findThing(campaign, slug)?.thing;
    if (thing) return thingLabel(thing, campaign, catalogue);
    const own = Reflect.get(campaign, table);
    const entry = own && Object.hasOwn(own, slug) ? own[slug] : named(catalogue.tables[table] ?? [], slug);
    return typeof entry === "string" ? entry : entry?.name;
  };
  /** Undefined if none of the tables has a name for it. @param {string} slug @param {string[]} tables */
  return (slug, ...tables) => tables.map((table) => nameIn(table, slug)).find(Boolean);
}

/** @param {Report} report @param {Campaign} campaign @param {Catalogue} catalogue @returns {Report} */
export function withNames(report, campaign, catalogue) {
  const nameOf = namer(campaign, catalogue);
  /** @param {Deed} deed */
  const deed = (deed) => ({
    ...deed,
    text: deed.text.replace(QUOTED_SLUG, (it) => nameOf(it, ...TABLES_OF.id) ?? it),
  });
  /** @param {Finding} finding */
  const finding = (finding) => {
    const { template, params, code, way } = finding;
    const trigger = campaign.triggers?.[finding.trigger ?? -1];
    /** @param {string} _whole @param {string} param */
    const fill = (_whole, param) => {
      // The checker counts triggers through the whole file, and the cards within one occasion.
      if (code === "idle" && param === "number" && trigger)
        return String(rivals(campaign, trigger.when).indexOf(Number(finding.trigger)) + 1);
      // That one's `names` are players'.
      const tables = code === "strands" && param === "names" ? [] : (TABLES_OF[param] ?? []);
      return params[param]
        .split(", ")
        .map((it) => nameOf(it, ...tables) ?? it)
        .join(", ");
    };
    // A half-made trigger is marked on its thing too.
    const subject = trigger && !finding.map ? findThing(campaign, subjectOf(trigger)) : undefined;
    const place = subject && { map: subject.map, thing: subject.thing.id };
    const message = blankMessage(finding, campaign) ?? template.replace(/%\((\w+)\)s/g, fill);
    return { ...finding, ...place, message, remedy: REMEDIES[code], way: way.map(deed) };
  };
  return { ...report, findings: report.findings.map(finding), way: report.way.map(deed) };
}
