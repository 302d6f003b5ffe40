import { byId, el, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { shownAt } from "../things.js";

/** @import { Tile } from "../blueprint.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Stage } from "../stage.js" */

/** @param {Editor} editor @param {Stage} stage */
export function showProblems(editor, stage) {
  /** Each press goes on to the next tile. @param {Tile[]} tiles */
  const visit = (tiles) => {
    const { cursor } = editor;
    const next = tiles[(tiles.findIndex((tile) => tile === cursor) + 1) % tiles.length];
    stage.view.visit(next);
    editor.set({ cursor: next, ...(shownAt(editor.blueprint, next) && { chosen: next }) });
    stage.redraw();
  };
  editor.watch(
    () => [editor.problems],
    () => {
      const lines = editor.problems.map(({ text, tiles }) => {
        const label = gettext("Show (%(count)s)", { count: tiles.length });
        const button = el(
          "button",
          { type: "button", "data-repeats": "", onclick: () => visit(tiles) },
          label,
        );
        return el("li", {}, text, tiles.length > 0 && button);
      });
      const fine = !lines.length && el("li", { class: "fine" }, gettext("No problems found."));
      show(byId("problems", HTMLElement), fine, ...lines);
    },
  );
}
