// On every page: a double press acts once. A control that is meant to be pressed fast, or an
// element around it, opts out with `data-repeats`.
import { GUARD_MS } from "./curtain.js";
import { recall, remember } from "./memory.js";

/** @typedef {{means: string, x: number, y: number, at: number}} Press */

const CONTROLS = "button, a[href], summary, input[type=submit]";
const NEAR_PIXELS = 24;
/** A form that leaves the page in place, such as a download, can be sent again after this. */
const SENDING_MS = 5000;
/** @type {Press} */
const NONE = { means: "", x: 0, y: 0, at: 0 };

/**
 * Drop a press that repeats the last one, whatever lies under it by now.
 * @param {MouseEvent | KeyboardEvent} event
 * @param {Omit<Press, "at">} place
 * @param {Element | null} control
 */
function guard(event, place, control) {
  // Stored, because the second press may land on the next page.
  const last = recall("press", NONE);
  const at = Date.now() - (performance.now() - event.timeStamp);
  const soon = Math.abs(at - last.at) < GUARD_MS || (event instanceof KeyboardEvent && event.repeat);
  if (soon && place.means === last.means && Math.hypot(place.x - last.x, place.y - last.y) < NEAR_PIXELS) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (control && !control.closest("[data-repeats]")) remember("press", { ...place, at });
  else if (last.means) remember("press", NONE);
}

/** @param {Event} event */
function controlAt({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** @param {KeyboardEvent} event */
function controlOfKey(event) {
  if (/Enter$|^Space$/.test(event.code)) return controlAt(event);
  if (event.target instanceof Element && event.target.matches("input, textarea, select")) return null;
  const key = CSS.escape(event.code.replace(/^(Key|Digit)/, ""));
  return document.querySelector(`[aria-keyshortcuts~="${key}"]`);
}

// A click with no `detail` comes from a key, which has been through the guard.
addEventListener(
  "click",
  (event) => event.detail && guard(event, { means: "pointer", x: event.x, y: event.y }, controlAt(event)),
  true,
);
addEventListener(
  "keydown",
  (event) => guard(event, { ...NONE, means: event.code }, controlOfKey(event)),
  true,
);

// A slow answer invites a second press long after the first.
let sentAt = -Infinity;
addEventListener("submit", (event) => {
  const posts = event.target instanceof Element && event.target.matches("[method=post]");
  if (event.defaultPrevented || !posts) return;
  if (event.timeStamp - sentAt < SENDING_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
for (const type of ["pageshow", "input"]) addEventListener(type, () => (sentAt = -Infinity));
