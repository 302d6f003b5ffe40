// A campaign's maps and content, in the shapes that the map editor works on.
import { DOWN, FLOOR, MINION, TREASURE, UP } from "../../editor/blueprint.js";
import { replace } from "../../editor/things.js";
import { gettext } from "../../shared/i18n.js";
import { freshId, placed, removeThings, withMap } from "../document.js";
import { byName } from "../story/names.js";
import { cached, partsOf } from "../story/outline.js";
import { keepLandings } from "./portals.js";

/** @import { Blueprint, Thing } from "../../editor/blueprint.js" */
/** @import { Entry, MapEntry } from "../../editor/catalogue.js" */
/** @import { Campaign, CampaignMap, Catalogue, Spec, Trigger } from "../document.js" */

const NOT_IN_CAMPAIGNS = new RegExp(`[${MINION}${TREASURE}${DOWN}${UP}]`, "g");
/** @type {Omit<Blueprint, "name" | "rows">} */
const USUAL = {
  ...{
    spots: [],
    theme: "cellars",
    min_level: 1,
    max_level: 1,
    easy_minions: 0,
    easy_level: 1,
    entry_level: 1,
  },
  ...{ hero_fights: false, down_to: null, up_to: null, descend: false, minions: [], loot: {} },
  ...{ rules: "adventure", shared: false, arena: false, packs_return_seconds: null, things: [], keys: {} },
};

/** @type {WeakMap<CampaignMap, Blueprint>} */
const made = new WeakMap();

/** The very same one, for as long as the map and the keys are. @param {Campaign} campaign @param {string} slug */
export function blueprintOf({ maps, keys = USUAL.keys }, slug) {
  const known = made.get(maps[slug]);
  if (known?.keys === keys) return known;
  const { name, rows, things = USUAL.things, theme = USUAL.theme, shared = false } = maps[slug];
  const { levels: [min_level, max_level] = [1, 1], packs_return_seconds = null } = maps[slug];
  const blueprint = {
    ...USUAL,
    name,
    rows,
    things,
    theme,
    shared,
    min_level,
    max_level,
    packs_return_seconds,
    keys,
  };
  made.set(maps[slug], blueprint);
  return blueprint;
}

/**
 * The campaign after an edit of one map. What named a removed thing is removed too.
 * @param {Campaign} campaign
 * @param {string} slug
 * @param {Blueprint} blueprint
 * @param {Catalogue} catalogue
 * @returns {Campaign}
 */
export function withBlueprint(campaign, slug, blueprint, catalogue) {
  const { name, theme, shared, packs_return_seconds, min_level, max_level, keys } = blueprint;
  const old = blueprintOf(campaign, slug);
  const rows =
    blueprint.rows === old.rows ? old.rows : blueprint.rows.map((it) => it.replace(NOT_IN_CAMPAIGNS, FLOOR));
  const things = withOwnIds(campaign, slug, blueprint.things, catalogue);
  const fields = { name, rows, things, theme, shared, packs_return_seconds, levels: [min_level, max_level] };
  let next = withMap(campaign, slug, fields);
  if (keys !== old.keys) next = { ...next, keys: { ...campaign.keys, ...keys } };
  const kept = new Set(things.map((it) => it.id));
  next = removeThings(next, new Set(old.things.map((it) => it.id).filter((id) => !kept.has(id))));
  return keepLandings(campaign, next, slug);
}

/** An imported map may bring ids that another map has. @param {Campaign} campaign @param {string} slug @param {Thing[]} things @param {Catalogue} catalogue */
function withOwnIds(campaign, slug, things, catalogue) {
  const had = new Set(campaign.maps[slug].things?.map((it) => it.id));
  const taken = new Set([...Object.keys(campaign.maps), ...placed(campaign).map((it) => it.thing.id)]);
  let renamed = things;
  for (const [n, { id, type }] of things.entries()) {
    if (taken.has(id) && !had.has(id))
      renamed = replace(renamed, renamed[n], { ...renamed[n], id: freshId(type, campaign) }, catalogue);
  }
  return renamed;
}

const setBy = cached((/** @type {Trigger[]} */ triggers) =>
  triggers.flatMap((it) => [...partsOf(it)].flatMap(({ part }) => part.set ?? part.add ?? [])),
);

/** Those with a name, and those that an imported trigger sets. @param {Campaign} campaign @returns {Entry[]} */
function flagsOf({ flags = {}, triggers = [] }) {
  const slugs = new Set([...Object.keys(flags), ...setBy(triggers).filter(Boolean)]);
  return [...slugs].map((slug) => ({ slug, name: (Object.hasOwn(flags, slug) && flags[slug]) || slug }));
}

/** All that `catalogueOf` reads of a campaign. @param {Campaign} campaign */
export function catalogueSources(campaign) {
  const { maps, monsters, packs, moves, loot, shops, items } = campaign;
  const mapNames = Object.entries(maps).map(([slug, it]) => [slug, it.name]);
  const names = JSON.stringify([mapNames, flagsOf(campaign)]);
  return [names, monsters, packs, moves, loot, shops, items];
}

/** The campaign's own first, and then the site's. @param {Campaign} campaign @param {Catalogue} site @returns {Catalogue} */
export function catalogueOf(campaign, site) {
  /** @param {string} table @param {(spec: Spec) => Partial<Entry>} [more] @returns {Entry[]} */
  const joined = (table, more) => {
    /** @type {Record<string, Spec>} */
    const own = Reflect.get(campaign, table) ?? {};
    const entries = Object.entries(own).map(([slug, it]) => ({ slug, name: it.name, ...more?.(it) }));
    return [
      ...entries,
      ...site.tables[table].filter((it) => !(it.slug in own) && !Reflect.get(it, "retired")),
    ];
  };
  const monsters = joined("monsters", (it) => ({
    figures: it.picture ? [it.picture] : [],
    boss: it.role === "boss",
  }));
  /** @param {unknown} member */
  const figures = (member) => monsters.find((it) => it.slug === member)?.figures ?? [];
  const packs = joined("packs", (it) => ({ figures: [it.members].flat().flatMap(figures) }));
  const tables = Object.fromEntries(Object.keys(site.tables).map((table) => [table, joined(table)]));

  /** A site's keys open no door of a campaign. @param {string} slug @param {string} name @returns {MapEntry} */
  const entry = (slug, name) => ({
    slug,
    name,
    published: true,
    url: "",
    leads_to: [],
    ground: [],
    keys: {},
    portals: [],
  });
  const outside = site.maps.filter((it) => !(it.slug in campaign.maps));
  const maps = [
    ...Object.entries(campaign.maps).map(([slug, it]) => entry(slug, it.name)),
    ...outside.map((it) => entry(it.slug, gettext("%(name)s (outside the campaign)", it))),
  ];
  const types = site.types.map((it) => (it.type === "portal" ? { ...it, usual: {} } : it));
  const flags = byName(flagsOf(campaign));
  return { ...site, types, maps, tables: { ...tables, monsters, packs, flags }, most_keys: Infinity };
}
