// Notes on what has just been done, which should not outstay it.
import { clearNotice, tell } from "../editor/notices.js";
import { recall, remember } from "../shared/memory.js";

/** @import { Maker } from "./maker.js" */

const NOTES = "maker.notes";

/** For the page that opens next. @param {string[]} notes */
export const keepNotes = (notes) => remember(NOTES, notes);

/** @param {Maker} maker */
export function tellKeptNotes(maker) {
  tellNotes(recall(NOTES, []));
  remember(NOTES, null);
  clearAtNextEdit(maker, "notes");
}

/** @param {Maker} maker @param {string} topic */
export function clearAtNextEdit(maker, topic) {
  const first = maker.campaign;
  const stop = maker.watch(
    () => [maker.campaign],
    () => {
      if (maker.campaign === first) return;
      clearNotice(topic);
      stop();
    },
  );
}

/** @param {string[]} notes */
export function tellNotes(notes) {
  if (notes.length) tell("notes", notes.join(" "));
}
