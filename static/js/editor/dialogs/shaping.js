// Generating a map, and resizing one.
import { byId, el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { FLOOR, lostThings, MARKS, marked, OBSTACLE, resize, sizeOf } from "../blueprint.js";
import { generate } from "../generate.js";
import { card } from "../panels/fields.js";
import { listThings } from "../words.js";
import { Dialog } from "./dialog.js";

/** @import { Blueprint } from "../blueprint.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Stage } from "../stage.js" */

const STANDING = MARKS.filter((mark) => mark !== FLOOR && mark !== OBSTACLE).join("");
const ANCHORS = [
  ...[gettext("Top left"), gettext("Top"), gettext("Top right")],
  ...[gettext("Left"), gettext("Middle"), gettext("Right")],
  ...[gettext("Bottom left"), gettext("Bottom"), gettext("Bottom right")],
];

/** @param {Editor} editor @param {Stage} stage */
export function offerGenerate(editor, stage) {
  const dialog = new Dialog("generate");
  const reseed = () => dialog.fill({ seed: Math.floor(Math.random() * 1e6) });
  const { open, update } = shaping(dialog, editor, stage, ({ style, seed, width, height, stock }) =>
    generate(editor.timeline.now, { style, seed, width: +width, height: +height, stock: +stock }),
  );
  reseed();
  byId("generate", HTMLElement).onclick = open;
  byId("reseed", HTMLElement).onclick = () => {
    reseed();
    update();
  };
}

/** @param {Editor} editor @param {Stage} stage */
export function offerResize(editor, stage) {
  const dialog = new Dialog("resize");
  const cards = ANCHORS.map((name, n) => {
    const arrow = el("span", { "aria-hidden": true }, "↖↑↗←•→↙↓↘"[n]);
    return card({ name: "anchor", value: String(n), "aria-label": name, checked: n ? undefined : "" }, arrow);
  });
  byId("anchors", HTMLElement).append(...cards);
  const { open } = shaping(dialog, editor, stage, ({ width, height, anchor }) => {
    const old = editor.timeline.now;
    const next = resize(old, +width, +height, { x: (+anchor % 3) / 2, y: Math.floor(+anchor / 3) / 2 });
    const count = marked(old, STANDING).length - marked(next, STANDING).length;
    const warning = gettext("Minions, treasures, arrivals and stairs that this cuts off: %(count)s.", {
      count,
    });
    byId("cropped", HTMLElement).textContent = count ? warning : "";
    return next;
  });
  byId("resize", HTMLElement).onclick = () => {
    dialog.fill(sizeOf(editor.blueprint));
    return open();
  };
}

/**
 * @param {Dialog} dialog
 * @param {Editor} editor
 * @param {Stage} stage
 * @param {(values: Record<string, string>) => Blueprint} make
 */
function shaping(dialog, editor, stage, make) {
  const update = () => {
    const { values } = dialog;
    const made = values && make(values);
    if (!made) return null;
    dialog.preview(made, editor.catalogue);
    const lost = lostThings(editor.timeline.now, made);
    const warning = lost.length
      ? gettext("Things that this removes: %(names)s.", listThings(lost, editor))
      : "";
    dialog.element.querySelector("[data-lost]")?.replaceChildren(warning);
    return made;
  };
  dialog.form.oninput = update;
  const open = async () => {
    update();
    if (!(await dialog.ask())) return;
    editor.change(update() ?? {});
    stage.fit();
  };
  return { open, update };
}
