import { byId, el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { mention, report } from "../notices.js";
import { card, onField, tick } from "../panels/fields.js";
import { ask, failureOf } from "../server.js";
import { when } from "../words.js";
import { Dialog } from "./dialog.js";

/** @import { Editor } from "../editor.js" */
/** @import { Stage } from "../stage.js" */
/** @typedef {{id: number, number: number | null, by: string | null, at: string}} Version */

/**
 * `show` and `restore` are given the server's answer for a version.
 * @typedef {object} Versioned
 * @property {() => string} slug
 * @property {string} none said while it has no versions
 * @property {(version: any, dialog: Dialog) => void} show is given null while there is nothing to show
 * @property {(version: any) => void} restore
 */

/** @param {Editor} editor @param {Stage} stage */
export function offerHistory(editor, stage) {
  offerVersions({
    slug: () => editor.standing.slug,
    none: gettext("The history begins when you publish the map."),
    show: (version, dialog) => dialog.preview(version?.blueprint ?? null, editor.catalogue),
    restore({ blueprint }) {
      editor.change(blueprint);
      stage.fit();
    },
  });
}

/** @param {Versioned} subject */
export function offerVersions({ slug, none, show, restore }) {
  const dialog = new Dialog("history");
  const [list, error] = [byId("versions", HTMLElement), byId("history-error", HTMLElement)];
  /** @type {object | null} */
  let shown = null;

  /** @param {object | null} version */
  const display = (version) => {
    shown = version;
    byId("restore", HTMLButtonElement).disabled = !version;
    show(version, dialog);
  };
  /** @param {string} id */
  const look = async (id) => {
    display(null);
    error.textContent = "";
    try {
      const version = await ask(`versions/${slug()}/${id}`);
      if (dialog.values?.version === id) display(version);
    } catch (failure) {
      error.textContent = failureOf(failure).message;
    }
  };
  onField(list, "change", ({ value }) => look(value));

  byId("history", HTMLElement).onclick = async () => {
    /** @type {{versions: Version[]} | void} */
    const answer = await ask(`versions/${slug()}/list`).catch(report);
    if (!answer) return;
    const { versions } = answer;
    if (!versions.length) return mention("server", none);
    const live = versions.find((version) => version.number);
    list.replaceChildren(...versions.map((version) => entry(version, version === live)));
    tick(list, (id) => +id === versions[0].id);
    look(String(versions[0].id));
    if ((await dialog.ask()) && shown) restore(shown);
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
