// What an enemy's, an ability's or a level's numbers come to, as they are typed.
import { byId, el, show } from "../shared/dom.js";
import { follow, previewer } from "./previewed.js";

const meaning = byId("meaning", HTMLElement);
const form = /** @type {HTMLFormElement} */ (meaning.closest("form"));

/** @param {{lines: [string, string][], refusals: string[]} | null} preview */
function showPreview(preview) {
  const { lines, refusals } = preview ?? { lines: [], refusals: [String(meaning.dataset.failed)] };
  const rows = lines.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)));
  show(
    meaning,
    rows.length > 0 && el("dl", {}, ...rows),
    ...refusals.map((reason) => el("p", { class: "fault" }, reason)),
  );
}

function address() {
  const typed = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  typed.delete("csrfmiddlewaretoken");
  typed.delete("as_opened");
  return `${meaning.dataset.address}?${typed}`;
}

showPreview(JSON.parse(String(byId("first-preview", HTMLElement).textContent)));
// Someone who may only look types nothing.
if (meaning.dataset.address) {
  const ask = previewer(showPreview);
  follow(() => void ask(address()));
}
