// The log and the chat: a column on a desktop, and a drawer on a phone.
import { addUnread, clearUnread } from "../../shared/chat.js";
import { byId } from "../../shared/dom.js";

const isOpen = () => byId("game", HTMLElement).classList.contains("drawer-open");

export function wireDrawer() {
  byId("drawer-button", HTMLElement).onclick = () => setDrawer(!isOpen());
  byId("table", HTMLElement).addEventListener("pointerdown", () => setDrawer(false));
}

/** @param {boolean} open */
export function setDrawer(open) {
  byId("game", HTMLElement).classList.toggle("drawer-open", open);
  byId("drawer-button", HTMLElement).ariaExpanded = String(open);
  if (open) clearUnread();
}

export function countUnread() {
  if (!isOpen()) addUnread();
}
