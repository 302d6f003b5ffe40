// The tools, and what they paint.
import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { ARRIVAL, DOWN, FLOOR, MINION, OBSTACLE, TREASURE, UP } from "../blueprint.js";
import { MARK_NAMES } from "../words.js";
import { card, onField, tick } from "./fields.js";
import { FixtureForm } from "./fixture.js";

/** @import { Editor } from "../editor.js" */

const PAINTING = [
  ["brush", "B", gettext("Brush")],
  ["rectangle", "R", gettext("Rectangle")],
  ["fill", "F", gettext("Fill")],
  ["eraser", "E", gettext("Eraser")],
  ["picker", "I", gettext("Picker")],
];
const LOOKING = [
  ["inspect", "V", gettext("Inspect")],
  ["pan", "H", gettext("Pan")],
];

/** @param {Editor} editor */
export function showPalette(editor) {
  const [tools, marks] = [byId("tools", HTMLElement), byId("marks", HTMLElement)];
  const [size, hollow] = [byId("size", HTMLInputElement), byId("hollow", HTMLInputElement)];
  const offered = editor.editable ? [...PAINTING, ...LOOKING] : LOOKING;
  show(tools, ...offered.map(([tool, key, name]) => keyed("tool", tool, key, img(`tools/${tool}`), name)));
  const swatches = editor.marks.map(() => el("span", { class: "swatch" }));
  show(
    marks,
    ...editor.marks.map((mark, n) => keyed("mark", mark, String(n + 1), swatches[n], MARK_NAMES[mark])),
  );
  const form = new FixtureForm(byId("brush-fixture", HTMLElement), editor, (ink) => editor.load(ink));

  onField(tools, "click", ({ value }) => editor.set({ tool: value }));
  // A click, because choosing the same tile again should also take up the brush.
  onField(marks, "click", ({ value }) => editor.load({ mark: value, fixture: editor.fixtures[value] }));
  size.oninput = () => editor.set({ size: size.valueAsNumber });
  hollow.onchange = () => editor.set({ hollow: hollow.checked });

  editor.watch(
    () => [editor.blueprint.theme],
    () => {
      const layers = layersOf(`terrain/${editor.blueprint.theme}`);
      for (const [n, mark] of editor.marks.entries())
        show(swatches[n], ...layers[mark].map((name) => img(name)));
    },
  );
  editor.watch(
    () => [editor.tool, editor.mark, editor.size, editor.fixtures, editor.catalogue, editor.blueprint.rules],
    () => {
      tick(tools, (tool) => tool === editor.tool);
      tick(marks, (mark) => mark === editor.mark && editor.tool !== "place");
      byId("brush-fixture", HTMLElement).hidden = editor.tool === "place";
      byId("size-row", HTMLElement).hidden = editor.tool === "rectangle" || !editor.editable;
      byId("hollow-row", HTMLElement).hidden = editor.tool !== "rectangle";
      byId("size-shown", HTMLElement).textContent = String(editor.size);
      form.show(editor.ink);
    },
  );
}

/** @param {string} name @param {string} value @param {string} key @param {Node} picture @param {string} text */
function keyed(name, value, key, picture, text) {
  const hint = el("kbd", { "aria-hidden": true }, key);
  return card({ name, value, "aria-keyshortcuts": key }, picture, text, hint);
}

/** @param {string} terrain @returns {Record<string, string[]>} */
function layersOf(terrain) {
  const floor = `${terrain}/floor-1`;
  return {
    [FLOOR]: [floor],
    [OBSTACLE]: [`${terrain}/wall-top-1`, `${terrain}/wall-face-1`],
    [MINION]: [floor, "minions/goblin"],
    [TREASURE]: [floor, "props/chest"],
    [ARRIVAL]: [floor, "heroes/knight"],
    [DOWN]: [floor, `${terrain}/stairs-down`],
    [UP]: [floor, `${terrain}/stairs-up`],
  };
}
