import { byId } from "../../shared/dom.js";
import { Preview } from "../board.js";
import { describeMap } from "../words.js";

/** @import { Blueprint, Tile } from "../blueprint.js" */
/** @import { Catalogue } from "../catalogue.js" */

/** The `<dialog>` whose id is NAME-dialog, with a preview on each canvas that takes no focus. */
export class Dialog {
  /** @param {string} name */
  constructor(name) {
    this.element = byId(`${name}-dialog`, HTMLDialogElement);
    this.previews = [...this.element.querySelectorAll("canvas")]
      .filter((it) => !it.hasAttribute("tabindex"))
      .map((canvas) => new Preview(canvas));
    this.element.querySelector("[data-close]")?.addEventListener("click", () => this.element.close());
  }

  get form() {
    return /** @type {HTMLFormElement} */ (this.element.querySelector("form"));
  }

  /** The form's fields by name, or null while one is invalid. */
  get values() {
    if (!this.form.checkValidity()) return null;
    return Object.fromEntries([...new FormData(this.form)].map(([name, value]) => [name, String(value)]));
  }

  /** @param {Record<string, unknown>} values */
  fill(values) {
    for (const [name, value] of Object.entries(values))
      Object.assign(this.form.elements.namedItem(name) ?? {}, { value });
  }

  /** Open it. @returns {Promise<string>} the value of the button that closed it, or "" if it was cancelled */
  ask() {
    const { element } = this;
    element.showModal();
    return new Promise((resolve) => {
      element.onsubmit = ({ submitter }) => resolve(submitter?.getAttribute("value") ?? "yes");
      element.onclose = () => element.open || resolve("");
    });
  }

  /** @param {Blueprint | null} blueprint @param {Catalogue} catalogue @param {Tile[]} [flagged] */
  preview(blueprint, catalogue, flagged) {
    this.previews[0].show(blueprint, catalogue, flagged);
    this.element.querySelector("figcaption")?.replaceChildren(blueprint ? describeMap(blueprint) : "");
  }
}
