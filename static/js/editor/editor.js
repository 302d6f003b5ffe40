// All that the editor knows. The canvas and the panels only show it.
import { holds, MARKS, OBSTACLE, same, sizeOf } from "./blueprint.js";
import { check } from "./checks.js";
import { ask } from "./server.js";
import { newId } from "./things.js";
import { Timeline } from "./timeline.js";
import { Watched } from "./watched.js";
import { thingName } from "./words.js";

/** @import { Blueprint, Fixture, Ink, Stamp, Thing, Tile } from "./blueprint.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { Problem } from "./checks.js" */
/**
 * The map's place on the server. The slug is empty until it is first saved.
 * @typedef {object} Standing
 * @property {string} slug
 * @property {number} stamp
 * @property {boolean} published
 * @property {boolean} draft whether what is saved differs from what is played
 * @property {Record<string, string>} urls
 */
/**
 * @typedef {object} Opening
 * @property {Blueprint} blueprint
 * @property {Standing} standing
 * @property {Catalogue} catalogue
 * @property {boolean} editable
 * @property {number} admin
 * @property {number} file_bytes
 */

/** @extends {Watched<Editor>} */
export class Editor extends Watched {
  /** What can be painted. */
  marks = MARKS;
  inCampaign = false;
  /** The ids of the doors that a thing opens by a trigger. @type {(thing: Thing) => string[]} */
  opens = () => [];
  mark = OBSTACLE;
  /** What the brush fixes to a tile, for each mark. @type {Record<string, Fixture | null>} */
  fixtures = {};
  /** What the tool `place` puts down. @type {Stamp | null} */
  stamp = null;
  size = 1;
  hollow = false;
  grid = true;
  torchlight = false;
  /** Under the pointer, or where the arrow keys have gone. @type {Tile | null} */
  cursor = null;
  /** @type {Tile | null} */
  chosen = null;
  /** The map with a stroke that is not finished. @type {Blueprint | null} */
  sketch = null;
  /** The first corner of a rectangle that is being drawn. @type {Tile | null} */
  corner = null;
  busy = false;
  /** @type {Problem[]} */
  problems = [];

  /** @param {Omit<Opening, "admin" | "file_bytes">} opening */
  constructor({ blueprint, standing, catalogue, editable }) {
    super();
    this.timeline = new Timeline(blueprint);
    /** As the server had it at `standing.stamp`. */
    this.saved = blueprint;
    this.standing = standing;
    this.catalogue = catalogue;
    this.editable = editable;
    this.tool = editable ? "brush" : "inspect";
    this.watch(
      () => [this.blueprint, this.catalogue],
      () => this.check(),
    );
  }

  get blueprint() {
    return this.sketch ?? this.timeline.now;
  }

  get unsaved() {
    return !same(this.blueprint, this.saved);
  }

  /** @returns {Ink} */
  get ink() {
    return { mark: this.mark, fixture: this.fixtures[this.mark] ?? null };
  }

  /** The tile in the inspector, unless the map has shrunk from under it. */
  get inspected() {
    return this.chosen && holds(this.blueprint, this.chosen) ? this.chosen : null;
  }

  check() {
    this.problems = check(this.blueprint, this.catalogue, this.standing.slug);
  }

  /** @param {string} type */
  newId(type) {
    return newId(type, [...this.blueprint.things, ...this.saved.things]);
  }

  /** What tells a thing from the others. @param {Thing} thing */
  label(thing) {
    return `${thingName(thing, this.catalogue)} (${thing.id})`;
  }

  /** As `label`, for a list of several. @param {Thing} thing */
  shortLabel(thing) {
    return thing.id;
  }

  /** One that a portal can lead to. @param {string} slug @returns {Promise<Blueprint>} */
  async otherMap(slug) {
    return (await ask(`played/${slug}`)).blueprint;
  }

  /** Paint with this from now on. @param {Ink} ink */
  load({ mark, fixture }) {
    if (!this.editable) return;
    const tool = ["rectangle", "fill"].includes(this.tool) ? this.tool : "brush";
    this.set({ tool, mark, fixtures: { ...this.fixtures, [mark]: fixture } });
  }

  /** Place this from now on. @param {Stamp | null} stamp */
  take(stamp) {
    if (this.editable && stamp) this.set({ tool: "place", stamp });
  }

  /**
   * One step that can be undone.
   * @param {Partial<Blueprint>} fields
   * @param {string} [run] see `Timeline.push`
   */
  change(fields, run) {
    const next = { ...this.timeline.now, ...fields };
    if (this.editable && !same(next, this.timeline.now)) this.timeline.push(next, run);
    this.dropStroke();
  }

  undo() {
    if (!this.sketch) this.timeline.undo();
    this.dropStroke();
  }

  redo() {
    if (!this.sketch) this.timeline.redo();
    this.dropStroke();
  }

  dropStroke() {
    this.set({ sketch: null, corner: null });
  }

  /** The nearest tile on the map. @param {Tile} tile */
  clamp({ x, y }) {
    const { width, height } = sizeOf(this.blueprint);
    return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
  }
}
