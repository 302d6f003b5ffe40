// The row of the campaign's maps.
import { drawMiniature } from "../../editor/miniature.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext, ngettext } from "../../shared/i18n.js";

/** @import { CampaignMap } from "../document.js" */
/** @import { Maker } from "../maker.js" */

/** @param {Maker} maker */
export function showStrip(maker) {
  const strip = byId("maps", HTMLElement);
  maker.watch(
    () => [maker.campaign.maps, maker.campaign.start, maker.map, maker.report],
    () => {
      const maps = Object.entries(maker.campaign.maps);
      show(strip, ...maps.map(([slug, it]) => card(maker, slug, it)));
      // Put in afterwards, since `show` would keep an old canvas with its old picture.
      for (const [n, holder] of strip.querySelectorAll(".miniature").entries())
        holder.append(miniature(maps[n][1]));
    },
  );
  maker.watch(
    () => [maker.map, maker.tab],
    () => strip.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
  );
}

/** @type {WeakMap<CampaignMap, HTMLCanvasElement>} */
const miniatures = new WeakMap();

/** @param {CampaignMap} map */
function miniature(map) {
  let canvas = miniatures.get(map);
  if (!canvas) {
    miniatures.set(map, (canvas = document.createElement("canvas")));
    drawMiniature(canvas, map.rows, map.theme ?? "cellars", map.things);
  }
  return canvas;
}

/** @param {Maker} maker @param {string} slug @param {CampaignMap} map */
function card(maker, slug, { name }) {
  const faults = maker.report?.findings.filter((it) => it.fault && it.map === slug).length;
  const attributes = {
    type: "button",
    class: "map-card",
    "data-key": slug,
    "aria-pressed": slug === maker.map,
  };
  return el(
    "button",
    { ...attributes, title: name, onclick: () => maker.reveal({ tab: "maps", map: slug }) },
    el("span", { class: "miniature" }),
    el(
      "span",
      { class: "about" },
      el("b", {}, name || gettext("No name")),
      slug === maker.campaign.start && el("small", {}, gettext("Heroes start here")),
      !!faults && el("small", { class: "wrong" }, ngettext("%(count)s fault", "%(count)s faults", faults)),
    ),
  );
}
