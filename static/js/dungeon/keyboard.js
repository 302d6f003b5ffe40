import { onKeys } from "../shared/keys.js";

/** @import { Direction } from "./paths.js" */
/** @import { Walker } from "./walker.js" */

/** By `event.code`, so the keys are in the same places on every layout. @type {Record<string, Direction>} */
const WALKING = {
  KeyW: "north",
  KeyS: "south",
  KeyA: "west",
  KeyD: "east",
  ArrowUp: "north",
  ArrowDown: "south",
  ArrowLeft: "west",
  ArrowRight: "east",
};

/**
 * @param {Walker} walker
 * @param {object} on
 * @param {(letter: string) => void} on.letter
 * @param {(index: number) => void} on.backpackSlot
 * @param {() => void} on.chat
 * @param {() => void} on.help
 * @param {() => void} on.escape
 */
export function wireKeyboard(walker, on) {
  /** @param {KeyboardEvent} event */
  function actionFor({ code, key, target, repeat }) {
    if (code === "Escape" && target instanceof HTMLElement && target.id !== "map") target.blur();
    const onControl = target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
    const scrollingLog = code.startsWith("Arrow") && target instanceof HTMLElement && target.role === "log";
    if (key === "?" || code === "Slash") return on.help;
    if (code === "Escape") return on.escape;
    if (code in WALKING && !scrollingLog) return () => repeat || walker.press(WALKING[code]);
    if (/^Digit\d$/.test(code)) return () => on.backpackSlot((Number(code[5]) + 9) % 10);
    if (/^Key[A-Z]$/.test(code)) return () => on.letter(code[3]);
    return code.endsWith("Enter") && !onControl ? on.chat : undefined;
  }

  onKeys(actionFor, ({ code }) => code in WALKING);
  addEventListener("keyup", ({ code }) => code in WALKING && walker.release(WALKING[code]));
  // A key let go while the focus is elsewhere would be held for ever.
  addEventListener("blur", () => walker.releaseAll());
  addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && walker.releaseAll());
  // A button that kept the focus after a click would swallow the Enter that means "chat".
  addEventListener("click", ({ detail }) => {
    const focused = document.activeElement;
    if (detail && focused instanceof HTMLButtonElement && !focused.closest("dialog")) focused.blur();
  });
}
