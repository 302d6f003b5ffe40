// What follows a save that another admin's came before.
import { Dialog } from "../editor/dialogs/dialog.js";
import { mention } from "../editor/notices.js";
import { Timeline } from "../editor/timeline.js";
import { when } from "../editor/words.js";
import { byId, setText } from "../shared/dom.js";
import { gettext, listed } from "../shared/i18n.js";
import { merge } from "./merge.js";
import { namer } from "./naming.js";
import { usable } from "./usable.js";

/** @import { Campaign } from "./document.js" */
/** @import { Maker, Standing } from "./maker.js" */
/** @typedef {{campaign: Campaign, standing: Standing, by: string | null, at: string | null}} Theirs */

const NAMES_SHOWN = 8;

/**
 * Changes to different parts are joined at once, and any others are asked about.
 * @param {Maker} maker
 * @param {Theirs} theirs
 * @returns {Promise<boolean>} false if the admin has put it off
 */
export async function settleConflict(maker, { campaign, standing, by, at }) {
  const merged = merge(maker.saved, maker.campaign, campaign);
  let choice = "merge";
  if (merged.clashes.length) {
    const [mine, other] = [maker.campaign, campaign].map((it) => namer(it, maker.catalogue));
    const names = merged.clashes.map(([table, slug]) => {
      const tables = table === "subjects" ? ["things", "maps"] : [table];
      const name = mine(slug, ...tables) ?? other(slug, ...tables);
      return name ? gettext("“%(name)s”", { name }) : gettext("the campaign’s own texts and settings");
    });
    const moment = at ? when(at) : "";
    setText(
      byId("conflict-who", HTMLElement),
      by
        ? gettext("%(by)s saved it on %(moment)s.", { by, moment })
        : gettext("A command or an upgrade changed it. %(moment)s", { moment }),
    );
    const shown = listed([...new Set(names)].slice(0, NAMES_SHOWN));
    setText(byId("conflict-where", HTMLElement), gettext("You both changed: %(names)s.", { names: shown }));
    choice = await new Dialog("conflict").ask();
  } else mention("merged", gettext("The campaign was changed elsewhere too. Both sets of changes are kept."));
  if (!choice) return false;
  const sides = choice === "merge" ? [maker.campaign, campaign] : [campaign, maker.campaign];
  const joined = usable(merge(maker.saved, sides[0], sides[1]).campaign, standing.slug, maker.catalogue);
  // Undoing an older step would also take away the other admin's work.
  maker.set({ timeline: new Timeline(joined), saved: campaign, standing });
  return true;
}
