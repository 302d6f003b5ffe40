// Lays a graph out in layers from the top down, after Sugiyama.
import { append } from "../story/outline.js";

/** @import { Edge, Graph } from "./model.js" */
/** The middle of a node. @typedef {{x: number, y: number}} Point */
/** An edge that skips layers has a point in each. One that goes back up has only its ends. @typedef {Edge & {points: Point[]}} Route */
/** @typedef {{places: Map<string, Point>, routes: Route[], width: number, height: number}} Layout */
/** A node, or a lane that edges take through a layer. @typedef {Point & {width: number, above: Set<Slot>, below: Set<Slot>}} Slot */

export const NODE = { width: 204, height: 38 };
const [LAYER, GAP, LANE, MARGIN] = [58, 16, 4, 24];
const SWEEPS = 8;
/** More would not fit the window, so they move down a layer. */
const MOST_ABREAST = 5;

/** @param {Graph} graph @returns {Layout} */
export function layOut({ nodes, edges }) {
  const order = ordered(
    nodes,
    edges.filter((it) => it.kind !== "bars"),
  );
  const rank = new Map(order.map((it, n) => [it, n]));
  /** @param {Edge} edge */
  const descends = ({ from, to, kind }) => kind !== "bars" && Number(rank.get(from)) < Number(rank.get(to));
  const down = withoutImplied(order, edges.filter(descends));
  const depths = layersOf(order, down);

  /** @type {Slot[][]} */
  const layers = Array.from({ length: Math.max(-1, ...depths.values()) + 1 }, () => []);
  /** @type {Map<string, Slot>} */
  const slots = new Map();
  /** Edges from one node share their lane, which keeps a large graph small. @param {string} node @param {number} depth */
  const slot = (node, depth = Number(depths.get(node))) => {
    const known = slots.get(`${node} ${depth}`);
    if (known) return known;
    const width = depth === depths.get(node) ? NODE.width : LANE;
    /** @type {Slot} */
    const made = {
      x: 0,
      y: MARGIN + NODE.height / 2 + depth * LAYER,
      width,
      above: new Set(),
      below: new Set(),
    };
    slots.set(`${node} ${depth}`, made);
    layers[depth].push(made);
    return made;
  };
  const places = new Map(order.map((it) => [it, slot(it)]));
  /** @param {Edge} edge */
  const barsBelow = ({ from, to, kind }) =>
    kind === "bars" && Number(depths.get(from)) < Number(depths.get(to));
  const routes = [...down, ...edges.filter(barsBelow)].map((edge) => {
    const [top, bottom] = [Number(depths.get(edge.from)), Number(depths.get(edge.to))];
    const points = [
      ...Array.from({ length: bottom - top }, (_, n) => slot(edge.from, top + n)),
      slot(edge.to),
    ];
    for (const [n, it] of points.slice(1).entries()) {
      points[n].below.add(it);
      it.above.add(points[n]);
    }
    return { ...edge, points };
  });
  arrange(layers);

  const all = [...slots.values()];
  const left = all.reduce((least, it) => Math.min(least, it.x - it.width / 2), Infinity) - MARGIN;
  for (const it of all) it.x -= left;
  const direct = edges
    .filter((it) => !descends(it) && !barsBelow(it))
    .map((it) => ({ ...it, points: [slot(it.from), slot(it.to)] }));
  const width = all.reduce((most, it) => Math.max(most, it.x + it.width / 2), 0) + 2 * MARGIN;
  return {
    places,
    routes: [...routes, ...direct],
    width,
    height: 2 * MARGIN + (layers.length - 1) * LAYER + NODE.height,
  };
}

/** @param {Edge[]} edges */
function childrenIn(edges) {
  /** @type {Map<string, string[]>} */
  const children = new Map();
  for (const { from, to } of edges) append(children, from, to);
  return (/** @type {string} */ node) => children.get(node) ?? [];
}

/** Each node before those that it leads to, but for the edges that close a cycle. @param {string[]} nodes @param {Edge[]} edges */
function ordered(nodes, edges) {
  const [children, seen] = [childrenIn(edges), new Set()];
  /** @type {string[]} */
  const finished = [];
  // With a stack of its own: a long story is deeper than the call stack.
  /** @type {[string, boolean][]} */
  const stack = nodes.toReversed().map((it) => [it, false]);
  for (let top = stack.pop(); top; top = stack.pop()) {
    const [node, done] = top;
    if (done) finished.push(node);
    if (seen.has(node)) continue;
    seen.add(node);
    stack.push([node, true]);
    for (const it of children(node)) stack.push([it, false]);
  }
  return finished.reverse();
}

/** Where a trigger is goes without saying, if what it needs comes from there too. @param {string[]} order @param {Edge[]} edges */
function withoutImplied(order, edges) {
  const children = childrenIn(edges);
  const bits = new Map(order.map((it, n) => [it, 1n << BigInt(n)]));
  /** All that lies two edges or more below each node. @type {Map<string, bigint>} */
  const beyond = new Map();
  /** @type {Map<string, bigint>} */
  const below = new Map();
  for (const node of order.toReversed()) {
    const far = children(node).reduce((all, it) => all | (below.get(it) ?? 0n), 0n);
    beyond.set(node, far);
    below.set(
      node,
      children(node).reduce((all, it) => all | (bits.get(it) ?? 0n), far),
    );
  }
  return edges.filter(
    ({ from, to, kind }) => kind !== "place" || !((beyond.get(from) ?? 0n) & (bits.get(to) ?? 0n)),
  );
}

/** Each node lies below all that leads to it, and one that nothing leads to just above its first use. @param {string[]} order @param {Edge[]} edges */
function layersOf(order, edges) {
  const [children, led] = [childrenIn(edges), new Set(edges.map((it) => it.to))];
  const depths = new Map(order.map((it) => [it, 0]));
  /** @param {string} node */
  const depth = (node) => Number(depths.get(node));
  /** @type {number[]} */
  const counts = [];
  for (const node of order) {
    if (led.has(node) || !children(node).length) {
      while (counts[depth(node)] >= MOST_ABREAST) depths.set(node, depth(node) + 1);
      counts[depth(node)] = (counts[depth(node)] ?? 0) + 1;
    }
    for (const it of children(node)) depths.set(it, Math.max(depth(it), depth(node) + 1));
  }
  for (const node of order.filter((it) => !led.has(it) && children(it).length))
    depths.set(node, Math.min(...children(node).map(depth)) - 1);
  return depths;
}

/** Sweep down and up, and move each slot towards the mean of its neighbours. @param {Slot[][]} layers */
function arrange(layers) {
  for (let sweep = 0; sweep <= SWEEPS; sweep++) {
    const side = sweep % 2 ? "below" : "above";
    for (const layer of sweep % 2 ? layers.toReversed() : layers) {
      for (const it of layer) {
        const near = sweep === SWEEPS ? [...it.above, ...it.below] : [...it[side]];
        if (near.length) it.x = near.reduce((sum, other) => sum + other.x, 0) / near.length;
      }
      spread(layer.sort((a, b) => a.x - b.x));
    }
  }
}

/** Move slots apart as little as possible, by pooling those that overlap. @param {Slot[]} layer from left to right */
function spread(layer) {
  let end = 0;
  const offsets = layer.map(({ width }) => (end += width + GAP) - (width + GAP) / 2);
  /** @type {{sum: number, count: number}[]} */
  const pools = [];
  for (const [n, { x }] of layer.entries()) {
    const pool = { sum: x - offsets[n], count: 1 };
    for (
      let last = pools.at(-1);
      last && last.sum / last.count > pool.sum / pool.count;
      last = pools.at(-1)
    ) {
      Object.assign(pool, { sum: pool.sum + last.sum, count: pool.count + last.count });
      pools.pop();
    }
    pools.push(pool);
  }
  const shifts = pools.flatMap(({ sum, count }) => Array(count).fill(sum / count));
  for (const [n, it] of layer.entries()) it.x = shifts[n] + offsets[n];
}
