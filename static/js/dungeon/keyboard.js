import { onKeys } from "../shared/keys.js";
import { rememberPress } from "../shared/last-press.js";

/** @import { Direction } from "./paths.js" */
/** @import { Play } from "./play.js" */

/** By `event.code`, so the keys are in the same places on every layout. @type {Record<string, Direction>} */
export const WALKING = {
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
 * @param {Play} play
 * @param {object} on
 * @param {(letter: string) => void} on.letter
 * @param {(index: number) => void} on.backpackSlot
 * @param {() => void} on.chat
 * @param {() => void} on.help
 * @param {() => void} on.escape
 */
export function wireKeyboard(play, on) {
  /** @param {KeyboardEvent} event */
  function actionFor({ code, key, target, repeat }) {
    if (code === "Escape" && target instanceof HTMLElement && target.id !== "map") target.blur();
    const onControl = target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
    const scrollingLog = code.startsWith("Arrow") && target instanceof HTMLElement && target.role === "log";
    if (key === "?" || code === "Slash") return on.help;
    if (code === "Escape") return () => play.mode.intercept?.(code) || on.escape();
    if (code in WALKING && !scrollingLog) return () => repeat || play.walker.press(WALKING[code]);
    if (/^Digit\d$/.test(code))
      return () => play.mode.intercept?.(code[5]) || on.backpackSlot((Number(code[5]) + 9) % 10);
    if (/^Numpad\d$/.test(code) && play.state?.you?.question) return () => play.mode.intercept?.(code[6]);
    if (/^Key[A-Z]$/.test(code)) return () => on.letter(code[3]);
    if (play.state?.adventure && (code === "Delete" || code === "Backspace"))
      return () => on.letter("Delete");
    return code.endsWith("Enter") && !onControl ? on.chat : undefined;
  }

  onKeys(
    (event) => play.mode.urgentKey?.(event) ?? actionFor(event),
    (event) => event.code in WALKING || Boolean(play.mode.urgentKey?.(event)),
  );
  // Y opens the party's chat, unless a challenge waits for its answer.
  addEventListener(
    "keydown",
    (event) => {
      const { code, target, repeat, ctrlKey, metaKey, altKey } = event;
      const elsewhere = target instanceof Element && target.closest("input, dialog, #party");
      if (code !== "KeyY" || !play.wager.open || elsewhere || ctrlKey || metaKey || altKey) return;
      event.stopImmediatePropagation();
      if (repeat) return;
      rememberPress(event);
      play.updatePanels();
      play.wager.agree();
    },
    true,
  );
  addEventListener("keyup", ({ code }) => code in WALKING && play.walker.release(WALKING[code]));
  // A key let go while the focus is elsewhere would be held for ever.
  addEventListener("blur", () => play.walker.releaseAll());
  addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && play.walker.releaseAll());
  // A button that kept the focus after a click would swallow the Enter that means "chat".
  addEventListener("click", ({ detail }) => {
    const focused = document.activeElement;
    if (detail && focused instanceof HTMLButtonElement && !focused.closest("dialog")) focused.blur();
  });
}
