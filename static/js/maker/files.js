// A whole campaign from and to a file, and from its own history.
import { Dialog } from "../editor/dialogs/dialog.js";
import { download } from "../editor/dialogs/files.js";
import { offerVersions } from "../editor/dialogs/history.js";
import { report } from "../editor/notices.js";
import { listOptions } from "../editor/panels/fields.js";
import { ask, failureOf } from "../editor/server.js";
import { byId, el, setText } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { blueprintOf, catalogueOf } from "./maps/blueprints.js";
import { tellNotes } from "./notes.js";
import { refuser } from "./report.js";
import { usable } from "./usable.js";

/** @import { Maker } from "./maker.js" */
/** @import { Saver } from "./saver.js" */

/** @param {Maker} maker */
export function offerExport(maker) {
  const dialog = new Dialog("export");
  const open = async () => {
    const format = await dialog.ask();
    const refuse = refuser(maker, gettext("Mend these before you export"));
    const answer = format && (await ask("export", { format, campaign: maker.campaign }).catch(refuse));
    if (!answer) return;
    const bytes = Uint8Array.from(atob(answer.base64), (it) => it.charCodeAt(0));
    download(`${maker.campaign.slug}.${format}`, bytes);
    tellNotes(answer.notes);
  };
  byId("export", HTMLElement).onclick = open;
  if (location.hash !== "#export") return;
  history.replaceState(null, "", location.pathname);
  open();
}

/** @param {Maker} maker @param {Saver} saver */
export function offerImport(maker, saver) {
  const dialog = new Dialog("replace");
  const [file, error] = [byId("replace-file", HTMLInputElement), byId("replace-error", HTMLElement)];
  byId("replace", HTMLElement).onclick = async () => {
    dialog.form.reset();
    setText(error, "");
    while (await dialog.ask()) {
      try {
        const { campaign, notes } = await maker.send(
          "import-campaign",
          /** @type {FileList} */ (file.files)[0],
        );
        await saver.replace(usable(campaign, maker.standing.slug, maker.catalogue));
        return tellNotes(notes);
      } catch (failure) {
        setText(error, failureOf(failure).message);
        file.value = "";
      }
    }
  };
}

/** @param {Maker} maker @param {Saver} saver */
export function offerHistory(maker, saver) {
  const facts = byId("version-facts", HTMLElement);
  /** @param {{campaign: unknown}} version */
  const read = ({ campaign }) => usable(campaign, maker.standing.slug, maker.catalogue);
  offerVersions({
    slug: () => maker.standing.slug,
    none: gettext("The history begins when you publish the campaign."),
    restore: (version) => saver.replace(read(version)).catch(report),
    show(version, dialog) {
      facts.replaceChildren();
      if (!version) return dialog.preview(null, maker.catalogue);
      const campaign = read(version);
      const select = /** @type {HTMLSelectElement} */ (el("select"));
      const maps = Object.entries(campaign.maps).map(([slug, { name }]) => ({ slug, name }));
      listOptions(select, maps, Object.hasOwn(campaign.maps, maker.map) ? maker.map : campaign.start, null);
      const look = () =>
        dialog.preview(blueprintOf(campaign, select.value), catalogueOf(campaign, maker.catalogue));
      select.onchange = look;
      look();
      const counts = {
        maps: maps.length,
        quests: Object.keys(campaign.quests ?? {}).length,
        triggers: campaign.triggers?.length ?? 0,
      };
      facts.append(
        el(
          "p",
          { class: "aside" },
          gettext("maps: %(maps)s · quests: %(quests)s · triggers: %(triggers)s", counts),
        ),
        el("label", { class: "row" }, gettext("Map"), select),
      );
    },
  });
}
