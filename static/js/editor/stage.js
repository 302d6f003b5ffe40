// The editor's own canvas: the map, and over it the cursor and the chosen tile.
import { GOLD, INK, PARCHMENT } from "../dungeon/world/brush.js";
import { holds } from "./blueprint.js";
import { Board } from "./board.js";
import { nib } from "./shapes.js";
import { drawLinks } from "./thing-art.js";
import { shownAt } from "./things.js";

/** @import { Tile } from "./blueprint.js" */
/** @import { Editor } from "./editor.js" */

export class Stage {
  /** Rises whenever the canvas is stale for a reason that the editor does not know. */
  moves = 0;
  #editor;
  #board;

  /** @param {Editor} editor @param {HTMLCanvasElement} canvas */
  constructor(editor, canvas) {
    this.#editor = editor;
    this.#board = new Board(canvas, () => this.redraw());
    this.canvas = canvas;
    this.view = this.#board.view;
    editor.watch(
      () => {
        const { problems, cursor, chosen, corner, tool, size, grid, torchlight } = editor;
        return [problems, cursor, chosen, corner, tool, size, grid, torchlight, this.moves];
      },
      () => this.#draw(),
    );
  }

  redraw() {
    this.moves++;
    this.#editor.refresh();
  }

  fit() {
    this.view.fitted = true;
    this.redraw();
  }

  /** @param {number} factor @param {Tile} [point] */
  zoom(factor, point) {
    this.view.zoom(factor, point);
    this.redraw();
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.view.pan(dx, dy);
    this.redraw();
  }

  #draw() {
    const editor = this.#editor;
    const { blueprint, cursor, corner, inspected, tool, grid, torchlight } = editor;
    const flagged = /** @type {Tile[]} */ ([]).concat(...editor.problems.map((problem) => problem.tiles));
    this.#board.draw(blueprint, editor.catalogue, { grid, torchlight, flagged });
    this.canvas.dataset.tool = tool;
    const grabs = editor.editable && ["inspect", "place"].includes(tool);
    this.canvas.toggleAttribute("data-over-thing", !!(grabs && cursor && shownAt(blueprint, cursor)));
    const thing = inspected && shownAt(blueprint, inspected);
    if (thing) drawLinks(this.#board.pen, this.view.tile, thing, blueprint.things, editor.opens);
    if (inspected) this.#frame(inspected, inspected, GOLD);
    if (cursor && corner) this.#frame(corner, editor.clamp(cursor), PARCHMENT);
    else if (cursor && holds(blueprint, cursor)) {
      const [a, b] = nib(cursor, ["brush", "eraser"].includes(tool) ? editor.size : 1);
      this.#frame(editor.clamp(a), editor.clamp(b), PARCHMENT);
    }
  }

  /** @param {Tile} a @param {Tile} b @param {string} colour */
  #frame(a, b, colour) {
    const { tile, scale } = this.view;
    const { pen } = this.#board;
    const [x, y] = [Math.min(a.x, b.x) * tile, Math.min(a.y, b.y) * tile];
    const [width, height] = [(Math.abs(a.x - b.x) + 1) * tile, (Math.abs(a.y - b.y) + 1) * tile];
    Object.assign(pen, { strokeStyle: INK, lineWidth: 4 * scale }).strokeRect(x, y, width, height);
    Object.assign(pen, { strokeStyle: colour, lineWidth: 2 * scale }).strokeRect(x, y, width, height);
  }
}
