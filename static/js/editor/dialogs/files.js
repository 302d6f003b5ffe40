// Importing a map, with a preview, and exporting one.
import { byId, el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { FLOOR, rowsOf } from "../blueprint.js";
import { report } from "../notices.js";
import { input } from "../panels/fields.js";
import { regions } from "../shapes.js";
import { ask, Failure, failureOf, withName } from "../server.js";
import { Dialog } from "./dialog.js";

/** @import { Blueprint, Tile } from "../blueprint.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Stage } from "../stage.js" */
/** @typedef {{key: string, label: string, cells: [number, number][]}} Option */
/**
 * @typedef {object} Reading
 * @property {string[]} notes
 * @property {Blueprint} [blueprint]
 * @property {{layers: Option[], tiles: Option[]}} [options] to choose the obstacles from
 * @property {[number, number]} [size] comes with the options
 */

const TYPING_MS = 250;

export class Importer {
  #dialog = new Dialog("import");
  #file = byId("import-file", HTMLInputElement);
  #text = byId("import-text", HTMLTextAreaElement);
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
    other.value = "";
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
    let reading = { notes: [] };
    let error = "";
    try {
      if (this.#file.value || this.#text.value.trim()) reading = await ask("import", this.#request());
    } catch (failure) {
      error = failureOf(failure).message;
    }
    if (serial !== this.#serial) return;
    const { notes, blueprint, options, size } = reading;
    byId("import-error", HTMLElement).textContent = error;
    byId("import-notes", HTMLElement).replaceChildren(...notes.map((note) => el("li", {}, note)));
    byId("import-use", HTMLButtonElement).disabled = !blueprint;
    if (options && !this.#choice.hasChildNodes()) {
      this.#offer("layers", gettext("Layers that are obstacles"), options.layers);
      this.#offer("tiles", gettext("Tiles that are obstacles"), options.tiles);
    }
    byId("import-paste", HTMLElement).hidden = !!this.#file.value && this.#choice.hasChildNodes();
    const bare = size && { ...this.#editor.blueprint, rows: rowsOf(...size, () => FLOOR), spots: [] };
    this.#shown = blueprint ?? bare ?? null;
    this.#point([]);
  }

  #request() {
    const file = this.#file.files?.[0] ?? new File([this.#text.value], ".txt");
    if (file.size > this.#mostBytes) {
      const most = this.#mostBytes / 2 ** 20;
      throw new Failure(gettext("The file is larger than %(most)s MB.", { most }));
    }
    const ticked = new FormData(this.#dialog.form);
    const choice = { layers: ticked.getAll("layers"), tiles: ticked.getAll("tiles") };
    const { now } = this.#editor.timeline;
    // Only the settings of a map with no floor are worth keeping, and the server would refuse its tiles.
    const base = regions(now.rows).length ? now : { ...now, rows: [FLOOR], spots: [] };
    const body = new FormData();
    body.set("file", file);
    body.set("options", JSON.stringify({ choice, base, name: file.name.replace(/\.\w*$/, "") }));
    return body;
  }

  /** @param {string} name @param {string} title @param {Option[]} options */
  #offer(name, title, options) {
    const rows = options.map(({ key, label, cells }) => {
      const count = el("span", { class: "aside" }, String(cells.length));
      const row = el("label", { class: "row" }, input({ type: "checkbox", name, value: key }), label, count);
      for (const type of ["pointerenter", "focusin"])
        row.addEventListener(type, () => this.#point(cells.map(([x, y]) => ({ x, y }))));
      for (const type of ["pointerleave", "focusout"]) row.addEventListener(type, () => this.#point([]));
      return row;
    });
    if (rows.length) this.#choice.append(el("fieldset", {}, el("legend", {}, title), ...rows));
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
    const href = URL.createObjectURL(new Blob([answer.text]));
    el("a", {
      href,
      download: `${editor.standing.slug || "map"}.${format === "tmj" ? "tmj" : "txt"}`,
    }).click();
    URL.revokeObjectURL(href);
  };
}
