import { el } from "./dom.js";
import { GUARD_MS } from "./last-press.js";

/**
 * Stop play with a message and the ways on from it. The first is the likeliest.
 * @param {HTMLDialogElement} dialog
 * @param {string} title
 * @param {string} text
 * @param {[label: string, go: () => void][]} choices
 */
export function drawCurtain(dialog, title, text, choices) {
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
  // Behind it is a dead game, so Escape may not lift it.
  dialog.onclose = () => dialog.showModal();
  if (!dialog.open) dialog.showModal();
}
