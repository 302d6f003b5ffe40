import { byId } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { inkAt, paint } from "../blueprint.js";
import { typeOf } from "../catalogue.js";
import { MARK_NAMES, place } from "../words.js";
import { FixtureForm } from "./fixture.js";
import { openTab } from "./tabs.js";
import { ThingForm } from "./thing.js";

/** @import { Editor } from "../editor.js" */

/** @param {Editor} editor */
export function showInspector(editor) {
  const form = new FixtureForm(byId("tile-fixture", HTMLElement), editor, (ink) => {
    if (editor.inspected) editor.change(paint(editor.timeline.now, [editor.inspected], ink));
  });
  const thingForm = new ThingForm(editor);
  editor.watch(
    () => [editor.chosen],
    () => editor.chosen && openTab("tile"),
  );
  editor.watch(
    () => [editor.chosen, editor.timeline.now, editor.catalogue],
    () => {
      const at = editor.inspected;
      const ink = at && inkAt(editor.blueprint, at);
      const thing = thingForm.show();
      byId("tile-title", HTMLElement).textContent =
        at && ink
          ? `${place(at)}: ${thing ? typeOf(editor.catalogue, thing).title : MARK_NAMES[ink.mark]}`
          : gettext("Choose a tile with the Inspect tool (V).");
      form.show(ink);
    },
  );
}
