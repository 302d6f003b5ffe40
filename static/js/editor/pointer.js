// The mouse, a pen and fingers on the canvas.
import { same } from "./blueprint.js";
import { Stroke } from "./tools.js";

/** @import { Tile } from "./blueprint.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Stage } from "./stage.js" */

const [MIDDLE, RIGHT] = [1, 2];
const LINE_PIXELS = 33;

/** @param {Editor} editor @param {Stage} stage */
export function followPointer(editor, stage) {
  const { canvas, view } = stage;
  /** Where each pointer that is down last was. @type {Map<number, Tile>} */
  const down = new Map();
  /** With none, the pointers that are down move the view. @type {Stroke | null} */
  let stroke = null;

  /** @param {MouseEvent} event */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  canvas.addEventListener("pointerdown", (event) => {
    // A field that is being typed in has to commit before the stroke begins.
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    // A second finger means that the first was no stroke.
    stroke = null;
    editor.dropStroke();
    if (down.size > 1 || event.button === MIDDLE || editor.tool === "pan" || canvas.dataset.held) return;
    const cursor = view.tileAt(pointOf(event));
    editor.set({ cursor });
    stroke = new Stroke(
      editor,
      cursor,
      event.button === RIGHT ? "eraser" : event.altKey ? "picker" : undefined,
    );
  });

  canvas.addEventListener("pointermove", (event) => {
    const [point, last] = [pointOf(event), down.get(event.pointerId)];
    if (last && !stroke) {
      const other = [...down.values()].find((it) => it !== last);
      stage.pan((point.x - last.x) / down.size, (point.y - last.y) / down.size);
      if (other) {
        const [before, now] = [last, point].map((it) => Math.hypot(it.x - other.x, it.y - other.y) || 1);
        stage.zoom(now / before, { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 });
      }
    } else if (!same(view.tileAt(point), editor.cursor)) {
      editor.set({ cursor: view.tileAt(point) });
      stroke?.move(view.tileAt(point));
    }
    if (last) down.set(event.pointerId, point);
  });

  canvas.addEventListener("lostpointercapture", (event) => {
    down.delete(event.pointerId);
    stroke?.lift();
    stroke = null;
  });
  canvas.addEventListener("pointerleave", () => editor.sketch || editor.set({ cursor: null }));
  // The middle button would scroll the page, and the right one open a menu.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const [dx, dy] = [event.deltaX, event.deltaY].map((it) => it * (event.deltaMode ? LINE_PIXELS : 1));
      if (Math.abs(dx) > Math.abs(dy)) stage.pan(-dx, 0);
      // A pinch on a touchpad comes as a wheel with Ctrl, in small steps.
      else stage.zoom(2 ** Math.max(-0.5, Math.min(0.5, -dy / (event.ctrlKey ? 80 : 350))), pointOf(event));
    },
    { passive: false },
  );
}
