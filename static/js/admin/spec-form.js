// The form of a move, a monster or any other spec.
import { byId, el } from "../shared/dom.js";
import { passages, showPassages, showPortrait } from "./passages.js";
import { follow, inputs, previewer } from "./previewed.js";
import { editLists } from "./spec-lists.js";

/** @typedef {{rows: string[], user: number[], targets: number[][], label: string}} Grid */

const form = byId("spec", HTMLFieldSetElement);
const TILES = /** @type {Record<string, string>} */ ({ "#": "hit", "*": "later", "+": "near", ".": "far" });
/** @type {Record<string, [string, string][]>} */
let choices = {};

/** @param {Element | null | undefined} field */
const controlOf = (field) => /** @type {HTMLInputElement | null} */ (field?.querySelector("input, select"));

/**
 * A field that does not matter is hidden, and is saved with its default. What was typed in it comes
 * back when it matters again. One that arrived with another value stays, so that opening changes nothing.
 */
function showWhatMatters() {
  for (const field of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-if]"))) {
    const { dataset } = field;
    const control = controlOf(field);
    const chosen = controlOf(
      field.parentElement?.querySelector(`:scope > [data-field=${dataset.if}]`),
    )?.value;
    if (!control || chosen === dataset.chosen) continue;
    const arrived = dataset.chosen === undefined && control.value !== dataset.default;
    const matters = arrived || String(dataset.among).split(" ").includes(String(chosen));
    dataset.chosen = chosen;
    if (matters !== field.hidden) continue;
    if (!matters) dataset.typed = control.value;
    control.value = String(matters ? dataset.typed : dataset.default);
    field.hidden = !matters;
  }
}

function showReferences() {
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (form.querySelectorAll("a.reference"))) {
    const select = /** @type {HTMLSelectElement} */ (link.previousElementSibling);
    const newer = choices[String(select.dataset.choices)];
    if (newer) offer(select, newer);
    link.href = `${link.dataset.list}${select.value ? `${select.value}/change` : "add"}/`;
    link.textContent = String(select.value ? link.dataset.open : link.dataset.new);
  }
}

/**
 * Add the choices that it lacks, each in its place.
 * @param {HTMLSelectElement} select
 * @param {[string, string][]} wanted
 */
function offer(select, wanted) {
  const has = new Set([...select.options].map(({ value }) => value));
  wanted.forEach(([slug, label], index) => {
    if (!has.has(slug)) select.add(new Option(label, slug), index + 1);
  });
}

/** What was made in another tab can be chosen on coming back. */
async function fetchChoices() {
  if (!form.dataset.choicesAddress) return;
  choices = await fetch(form.dataset.choicesAddress)
    .then((response) => response.json())
    .catch(() => choices);
  showReferences();
}

function previewAddress() {
  const address = new URL(String(passages.dataset.address), location.href);
  for (const { name, value } of inputs("#spec [name]:not([type=checkbox]), #spec [name]:checked")) {
    address.searchParams.append(name, value);
  }
  address.searchParams.set("text", inputs("[name=text]")[0]?.value ?? passages.dataset.text);
  return address.href;
}

/** @param {Grid | undefined} grid */
function showShape(grid) {
  const figure = byId("shape", HTMLElement);
  // While a field is half typed, the last shape stays, so that the preview does not jump.
  figure.classList.toggle("stale", !grid);
  if (!grid) return;
  const cells = grid.rows.map((row) => [...row].map((mark) => el("span", { class: TILES[mark] })));
  for (const [x, y] of grid.targets) cells[y][x].append(el("img", { src: figure.dataset.target, alt: "" }));
  cells[grid.user[1]][grid.user[0]].append(el("img", { src: figure.dataset.user, alt: "" }));
  const tiles = /** @type {HTMLElement} */ (figure.firstElementChild);
  tiles.replaceChildren(...cells.flat());
  tiles.setAttribute("aria-label", grid.label);
  tiles.style.setProperty("--columns", String(cells[0].length));
  tiles.style.setProperty("--rows", String(cells.length));
  figure.hidden = false;
}

/** @param {(import("./passages.js").Preview & {grid?: Grid}) | null} answer */
function showPreview(answer) {
  showShape(answer?.grid);
  showPassages(answer);
}

let preview = previewer(showPreview);

function refresh() {
  showWhatMatters();
  showReferences();
  showPortrait();
  void preview(previewAddress());
}

editLists(form);
follow(refresh);
refresh();
// The form is long, and the note at its top does not say where the fault is.
document.querySelector(".form-row.errors, .faulty, .spec .errorlist")?.scrollIntoView({ block: "center" });
addEventListener("focus", () => {
  void fetchChoices();
  preview = previewer(showPreview); // A move that it speaks of may have been edited meanwhile.
  refresh();
});
// On a narrow screen the preview is below the whole form, and the shape belongs with its fields.
if (matchMedia("(width < 1100px)").matches) {
  form.querySelector("[data-field=width]")?.after(byId("shape", HTMLElement));
}
