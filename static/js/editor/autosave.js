// Keeps a copy of unsaved work in the browser, and warns before the tab is closed.
import { el } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { recall, remember } from "../shared/memory.js";
import { same } from "./blueprint.js";
import { clearNotice, tell } from "./notices.js";
import { when } from "./words.js";

/** @import { Blueprint } from "./blueprint.js" */
/** @import { Editor } from "./editor.js" */
/** @typedef {{blueprint: Blueprint, saved: Blueprint, stamp: number, at: string}} Copy */

/** What a copy that release 0.1.0 made lacks. @type {Partial<Blueprint>} */
const BEFORE_ADVENTURE = {
  rules: "classic",
  shared: true,
  arena: false,
  packs_return_seconds: null,
  things: [],
  keys: {},
};

/** @param {Editor} editor @param {number} admin */
export function guardWork(editor, admin) {
  addEventListener("beforeunload", (event) => {
    editor.flush();
    if (editor.unsaved) event.preventDefault();
  });
  const key = () => `editor.${admin}.${editor.standing.slug}`;
  /** Where this tab has put a copy. One that it did not write is not its to clear. */
  let written = "";
  editor.watch(
    () => [editor.timeline.now, editor.saved],
    () => {
      if (written) remember(written, null);
      written = editor.unsaved ? key() : "";
      const { timeline, saved, standing } = editor;
      const copy = { blueprint: timeline.now, saved, stamp: standing.stamp, at: new Date().toISOString() };
      if (written) remember(written, copy);
    },
  );
  const found = recall(key(), /** @type {Copy | {}} */ ({}));
  if ("blueprint" in found && !same(found.blueprint, editor.saved)) offer(editor, found, key());
}

/** @param {Editor} editor @param {Copy} copy @param {string} key */
function offer(editor, { blueprint, saved, stamp, at }, key) {
  const restore = () => {
    clearNotice("rescue");
    // With its old stamp, saving it meets whatever was saved since as a conflict.
    if (stamp !== editor.standing.stamp)
      editor.set({ saved: { ...BEFORE_ADVENTURE, ...saved }, standing: { ...editor.standing, stamp } });
    editor.change({ ...BEFORE_ADVENTURE, ...blueprint });
  };
  const discard = () => {
    clearNotice("rescue");
    if (!editor.unsaved) remember(key, null);
  };
  tell(
    "rescue",
    gettext("This browser has unsaved work from %(when)s.", { when: when(at) }),
    el("button", { type: "button", onclick: restore }, gettext("Bring it back")),
    el("button", { type: "button", onclick: discard }, gettext("Discard it")),
  );
}
