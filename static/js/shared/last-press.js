// The last press that acted, for presses.js. It is stored, because its double may land on the next page.
import { recall, remember } from "./memory.js";

/** @typedef {{input: string, x: number, y: number, at: number}} Press */

/** A second press within this time is a double press. Menus that open by themselves wait as long. */
export const GUARD_MS = 350;
const NEAR_PIXELS = 24;
/** @type {Press} */
const NONE = { input: "", x: 0, y: 0, at: 0 };

/**
 * Have the double of this press dropped.
 * @param {PointerEvent | KeyboardEvent} event
 */
export function rememberPress(event) {
  remember("press", pressOf(event));
}

export function forgetPress() {
  if (recall("press", NONE).input) remember("press", NONE);
}

/** @param {PointerEvent | KeyboardEvent} event */
export function isDouble(event) {
  const [last, press] = [recall("press", NONE), pressOf(event)];
  const soon = Math.abs(press.at - last.at) < GUARD_MS || (event instanceof KeyboardEvent && event.repeat);
  return soon && press.input === last.input && Math.hypot(press.x - last.x, press.y - last.y) < NEAR_PIXELS;
}

/**
 * @param {PointerEvent | KeyboardEvent} event
 * @returns {Press}
 */
function pressOf(event) {
  // By the wall clock, which pages share, and from when it happened, since a busy page handles it late.
  const at = Date.now() - (performance.now() - event.timeStamp);
  return event instanceof PointerEvent
    ? { input: `button ${event.button}`, x: event.x, y: event.y, at }
    : { ...NONE, input: `key ${event.code}`, at };
}
