// The preview beside a form of the Dungeon's content.
import { byId, el } from "../shared/dom.js";
import { inputs } from "./previewed.js";

/** @typedef {{passages: {heading: string, lines: string[]}[], table?: string[][]}} Preview */

export const passages = byId("passages", HTMLElement);

export function showPortrait() {
  const [name] = inputs("[name=name]");
  if (name) byId("portrait-name", HTMLElement).textContent = name.value;
  const chosen = document.querySelector(".picker :checked + img");
  const portrait = byId("portrait", HTMLImageElement);
  if (chosen instanceof HTMLImageElement) Object.assign(portrait, { src: chosen.src, hidden: false });
}

/** @param {Preview | null} answer */
export function showPassages(answer) {
  const parts = answer?.passages.flatMap(({ heading, lines }) => [
    el("h3", {}, heading),
    el("ul", {}, ...lines.map((line) => el("li", {}, line))),
  ]);
  passages.replaceChildren(
    ...(answer?.table ? [table(answer.table)] : []),
    ...(parts ?? [el("p", { class: "quiet" }, passages.dataset.failed)]),
  );
}

/** @param {string[][]} rows the first row and the first column are headings */
export function table([headings, ...rows]) {
  const line = (/** @type {string[]} */ [name, ...cells]) =>
    el("tr", {}, el("th", { scope: "row" }, name), ...cells.map((cell) => el("td", {}, cell)));
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows.map(line)));
}
