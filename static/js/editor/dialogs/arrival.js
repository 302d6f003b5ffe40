// Choosing, on another map, the tile on which a portal's travellers arrive.
import { byId } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { OBSTACLE } from "../blueprint.js";
import { named } from "../catalogue.js";
import { Editor } from "../editor.js";
import { paintByKeys } from "../keyboard.js";
import { report } from "../notices.js";
import { followPointer } from "../pointer.js";
import { Stage } from "../stage.js";
import { blocks, shownAt } from "../things.js";
import { Timeline } from "../timeline.js";
import { place } from "../words.js";
import { Dialog } from "./dialog.js";

/** @import { Tile } from "../blueprint.js" */

/** An editor that can only look, with its own zoom and cursor. @type {{dialog: Dialog, viewer: Editor, stage: Stage} | undefined} */
let parts;

/**
 * @param {Editor} editor
 * @param {string} slug
 * @param {Tile | null} at the tile that is chosen now
 * @returns {Promise<Tile | null | undefined>} null for the map's arrival tiles, and undefined if cancelled
 */
export async function chooseArrival(editor, slug, at) {
  const blueprint = await editor.otherMap(slug).catch(report);
  if (!blueprint) return undefined;
  const { catalogue } = editor;
  const { dialog, viewer, stage } = (parts ??= setUp(editor));
  const standing = { ...editor.standing, slug };
  viewer.set({ timeline: new Timeline(blueprint), catalogue, standing, chosen: at, cursor: at });
  const name = named(catalogue.maps, slug)?.name ?? slug;
  byId("arrival-title", HTMLElement).textContent = gettext("Where does the portal arrive in %(name)s?", {
    name,
  });
  stage.fit();
  const choice = await dialog.ask();
  return { tile: viewer.inspected, usual: null }[choice];
}

/** @param {Editor} editor */
function setUp(editor) {
  const { blueprint, standing, catalogue } = editor;
  const dialog = new Dialog("arrival");
  const viewer = new Editor({ blueprint, standing, catalogue, editable: false });
  viewer.label = (thing) => editor.label(thing);
  viewer.check = () => (viewer.problems = []);
  const stage = new Stage(viewer, byId("arrival-board", HTMLCanvasElement));
  followPointer(viewer, stage);
  paintByKeys(viewer, stage, byId("arrival-spoken", HTMLElement));
  stage.canvas.addEventListener("keydown", ({ key }) => key === "Escape" && dialog.element.close());
  viewer.watch(
    () => [viewer.chosen, viewer.blueprint],
    () => {
      const { inspected: at, blueprint } = viewer;
      const thing = at && shownAt(blueprint, at);
      const free =
        at && blueprint.rows[at.y][at.x] !== OBSTACLE && !(thing && blocks(thing, viewer.catalogue));
      byId("arrival-use", HTMLButtonElement).disabled = !free;
      byId("arrival-tile", HTMLElement).textContent = free
        ? place(at)
        : gettext("Choose a tile of free floor.");
    },
  );
  return { dialog, viewer, stage };
}
