// The form of an item kind or a minion kind. It works without this, only less promptly.
import { byId, el } from "../shared/dom.js";
import { follow, inputs, previewer } from "./previewed.js";

const passages = byId("passages", HTMLElement);
const portrait = byId("portrait", HTMLImageElement);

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
  const chosen = document.querySelector(".picker :checked + img");
  if (chosen instanceof HTMLImageElement) Object.assign(portrait, { src: chosen.src, hidden: false });
}

function previewAddress() {
  const address = new URL(String(passages.dataset.address), location.href);
  for (const { name, value } of inputs("[type=number], [name=kind]:checked")) {
    address.searchParams.set(name, value);
  }
  return address.href;
}

/** @param {{passages: {heading: string, lines: string[]}[]} | null} answer */
function showPassages(answer) {
  const parts = answer?.passages.flatMap(({ heading, lines }) => [
    el("h3", {}, heading),
    el("ul", {}, ...lines.map((line) => el("li", {}, line))),
  ]);
  passages.replaceChildren(...(parts ?? [el("p", { class: "quiet" }, passages.dataset.failed)]));
}

// Someone who may only look has no inputs, and the page is already all that it will be.
if (inputs("[name=name]").length) {
  const preview = previewer(showPassages, previewAddress());
  showFieldsOfKind();
  follow(() => {
    showFieldsOfKind();
    showPortrait();
    void preview(previewAddress());
  });
}
