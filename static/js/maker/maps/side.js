// What the panel beside the map has in a campaign, on top of the map editor's fields.
import { typeOf } from "../../editor/catalogue.js";
import { mention, report } from "../../editor/notices.js";
import { shownAt } from "../../editor/things.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext, ngettext } from "../../shared/i18n.js";
import { findThing, placed, subjectOf, withMap } from "../document.js";
import { triggersPanel } from "../story/triggers.js";
import { attempt } from "./managing.js";
import { lacksWayBack, withWayBack } from "./portals.js";

/** @import { Editor } from "../../editor/editor.js" */
/** @import { Maker } from "../maker.js" */

/** @param {Maker} maker @param {Editor} editor */
export function showSide(maker, editor) {
  showTexts(maker, editor);
  showStart(maker);
  showTriggers(maker, editor);
  showAdvice(maker, editor);
  offerUpload(maker, editor);
  byId("thing-remove", HTMLElement).addEventListener("click", () => tellOfTriggers(maker, editor), true);
}

/** @param {Maker} maker @param {Editor} editor */
function showTexts(maker, editor) {
  /** @param {string} id @param {() => string} read @param {(value: string) => void} write */
  const bind = (id, read, write) => {
    const field = /** @type {HTMLInputElement} */ (byId(id, HTMLElement));
    field.oninput = () => write(field.value);
    maker.watch(
      () => [read()],
      () => field.value === read() || (field.value = read()),
    );
  };
  const map = () => maker.campaign.maps[maker.map];
  bind(
    "name",
    () => map().name,
    (name) => editor.change({ name }, "name"),
  );
  bind(
    "music",
    () => map().music ?? "",
    (music) => maker.change(withMap(maker.campaign, maker.map, { music: music || null })),
  );
  for (const field of /** @type {const} */ (["name", "text"])) {
    bind(
      `campaign-${field}`,
      () => maker.campaign[field] ?? "",
      (value) => maker.change({ ...maker.campaign, [field]: value }, `campaign ${field}`),
    );
  }
}

/** @param {Maker} maker */
function showStart(maker) {
  const box = byId("start", HTMLInputElement);
  box.onchange = () => maker.change({ ...maker.campaign, start: maker.map });
  maker.watch(
    () => [maker.map, maker.campaign.start],
    () => (box.checked = box.disabled = maker.map === maker.campaign.start),
  );
}

/** @param {Editor} editor */
const chosenThing = ({ inspected, timeline }) => (inspected && shownAt(timeline.now, inspected)) || undefined;

/** @param {Maker} maker @param {Editor} editor */
function showTriggers(maker, editor) {
  /** By subject. Each keeps itself up to date. @type {Map<string, HTMLElement>} */
  const panels = new Map();
  /** @param {string} id @param {() => string | undefined} subject */
  const follow = (id, subject) =>
    editor.watch(
      // A thing that is being dragged is not yet where it is chosen.
      () => [subject(), !editor.sketch],
      () => {
        const [shown, holder] = [subject(), byId(id, HTMLElement)];
        if (editor.sketch) return;
        if (!shown) return holder.replaceChildren();
        const panel = panels.get(shown) ?? triggersPanel(maker, shown);
        panels.set(shown, panel);
        if (panel.parentNode !== holder) holder.replaceChildren(panel);
      },
    );
  follow("map-triggers", () => maker.map);
  follow("thing-triggers", () => chosenThing(editor)?.id);
}

/** The chosen thing's faults, and for a portal its other side. @param {Maker} maker @param {Editor} editor */
function showAdvice(maker, editor) {
  editor.watch(
    () => [chosenThing(editor), maker.campaign.maps, maker.report],
    () => {
      const [thing, { campaign, map, report }] = [chosenThing(editor), maker];
      // Those of a trigger are shown on the trigger.
      const own = report?.findings.filter((it) => it.thing === thing?.id && it.trigger === null) ?? [];
      /** @param {string} text @param {() => void} onclick */
      const button = (text, onclick) => el("button", { type: "button", onclick }, text);
      const back = placed(campaign).find((it) => it.map === thing?.to && it.thing.to === map);
      const makeBack = () =>
        attempt(() => thing && maker.change(withWayBack(maker.campaign, thing.id, maker.catalogue)));
      show(
        byId("thing-advice", HTMLElement),
        ...own.map((it) =>
          el(
            "p",
            { class: it.fault ? "finding fault" : "finding" },
            it.message,
            it.remedy && el("span", { class: "remedy" }, it.remedy),
          ),
        ),
        thing && lacksWayBack(campaign, map, thing) && button(gettext("Make the way back"), makeBack),
        back &&
          button(gettext("Show the way back"), () => maker.reveal({ tab: "maps", thing: back.thing.id })),
      );
    },
  );
}

/** For a thing that has a picture. @param {Maker} maker @param {Editor} editor */
function offerUpload(maker, editor) {
  const [button, file] = [byId("thing-upload", HTMLElement), byId("thing-file", HTMLInputElement)];
  button.onclick = () => file.click();
  file.onchange = async () => {
    const [id = "", [chosen]] = [chosenThing(editor)?.id, file.files ?? []];
    const picture = chosen && (await maker.upload(chosen).catch(report));
    file.value = "";
    const found = findThing(maker.campaign, id);
    if (!picture || !found) return;
    const things = maker.campaign.maps[found.map].things?.map((it) =>
      it.id === id ? { ...it, picture } : it,
    );
    maker.change(withMap(maker.campaign, found.map, { things }));
  };
  editor.watch(
    () => [chosenThing(editor)?.type],
    () => {
      const thing = chosenThing(editor);
      const fields = thing ? typeOf(editor.catalogue, thing).fields : [];
      button.hidden = !maker.editable || !fields.some((it) => it.kind === "picture");
      byId("thing-settings", HTMLElement).hidden = !fields.length;
    },
  );
}

/** @param {Maker} maker @param {Editor} editor */
function tellOfTriggers({ campaign }, editor) {
  const count = campaign.triggers?.filter((it) => subjectOf(it) === chosenThing(editor)?.id).length;
  if (!count) return;
  const text = ngettext(
    "Removed, with %(count)s trigger. Undo brings it all back.",
    "Removed, with %(count)s triggers. Undo brings it all back.",
    count,
  );
  mention("things", text);
}
