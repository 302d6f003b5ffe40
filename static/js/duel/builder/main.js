import { byId, setText } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { Builder } from "./builder.js";
import { failureOf } from "./server.js";

const RETRY_MS = 4000;
const builder = new Builder();

byId("new-deck", HTMLElement).onclick = () => void builder.create(gettext("New deck"), []);
for (const link of document.querySelectorAll("a[data-go]")) {
  if (!(link instanceof HTMLAnchorElement)) continue;
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    builder.go(link.search);
  };
}

/** How far each pane was scrolled. @type {Record<string, number>} */
const scrolled = {};
for (const tab of document.querySelectorAll("[data-turn]")) {
  tab.addEventListener("click", () => {
    const pane = String(tab.getAttribute("data-turn"));
    scrolled[String(byId("builder", HTMLElement).dataset.pane)] = scrollY;
    builder.turnTo(pane);
    scrollTo(0, pane === "cards" ? (scrolled.cards ?? 0) : 0);
  });
}

for (const dialog of document.querySelectorAll("#reader, #sharing")) {
  // The dialog's content fills it, so a press on the element itself is one on its backdrop.
  dialog.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLDialogElement) target.close();
  });
}

/** Another tab may have changed a deck, or earned a card. A failure leaves the page as it is. */
function refresh() {
  if (!document.hidden) builder.load().catch(failureOf);
}

async function start() {
  const loading = byId("loading", HTMLElement);
  try {
    await builder.load();
  } catch (error) {
    setText(loading, `${failureOf(error).message} ${gettext("Trying again…")}`);
    setTimeout(() => void start(), RETRY_MS);
    return;
  }
  await builder.follow();
  loading.hidden = true;
  addEventListener("popstate", () => void builder.follow());
  for (const type of ["focus", "online"]) addEventListener(type, refresh);
  document.addEventListener("visibilitychange", refresh);
}

void start();
