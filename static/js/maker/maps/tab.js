// The Maps tab: the map editor's parts, and those that only a campaign has.
import { Importer } from "../../editor/dialogs/files.js";
import { offerGenerate, offerResize } from "../../editor/dialogs/shaping.js";
import { followKeys } from "../../editor/keyboard.js";
import { showFootBar } from "../../editor/panels/bars.js";
import { showInspector } from "../../editor/panels/inspector.js";
import { showPalette } from "../../editor/panels/palette.js";
import { showFields, showRules } from "../../editor/panels/settings.js";
import { offerTabs, openTab } from "../../editor/panels/tabs.js";
import { showThingPalette } from "../../editor/panels/thing-palette.js";
import { followPointer } from "../../editor/pointer.js";
import { Stage } from "../../editor/stage.js";
import { byId } from "../../shared/dom.js";
import { findThing } from "../document.js";
import { offerPieces } from "../pieces/dialog.js";
import { offerDeleting, offerLinking, offerNewMap } from "./managing.js";
import { MapEditor } from "./map-editor.js";
import { showSide } from "./side.js";
import { showStrip } from "./strip.js";

/** @import { Maker } from "../maker.js" */

/** @param {Maker} maker @param {number} fileBytes */
export function showMaps(maker, fileBytes) {
  const editor = new MapEditor(maker);
  const stage = new Stage(editor, byId("board", HTMLCanvasElement));
  showStrip(maker);
  showFootBar(editor, stage);
  showPalette(editor);
  showThingPalette(editor);
  offerTabs();
  showFields(editor);
  showRules(editor);
  showInspector(editor);
  showSide(maker, editor);
  followPointer(editor, stage);
  followKeys(editor, stage);
  if (maker.editable) {
    offerGenerate(editor, stage);
    offerResize(editor, stage);
    new Importer(editor, stage, fileBytes);
    offerNewMap(maker, editor);
    offerLinking(maker, editor);
    offerDeleting(maker);
    offerPieces(maker, editor, stage);
  }

  maker.watch(
    () => [maker.map],
    () => {
      stage.fit();
      openTab("map");
    },
  );
  maker.watch(
    () => [maker.revealed],
    () => {
      if (!maker.revealed || maker.tab !== "maps") return;
      const { thing: id = "", map, path } = maker.revealed;
      const thing = findThing(maker.campaign, id)?.thing;
      if (!thing) return openTab(path && !map ? "campaign" : "map");
      editor.set({ chosen: { x: thing.x, y: thing.y }, tool: "inspect" });
      editor.flush();
      stage.view.visit(thing);
      stage.redraw();
    },
  );
  return { editor, stage };
}
