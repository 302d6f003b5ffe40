// Making a new campaign, from a template or from a file. The page then opens it.
import { Dialog } from "../editor/dialogs/dialog.js";
import { card } from "../editor/panels/fields.js";
import { ask, failureOf } from "../editor/server.js";
import { img } from "../shared/art.js";
import { byId, el, setText } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { blueprintOf, catalogueOf } from "./maps/blueprints.js";
import { keepNotes } from "./notes.js";
import { newCampaign, PIECES } from "./pieces/pieces.js";

/** @import { Maker } from "./maker.js" */

/** @param {Maker} maker */
export function offerStart(maker) {
  const { catalogue } = maker;
  const dialog = new Dialog("start");
  const [error, file] = [byId("start-error", HTMLElement), byId("start-file", HTMLInputElement)];
  const offered = [
    "fetch",
    "locked",
    ...(catalogue.tables.monsters.length ? ["boss"] : []),
    "shop",
    "ending",
  ];
  const cards = offered.map((piece, n) => {
    const bare = {
      title: gettext("Almost nothing"),
      about: gettext("One map, and a guide who ends the campaign."),
    };
    const { title, about } = piece === "ending" ? bare : PIECES[piece];
    const words = el("span", {}, el("b", {}, title), el("small", {}, about));
    return card(
      { name: "piece", value: piece, checked: n ? undefined : "" },
      img(PIECES[piece].picture),
      words,
    );
  });
  byId("start-pieces", HTMLElement).append(...cards);

  const made = () => {
    const [name, theme, piece] = ["name", "theme", "piece"].map((it) =>
      String(new FormData(dialog.form).get(it)),
    );
    const place = byId("start-theme", HTMLSelectElement).selectedOptions[0].text;
    return newCampaign(name.trim(), theme, piece, catalogue, place);
  };
  const preview = () => {
    const campaign = made();
    dialog.preview(blueprintOf(campaign, campaign.start), catalogueOf(campaign, catalogue));
  };
  /** @param {() => Promise<{campaign: {slug: string}, notes: string[]}>} source @param {boolean} exact */
  const create = async (source, exact) => {
    if (dialog.form.inert) return;
    dialog.form.inert = true;
    try {
      const { campaign, notes } = await source();
      const { standing } = await ask("create", { slug: campaign.slug, exact, campaign });
      keepNotes(notes);
      location.replace(standing.urls.change);
    } catch (failure) {
      setText(error, failureOf(failure).message);
      dialog.form.inert = false;
      file.value = "";
    }
  };

  const hint = gettext(
    "It can be played already. Add more from the templates on the left, and click a thing to change what it does.",
  );
  dialog.form.onsubmit = (event) => {
    event.preventDefault();
    create(async () => ({ campaign: made(), notes: [hint] }), false);
  };
  file.onchange = () =>
    file.files?.length &&
    create(() => maker.send("import-campaign", /** @type {FileList} */ (file.files)[0]), true);
  dialog.form.onchange = preview;
  dialog.element.onclose = () => location.assign(String(byId("editor", HTMLElement).dataset.list));
  dialog.element.showModal();
  preview();
  if (location.hash === "#import") file.focus();
  dialog.element.toggleAttribute("data-importing", location.hash === "#import");
}
