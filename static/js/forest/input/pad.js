// A gamepad with the standard layout.
import { moveFocus } from "./focus.js";

/** @import { Actions } from "./controls.js" */

const [A, B, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 9, 12, 13, 14, 15];
/** The buttons for her abilities, in their order. */
const CASTS = [2, 3, 1, 4, 5];
export const PAD_LABELS = ["X", "Y", "B", "LB", "RB"];
const [DEAD, FULL, NUDGE] = [0.2, 0.85, 0.6];

export class Pad {
  /** @type {boolean[]} */
  #down = [];
  #nudged = false;
  #actions;
  #used;

  /**
   * @param {Actions} actions
   * @param {() => void} used
   */
  constructor(actions, used) {
    this.#actions = actions;
    this.#used = used;
  }

  read() {
    // Some browsers have no gamepads on plain HTTP.
    const pad = navigator.getGamepads?.().find((it) => it?.mapping === "standard");
    if (!pad) return { x: 0, y: 0 };
    const [before, down] = [this.#down, pad.buttons.map(({ pressed }) => pressed)];
    const pressed = (/** @type {number} */ button) => down[button] && !before[button];
    const x = pad.axes[0] + Number(down[RIGHT]) - Number(down[LEFT]);
    const y = pad.axes[1] + Number(down[DOWN]) - Number(down[UP]);
    const length = Math.hypot(x, y);
    const menu = document.querySelector("dialog[open]") ?? this.#actions.menu();
    if (length > DEAD || down.includes(true)) this.#used();
    if (pressed(START) || (menu?.id === "pause" && pressed(B))) this.#actions.pause();
    else if (menu) {
      const focused = document.activeElement;
      if (length > NUDGE && !this.#nudged) nudge(menu, x, y);
      if (pressed(A) && focused instanceof HTMLElement && menu.contains(focused)) focused.click();
    } else {
      if (pressed(A)) this.#actions.dash();
      CASTS.forEach((button, place) => pressed(button) && this.#actions.cast(place));
    }
    [this.#down, this.#nudged] = [down, length > NUDGE];
    return length > DEAD ? { x: x / FULL, y: y / FULL } : { x: 0, y: 0 };
  }
}

/**
 * @param {Element} menu
 * @param {number} x
 * @param {number} y
 */
function nudge(menu, x, y) {
  const [focused, sideways] = [document.activeElement, Math.abs(x) > Math.abs(y)];
  if (sideways && focused instanceof HTMLInputElement && focused.type === "range") {
    focused.valueAsNumber += 10 * Math.sign(x);
    focused.dispatchEvent(new Event("change"));
  } else moveFocus(menu, sideways ? Math.sign(x) : 0, sideways ? 0 : Math.sign(y));
}
