// Messages over the map. A new one takes the place of the last on its topic.
import { byId, el } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { failureOf } from "./server.js";

/** @import { Child } from "../shared/dom.js" */

const BRIEF_MS = 4000;

/**
 * It stays until it is dismissed.
 * @param {string} topic
 * @param {Child[]} children
 */
export function tell(topic, ...children) {
  clearNotice(topic);
  const close = { type: "button", class: "quiet-button", "aria-label": gettext("Dismiss") };
  const dismiss = el("button", { ...close, onclick: () => clearNotice(topic) }, "×");
  const notice = el("div", { class: "notice", "data-topic": topic }, ...children, dismiss);
  byId("notices", HTMLElement).append(notice);
  return notice;
}

/** @param {string} topic @param {string} text */
export function mention(topic, text) {
  const notice = tell(topic, text);
  setTimeout(() => notice.remove(), BRIEF_MS);
}

/** @param {string} topic */
export function clearNotice(topic) {
  document.querySelector(`.notice[data-topic="${topic}"]`)?.remove();
}

/** @param {unknown} error */
export function report(error) {
  const { message, loggedOut } = failureOf(error);
  const href = byId("editor", HTMLElement).dataset.login;
  const login = loggedOut && el("a", { href, target: "_blank" }, gettext("Log in, in a new tab"));
  tell("server", message, login).classList.add("failure");
}
