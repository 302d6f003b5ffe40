// The buttons that lead from Classic to Adventure, and back.
import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";

/** @import { Play } from "../play.js" */

/** @param {Play} play */
export function showCrossing(play) {
  const { state } = play;
  const { dataset } = byId("game", HTMLElement);
  // Adventure starts in the shipped campaign, or in the camp once that is hidden or deleted.
  const other = state?.adventure ? "classic" : dataset.story ? "story" : "camp";
  const slug = dataset[other];
  const [picture, label, title] = state?.adventure
    ? ["icons/descend", gettext("Classic"), gettext("Go to the Classic floors")]
    : ["things/portal", gettext("Adventure"), gettext("Go to Adventure: classes, bosses and gear")];
  const go = () =>
    play.take({
      command: other === "story" ? { type: "enter", campaign: slug } : { type: "enter", map: slug },
      answered: ({ code }) => {
        if (code !== "no_such_map" && code !== "no_such_campaign") return;
        delete dataset[other];
        showCrossing(play);
      },
    });
  // A slip of the thumb must not cost the way through a dungeon.
  const ask = () => {
    play.walker.releaseAll();
    byId("crossing", HTMLDialogElement).showModal();
  };
  byId("cross-now", HTMLElement).onclick = go;
  for (const button of document.querySelectorAll("button.crossing")) {
    if (!(button instanceof HTMLElement)) continue;
    Object.assign(button, { hidden: !slug || !state?.you || slug === state.map.slug, title });
    show(button, img(picture), el("span", {}, label));
    button.onclick = state?.adventure?.peaceful === false ? ask : go;
  }
}
