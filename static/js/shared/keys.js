import { rememberPress } from "./last-press.js";

/**
 * A game's shortcuts. They are off during a dialog, while typing, and with Ctrl, Meta or Alt.
 * @param {(event: KeyboardEvent) => (() => void) | undefined} actionFor
 * @param {(event: KeyboardEvent) => boolean} repeats whether it may be held or pressed fast. Others act once
 */
export function onKeys(actionFor, repeats) {
  addEventListener("keydown", (event) => {
    const { code, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    if (target instanceof HTMLInputElement && target.type === "text" && !target.readOnly) {
      if (code === "Escape") target.blur();
      return;
    }
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (!repeats(event)) {
      if (event.repeat) return;
      rememberPress(event);
    }
    action();
  });
}

/**
 * The one of `items` that a digit key stands for, counting from 1.
 * @template T
 * @param {T[]} items
 * @param {string} code
 * @returns {T | undefined}
 */
export function byDigit(items, code) {
  return items[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
}
