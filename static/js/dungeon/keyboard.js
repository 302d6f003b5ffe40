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
  addEventListener("keydown", (event) => {
    const { code, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    if (code === "Escape" && target instanceof HTMLElement && target.id !== "map") target.blur();
    if (target instanceof HTMLInputElement && !target.readOnly) return;
    const onControl = target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
    const scrollingLog = code.startsWith("Arrow") && target instanceof HTMLElement && target.role === "log";
    /** @type {(() => void) | undefined} */
    let action;
    if (event.key === "?" || code === "Slash") action = on.help;
    else if (code === "Escape") action = on.escape;
    else if (code in WALKING && !scrollingLog) action = () => walker.press(WALKING[code]);
    else if (/^Digit\d$/.test(code)) action = () => on.backpackSlot((Number(code[5]) + 9) % 10);
    else if (/^Key[A-Z]$/.test(code)) action = () => on.letter(code[3]);
    else if (code.endsWith("Enter") && !onControl) action = on.chat;
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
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
