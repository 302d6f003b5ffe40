// All that the campaign maker knows. The tabs only show it.
import { same } from "../editor/blueprint.js";
import { ask, Failure } from "../editor/server.js";
import { Timeline } from "../editor/timeline.js";
import { Watched } from "../editor/watched.js";
import { gettext } from "../shared/i18n.js";
import { placed } from "./document.js";
import { carryTranslations } from "./translations/texts.js";

/** @import { Campaign, Catalogue, Report } from "./document.js" */
/** @typedef {import("../editor/editor.js").Standing & {hidden?: boolean}} Standing */
/** @typedef {"maps" | "story" | "quests" | "graph" | "content" | "translations"} Tab */
/**
 * @typedef {object} Place
 * @property {Tab} [tab]
 * @property {string} [map]
 * @property {string} [thing]
 * @property {string} [quest]
 * @property {number | null} [trigger] from 0
 * @property {string} [flag]
 * @property {string} [path] a finding's, such as `monsters.old-toad`
 */
/**
 * @typedef {object} Opening
 * @property {Campaign} campaign
 * @property {Standing} standing
 * @property {Catalogue} catalogue
 * @property {boolean} editable
 * @property {number} admin
 * @property {number} file_bytes
 */

/** @extends {Watched<Maker>} */
export class Maker extends Watched {
  /** @type {Tab} */
  tab = "maps";
  /** What `reveal` was last given. @type {Place | null} */
  revealed = null;
  /** The checker's last answer. @type {Report | null} */
  report = null;
  /** The campaign that `report` is about. @type {Campaign | null} */
  checked = null;
  /** Why the last check got no answer, if it did not. */
  unchecked = "";
  /** The play-test that was last asked for. @type {{quest?: string, step?: number} | null} */
  trial = null;
  /** Why what is unsaved is not on its way to the server. @type {"" | "failed" | "conflict"} */
  stalled = "";
  #map = "";
  #mostBytes;

  /** @param {Opening} opening */
  constructor({ campaign, standing, catalogue, editable, file_bytes }) {
    super();
    this.timeline = new Timeline(campaign);
    /** As the server had it at `standing.stamp`. */
    this.saved = campaign;
    this.standing = standing;
    this.catalogue = catalogue;
    this.editable = editable;
    this.#mostBytes = file_bytes;
  }

  get campaign() {
    return this.timeline.now;
  }

  get unsaved() {
    return !same(this.campaign, this.saved);
  }

  /** The slug of the map that is open. */
  get map() {
    const { maps, start } = this.campaign;
    return Object.hasOwn(maps, this.#map) ? this.#map : start;
  }

  set map(slug) {
    this.#map = slug;
  }

  /**
   * One step that can be undone.
   * @param {Campaign} next
   * @param {string} [run] see `Timeline.push`
   */
  change(next, run) {
    if (this.editable && !same(next, this.campaign)) {
      const translating = next.translations !== this.campaign.translations;
      const before = this.timeline.startOf(run);
      this.timeline.push(translating ? next : carryTranslations(before, next, this.catalogue), run);
    }
    this.refresh();
  }

  undo() {
    this.#travel(() => this.timeline.undo());
  }

  redo() {
    this.#travel(() => this.timeline.redo());
  }

  /** If the step changes only other maps, one of those opens. @param {() => void} step */
  #travel(step) {
    const before = this.campaign.maps;
    step();
    const changed = Object.keys(this.campaign.maps).filter((it) => this.campaign.maps[it] !== before[it]);
    if (changed.length && !changed.includes(this.map)) this.map = changed[0];
    this.refresh();
  }

  /** Open a place, on the tab that suits it unless it names one. @param {Place} place */
  reveal(place) {
    const map = placed(this.campaign).find((it) => it.thing.id === place.thing)?.map ?? place.map;
    if (map) this.map = map;
    this.tab = place.tab ?? tabFor(place) ?? this.tab;
    this.revealed = { ...place };
    this.refresh();
  }

  /** Offer a play-test. @param {{quest: string, step: number}} [from] a step counts from 0 */
  playtest(from) {
    this.trial = { ...from };
    this.refresh();
  }

  /**
   * Keep a picture on the site, and add it to the catalogue. It rejects with a `Failure`.
   * @param {File} file
   * @returns {Promise<string>} its name
   */
  async upload(file) {
    return (await this.send("upload", file)).name;
  }

  /** A file that may bring pictures, so that the answer has a new catalogue. @param {string} route @param {File} file */
  async send(route, file) {
    if (file.size > this.#mostBytes)
      throw new Failure(gettext("The file is larger than %(most)s MB.", { most: this.#mostBytes / 2 ** 20 }));
    const body = new FormData();
    body.set("file", file);
    const answer = await ask(route, body);
    this.catalogue = answer.catalogue;
    this.refresh();
    return answer;
  }
}

/** @param {Place} place @returns {Tab | undefined} */
function tabFor({ trigger, thing, quest, map, flag, path = "" }) {
  if (typeof trigger === "number") return "story";
  if (thing) return "maps";
  if (quest) return "quests";
  if (map) return "maps";
  if (flag || /^(keys|flags|quest_items)\b/.test(path)) return "story";
  if (/^(moves|monsters|packs|loot|shops|affixes|items)\b/.test(path)) return "content";
  if (path.startsWith("translations")) return "translations";
  return path ? "maps" : undefined;
}
