// Adding, linking and deleting maps.
import { FLOOR } from "../../editor/blueprint.js";
import { Dialog } from "../../editor/dialogs/dialog.js";
import { generate } from "../../editor/generate.js";
import { mention, tell } from "../../editor/notices.js";
import { listOptions } from "../../editor/panels/fields.js";
import { byId, setText } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { freshSlug, placed, removeMap, withMap } from "../document.js";
import { blueprintOf } from "./blueprints.js";
import { CannotBuild } from "./building.js";
import { freeSpot, isFree } from "./ground.js";
import { hall } from "./halls.js";
import { link } from "./portals.js";

/** @import { Tile } from "../../editor/blueprint.js" */
/** @import { Editor } from "../../editor/editor.js" */
/** @import { Campaign } from "../document.js" */
/** @import { Maker } from "../maker.js" */

/** Run a change that may find no room, and say so if it does not. @param {() => void} build */
export function attempt(build) {
  try {
    build();
  } catch (error) {
    if (!(error instanceof CannotBuild)) throw error;
    tell("things", error.message).classList.add("failure");
  }
}

/**
 * List where the open map's new portal can stand, the likeliest first.
 * @param {HTMLSelectElement} select
 * @param {Maker} maker
 * @param {Editor} editor
 * @returns {() => Tile | undefined} what is chosen, or undefined for anywhere in the open
 */
function offerPlaces(select, { campaign, map, catalogue }, { inspected: at, blueprint }) {
  const chosen = at && blueprint.rows[at.y][at.x] === FLOOR && isFree(campaign, map, at) ? at : undefined;
  const places = [
    { name: gettext("On the selected tile"), tile: chosen },
    { name: gettext("Behind the locked door"), tile: freeSpot(campaign, map, catalogue, "locked") },
  ].filter((it) => it.tile);
  const names = [...places.map((it) => it.name), gettext("In the open")];
  select.replaceChildren(...names.map((it) => new Option(it)));
  return () => places[select.selectedIndex]?.tile;
}

/** @param {Maker} maker @param {Editor} editor */
export function offerNewMap(maker, editor) {
  const dialog = new Dialog("new-map");
  const [themes, place] = ["theme", "place"].map((it) => byId(`new-map-${it}`, HTMLSelectElement));
  let [seed, suggested] = ["", ""];
  /** @param {Record<string, string>} values */
  const made = ({ name, theme, style }) => {
    const recipe = { style, seed, width: 24, height: 16, stock: 0 };
    const ground =
      style === "hall"
        ? hall(theme, maker.campaign)
        : { rows: generate({ ...editor.blueprint, things: [] }, recipe).rows };
    return { name: name.trim(), theme, levels: maker.campaign.maps[maker.map].levels ?? [1, 1], ...ground };
  };
  const preview = () => {
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(dialog.form)));
    dialog.preview(blueprintOf(withMap(maker.campaign, "", made(values)), ""), editor.catalogue);
  };
  const suggestName = () => {
    const { text } = themes.selectedOptions[0];
    const maps = Object.values(maker.campaign.maps);
    suggested = maps.some((it) => it.name === text) ? `${text} ${maps.length + 1}` : text;
    dialog.fill({ name: suggested });
  };
  dialog.form.onchange = () => {
    if (new FormData(dialog.form).get("name") === suggested) suggestName();
    preview();
  };

  byId("new-map", HTMLElement).onclick = async () => {
    const [count, most] = [Object.keys(maker.campaign.maps).length, maker.catalogue.most_maps];
    if (count >= most) return mention("things", gettext("A campaign has at most %(most)s maps.", { most }));
    seed = String(Math.random());
    const used = Object.values(maker.campaign.maps).map((it) => it.theme ?? "cellars");
    themes.value =
      [...themes.options].find((it) => !used.includes(it.value))?.value ?? editor.blueprint.theme;
    suggestName();
    setText(byId("new-map-link", HTMLElement), gettext("The portal to it, on “%(name)s”", editor.blueprint));
    const tile = offerPlaces(place, maker, editor);
    place.add(new Option(gettext("No portal"), ""));
    preview();
    const asked = dialog.ask();
    dialog.form.querySelector("input")?.select();
    const values = (await asked) && dialog.values;
    if (!values) return;
    const { campaign, map, catalogue } = maker;
    const taken = [...Object.keys(campaign.maps), ...catalogue.maps.map((it) => it.slug)];
    const slug = freshSlug(values.name, [...taken, ...placed(campaign).map((it) => it.thing.id)]);
    const next = withMap(campaign, slug, made(values));
    attempt(() => {
      maker.change(place.value ? link(next, map, slug, catalogue, tile()).campaign : next);
      maker.reveal({ tab: "maps", map: slug });
    });
  };
}

/** @param {Maker} maker @param {Editor} editor */
export function offerLinking(maker, editor) {
  const dialog = new Dialog("link");
  const select = byId("link-to", HTMLSelectElement);
  byId("link-maps", HTMLElement).onclick = async () => {
    const all = Object.entries(maker.campaign.maps).map(([slug, { name }]) => ({ slug, name }));
    const others = all.filter((it) => it.slug !== maker.map);
    if (!others.length) return byId("new-map", HTMLElement).click();
    const unlinked = others.find(({ slug }) => !editor.blueprint.things.some((it) => it.to === slug));
    listOptions(select, others, (unlinked ?? others[0]).slug, null);
    const tile = offerPlaces(byId("link-place", HTMLSelectElement), maker, editor);
    if (!(await dialog.ask())) return;
    attempt(() => {
      const linked = link(maker.campaign, maker.map, select.value, maker.catalogue, tile());
      maker.change(linked.campaign);
      maker.reveal({ tab: "maps", thing: linked.portal });
      mention(
        "things",
        gettext("Both portals are placed. Drag either one, and heroes still arrive beside it."),
      );
    });
  };
}

/** @param {Maker} maker */
export function offerDeleting(maker) {
  const dialog = new Dialog("delete-map");
  byId("delete-map", HTMLElement).onclick = async () => {
    const { campaign, map } = maker;
    if (Object.keys(campaign.maps).length === 1)
      return mention("things", gettext("A campaign needs at least one map."));
    const next = removeMap(campaign, map);
    /** @param {(it: Campaign) => number} count */
    const lost = (count) => count(campaign) - count(next);
    const counts = {
      things: lost((it) => placed(it).length),
      triggers: lost((it) => it.triggers?.length ?? 0),
    };
    const lines = [
      gettext("Things that go with it, portals to it included: %(things)s. Triggers: %(triggers)s.", counts),
      next.start !== campaign.start && gettext("Heroes will start on “%(name)s”.", next.maps[next.start]),
    ];
    setText(byId("delete-map-title", HTMLElement), gettext("Delete “%(name)s”?", campaign.maps[map]));
    setText(byId("delete-map-losses", HTMLElement), lines.filter(Boolean).join(" "));
    if (await dialog.ask()) maker.change(removeMap(maker.campaign, map));
  };
}
