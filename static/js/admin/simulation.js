// The answer to this form takes many seconds, so the page says that it is coming.
import { byId } from "../shared/dom.js";

const form = byId("simulation", HTMLFormElement);
const status = byId("running", HTMLElement);

/** @param {boolean} running */
function show(running) {
  status.textContent = running ? String(status.dataset.text) : "";
  form.querySelector("[type=submit]")?.toggleAttribute("disabled", running);
}

form.addEventListener("submit", () => show(true));
addEventListener("pageshow", () => show(false));
