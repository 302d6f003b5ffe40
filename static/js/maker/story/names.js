// What the parts of a campaign are called, what they look like, and which of them a word can name.
import { picturesOf } from "../../editor/thing-art.js";
import { gettext, language } from "../../shared/i18n.js";
import { thingLabel, subjectOf } from "../document.js";
import { cached, slugsOf, tableOf, thingsOf } from "./outline.js";
import { getIn } from "./paths.js";
import { typesFor } from "./vocabulary.js";

/** @import { Field } from "../../editor/catalogue.js" */
/** @import { Campaign, Catalogue } from "../document.js" */
/** @import { Path } from "./paths.js" */
/** @import { Named, Part } from "./vocabulary.js" */
/** @typedef {{campaign: Campaign, catalogue: Catalogue}} Context */
/** @typedef {{name: string, picture: string, place: import("../maker.js").Place}} Link */
/** Choices for a list, under a heading or none. @typedef {{title?: string, entries: Named[]}} Group */

const { compare } = new Intl.Collator(language, { numeric: true });

/** @template {{name: string}} T @param {T[]} entries */
export const byName = (entries) => entries.toSorted((a, b) => compare(a.name, b.name));

/** Whether `text` has what was typed in a search field. @param {string} text @param {string} search */
export const matches = (text, search) => text.toLowerCase().includes(search.trim().toLowerCase());

/** The campaign's own, or else the site's. @param {Context} context @param {string} table @param {string} slug @returns {any} */
export function entryOf({ campaign, catalogue }, table, slug) {
  const keepsake = table === "items" ? getIn(campaign, ["quest_items", slug]) : undefined;
  return keepsake ?? getIn(campaign, [table, slug]) ?? getIn(catalogue.vocabulary.site, [table, slug]);
}

/** @param {Context} context @param {string} table @param {string} slug @returns {string} */
export function nameOf(context, table, slug) {
  const entry = entryOf(context, table, slug);
  return (typeof entry === "string" ? entry : entry?.name) || slug;
}

/** @type {(campaign: Campaign) => Record<string, Named[]>} */
const sortedTables = cached(() => ({}));

/** @param {Context} context @param {string} table */
export function entriesOf(context, table) {
  const { campaign, catalogue } = context;
  return (sortedTables(campaign)[table] ??= byName(
    slugsOf(campaign, catalogue, table).map((slug) => ({ slug, name: nameOf(context, table, slug) })),
  ));
}

/** @param {Context} context @param {string} table */
export function siteEntries({ catalogue }, table) {
  return byName(Object.entries(catalogue.vocabulary.site[table]).map(([slug, { name }]) => ({ slug, name })));
}

/** A thing's name or a map's. @param {Context} context @param {string} subject */
export function subjectName(context, subject) {
  const thing = thingsOf(context.campaign).get(subject)?.thing;
  return thing ? thingLabel(thing, context.campaign, context.catalogue) : nameOf(context, "maps", subject);
}

/** @param {Context} context @param {string} subject */
export function subjectPicture(context, subject) {
  const thing = thingsOf(context.campaign).get(subject)?.thing;
  if (!thing) return "icons/map";
  if (thing.type === "monster" || thing.type === "pack")
    return entryPicture(context, `${thing.type}s`, thing.kind);
  return thing.picture
    ? `${thing.type === "person" ? "people" : "scenery"}/${thing.picture}`
    : picturesOf(thing, context.catalogue)[0];
}

/** @param {Context} context @param {string} subject */
export const subjectLabel = (context, subject) => ({
  name: subjectName(context, subject),
  picture: subjectPicture(context, subject),
});

/** @type {Record<string, string>} */
export const TABLE_PICTURES = {
  flags: "icons/mark",
  keys: "icons/key",
  quest_items: "keepsakes/parcel",
  quests: "icons/journal",
  maps: "icons/map",
  monsters: "icons/skull",
  moves: "icons/attack",
  packs: "icons/party",
  loot: "things/chest",
  shops: "icons/shop",
  affixes: "icons/elite",
  items: "icons/backpack",
};

/** @param {Context} context @param {string} table @param {string} slug @returns {string} */
export function entryPicture(context, table, slug) {
  const [entry, { vocabulary }] = [entryOf(context, table, slug), context.catalogue];
  if (table === "packs" && entry?.members?.length) return entryPicture(context, "monsters", entry.members[0]);
  const keepsake = table.endsWith("items") && Object.hasOwn(tableOf(context.campaign, "quest_items"), slug);
  const field = (keepsake ? vocabulary.quest_item : vocabulary.tables[table])?.find(
    (it) => it.kind === "picture",
  );
  const picture = entry && field && (entry.picture ?? field.default);
  return picture ? `${field.source}/${picture}` : TABLE_PICTURES[table];
}

/** The things on a map that a word can name. @param {Context} context @param {string} word @param {string} map */
export function fittingThings(context, word, map) {
  const types = typesFor(word, context.catalogue.vocabulary);
  const things = (context.campaign.maps[map]?.things ?? [])
    .filter((it) => types?.includes(it.type) ?? true)
    // Any person can speak, but only one who fights can be called.
    .filter((it) => it.type !== "person" || !types?.includes("pack") || it.fights_as);
  return byName(things.map(({ id }) => ({ slug: id, name: subjectName(context, id) })));
}

/** @param {Context} context @param {Field} word @param {string} map @returns {Group[]} */
export function choicesFor(context, { name, source }, map) {
  if (source === "things") return [{ entries: fittingThings(context, name, map) }];
  if (source !== "items") return [{ entries: entriesOf(context, source) }];
  return [
    { title: gettext("Quest items"), entries: entriesOf(context, "quest_items") },
    { title: gettext("This campaign’s"), entries: entriesOf(context, "items") },
    { title: gettext("The site’s"), entries: siteEntries(context, "items") },
  ];
}

/** The start of a trigger's sentence. @param {Context} context @param {Part} when */
export function occasionText(context, when) {
  const subject = subjectOf({ when });
  const values = { name: subjectName(context, subject) };
  const thing = thingsOf(context.campaign).get(subject)?.thing;
  if ("kill" in when) return gettext("When a hero beats %(name)s", values);
  if ("enter" in when)
    return thing
      ? gettext("When a hero steps on %(name)s", values)
      : gettext("When a hero enters %(name)s", values);
  return thing?.type === "person"
    ? gettext("When a hero talks to %(name)s", values)
    : gettext("When a hero uses %(name)s", values);
}

/** A place in the document: what it is called, and what `Maker.reveal` needs to open it. @param {Context} context @param {Path} path @returns {Link} */
export function placeAt(context, path) {
  const [{ campaign }, table, slug] = [context, String(path[0]), String(path[1])];
  if (table === "triggers") {
    const subject = subjectOf(getIn(campaign, path.slice(0, 2)));
    return { ...subjectLabel(context, subject), place: { tab: "story", trigger: Number(slug) } };
  }
  if (table === "maps") {
    const thing = getIn(campaign, [...path.slice(0, 4), "id"]);
    return { ...subjectLabel(context, thing), place: { tab: "maps", map: slug, thing } };
  }
  /** @type {Link["place"]} */
  const place =
    table === "quests" ? { tab: "quests", quest: slug } : { tab: "content", path: `${table}.${slug}` };
  return { name: nameOf(context, table, slug), picture: entryPicture(context, table, slug), place };
}
