// Keeps the list of realms and players up to date.
import { byId, show } from "../shared/dom.js";

const EVERY_MS = 3000;
const live = document.getElementById("live");

/** @param {HTMLElement} box */
async function refresh(box) {
  // A row that moved up under the mouse would get the kick that was meant for another.
  if (document.hidden || box.querySelector("li:hover")) return;
  const signal = AbortSignal.timeout(EVERY_MS);
  const page = await fetch(String(box.dataset.url), { redirect: "error", signal })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  byId("live-lost", HTMLElement).hidden = page !== null;
  if (page !== null) show(box, ...new DOMParser().parseFromString(page, "text/html").body.childNodes);
}

if (live) setInterval(() => void refresh(live), EVERY_MS);
