// The bars above and below the map.
import { byId, setText } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { recall, remember } from "../../shared/memory.js";
import { holds } from "../blueprint.js";
import { withName } from "../server.js";
import { describeMap, describeTile } from "../words.js";

/** @import { Editor } from "../editor.js" */
/** @import { Stage } from "../stage.js" */

/** @param {string} id */
const button = (id) => byId(id, HTMLButtonElement);

/** @param {Editor} editor */
export function showTopBar(editor) {
  const { timeline } = editor;
  offerUndo(editor);
  const siteTitle = document.title.slice(document.title.lastIndexOf(" | "));
  editor.watch(
    () => [timeline.now, editor.saved, editor.standing, editor.busy],
    () => {
      const { name } = withName(timeline.now);
      const [state, text] = stateOf(editor);
      document.title = `${state === "unsaved" ? "• " : ""}${name}${siteTitle}`;
      setText(byId("map-name", HTMLElement), name);
      setText(byId("standing", HTMLElement), text);
      byId("standing", HTMLElement).dataset.state = state;
      const { slug, urls, published } = editor.standing;
      button("history").disabled = !slug;
      for (const link of document.querySelectorAll("a")) {
        if (!link.dataset.url) continue;
        link.href = urls[link.dataset.url] ?? "";
        link.hidden = link.dataset.url === "play" ? !published : !slug;
      }
    },
  );
}

/** @param {import("../watched.js").Watched<any> & {timeline: import("../timeline.js").Timeline<any>, undo(): void, redo(): void}} store */
export function offerUndo(store) {
  button("undo").onclick = () => store.undo();
  button("redo").onclick = () => store.redo();
  store.watch(
    () => [store.timeline, store.timeline.now],
    () => {
      const { timeline } = store;
      // Not `disabled`, which would drop the focus, and a key that comes before the next frame.
      button("undo").setAttribute("aria-disabled", String(!timeline.past.length));
      button("redo").setAttribute("aria-disabled", String(!timeline.future.length));
    },
  );
}

/** @param {Editor} editor */
function stateOf({ busy, unsaved, standing, editable }) {
  if (!editable) return ["draft", gettext("View only")];
  if (busy) return ["unsaved", gettext("Saving…")];
  if (unsaved) return ["unsaved", gettext("Unsaved changes")];
  if (!standing.slug) return ["draft", gettext("Not saved yet")];
  return standing.draft ? ["draft", gettext("Draft saved")] : ["live", gettext("Published")];
}

/** @param {Editor} editor @param {Stage} stage */
export function showFootBar(editor, stage) {
  button("zoom-in").onclick = () => stage.zoom(Math.SQRT2);
  button("zoom-out").onclick = () => stage.zoom(Math.SQRT1_2);
  button("fit").onclick = () => stage.fit();
  for (const [id, name] of /** @type {const} */ ([
    ["grid", "grid"],
    ["torch", "torchlight"],
  ])) {
    /** @param {boolean} on */
    const turn = (on) => {
      editor.set({ [name]: on });
      remember(`editor.${name}`, on);
      button(id).setAttribute("aria-pressed", String(on));
    };
    turn(recall(`editor.${name}`, editor[name]));
    button(id).onclick = () => turn(!editor[name]);
  }
  editor.watch(
    () => [editor.blueprint.rows, editor.blueprint.things, editor.blueprint.rules],
    () => setText(byId("summary", HTMLElement), describeMap(editor.blueprint)),
  );
  editor.watch(
    () => [editor.cursor, editor.corner, editor.problems],
    () => setText(byId("under", HTMLElement), underCursor(editor)),
  );
}

/** @param {Editor} editor */
function underCursor(editor) {
  const { cursor, corner } = editor;
  if (!cursor) return "";
  const { x, y } = editor.clamp(cursor);
  if (corner) return `${Math.abs(x - corner.x) + 1} × ${Math.abs(y - corner.y) + 1}`;
  return holds(editor.blueprint, cursor) ? describeTile(editor, cursor) : "";
}
