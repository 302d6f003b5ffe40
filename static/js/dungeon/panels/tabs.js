// The tabs, which say which panel a phone shows.
import { addUnread, clearUnread } from "../../shared/chat.js";
import { byId } from "../../shared/dom.js";

export function wireTabs() {
  for (const button of byId("tabs", HTMLElement).querySelectorAll("button")) {
    button.onclick = () => openTab(String(button.dataset.tab));
  }
}

/** @param {string} name */
export function openTab(name) {
  byId("game", HTMLElement).dataset.tab = name;
  for (const button of byId("tabs", HTMLElement).querySelectorAll("button")) {
    button.ariaPressed = String(button.dataset.tab === name);
  }
  if (name === "chat") clearUnread();
}

export function countUnread() {
  if (byId("game", HTMLElement).dataset.tab !== "chat") addUnread();
}
