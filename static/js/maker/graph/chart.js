// The drawn graph: buttons over an SVG of edges, in a box that scrolls, drags and zooms.
import { img } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { NODE } from "./layout.js";

/** @import { Label } from "./labels.js" */
/** @import { Layout, Point, Route } from "./layout.js" */
/** `step` is its number on the way that is lit. @typedef {Label & {mark?: "fault" | "note", messages: string[], lit: boolean, step?: number}} Look */

const [SMALLEST, READABLE, LARGEST] = [0.1, 0.7, 2];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Chart {
  #plane = el("div", { class: "graph-plane" });
  #extent = el("div", { class: "graph-extent" }, this.#plane);
  element = el("div", { class: "graph-chart", role: "group", "aria-label": gettext("Graph") }, this.#extent);
  /** @type {Layout} */
  #layout = { places: new Map(), routes: [], width: 0, height: 0 };
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {[Route, SVGElement][]} */
  #paths = [];
  /** The one node that Tab stops at. */
  #current = "";
  #scale = 1;
  #on;

  /** @param {{open: (node: string) => void, narrow: (node: string) => void, widen: () => void}} on */
  constructor(on) {
    this.#on = on;
    const { element } = this;
    element.onpointerdown = ({ target, pointerId, pointerType, button }) => {
      const bare = target !== element && !(target instanceof Element && target.closest("button"));
      if (bare && pointerType === "mouse" && !button) element.setPointerCapture(pointerId);
    };
    element.onpointermove = ({ pointerId, pointerType, movementX, movementY }) => {
      if (pointerType === "mouse" && element.hasPointerCapture(pointerId))
        element.scrollBy(-movementX, -movementY);
    };
    element.onwheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 200), event);
    };
    element.onkeydown = (event) => this.#press(event);
  }

  /** @param {Layout} layout @param {(node: string) => Look} lookOf */
  draw(layout, lookOf) {
    const focused = this.element.contains(document.activeElement);
    const looks = new Map([...layout.places.keys()].map((it) => [it, lookOf(it)]));
    [this.#layout, this.#buttons] = [layout, new Map()];
    this.#paths = layout.routes.map((route) => {
      const lit = looks.get(route.from)?.lit && looks.get(route.to)?.lit;
      return [route, svg("path", { d: outlineOf(route), class: `${route.kind}${lit ? " lit" : ""}` })];
    });
    const { width, height } = layout;
    const edges = svg("svg", { width, height, "aria-hidden": "true" });
    edges.append(...this.#paths.map(([, it]) => it));
    const nodes = [...looks].map(([node, look]) => this.#node(node, look));
    this.#plane.replaceChildren(edges, ...nodes);
    this.#plane.classList.toggle(
      "with-way",
      [...looks.values()].some((it) => it.lit),
    );
    const top = [...layout.places].reduce(
      (best, it) => (it[1].y < best[1].y ? it : best),
      ["", { x: 0, y: Infinity }],
    );
    this.#choose(layout.places.has(this.#current) ? this.#current : top[0]);
    this.#resize(this.#scale);
    if (focused) this.#buttons.get(this.#current)?.focus({ preventScroll: true });
  }

  /** All of it, however small. */
  fit() {
    this.#resize(this.#fitting);
  }

  /** All of it if it can still be read then, and otherwise the part around a node. @param {string} node */
  settle(node) {
    this.#resize(Math.max(READABLE, this.#fitting));
    if (this.#buttons.has(node)) this.#choose(node);
    const { x = 0, y = 0 } = this.#layout.places.get(this.#current) ?? {};
    this.element.scrollTo(
      x * this.#scale - this.element.clientWidth / 2,
      y * this.#scale - this.element.clientHeight / 2,
    );
  }

  /** @param {number} factor @param {{clientX: number, clientY: number}} [fixed] the point that stays put */
  zoom(factor, fixed) {
    const box = this.element.getBoundingClientRect();
    const { clientX, clientY } = fixed ?? { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    const [before, old] = [this.#extent.getBoundingClientRect(), this.#scale];
    this.#resize(old * factor);
    const [after, grown] = [this.#extent.getBoundingClientRect(), this.#scale / old];
    this.element.scrollBy(
      after.x + (clientX - before.x) * grown - clientX,
      after.y + (clientY - before.y) * grown - clientY,
    );
  }

  get #fitting() {
    const [{ offsetWidth, offsetHeight }, { width, height }] = [this.element, this.#layout];
    return Math.min(1.15, (offsetWidth - 2) / width, (offsetHeight - 2) / height);
  }

  /** @param {number} scale */
  #resize(scale) {
    this.#scale = Math.max(Math.min(SMALLEST, this.#fitting), Math.min(LARGEST, scale));
    const { width, height } = this.#layout;
    this.#plane.style.scale = String(this.#scale);
    Object.assign(this.#plane.style, { width: `${width}px`, height: `${height}px` });
    Object.assign(this.#extent.style, {
      width: `${width * this.#scale}px`,
      height: `${height * this.#scale}px`,
    });
  }

  /** @param {string} node @param {Look} look */
  #node(node, { kind, name, note, picture, mark, messages, lit, step }) {
    const title = [name, note, ...messages].filter(Boolean).join("\n");
    const button = el(
      "button",
      { type: "button", tabindex: -1, title, onclick: () => this.#on.open(node) },
      img(picture),
      el("span", {}, el("b", {}, name), el("small", {}, note)),
    );
    button.onfocus = () => this.#choose(node, true);
    const label = gettext("Show only what is near %(name)s", { name });
    const lens = { type: "button", class: "lens", tabindex: -1, title: label, "aria-label": label };
    const box = el(
      "div",
      { class: ["graph-node", mark, lit && "lit"].filter(Boolean).join(" "), "data-kind": kind },
      button,
      el("button", { ...lens, onclick: () => this.#on.narrow(node) }, img("tools/inspect")),
      mark && el("b", { class: "fault-mark", "aria-hidden": "true" }, mark === "fault" ? "!" : "i"),
      !!step && el("b", { class: "number" }, String(step)),
    );
    box.onpointerenter = () => this.#trace(node);
    box.onpointerleave = button.onblur = () => this.#trace("");
    const { x, y } = /** @type {Point} */ (this.#layout.places.get(node));
    const { width, height } = NODE;
    Object.assign(box.style, {
      left: `${x - width / 2}px`,
      top: `${y - height / 2}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    this.#buttons.set(node, button);
    return box;
  }

  /** @param {string} node */
  #choose(node, traced = false) {
    this.#buttons.get(this.#current)?.setAttribute("tabindex", "-1");
    this.#buttons.get(node)?.setAttribute("tabindex", "0");
    this.#current = node;
    if (traced) this.#trace(node);
  }

  /** Pick out a node's own edges. @param {string} node */
  #trace(node) {
    for (const [{ from, to }, path] of this.#paths)
      path.classList.toggle("traced", from === node || to === node);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (ARROWS[key]) this.#buttons.get(this.#towards(ARROWS[key]))?.focus();
    else if (key === " ") this.#on.narrow(this.#current);
    else if (key === "Escape") this.#on.widen();
    else if (["+", "=", "-"].includes(key)) this.zoom(key === "-" ? 0.8 : 1.25);
    else return;
    event.preventDefault();
  }

  /** The next node in its layer, or up or down along an edge if there is one. @param {[number, number]} direction */
  #towards([right, down]) {
    const [{ places, routes }, own] = [this.#layout, this.#current];
    const here = places.get(own) ?? { x: 0, y: 0 };
    const ahead = [...places].filter(([, { x, y }]) =>
      down ? (y - here.y) * down > 0 : y === here.y && (x - here.x) * right > 0,
    );
    const ends = new Set(routes.flatMap(({ from, to }) => (from === own ? to : to === own ? from : [])));
    const linked = down ? ahead.filter(([it]) => ends.has(it)) : [];
    /** @param {[string, Point]} place */
    const distance = ([, { x, y }]) => Math.abs(y - here.y) * 100 + Math.abs(x - here.x);
    return (linked.length ? linked : ahead).sort((a, b) => distance(a) - distance(b))[0]?.[0];
  }
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** With its arrowhead, or the bar of an edge that bars. @param {Route} route */
function outlineOf({ points, kind }) {
  const [[first, ...rest], last, half] = [points, points[points.length - 1], NODE.height / 2];
  if (last.y <= first.y) {
    const [from, to] = [first, last].map(({ x }) => x + NODE.width / 2);
    const bulge = Math.max(from, to) + 40;
    const head = kind === "bars" ? "m4 -6v12" : "m6 -4l-6 4l6 4";
    return `M${from} ${first.y}C${bulge} ${first.y} ${bulge} ${last.y} ${to} ${last.y}${head}`;
  }
  const curves = rest.map(({ x, y }, n) => {
    const middle = (points[n].y + y) / 2;
    const [end, through] = n < rest.length - 1 ? [y - half, y + half] : [y - half - 4, y - half];
    return `C${points[n].x} ${middle + 4} ${x} ${middle - 8} ${x} ${end}V${through}`;
  });
  return `M${first.x} ${first.y + half}${curves.join("")}${kind === "bars" ? "m-7 -3h14" : "m-4 -5l4 5l4 -5"}`;
}
