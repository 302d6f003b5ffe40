// Importing a map, with a preview, and exporting one.
import { byId, el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { FLOOR } from "../blueprint.js";
import { unsavable } from "../checks.js";
import { report, tell } from "../notices.js";
import { ask, Failure, failureOf, withName } from "../server.js";
import { MARK_NAMES, QUOTED_SLUG } from "../words.js";
import { Dialog } from "./dialog.js";

/** @import { Blueprint, Tile } from "../blueprint.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Stage } from "../stage.js" */
/** @typedef {Record<string, [number, number][]>} Options the cells of each */
/**
 * @typedef {object} Reading
 * @property {string[]} [rows]
 * @property {string[]} [report] the count and the sources of each mark
 * @property {string[]} [notes]
 * @property {string} [problem] why there is no blueprint
 * @property {Blueprint} [blueprint]
 * @property {{layers?: Options, tiles?: Options}} [options] what the admin can give a mark to
 */

const TYPING_MS = 250;

export class Importer {
  #dialog = new Dialog("import");
  #file = byId("import-file", HTMLInputElement);
  #text = byId("import-text", HTMLTextAreaElement);
  #others = byId("import-others", HTMLInputElement);
  #encoding = byId("import-encoding", HTMLSelectElement);
  #choice = byId("import-choice", HTMLElement);
  #editor;
  #mostBytes;
  /** @type {Blueprint | null} */
  #shown = null;
  /** Counts the requests, so that a slow answer cannot cover a later one. */
  #serial = 0;
  #timer = 0;

  /** @param {Editor} editor @param {Stage} stage @param {number} mostBytes */
  constructor(editor, stage, mostBytes) {
    this.#editor = editor;
    this.#mostBytes = mostBytes;
    this.#file.onchange = () => this.#begin(this.#text, 0);
    this.#text.oninput = () => this.#begin(this.#file, TYPING_MS);
    this.#others.onchange = this.#encoding.onchange = () => this.#reread(0);
    this.#choice.onchange = () => this.#read();
    byId("import", HTMLElement).onclick = async () => {
      this.#begin(this.#file, 0);
      if (!(await this.#dialog.ask()) || !this.#shown) return;
      editor.change(this.#shown);
      stage.fit();
    };
  }

  /** @param {{value: string}} other the source that is not used @param {number} delay */
  #begin(other, delay) {
    other.value = this.#others.value = this.#encoding.value = "";
    this.#reread(delay);
  }

  /** Without the choices, whose names may change. @param {number} delay */
  #reread(delay) {
    this.#choice.replaceChildren();
    this.#wait();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#read(), delay);
  }

  #wait() {
    byId("import-use", HTMLButtonElement).disabled = true;
    return ++this.#serial;
  }

  async #read() {
    const serial = this.#wait();
    /** @type {Reading} */
    let reading = {};
    try {
      if (this.#file.value || this.#text.value.trim()) reading = await ask("import", this.#request());
    } catch (failure) {
      reading = { problem: failureOf(failure).message };
    }
    if (serial !== this.#serial) return;
    const { rows, blueprint, options, problem } = reading;
    byId("import-error", HTMLElement).textContent = problem ?? "";
    for (const list of /** @type {const} */ (["notes", "report"]))
      byId(`import-${list}`, HTMLElement).replaceChildren(
        ...(reading[list] ?? []).map((it) => el("li", {}, this.#withLabels(it))),
      );
    byId("import-use", HTMLButtonElement).disabled = !blueprint;
    if (options && !this.#choice.hasChildNodes()) {
      this.#offer("layers", gettext("What each layer is"), options.layers, !blueprint);
      this.#offer("tiles", gettext("What each tile or object is"), options.tiles, false);
    }
    const tiled = this.#choice.hasChildNodes();
    byId("import-paste", HTMLElement).hidden = !!this.#file.value && tiled;
    byId("import-others-row", HTMLElement).hidden = !tiled;
    byId("import-encoding-row", HTMLElement).hidden = !this.#file.value;
    this.#shown = blueprint ?? (rows ? { ...this.#editor.blueprint, rows, spots: [], things: [] } : null);
    this.#point([]);
  }

  /** The server names the map's things by their ids. @param {string} line */
  #withLabels(line) {
    const editor = this.#editor;
    return line.replace(new RegExp(QUOTED_SLUG, "g"), (id) => {
      const thing = editor.blueprint.things.find((it) => it.id === id);
      return thing ? editor.shortLabel(thing) : id;
    });
  }

  #request() {
    const file = this.#file.files?.[0] ?? new File([this.#text.value], ".txt");
    const others = [...(this.#others.files ?? [])];
    if (others.reduce((sum, it) => sum + it.size, file.size) > this.#mostBytes) {
      const most = this.#mostBytes / 2 ** 20;
      throw new Failure(gettext("The file is larger than %(most)s MB.", { most }));
    }
    /** @param {string} name */
    const chosen = (name) =>
      Object.fromEntries(
        [...this.#choice.querySelectorAll("select")]
          .filter((it) => it.name === name && it.value)
          .map((it) => [it.dataset.key, it.value]),
      );
    const choice = { layers: chosen("layers"), tiles: chosen("tiles") };
    const { now } = this.#editor.timeline;
    // The server would refuse the tiles of such a map, and only its settings and things are worth keeping.
    const bare = now.rows.map((row) => FLOOR.repeat(row.length));
    const base = unsavable(this.#editor.problems) ? { ...now, rows: bare, spots: [] } : now;
    const [name, encoding] = [file.name.replace(/\.\w*$/, ""), this.#encoding.value];
    const body = new FormData();
    body.set("file", file);
    for (const other of others) body.append("others", other);
    body.set("options", JSON.stringify({ choice, base, name, encoding }));
    return body;
  }

  /** @param {string} name @param {string} title @param {Options | undefined} options @param {boolean} open */
  #offer(name, title, options, open) {
    const rows = Object.entries(options ?? {}).map(([key, cells]) => {
      const marks = this.#editor.marks.map((mark) => new Option(MARK_NAMES[mark], mark));
      const select = el(
        "select",
        { name, "data-key": key },
        new Option(gettext("As in the file"), ""),
        ...marks,
      );
      const row = el(
        "label",
        { class: "row" },
        key,
        el("span", { class: "aside" }, String(cells.length)),
        select,
      );
      for (const type of ["pointerenter", "focusin"])
        row.addEventListener(type, () => this.#point(cells.map(([x, y]) => ({ x, y }))));
      for (const type of ["pointerleave", "focusout"]) row.addEventListener(type, () => this.#point([]));
      return row;
    });
    if (rows.length)
      this.#choice.append(el("details", { open: open ? "" : undefined }, el("summary", {}, title), ...rows));
  }

  /** @param {Tile[]} tiles */
  #point(tiles) {
    this.#dialog.preview(this.#shown, this.#editor.catalogue, tiles);
  }
}

/** @param {Editor} editor */
export function offerExport(editor) {
  const dialog = new Dialog("export");
  byId("export", HTMLElement).onclick = async () => {
    const format = await dialog.ask();
    const answer =
      format && (await ask("export", { format, blueprint: withName(editor.blueprint) }).catch(report));
    if (!answer) return;
    download(`${editor.standing.slug || "map"}.${format === "tmj" ? "tmj" : "txt"}`, answer.text);
    for (const note of answer.notes) tell("export", note);
  };
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  el("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
