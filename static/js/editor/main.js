import { byId } from "../shared/dom.js";
import { Dialog } from "./dialogs/dialog.js";
import { Importer, offerExport } from "./dialogs/files.js";
import { offerHistory } from "./dialogs/history.js";
import { offerGenerate, offerResize } from "./dialogs/shaping.js";
import { Editor } from "./editor.js";
import { followKeys } from "./keyboard.js";
import { linkIfAsked, showWaysIn } from "./linking.js";
import { showFootBar, showTopBar } from "./panels/bars.js";
import { showInspector } from "./panels/inspector.js";
import { showPalette } from "./panels/palette.js";
import { showProblems } from "./panels/problems.js";
import { showSettings } from "./panels/settings.js";
import { showLoot, showRoster } from "./panels/stock.js";
import { offerTabs } from "./panels/tabs.js";
import { showThingPalette } from "./panels/thing-palette.js";
import { followPointer } from "./pointer.js";
import { guardWork } from "./autosave.js";
import { offerSaving, restock } from "./saving.js";
import { Stage } from "./stage.js";

/** @type {import("./editor.js").Opening} */
const opening = JSON.parse(byId("opening", HTMLScriptElement).text);
const editor = new Editor(opening);
const stage = new Stage(editor, byId("board", HTMLCanvasElement));

showTopBar(editor);
showFootBar(editor, stage);
showPalette(editor);
showThingPalette(editor);
offerTabs();
showSettings(editor);
showWaysIn(editor);
showRoster(editor);
showLoot(editor);
showInspector(editor);
showProblems(editor, stage);
offerExport(editor);
offerHistory(editor, stage);
const shortcuts = new Dialog("keys");
byId("keys", HTMLElement).onclick = () => shortcuts.ask();
followPointer(editor, stage);
followKeys(editor, stage);

if (editor.editable) {
  offerGenerate(editor, stage);
  offerResize(editor, stage);
  new Importer(editor, stage, opening.file_bytes);
  offerSaving(editor);
  guardWork(editor, opening.admin);
  linkIfAsked(editor);
}
// An admin who makes an item in another tab finds it here on coming back.
document.addEventListener("visibilitychange", () => document.hidden || restock(editor));
editor.flush();
if (!editor.standing.slug) byId("name", HTMLElement).focus({ preventScroll: true });

// For tests and benchmarks.
Object.assign(globalThis, { mapEditor: { editor, stage } });
