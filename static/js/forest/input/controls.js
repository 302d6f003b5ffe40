// The keyboard, the mouse, a thumb and a gamepad, as one direction and a few actions.
import { touchOnly } from "../../shared/device.js";
import { byId } from "../../shared/dom.js";
import { onKeys } from "../../shared/keys.js";
import { Pad } from "./pad.js";
import { moveFocus } from "./focus.js";

/** @import { Point } from "../state.js" */
/**
 * @typedef {object} Actions
 * @property {() => HTMLElement | null} menu the one that is open, and gets the input
 * @property {() => void} dash
 * @property {(place: number) => void} cast
 * @property {(place: number) => void} toggle between automatic and its key
 * @property {() => void} pause
 * @property {() => void} help
 * @property {() => void} chat
 */

/** @type {Record<string, [number, number]>} */
const WAYS = {
  ...{ KeyW: [0, -1], KeyA: [-1, 0], KeyS: [0, 1], KeyD: [1, 0] },
  ...{ ArrowUp: [0, -1], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowRight: [1, 0] },
};
const ABILITY_KEYS = /^(Space|(Digit|Numpad)\d)$/;
/** In CSS pixels. */
const STICK = { dead: 6, full: 30, reach: 48 };
const MOUSE_DEAD = 18;

export class Controls {
  /** The last that was used. @type {"keys" | "touch" | "pad"} */
  device = touchOnly.matches ? "touch" : "keys";
  /** @type {Set<string>} */
  #held = new Set();
  /** @type {{id: number, touch: boolean, from: Point, at: Point} | null} */
  #pointer = null;
  #stick = byId("stick", HTMLElement);
  #actions;
  #pad;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Actions} actions
   */
  constructor(canvas, actions) {
    this.#actions = actions;
    this.#pad = new Pad(actions, () => (this.device = "pad"));
    onKeys(
      (event) => this.#actionFor(event),
      ({ code, shiftKey }) => code in WAYS || (!actions.menu() && !shiftKey && ABILITY_KEYS.test(code)),
    );
    addEventListener("keyup", ({ code }) => this.#held.delete(code));
    addEventListener("blur", () => this.release());
    canvas.oncontextmenu = (event) => event.preventDefault();
    // A second button makes no pointer event while the first is held.
    canvas.onmousedown = ({ button }) => button === 2 && actions.dash();
    canvas.onpointerdown = ({ pointerId: id, pointerType, button, clientX: x, clientY: y }) => {
      if (button || this.#pointer) return;
      const touch = pointerType !== "mouse";
      const from = touch ? { x, y } : { x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 };
      [this.#pointer, this.device] = [{ id, touch, from, at: { x, y } }, touch ? "touch" : "keys"];
      canvas.setPointerCapture(id);
      this.#showStick();
    };
    canvas.onpointermove = (event) => this.#drag(event);
    canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => {
      if (pointerId === this.#pointer?.id) this.#pointer = null;
      this.#showStick();
    };
  }

  release() {
    this.#held.clear();
    this.#pointer = null;
    this.#showStick();
  }

  /**
   * Call once a frame.
   * @returns {Point} no longer than 1
   */
  read() {
    let { x, y } = this.#pad.read();
    for (const code of this.#held) [x, y] = [x + WAYS[code][0], y + WAYS[code][1]];
    if (this.#pointer) {
      const { touch, from, at } = this.#pointer;
      const [dx, dy] = [at.x - from.x, at.y - from.y];
      if (Math.hypot(dx, dy) > (touch ? STICK.dead : MOUSE_DEAD))
        [x, y] = [dx, dy].map((part) => part / (touch ? STICK.full : MOUSE_DEAD));
    }
    const length = Math.max(1, Math.hypot(x, y));
    return { x: x / length, y: y / length };
  }

  /** @param {KeyboardEvent} event */
  #actionFor({ code, key, target, repeat, shiftKey }) {
    const [actions, menu] = [this.#actions, this.#actions.menu()];
    const place = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) - 1;
    const slides = target instanceof HTMLInputElement && target.type === "range" && /Left|Right/.test(code);
    const onControl = target instanceof HTMLElement && target.matches("button, a, input, summary");
    this.device = "keys";
    if (code in WAYS && !slides) {
      this.#held.add(code);
      return () => menu && !repeat && moveFocus(menu, ...WAYS[code]);
    }
    // A key that is still held must not press the button of a menu that has just opened.
    if (repeat) return code === "Space" || code === "Enter" ? () => {} : undefined;
    if (code === "Escape" || code === "KeyP") return actions.pause;
    if (key === "?" || (code === "Slash" && shiftKey)) return actions.help;
    if (code === "KeyT" || (code === "Enter" && !menu && !onControl)) return actions.chat;
    if (menu) {
      const shortcut = menu.querySelector(`[aria-keyshortcuts="${place + 1}"]`);
      return shortcut instanceof HTMLElement ? () => shortcut.click() : undefined;
    }
    if (code === "Space") return actions.dash;
    return place >= 0 ? () => actions[shiftKey ? "toggle" : "cast"](place) : undefined;
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, clientX: x, clientY: y }) {
    const pointer = this.#pointer;
    if (pointer?.id !== pointerId) return;
    const { from } = pointer;
    const over = 1 - STICK.reach / Math.hypot(x - from.x, y - from.y);
    // The stick follows a thumb that goes past its rim, so turning back is always a short move.
    if (pointer.touch && over > 0)
      pointer.from = { x: from.x + (x - from.x) * over, y: from.y + (y - from.y) * over };
    pointer.at = { x, y };
    this.#showStick();
  }

  #showStick() {
    this.#stick.hidden = !this.#pointer?.touch;
    if (!this.#pointer) return;
    const { from, at } = this.#pointer;
    this.#stick.style.translate = `${from.x}px ${from.y}px`;
    this.#stick.style.setProperty("--knob", `${at.x - from.x}px ${at.y - from.y}px`);
  }
}
