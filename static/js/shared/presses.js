// On every page: a double press acts once. A control that is meant to be pressed fast, or an
// element around it, opts out with `data-repeats`. Shortcuts opt in with `rememberPress`.
import { forgetPress, isDouble, rememberPress } from "./last-press.js";

const CONTROLS = "button, a[href], summary, input[type=submit], [data-control]";
/** A form that leaves the page in place, such as a download, can be sent again after this. */
const SENDING_MS = 5000;

/** Whether the last `pointerdown` was dropped. Its click still comes. */
let dropped = false;
/** When each form was last sent. @type {Map<Element, number>} */
const sentAt = new Map();

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Drop a double press, whatever lies under it by now, and return whether it was one.
 * @param {PointerEvent | KeyboardEvent} event
 * @param {string} controls a selector for what this kind of press activates, or ""
 */
function guard(event, controls) {
  const control = controls && event.target instanceof Element && event.target.closest(controls);
  const double = isDouble(event);
  if (double) drop(event);
  else if (control && !control.closest("[data-repeats]")) rememberPress(event);
  else forgetPress();
  return double;
}

/** @param {KeyboardEvent} event */
function activatedBy({ key }) {
  if (key === "Enter") return `${CONTROLS}, form input`;
  return key === " " ? CONTROLS : "";
}

addEventListener("keydown", (event) => guard(event, activatedBy(event)), true);
addEventListener("pointerdown", (event) => (dropped = guard(event, CONTROLS)), true);
addEventListener(
  "click",
  (event) => {
    // A click with no `detail` comes from a key.
    if (dropped && event.detail) drop(event);
    dropped = false;
  },
  true,
);

// While the server is slow to answer, a second press may come long after the first.
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof Element && form.matches("[method=post]"))) return;
  if (event.timeStamp - (sentAt.get(form) ?? -Infinity) < SENDING_MS) event.preventDefault();
  else sentAt.set(form, event.timeStamp);
});
for (const type of ["pageshow", "input"]) addEventListener(type, () => sentAt.clear());
