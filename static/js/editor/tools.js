// What each tool does when it is put down, moved and lifted, by a pointer or by keys.
import { BARE, holds, inkAt, paint } from "./blueprint.js";
import { flood, line, nib, rectangle } from "./shapes.js";

/** @import { Tile } from "./blueprint.js" */
/** @import { Editor } from "./editor.js" */

export class Stroke {
  #editor;
  #tool;
  #ink;
  #last;

  /**
   * @param {Editor} editor
   * @param {Tile} at
   * @param {string} [tool]
   */
  constructor(editor, at, tool = editor.tool) {
    this.#editor = editor;
    this.#tool = editor.editable ? tool : "inspect";
    this.#ink = tool === "eraser" ? BARE : editor.ink;
    this.#last = at;
    const { blueprint } = editor;
    if (this.#tool === "inspect") editor.set({ chosen: holds(blueprint, at) ? at : null });
    else if (tool === "picker" && holds(blueprint, at)) editor.load(inkAt(blueprint, at));
    else if (tool === "fill") editor.set({ sketch: paint(blueprint, flood(blueprint.rows, at), this.#ink) });
    else if (["brush", "eraser", "rectangle"].includes(tool)) {
      editor.set({ sketch: blueprint, corner: tool === "rectangle" ? editor.clamp(at) : null });
      this.move(at);
    }
  }

  /** @param {Tile} to */
  move(to) {
    const editor = this.#editor;
    const { sketch, corner } = editor;
    if (!sketch || this.#tool === "fill") return;
    const tiles = corner
      ? rectangle(corner, editor.clamp(to), editor.hollow)
      : line(this.#last, to).flatMap((at) => rectangle(...nib(at, editor.size)));
    editor.set({ sketch: paint(corner ? editor.timeline.now : sketch, tiles, this.#ink) });
    this.#last = to;
  }

  lift() {
    if (this.#editor.sketch) this.#editor.change(this.#editor.sketch);
  }
}
