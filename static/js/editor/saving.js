// Saving a draft, play-testing and publishing.
import { retryPictures } from "../shared/art.js";
import { byId, el } from "../shared/dom.js";
import { same } from "./blueprint.js";
import { settleConflict } from "./dialogs/conflict.js";
import { Dialog } from "./dialogs/dialog.js";
import { openPlaytest, share } from "./game-links.js";
import { clearNotice, mention, report } from "./notices.js";
import { wholeNumber } from "./panels/fields.js";
import { openTab } from "./panels/tabs.js";
import { ask, failureOf, withName } from "./server.js";

/** @import { Editor } from "./editor.js" */

/** @param {Editor} editor */
export function offerSaving(editor) {
  const doubts = new Dialog("publish");
  byId("save", HTMLElement).onclick = () => isNamed(editor) && store(editor, "save");
  byId("publish", HTMLElement).onclick = async () => {
    if (!isNamed(editor)) return;
    editor.flush();
    const problems = editor.problems.map(({ text }) => el("li", {}, text));
    byId("publish-problems", HTMLElement).replaceChildren(...problems);
    if (!problems.length || (await doubts.ask())) await store(editor, "publish");
  };

  const level = byId("trial-level", HTMLInputElement);
  const suggested = () => Math.max(editor.blueprint.entry_level, editor.blueprint.min_level);
  editor.watch(
    () => [suggested()],
    () => (level.valueAsNumber = suggested()),
  );
  byId("playtest", HTMLElement).onclick = () => playtest(editor, wholeNumber(level) ?? suggested());
}

/** Fetch the site's kinds and maps again. Stale ones do no harm, so a failure passes. @param {Editor} editor */
export async function restock(editor) {
  const catalogue = await ask("catalogue").catch((error) => failureOf(error) && editor.catalogue);
  retryPictures();
  if (!same(catalogue, editor.catalogue)) editor.set({ catalogue });
}

/** @param {Editor} editor */
function isNamed(editor) {
  editor.flush();
  const fields = (editor.standing.slug ? ["name"] : ["name", "slug"]).map((id) => byId(id, HTMLInputElement));
  const wrong = fields.find((field) => !field.checkValidity());
  if (wrong) openTab("map");
  return wrong?.reportValidity() ?? true;
}

/** @param {Editor} editor @param {"save" | "publish"} action @param {boolean} [overrule] */
async function store(editor, action, overrule = false) {
  if (editor.busy) return;
  const blueprint = editor.timeline.now;
  const slug = editor.standing.slug || byId("slug", HTMLInputElement).value;
  editor.set({ busy: true });
  clearNotice("server");
  try {
    const answer = await ask(action, { slug, blueprint, stamp: overrule ? null : editor.standing.stamp });
    editor.set({ busy: false, saved: blueprint, standing: answer.standing });
    history.replaceState(null, "", answer.standing.urls.change);
    clearNotice("link");
    if (action === "publish") share(answer.message, answer.standing.urls.play);
    else mention("server", answer.message);
    await restock(editor);
  } catch (error) {
    editor.set({ busy: false });
    const { theirs } = failureOf(error);
    if (!theirs) return report(error);
    // Theirs may be this very work, from a request whose answer was lost.
    const agreed = same(theirs.blueprint, blueprint);
    if (agreed) editor.set({ saved: theirs.blueprint, standing: theirs.standing });
    if (agreed || (await settleConflict(editor, theirs))) await store(editor, action, !agreed);
  }
}

/** @param {Editor} editor @param {number} level */
async function playtest(editor, level) {
  const slug = editor.standing.slug || "new-map";
  const look = editor.blueprint.rules === "adventure" ? byId("trial-look", HTMLSelectElement).value : "";
  await openPlaytest({ slug, level, look, blueprint: withName(editor.timeline.now) });
}
