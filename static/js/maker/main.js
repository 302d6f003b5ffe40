import { same } from "../editor/blueprint.js";
import { Dialog } from "../editor/dialogs/dialog.js";
import { ask, failureOf } from "../editor/server.js";
import { byId } from "../shared/dom.js";
import { offerPlaytest, offerPublishing, showBar } from "./bar.js";
import { offerExport, offerHistory, offerImport } from "./files.js";
import { Maker } from "./maker.js";
import { showMaps } from "./maps/tab.js";
import { tellKeptNotes } from "./notes.js";
import { keepChecking, showReport } from "./report.js";
import { Saver } from "./saver.js";
import { offerStart } from "./starting.js";
import { showTabs } from "./tabs.js";
import { usable } from "./usable.js";

/** @type {import("./maker.js").Opening} */
const opening = JSON.parse(byId("opening", HTMLScriptElement).text);
const campaign = usable(opening.campaign, opening.standing.slug, opening.catalogue);
const maker = new Maker({ ...opening, campaign });

showBar(maker);
showTabs(maker);
const maps = showMaps(maker, opening.file_bytes);
const shortcuts = new Dialog("keys");
byId("keys", HTMLElement).onclick = () => shortcuts.ask();

if (maker.standing.slug) {
  const saver = new Saver(maker, opening.admin);
  keepChecking(maker);
  showReport(maker);
  offerExport(maker);
  offerHistory(maker, saver);
  tellKeptNotes(maker);
  if (maker.editable) {
    offerImport(maker, saver);
    offerPlaytest(maker);
    offerPublishing(maker, saver);
  }
} else offerStart(maker);

// An admin who makes a monster in another tab finds it here on coming back.
document.addEventListener("visibilitychange", async () => {
  if (document.hidden) return;
  const catalogue = await ask("catalogue").catch((error) => failureOf(error) && maker.catalogue);
  if (!same(catalogue, maker.catalogue)) maker.set({ catalogue });
});
maker.flush();

// For tests and benchmarks.
Object.assign(globalThis, { campaignMaker: { maker }, mapEditor: maps });
