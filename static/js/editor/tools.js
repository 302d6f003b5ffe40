// What each tool does when it is put down, moved and lifted, by a pointer or by keys.
import { gettext } from "../shared/i18n.js";
import { BARE, holds, inkAt, lostThings, paint, thingAt } from "./blueprint.js";
import { mention } from "./notices.js";
import { flood, line, nib, rectangle } from "./shapes.js";
import { move, put, shownAt } from "./things.js";
import { listThings } from "./words.js";

/** @import { Thing, Tile } from "./blueprint.js" */
/** @import { Editor } from "./editor.js" */

export class Stroke {
  #editor;
  #tool;
  #ink;
  #last;
  /** The thing that is being placed or moved. @type {Thing | undefined} */
  #carried;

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
    const thing = shownAt(blueprint, at);
    if (this.#tool === "inspect" || (tool === "place" && thing)) {
      this.#tool = "inspect";
      this.#carried = editor.editable ? thing : undefined;
      editor.set({ chosen: holds(blueprint, at) ? at : null, sketch: this.#carried ? blueprint : null });
    } else if (tool === "place") this.#place(at);
    else if (tool === "picker" && thing) editor.take(thing);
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
    if (this.#carried) return this.#carry(this.#carried, to);
    const tiles = corner
      ? rectangle(corner, editor.clamp(to), editor.hollow)
      : line(this.#last, to).flatMap((at) => rectangle(...nib(at, editor.size)));
    editor.set({ sketch: paint(corner ? editor.timeline.now : sketch, tiles, this.#ink) });
    this.#last = to;
  }

  lift() {
    const editor = this.#editor;
    if (!editor.sketch) return;
    const lost = lostThings(editor.timeline.now, editor.sketch);
    editor.change(editor.sketch);
    if (lost.length && this.#tool !== "eraser")
      mention(
        "things",
        gettext("Painted over, and removed: %(names)s. Undo brings them back.", listThings(lost, editor)),
      );
  }

  /** @param {Tile} at */
  #place(at) {
    const editor = this.#editor;
    const { stamp, blueprint, catalogue } = editor;
    if (!stamp || !holds(blueprint, at)) return;
    if (blueprint.things.length >= catalogue.most_things)
      return mention(
        "things",
        gettext("A map holds at most %(most)s things.", { most: catalogue.most_things }),
      );
    this.#carried = { ...stamp, id: editor.newId(stamp.type), ...at };
    this.#carry(this.#carried, at);
  }

  /** On a tile that cannot take it, it stays where it last was. @param {Thing} thing @param {Tile} to */
  #carry(thing, to) {
    const { now } = this.#editor.timeline;
    if (!holds(now, to)) return;
    const placing = this.#tool === "place";
    const sketch = !placing ? move(now, thing, to) : thingAt(now, to) ? now : put(now, { ...thing, ...to });
    if (thingAt(sketch, to)?.id === thing.id) this.#editor.set({ sketch, chosen: to });
  }
}
