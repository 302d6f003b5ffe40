// The tabs, which say which panel a phone shows.
import { addUnread, clearUnread } from "../../shared/chat.js";
import { byId } from "../../shared/dom.js";

export function wireTabs() {
  for (const button of tabs()) {
    // In Adventure a panel covers the map, so its tab also closes it.
    const closes = () => document.body.dataset.rules === "adventure" && button.ariaPressed === "true";
    button.onclick = () => openTab(closes() ? "" : String(button.dataset.tab));
  }
}

/** @param {string} name or "" for none */
export function openTab(name) {
  byId("game", HTMLElement).dataset.tab = name;
  for (const button of tabs()) {
    button.ariaPressed = String(button.dataset.tab === name);
  }
  if (name === "chat") clearUnread();
}

function tabs() {
  return [...byId("tabs", HTMLElement).querySelectorAll("button")].filter(({ dataset }) => dataset.tab);
}

export function countUnread() {
  if (byId("game", HTMLElement).dataset.tab !== "chat") addUnread();
}
