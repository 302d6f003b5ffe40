import { byId } from "../../shared/dom.js";

const buttons = byId("tabs", HTMLElement).querySelectorAll("button");

export function offerTabs() {
  for (const button of buttons) button.onclick = () => openTab(String(button.dataset.tab));
  openTab("map");
}

/** @param {string} name */
export function openTab(name) {
  for (const button of buttons) button.setAttribute("aria-pressed", String(button.dataset.tab === name));
  for (const page of byId("settings", HTMLElement).children)
    page.toggleAttribute("hidden", page.getAttribute("data-page") !== name);
}
