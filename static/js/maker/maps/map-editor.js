// The map editor, at work on the open map of a campaign.
import { ARRIVAL, FLOOR, OBSTACLE } from "../../editor/blueprint.js";
import { Editor } from "../../editor/editor.js";
import { Timeline } from "../../editor/timeline.js";
import { freshId, thingLabel } from "../document.js";
import { openedBy } from "../story/edits.js";
import { blueprintOf, catalogueOf, catalogueSources, withBlueprint } from "./blueprints.js";

/** @import { Blueprint, Thing } from "../../editor/blueprint.js" */
/** @import { Maker } from "../maker.js" */

/** Shows the open map, and makes each edit a step of the whole campaign's. @extends {Timeline<Blueprint>} */
class MapTimeline extends Timeline {
  #maker;

  /** @param {Maker} maker */
  constructor(maker) {
    super(blueprintOf(maker.campaign, maker.map));
    this.#maker = maker;
    Object.defineProperty(this, "now", { get: () => blueprintOf(maker.campaign, maker.map) });
  }

  /** @param {Blueprint} next */
  push(next, run = "") {
    const { campaign, map, catalogue } = this.#maker;
    this.#maker.change(withBlueprint(campaign, map, next, catalogue), run && `${map} ${run}`);
  }
}

export class MapEditor extends Editor {
  marks = [FLOOR, OBSTACLE, ARRIVAL];
  inCampaign = true;
  tool = "inspect";
  #maker;

  /** @param {Maker} maker */
  constructor(maker) {
    const { campaign, map, editable } = maker;
    const standing = { slug: map, stamp: 0, published: true, draft: false, urls: {} };
    const catalogue = catalogueOf(campaign, maker.catalogue);
    super({ blueprint: blueprintOf(campaign, map), standing, catalogue, editable });
    this.#maker = maker;
    this.timeline = new MapTimeline(maker);
    this.opens = (/** @type {Thing} */ { id }) => openedBy(maker.campaign, id);
    // The inspector is built anew for a new catalogue, so there is one only when its content changes.
    maker.watch(
      () => [maker.catalogue, ...catalogueSources(maker.campaign)],
      () => (this.catalogue = catalogueOf(maker.campaign, maker.catalogue)),
    );
    maker.watch(
      () => [maker.map],
      () => {
        const tool = this.tool === "place" ? "inspect" : this.tool;
        this.set({ standing: { ...standing, slug: maker.map }, chosen: null, cursor: null, tool });
        this.dropStroke();
      },
    );
    maker.watch(
      () => [maker.campaign, maker.map, maker.catalogue, maker.report],
      () => {
        this.check();
        this.flush();
      },
    );
  }

  /** The checker's faults, on the things that they name. */
  check() {
    const findings = this.#maker.report?.findings.filter((it) => it.fault) ?? [];
    this.problems = findings.map(({ code, message, thing }) => ({
      code,
      text: message,
      tiles: this.blueprint.things.filter((it) => it.id === thing),
    }));
  }

  /** @param {string} type */
  newId(type) {
    return freshId(type, this.#maker.campaign);
  }

  /** @param {Thing} thing */
  label(thing) {
    return thingLabel(thing, this.#maker.campaign, this.#maker.catalogue);
  }

  /** @param {Thing} thing */
  shortLabel(thing) {
    return this.label(thing);
  }

  /** @param {string} slug */
  async otherMap(slug) {
    const { campaign } = this.#maker;
    return Object.hasOwn(campaign.maps, slug) ? blueprintOf(campaign, slug) : super.otherMap(slug);
  }
}
