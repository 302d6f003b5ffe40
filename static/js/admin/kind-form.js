// The form of an item kind or a minion kind. It works without this, only less promptly.
import { passages, showPassages, showPortrait } from "./passages.js";
import { follow, inputs, previewer } from "./previewed.js";

function showFieldsOfKind() {
  const [kind] = inputs("[name=kind]:checked");
  for (const input of kind ? inputs("[data-kinds]") : []) {
    const wanted = String(input.dataset.kinds).split(" ").includes(kind.value);
    input.closest(".form-row")?.toggleAttribute("hidden", !wanted);
  }
  // Armour and charms have no such box, since they are always for Adventure.
  const [box] = inputs(".form-row:not([hidden]) [name=adventure]");
  const classic = box && !box.checked;
  document.querySelector(".field-worth")?.toggleAttribute("hidden", Boolean(classic));
  document
    .querySelector(".field-add_to")
    ?.toggleAttribute("hidden", !classic && inputs("[name=worth]").length > 0);
}

function previewAddress() {
  const address = new URL(String(passages.dataset.address), location.href);
  for (const { name, value } of inputs("[type=number], [name=kind]:checked, [name=adventure]:checked")) {
    address.searchParams.set(name, value);
  }
  return address.href;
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
