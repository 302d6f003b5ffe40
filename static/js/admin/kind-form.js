// The form of an item kind or a minion kind. It works without this, only less promptly.
import { byId, el } from "../shared/dom.js";

const passages = byId("passages", HTMLElement);
const portrait = byId("portrait", HTMLImageElement);
const form = /** @type {HTMLFormElement} */ (passages.closest("form"));
let asking = new AbortController();
let asked = "";

/** @param {string} selector */
function inputs(selector) {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(selector))];
}

function showFieldsOfKind() {
  const [kind] = inputs("[name=kind]:checked");
  for (const input of kind ? inputs("[data-kinds]") : []) {
    const wanted = String(input.dataset.kinds).split(" ").includes(kind.value);
    input.closest(".form-row")?.toggleAttribute("hidden", !wanted);
  }
}

function showPortrait() {
  const [name] = inputs("[name=name]");
  if (name) byId("portrait-name", HTMLElement).textContent = name.value;
  const chosen = form.querySelector(".picker :checked + img");
  if (chosen instanceof HTMLImageElement) Object.assign(portrait, { src: chosen.src, hidden: false });
}

function previewAddress() {
  const address = new URL(String(passages.dataset.address), location.href);
  for (const { name, value } of inputs("[type=number], [name=kind]:checked")) {
    address.searchParams.set(name, value);
  }
  return address.href;
}

async function showPassages() {
  if (asked === previewAddress()) return;
  asked = previewAddress();
  asking.abort();
  const { signal } = (asking = new AbortController());
  try {
    /** @type {{passages: {heading: string, lines: string[]}[]}} */
    const answer = await (await fetch(asked, { signal })).json();
    const parts = answer.passages.flatMap(({ heading, lines }) => [
      el("h3", {}, heading),
      el("ul", {}, ...lines.map((line) => el("li", {}, line))),
    ]);
    passages.replaceChildren(...parts);
  } catch {
    if (signal.aborted) return;
    asked = "";
    passages.replaceChildren(el("p", { class: "quiet" }, passages.dataset.failed));
  }
}

/**
 * Send the file now, so that the picture can be seen before the form is saved.
 * @param {HTMLInputElement} input
 */
async function upload(input) {
  const file = input.files?.[0];
  if (!file) return;
  // The server would hang up on a very large file, and the rest of the form would go with it.
  const heavy = file.size > Number(input.dataset.mostBytes);
  const answer = heavy ? { refusal: input.dataset.tooHeavy } : await send(file, input).catch(() => null);
  if (file !== input.files?.[0]) return;
  if (answer) input.value = "";
  if (answer?.name) choose(answer);
  const row = input.closest(".form-row");
  row?.querySelector(".errorlist")?.remove();
  const trouble = answer ? answer.refusal : input.dataset.failed;
  if (trouble) row?.prepend(el("div", { class: "errorlist", role: "alert" }, trouble));
}

/**
 * @param {File} file
 * @param {HTMLInputElement} input
 */
async function send(file, input) {
  const body = new FormData();
  body.set("csrfmiddlewaretoken", inputs("[name=csrfmiddlewaretoken]")[0].value);
  body.set("upload", file);
  return (await fetch(String(input.dataset.address), { method: "POST", body })).json();
}

/** @param {{name: string, label: string, address: string}} picture */
function choose({ name, label, address }) {
  const find = () => inputs("[name=picture]").find((radio) => radio.value === name);
  if (!find()) {
    const radio = el("input", { type: "radio", name: "picture", value: name });
    const option = el("label", { title: label }, radio, el("img", { src: address, alt: label }));
    form.querySelector(".picker")?.append(option);
  }
  find()?.click();
}

// Someone who may only look has no inputs, and the page is already all that it will be.
if (inputs("[name=name]").length) {
  const refresh = () => {
    showFieldsOfKind();
    showPortrait();
    void showPassages();
  };
  form.addEventListener("input", refresh);
  // Going back to the page, a browser fills the form in again with no event.
  addEventListener("pageshow", refresh);
  asked = previewAddress();
  showFieldsOfKind();
  for (const input of inputs("[name=upload]")) input.addEventListener("change", () => void upload(input));
}
