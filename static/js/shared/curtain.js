import { el } from "./dom.js";
import { GUARD_MS } from "./last-press.js";

/**
 * Show a modal dialog with a message and buttons. The first button is the primary one.
 * @param {HTMLDialogElement} dialog
 * @param {string} title
 * @param {string} text
 * @param {[label: string, go: () => void][]} choices
 */
export function showCurtain(dialog, title, text, choices) {
  const openedAt = performance.now();
  const buttons = choices.map(([label, go], index) => {
    const onclick = () => performance.now() - openedAt > GUARD_MS && go();
    return el("button", { class: index ? undefined : "primary", onclick }, label);
  });
  dialog.replaceChildren(
    el("h2", { id: "curtain-title" }, title),
    el("p", {}, text),
    el("div", { class: "choices" }, ...buttons),
  );
  // The game behind it is disconnected, so Escape may not close it.
  dialog.onclose = () => dialog.showModal();
  if (!dialog.open) dialog.showModal();
}
