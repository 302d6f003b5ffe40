// The Graph tab: what leads to what, beside the checker's findings.
import { img } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { select } from "../story/controls.js";
import { currentFindings } from "../story/findings.js";
import { append, slugsOf } from "../story/outline.js";
import { Sheet } from "../story/sheet.js";
import { Chart } from "./chart.js";
import { labelOf } from "./labels.js";
import { layOut } from "./layout.js";
import {
  around,
  barredBy,
  ENDING,
  graphOf,
  mapOfNode,
  nodeOf,
  nodesOn,
  overview,
  reach,
  within,
} from "./model.js";

/** @import { Deed, Finding } from "../document.js" */
/** @import { Maker } from "../maker.js" */
/** @import { Graph } from "./model.js" */
/** What can be lit: a finding, or the way to the ending. @typedef {{key: string, text: string, remedy?: string, node: string, way: Deed[], kind: string}} Lead */

/** A larger graph opens as its maps alone. */
const MOST_AT_A_GLANCE = 70;
const [ALL, MAPS, LIT] = ["all", "maps", "lit"];

/** @param {Maker} maker @param {HTMLElement} element */
export function showGraph(maker, element) {
  new GraphTab(maker, element);
}

class GraphTab {
  #maker;
  #chart;
  #side;
  /** @type {Graph} */
  #graph = { nodes: [], edges: [] };
  /** `ALL`, `MAPS`, `LIT` or a node. With "", it depends on the graph's size. */
  #focus = "";
  /** The key of the lead that is lit. */
  #lit = "";
  #drawn = false;

  /** @param {Maker} maker @param {HTMLElement} element */
  constructor(maker, element) {
    this.#maker = maker;
    this.#chart = new Chart({
      open: (node) => maker.reveal(labelOf(maker, node).place),
      narrow: (node) => this.#show(node, this.#lit),
      widen: () => this.#show("", ""),
    });
    const side = el("div", { class: "story-list" });
    element.replaceChildren(el("div", { class: "story story-panes" }, side, this.#chart.element));
    this.#side = new Sheet(maker, side, () => {
      this.#drawChart();
      return this.#controls();
    });
  }

  /** @param {string} focus @param {string} lit */
  #show(focus, lit) {
    [this.#focus, this.#lit, this.#drawn] = [focus, lit, false];
    this.#side.draw();
  }

  get #small() {
    return this.#graph.nodes.length <= MOST_AT_A_GLANCE;
  }

  /** What was in focus may have gone since. */
  get #view() {
    const known = [ALL, MAPS, this.#lead && LIT, ...this.#graph.nodes].includes(this.#focus);
    return known ? this.#focus : this.#small ? ALL : MAPS;
  }

  /** @returns {Lead[]} */
  get #leads() {
    const way = this.#maker.report?.way ?? [];
    const found = currentFindings(this.#maker).map((it) => ({
      key: `${it.code} ${it.message}`,
      text: it.message,
      remedy: it.remedy,
      node: nodeOf(it),
      way: it.way,
      kind: it.fault ? "fault" : "note",
    }));
    const ending = { key: ENDING, text: gettext("A way to the ending"), node: ENDING, way, kind: "way" };
    return way.length ? [...found, ending] : found;
  }

  get #lead() {
    return this.#leads.find((it) => it.key === this.#lit);
  }

  #drawChart() {
    const [maker, lead] = [this.#maker, this.#lead];
    const { campaign } = maker;
    const findings = currentFindings(maker).filter(nodeOf);
    const flags = new Set(slugsOf(campaign, maker.catalogue, "flags"));
    const involved = findings.flatMap((it) => it.involved).filter((it) => flags.has(it));
    const wanted = [...findings.map(nodeOf), ...involved.map((it) => `flags:${it}`)];
    const graph = (this.#graph = graphOf(campaign, maker.catalogue.vocabulary, wanted));
    // With no way there, what the place depends on shows where the story breaks off.
    const steps = nodesOn(graph, lead?.way ?? []);
    const lit = new Set(
      !lead
        ? []
        : lead.way.length
          ? [...steps.keys(), lead.node, ...barredBy(graph, lead.node)]
          : reach(graph, [lead.node], "before"),
    );
    const view = this.#view;
    const shown =
      view === ALL
        ? graph
        : view === MAPS
          ? overview(campaign, graph)
          : view === LIT
            ? within(graph, lit)
            : around(campaign, graph, view);
    /** @type {Map<string, Finding[]>} */
    const marks = new Map();
    for (const it of findings) {
      const map =
        view === MAPS && graph.nodes.includes(nodeOf(it)) && (mapOfNode(campaign, nodeOf(it)) || it.map);
      append(marks, map ? `map:${map}` : nodeOf(it), it);
    }
    this.#chart.draw(layOut(shown), (node) => {
      const own = marks.get(node) ?? [];
      const mark = own.some((it) => it.fault) ? "fault" : own.length ? "note" : undefined;
      return {
        ...labelOf(maker, node),
        mark,
        messages: own.map((it) => it.message),
        lit: lit.has(node),
        step: steps.get(node),
      };
    });
    if (!this.#drawn) this.#chart.settle(view.includes(":") ? view : (lead?.node ?? graph.nodes[0]));
    this.#drawn = true;
  }

  #controls() {
    const [view, chart] = [this.#view, this.#chart];
    /** @param {string[]} nodes */
    const named = (nodes) => nodes.map((slug) => ({ slug, name: labelOf(this.#maker, slug).name }));
    /** @param {string} kind */
    const all = (kind) => this.#graph.nodes.filter((it) => it.startsWith(kind));
    const listed = [ALL, MAPS, LIT, ...all("map:"), ...all("quests:")].includes(view);
    const groups = [
      {
        entries: [
          { slug: ALL, name: gettext("Everything") },
          { slug: MAPS, name: gettext("Only the maps") },
          ...(this.#lead ? [{ slug: LIT, name: gettext("Only what is lit") }] : []),
        ],
      },
      { title: gettext("Near"), entries: named(listed ? [] : [view]) },
      { title: gettext("Quests"), entries: named(all("quests:")) },
      { title: gettext("Maps"), entries: named(all("map:")) },
    ];
    /** @param {string} picture @param {string} title @param {() => void} onclick */
    const tool = (picture, title, onclick) =>
      el(
        "button",
        { type: "button", class: "quiet-button", "aria-label": title, title, "data-repeats": "", onclick },
        img(picture),
      );
    const whole = view === (this.#small ? ALL : MAPS) && !this.#lead;
    return [
      el(
        "label",
        { class: "stacked" },
        gettext("Show"),
        select({}, groups, view, (it) => this.#show(it, this.#lit)),
      ),
      el(
        "div",
        { class: "adders" },
        tool("tools/zoom-out", gettext("Zoom out"), () => chart.zoom(0.8)),
        tool("tools/zoom-in", gettext("Zoom in"), () => chart.zoom(1.25)),
        tool("tools/fit", gettext("Fit to the window"), () => chart.fit()),
        !whole &&
          el(
            "button",
            { type: "button", class: "chip last", onclick: () => this.#show("", "") },
            gettext("Back to the whole"),
          ),
      ),
      el("div", { class: "graph-leads" }, ...this.#leads.map((it) => this.#leadEntry(it))),
      legend(),
    ];
  }

  /** @param {Lead} lead */
  #leadEntry({ key, text, remedy, node, way, kind }) {
    const on = key === this.#lit;
    const sign =
      kind === "way" ? img("icons/campaign") : el("b", { class: "fault-mark" }, kind === "fault" ? "!" : "i");
    const onclick = () => (on ? this.#show("", "") : this.#show(this.#small ? ALL : LIT, key));
    return el(
      "div",
      { class: kind },
      node
        ? el(
            "button",
            { type: "button", class: "list-entry", "aria-pressed": on, onclick },
            sign,
            el("span", {}, text),
          )
        : el("p", { class: "list-entry" }, sign, el("span", {}, text)),
      on && remedy && el("p", { class: "remedy" }, remedy),
      on && way.length > 0 && el("ol", {}, ...way.map((it) => el("li", {}, it.text))),
    );
  }
}

function legend() {
  const lines = [
    gettext("Read it from the top: an arrow leads to what becomes possible. A dashed line prevents it."),
    gettext(
      "Click a box to open it, or its magnifier to see only what is near. Triggers that only speak are left out.",
    ),
    gettext("Keys: arrows move, Enter opens, Space shows what is near, and Esc shows the whole."),
  ];
  return el("div", { class: "graph-legend" }, ...lines.map((it) => el("p", { class: "aside" }, it)));
}
