import { byId, el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { mention, report } from "../notices.js";
import { card, onField, tick } from "../panels/fields.js";
import { ask, failureOf } from "../server.js";
import { when } from "../words.js";
import { Dialog } from "./dialog.js";

/** @import { Blueprint } from "../blueprint.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Stage } from "../stage.js" */
/** @typedef {{id: number, number: number | null, by: string | null, at: string}} Version */

/** @param {Editor} editor @param {Stage} stage */
export function offerHistory(editor, stage) {
  const dialog = new Dialog("history");
  const [list, error] = [byId("versions", HTMLElement), byId("history-error", HTMLElement)];
  /** @type {Blueprint | null} */
  let shown = null;

  /** @param {Blueprint | null} blueprint */
  const display = (blueprint) => {
    shown = blueprint;
    byId("restore", HTMLButtonElement).disabled = !blueprint;
    dialog.preview(blueprint, editor.catalogue);
  };
  /** @param {string} id */
  const look = async (id) => {
    display(null);
    error.textContent = "";
    try {
      const { blueprint } = await ask(`versions/${editor.standing.slug}/${id}`);
      if (dialog.values?.version === id) display(blueprint);
    } catch (failure) {
      error.textContent = failureOf(failure).message;
    }
  };
  onField(list, "change", ({ value }) => look(value));

  byId("history", HTMLElement).onclick = async () => {
    /** @type {{versions: Version[]} | void} */
    const answer = await ask(`versions/${editor.standing.slug}/list`).catch(report);
    if (!answer) return;
    const { versions } = answer;
    if (!versions.length) return mention("server", gettext("The history begins when you publish the map."));
    const live = versions.find((version) => version.number);
    list.replaceChildren(...versions.map((version) => entry(version, version === live)));
    tick(list, (id) => +id === versions[0].id);
    look(String(versions[0].id));
    if (!(await dialog.ask()) || !shown) return;
    editor.change(shown);
    stage.fit();
  };
}

/** @param {Version} version @param {boolean} live */
function entry({ id, number, by, at }, live) {
  const title = live
    ? gettext("Version %(number)s, in play", { number })
    : gettext("Version %(number)s", { number });
  return card(
    { name: "version", value: String(id) },
    number ? title : gettext("Set aside, never published"),
    el("small", {}, [when(at), by].filter(Boolean).join(" · ")),
  );
}
