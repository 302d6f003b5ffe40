// The thumb pad. A thumb may slide from one direction to another without being lifted.
import { byId } from "../../../shared/dom.js";

/** @import { Direction } from "../../paths.js" */
/** @import { Stepper } from "../stepper.js" */

/** In CSS pixels from the middle. */
const DEAD_ZONE = 12;
/** The lesser direction counts too from this share of the greater, which is about 35°. */
const DIAGONAL = 0.7;

/** @param {Stepper} stepper */
export function wirePad(stepper) {
  const pad = byId("pad", HTMLElement);
  /** @type {number | undefined} */
  let thumb;

  /** @param {Direction[]} directions */
  function hold(directions) {
    stepper.hold(directions);
    pad.dataset.held = directions.join(" ");
  }

  /** @param {PointerEvent} event */
  function steer({ pointerId, clientX, clientY }) {
    if (pointerId !== thumb) return;
    const box = pad.getBoundingClientRect();
    const [x, y] = [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
    /** @type {[Direction, number][]} */
    const pulls = [
      [x > 0 ? "east" : "west", Math.abs(x)],
      [y > 0 ? "south" : "north", Math.abs(y)],
    ];
    const least = Math.max(DEAD_ZONE, DIAGONAL * Math.max(Math.abs(x), Math.abs(y)));
    const strong = pulls.filter(([, pull]) => pull >= least).sort((a, b) => a[1] - b[1]);
    hold(strong.map(([direction]) => direction));
  }

  pad.addEventListener("pointerdown", (event) => {
    thumb = event.pointerId;
    pad.setPointerCapture(thumb);
    steer(event);
  });
  pad.addEventListener("pointermove", steer);
  pad.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (pointerId !== thumb) return;
    thumb = undefined;
    hold([]);
  });
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader or a switch clicks one of its buttons, with no pointer.
  pad.addEventListener("click", ({ target, detail }) => {
    if (detail || !(target instanceof HTMLButtonElement)) return;
    stepper.press(/** @type {Direction} */ (target.value));
    stepper.releaseAll();
  });
}
