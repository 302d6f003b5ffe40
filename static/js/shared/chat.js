// The form of parts/chat.html, the count of unread lines, and the admins' parts/proclamation.html.
import { byId, setText } from "./dom.js";

/** @import { Frame } from "./connection.js" */

const PROCLAMATION_MS = 12000;
let proclaiming = 0;

/**
 * @param {(command: Frame) => Promise<Frame>} send
 * @param {(error: Frame) => void} refused
 */
export function wireChat(send, refused) {
  const say = byId("say", HTMLInputElement);
  byId("chat", HTMLFormElement).onsubmit = async (event) => {
    event.preventDefault();
    const text = say.value.trim();
    say.value = "";
    say.blur();
    const reply = text && (await send({ type: "chat_message", text }));
    if (reply && reply.type === "error") {
      refused(reply);
      say.value ||= text;
    }
  };
}

export function addUnread() {
  const badge = byId("unread", HTMLElement);
  Object.assign(badge, { hidden: false, textContent: String(Math.min(99, Number(badge.textContent) + 1)) });
}

export function clearUnread() {
  Object.assign(byId("unread", HTMLElement), { hidden: true, textContent: "" });
}

/** @param {string} text from an admin, to everyone */
export function proclaim(text) {
  const box = byId("proclamation", HTMLElement);
  setText(byId("proclamation-text", HTMLElement), text);
  box.hidden = false;
  clearTimeout(proclaiming);
  proclaiming = setTimeout(() => (box.hidden = true), PROCLAMATION_MS);
}
