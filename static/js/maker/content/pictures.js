// Choosing one of the site's pictures, or uploading one.
import { failureOf } from "../../editor/server.js";
import { img } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { button } from "../story/controls.js";
import { getIn, pathText } from "../story/paths.js";
import { ask } from "../story/popups.js";

/** @import { Field } from "../../editor/catalogue.js" */
/** @import { Maker } from "../maker.js" */
/** @import { Path } from "../story/paths.js" */
/** @import { Sheet } from "../story/sheet.js" */

/** @param {Sheet} sheet @param {Path} path @param {Field} field */
export function pictureButton(sheet, path, { source, default: usual }) {
  const [name, label] = [getIn(sheet.campaign, path) ?? usual, gettext("Change the picture")];
  const change = async () => {
    const chosen = await choosePicture(sheet.maker, source, name);
    if (chosen) sheet.set(path, chosen);
  };
  const attributes = {
    class: "picture-button",
    "aria-label": label,
    title: label,
    "data-path": pathText(path),
  };
  return button(img(name ? `${source}/${name}` : "icons/help"), change, attributes);
}

/** @param {Maker} maker @param {string} folder @param {string} current @returns {Promise<string>} "" if it was cancelled */
function choosePicture(maker, folder, current) {
  /** @param {{slug: string, name: string}} picture */
  const card = ({ slug, name }) =>
    el(
      "button",
      { value: slug, title: name, "aria-label": name, "aria-current": slug === current },
      img(`${folder}/${slug}`),
    );
  const cards = el("div", { class: "picture-grid" }, ...maker.catalogue.pictures[folder].map(card));
  const file = /** @type {HTMLInputElement} */ (el("input", { type: "file", accept: "image/*" }));
  const wrong = el("p", { class: "wrong", role: "alert" });
  file.onchange = async () => {
    if (!file.files?.length) return;
    try {
      const slug = await maker.upload(file.files[0]);
      cards.appendChild(card({ slug, name: slug })).click();
    } catch (error) {
      [wrong.textContent, file.value] = [failureOf(error).message, ""];
    }
  };
  const upload = el("label", { class: "stacked" }, gettext("Or upload one of your own"), file);
  return ask(gettext("Choose a picture"), "", cards, upload, wrong);
}
