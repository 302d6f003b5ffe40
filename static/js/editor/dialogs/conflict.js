import { byId } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { merge } from "../merge.js";
import { tell } from "../notices.js";
import { when } from "../words.js";
import { Dialog } from "./dialog.js";

/** @import { Editor } from "../editor.js" */
/** @import { Theirs } from "../server.js" */

const dialog = new Dialog("conflict");

/**
 * Let the admin choose what follows a refused save. Returns whether to overrule.
 * @param {Editor} editor
 * @param {Theirs} theirs
 */
export async function settleConflict(editor, { blueprint, standing, by, at }) {
  const mine = editor.timeline.now;
  const merged = merge(editor.saved, mine, blueprint, editor.catalogue);
  const moment = at ? when(at) : "";
  byId("conflict-who", HTMLElement).textContent = by
    ? gettext("%(by)s saved it on %(moment)s.", { by, moment })
    : gettext("A command or an upgrade changed it. %(moment)s", { moment });
  byId("merge", HTMLButtonElement).disabled = !merged;
  byId("merge-note", HTMLElement).textContent = noteOn(merged);
  for (const [n, shown] of [merged?.blueprint ?? null, mine, blueprint].entries())
    dialog.previews[n].show(shown, editor.catalogue, n ? [] : merged?.clashes);

  const choice = await dialog.ask();
  if (choice === "merge" || choice === "theirs") {
    editor.set({ saved: blueprint, standing });
    editor.change(choice === "merge" && merged ? merged.blueprint : blueprint);
  }
  if (choice === "merge") tell("server", gettext("Merged. Look it over, then save or publish."));
  return choice === "mine";
}

/** @param {ReturnType<typeof merge>} merged */
function noteOn(merged) {
  if (!merged) return gettext("The map was resized, so your tiles and theirs do not line up.");
  const [tiles, settings] = [merged.clashes.length, merged.settings.length];
  if (!tiles && !settings) return gettext("You changed different things, so all of it is kept.");
  return gettext("Where you both changed the same, yours wins. Tiles: %(tiles)s, settings: %(settings)s.", {
    tiles,
    settings,
  });
}
