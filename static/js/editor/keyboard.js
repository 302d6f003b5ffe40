// Shortcuts, and painting without a pointer.
import { byId } from "../shared/dom.js";
import { rememberPress } from "../shared/last-press.js";
import { BARE, paint } from "./blueprint.js";
import { Stroke } from "./tools.js";
import { describeTile } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Stage } from "./stage.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LEAP = 8;
const TYPED_IN = 'textarea, select, input:not([type="radio"], [type="checkbox"], [type="range"])';

/** A control's `aria-keyshortcuts` is what makes its shortcut work. @param {Editor} editor @param {Stage} stage */
export function followKeys(editor, stage) {
  const { canvas } = stage;
  const controls = [...document.querySelectorAll("[aria-keyshortcuts]")];

  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
    const chord = chordOf(event);
    const typing = event.target instanceof Element && event.target.matches(TYPED_IN);
    if (typing && !["Control+S", "Control+Enter"].includes(chord)) return;
    const control = controls
      .filter(isOnOpenPane)
      .find((it) => it.getAttribute("aria-keyshortcuts")?.split(" ").includes(chord));
    if (control instanceof HTMLElement) {
      // Leaving a field commits what was typed in it.
      if (typing) (isOnOpenPane(canvas) ? canvas : control).focus();
      if (!control.closest("[data-repeats]")) rememberPress(event);
      control.click();
    } else if (!isOnOpenPane(canvas)) return;
    else if (chord === "[" || chord === "]") {
      const size = byId("size", HTMLInputElement);
      size.valueAsNumber += chord === "[" ? -1 : 1;
      editor.set({ size: size.valueAsNumber });
    } else if (chord === " " && (canvas.matches(":hover") || event.target === canvas)) {
      canvas.focus();
      canvas.dataset.held = "true";
    } else return;
    event.preventDefault();
  });
  addEventListener("keyup", (event) => event.key === " " && delete canvas.dataset.held);
  addEventListener("blur", () => delete canvas.dataset.held);
  paintByKeys(editor, stage, byId("spoken", HTMLElement));
}

/** @param {Editor} editor @param {Stage} stage @param {HTMLElement} spoken a live region */
export function paintByKeys(editor, { canvas, view }, spoken) {
  /** @type {Stroke | null} */
  let stroke = null;
  let last = { x: 0, y: 0 };
  const lift = () => {
    stroke?.lift();
    stroke = null;
  };

  canvas.addEventListener("keydown", (event) => {
    let at = editor.clamp(editor.cursor ?? editor.inspected ?? last);
    const step = ARROWS[event.key];
    const held = event.ctrlKey || event.metaKey;
    if (!editor.sketch) stroke = null;
    if (step && !event.altKey) {
      if (event.shiftKey && !stroke) stroke = new Stroke(editor, at);
      at = editor.clamp({ x: at.x + step[0] * (held ? LEAP : 1), y: at.y + step[1] * (held ? LEAP : 1) });
      stroke?.move(at);
    } else if (event.key === "Enter" && !held) {
      const opens = !stroke && editor.tool === "rectangle";
      stroke ??= new Stroke(editor, at);
      if (!opens) lift();
    } else if (event.key === "Delete" || event.key === "Backspace") {
      editor.change(paint(editor.timeline.now, [at], BARE));
    } else if (event.key === "Escape") {
      editor.dropStroke();
      editor.set({ chosen: null });
    } else return;
    event.preventDefault();
    last = at;
    view.reveal(at);
    editor.set({ cursor: { ...at } });
    editor.flush();
    spoken.textContent = describeTile(editor, at);
  });
  canvas.addEventListener("keyup", (event) => event.key === "Shift" && lift());
  canvas.addEventListener("blur", lift);
  canvas.addEventListener("pointerdown", () => (stroke = null));
  canvas.addEventListener("focus", () =>
    editor.set({ cursor: editor.cursor ?? editor.inspected ?? editor.clamp(last) }),
  );
}

/** The campaign maker has other panes beside the map's. @param {Element} element */
const isOnOpenPane = (element) => !element.closest("[data-pane][hidden]");

/** As `aria-keyshortcuts` writes it. @param {KeyboardEvent} event */
export function chordOf({ key = "", code = "", ctrlKey, metaKey, shiftKey }) {
  // On a Cyrillic layout, a letter goes by its place on the keyboard.
  const latin = /^[ -~]+$/.test(key) ? key : code.replace("Key", "");
  const name = latin.length === 1 ? latin.toUpperCase() : latin;
  if (!ctrlKey && !metaKey) return name === "+" ? "Plus" : name;
  return `Control+${shiftKey ? "Shift+" : ""}${name}`;
}
