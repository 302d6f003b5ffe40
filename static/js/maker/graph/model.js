// What leads to what in a campaign, as nodes and edges.
import { subjectOf } from "../document.js";
import { append, mapOf, partsOf, thingsOf, triggersOf } from "../story/outline.js";
import { getIn } from "../story/paths.js";
import { wordOf } from "../story/vocabulary.js";
import { explore } from "./ground.js";

/** @import { Campaign, Deed, Finding } from "../document.js" */
/** @import { Part, Vocabulary } from "../story/vocabulary.js" */
/**
 * A `place` edge only says where something is. A `bars` edge is a condition that must not hold.
 * @typedef {{from: string, to: string, kind: "leads" | "place" | "bars"}} Edge
 */
/**
 * A node is `map:SLUG`, `thing:ID`, `trigger:NUMBER`, `flags:SLUG`, `keys:SLUG`, `items:SLUG`,
 * `quests:SLUG` or `ending:`. The start comes first.
 * @typedef {{nodes: string[], edges: Edge[]}} Graph
 */

export const ENDING = "ending:";
const SPEECH = ["say", "ask"];

/** Its kind, and its slug or number. @param {string} node */
export const partsOfNode = (node) => /** @type {[string, string]} */ (node.split(":"));

/** The node that a finding is about, if any. @param {Finding} finding */
export function nodeOf({ code, flag, trigger, thing, quest, map }) {
  if (flag) return `flags:${flag}`;
  if (typeof trigger === "number") return `trigger:${trigger}`;
  if (thing || quest || map) return thing ? `thing:${thing}` : quest ? `quests:${quest}` : `map:${map}`;
  return code === "no_ending" ? ENDING : "";
}

/**
 * Triggers that only speak are left out, and so are flags that only make a trigger run once.
 * @param {Campaign} campaign
 * @param {Vocabulary} vocabulary
 * @param {string[]} [wanted] nodes to show in any case
 * @returns {Graph}
 */
export function graphOf(campaign, vocabulary, wanted = []) {
  const things = thingsOf(campaign);
  const story = [
    ...triggerEdges(campaign, vocabulary),
    ...thingEdges(campaign),
    ...questEdges(campaign, vocabulary),
  ];
  const needed = new Set([...wanted, ...story.filter((it) => it.from !== it.to).map((it) => it.from)]);
  const guards = new Set(story.filter((it) => it.from === it.to).map((it) => it.from));
  /** @param {string} node */
  const idle = (node) =>
    guards.has(node) ||
    (node.startsWith("items:") && !getIn(campaign, ["quest_items", partsOfNode(node)[1]]));
  const acting = (campaign.triggers ?? []).flatMap((it, n) => (acts(it, vocabulary) ? `trigger:${n}` : []));
  const drawn = new Set([...acting, ...wanted]);
  const edges = story.filter(
    ({ from, to }) =>
      from !== to && (needed.has(to) || !idle(to)) && (drawn.has(to) || !to.startsWith("trigger:")),
  );
  const maps = [campaign.start, ...Object.keys(campaign.maps)].map((it) => `map:${it}`);
  const quests = Object.keys(campaign.quests ?? {}).map((it) => `quests:${it}`);
  const nodes = new Set([...maps, ...drawn, ...edges.flatMap((it) => [it.from, it.to]), ...quests, ENDING]);
  for (const node of nodes) if (!exists(campaign, node)) nodes.delete(node);

  const gates = new Set(edges.map((it) => it.to));
  const { via, opening } = explore(campaign, (door) => gates.has(`thing:${door.id}`));
  /** @param {string} subject */
  const behind = (subject) => via.get(subject) ?? `map:${mapOf(campaign, subject)}`;
  /** @param {string} subject a door's own trigger may be what opens it */
  const at = (subject) =>
    nodes.has(`thing:${subject}`) && things.get(subject)?.thing.type !== "door"
      ? `thing:${subject}`
      : behind(subject);
  for (const node of nodes) {
    const [kind, key] = partsOfNode(node);
    if (kind === "thing") edges.push({ from: behind(key), to: node, kind: "place" });
    if (kind === "trigger")
      edges.push({ from: at(subjectOf(getIn(campaign, ["triggers", +key]))), to: node, kind: "place" });
  }
  const forward = new Set(
    [...things.values()].filter((it) => opening.has(it.thing.id)).map((it) => `${it.map} ${it.thing.to}`),
  );
  for (const { map, thing } of things.values()) {
    const back = thing.to === map || forward.has(`${thing.to} ${map}`);
    if (thing.type === "portal" && !back)
      edges.push({ from: at(thing.id), to: `map:${thing.to}`, kind: "leads" });
  }
  return within({ nodes: [...nodes], edges: distinct(edges) }, nodes);
}

/** A draft may name what is gone, and so may an old finding. @param {Campaign} campaign @param {string} node */
function exists(campaign, node) {
  const [kind, key] = partsOfNode(node);
  if (kind === "thing") return thingsOf(campaign).has(key);
  const table = { map: "maps", trigger: "triggers", quests: "quests" }[kind];
  return table ? !!getIn(campaign, [table, key]) : !!key || node === ENDING;
}

/** @param {Part} trigger @param {Vocabulary} vocabulary */
function acts(trigger, { action }) {
  return [...partsOf(trigger)].some(
    (it) => it.kind === "action" && !SPEECH.includes(wordOf(action, it.part).name),
  );
}

/** @param {import("../../editor/catalogue.js").Field} word @param {Part} part */
const namedBy = ({ name, source }, part) =>
  source && `${source === "things" ? "thing" : source}:${part[name]}`;

/** What a trigger both tests and gives gets an edge to itself. @param {Campaign} campaign @param {Vocabulary} vocabulary @returns {Edge[]} */
function triggerEdges({ triggers = [] }, vocabulary) {
  return triggers.flatMap((trigger, number) => {
    const own = `trigger:${number}`;
    /** @type {Edge[]} */
    const edges = [...partsOf(trigger)].flatMap(({ kind, part }) => {
      const word = kind !== "answer" && wordOf(vocabulary[kind], part);
      const other = word && (word.name === "end" ? ENDING : namedBy(word, part));
      if (!word || !other) return [];
      const negative = word.name.startsWith("not_") || ["clear", "dismiss"].includes(word.name);
      const [from, to] = kind === "condition" || word.name === "take_item" ? [other, own] : [own, other];
      return { from, to, kind: negative ? "bars" : "leads" };
    });
    const given = new Set(edges.filter((it) => it.kind === "leads").map((it) => it.to));
    return edges.map((it) =>
      it.kind === "bars" && it.to === own && given.has(it.from) ? { ...it, to: it.from } : it,
    );
  });
}

/** Locks, seals, and the flags that bring or take a thing. Mere scenery is left out. @param {Campaign} campaign @returns {Edge[]} */
function thingEdges(campaign) {
  return [...thingsOf(campaign).values()].flatMap(({ thing: { id, type, key, after, once, until } }) => {
    if (type === "prop" && !triggersOf(campaign).has(id)) return [];
    const pairs = [
      once && [`flags:${once}`, `thing:${id}`],
      until && [`flags:${until}`, `thing:${id}`, "bars"],
      key && (type === "chest" ? [`thing:${id}`, `keys:${key}`] : [`keys:${key}`, `thing:${id}`]),
      after && [`thing:${after}`, `thing:${id}`],
    ];
    return pairs.filter(Boolean).map(([from, to, kind = "leads"]) => ({ from, to, kind }));
  });
}

/** @param {Campaign} campaign @param {Vocabulary} vocabulary @returns {Edge[]} */
function questEdges({ quests = {} }, { condition }) {
  return Object.entries(quests).flatMap(([slug, { begins, steps }]) =>
    [{ flag: begins }, ...steps.map((it) => it.done)].flatMap((test) => {
      const word = wordOf(condition, test);
      const from = namedBy(word, test);
      return from
        ? { from, to: `quests:${slug}`, kind: word.name.startsWith("not_") ? "bars" : "leads" }
        : [];
    }),
  );
}

/** @param {Edge[]} edges */
const distinct = (edges) => [
  ...new Map(edges.map((it) => [`${it.from} ${it.to} ${it.kind === "bars"}`, it])).values(),
];

/** @param {Graph} graph @param {Set<string>} kept @returns {Graph} */
export function within({ nodes, edges }, kept) {
  return {
    nodes: nodes.filter((it) => kept.has(it)),
    edges: edges.filter(({ from, to }) => from !== to && kept.has(from) && kept.has(to)),
  };
}

/** The nodes at most `steps` before or after these, and these. @param {Graph} graph @param {string[]} nodes @param {"before" | "after"} way */
export function reach({ edges }, nodes, way, steps = Infinity) {
  /** @type {Map<string, string[]>} */
  const next = new Map();
  for (const { from, to } of edges.filter((it) => it.kind !== "bars" || steps === 1))
    append(next, way === "after" ? from : to, way === "after" ? to : from);
  const found = new Map(nodes.map((it) => [it, 0]));
  for (const [node, far] of found)
    for (const it of far < steps ? (next.get(node) ?? []) : []) if (!found.has(it)) found.set(it, far + 1);
  return [...found.keys()];
}

/** The slug of the map on which a node is, or "". @param {Campaign} campaign @param {string} node */
export function mapOfNode(campaign, node) {
  const [kind, key] = partsOfNode(node);
  const subject = kind === "trigger" ? subjectOf(getIn(campaign, ["triggers", +key])) : key;
  return ["map", "thing", "trigger"].includes(kind) ? mapOf(campaign, subject) : "";
}

/** A map with all that is on it, or any other node with what is near it. @param {Campaign} campaign @param {Graph} graph @param {string} node */
export function around(campaign, graph, node) {
  const [kind, key] = partsOfNode(node);
  const core = kind === "map" ? graph.nodes.filter((it) => mapOfNode(campaign, it) === key) : [node];
  const steps = kind === "map" ? [1] : [1, kind === "quests" ? 3 : 2];
  return within(
    graph,
    new Set(steps.flatMap((it) => [...reach(graph, core, "before", it), ...reach(graph, core, "after", it)])),
  );
}

/** Only the maps and the ending. @param {Campaign} campaign @param {Graph} graph @returns {Graph} */
export function overview(campaign, graph) {
  const nodes = graph.nodes.filter((it) => it.startsWith("map:") || it === ENDING);
  const edges = graph.edges.map((it) => ({ ...it, from: `map:${mapOfNode(campaign, it.from)}` }));
  return within({ nodes, edges: distinct(edges) }, new Set(nodes));
}

/** The nodes that a way passes, each with the number of its first step, and what lies between them with 0. @param {Graph} graph @param {Deed[]} way */
export function nodesOn(graph, way) {
  const known = new Set(graph.nodes);
  /** @type {Map<string, number>} */
  const found = new Map();
  for (const [n, { map, thing, trigger }] of way.entries()) {
    const own = [`trigger:${trigger}`, `thing:${thing}`].filter((it) => known.has(it));
    for (const it of own) found.set(it, found.get(it) || (it === own[0] ? n + 1 : 0));
    if (!found.has(`map:${map}`)) found.set(`map:${map}`, 0);
  }
  const passed = [...found.keys()];
  const after = new Set(reach(graph, passed, "after", 1));
  for (const it of reach(graph, passed, "before", 1))
    if (after.has(it) && !found.has(it) && !it.startsWith("trigger:")) found.set(it, 0);
  return found;
}

/** What a trigger gives that prevents something, and what that prevents. @param {Graph} graph @param {string} node */
export function barredBy({ edges }, node) {
  const given = new Set(edges.filter((it) => it.from === node).map((it) => it.to));
  return edges.filter((it) => it.kind === "bars" && given.has(it.from)).flatMap((it) => [it.from, it.to]);
}
