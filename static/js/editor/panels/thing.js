// The inspector's form for the thing on the chosen tile.
import { byId } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { typeOf } from "../catalogue.js";
import { replace, shownAt } from "../things.js";
import { formFor } from "./controls.js";

/** @import { Thing } from "../blueprint.js" */
/** @import { Editor } from "../editor.js" */

export class ThingForm {
  #editor;
  /** A campaign shows no ids. */
  #id = /** @type {HTMLInputElement | null} */ (document.getElementById("thing-id"));
  /** @type {import("./controls.js").Control | null} */
  #form = null;
  /** @type {unknown[]} */
  #builtFor = [];

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    const id = this.#id;
    id?.addEventListener("input", () => id.setCustomValidity(""));
    id?.addEventListener("change", () => this.#rename(id));
    byId("thing-remove", HTMLElement).onclick = () => {
      editor.change({ things: editor.timeline.now.things.filter((it) => it !== this.#thing) });
      byId("board", HTMLElement).focus({ preventScroll: true });
    };
  }

  /** The one that the form shows. A field may commit after the admin has chosen another. */
  get #thing() {
    return this.#editor.timeline.now.things.find((it) => it.id === this.#builtFor[0]);
  }

  /** Returns the thing that it shows. */
  show() {
    const { inspected, blueprint, catalogue } = this.#editor;
    const thing = inspected && shownAt(blueprint, inspected);
    byId("thing", HTMLElement).hidden = !thing;
    if (!thing) return undefined;
    const builtFor = [thing.id, thing.type, catalogue];
    if (builtFor.some((it, n) => it !== this.#builtFor[n])) {
      // First, so that a field that commits as it is taken away changes its own thing.
      byId("thing-fields", HTMLElement).replaceChildren();
      this.#builtFor = builtFor;
      // One that an imported map has set is shown all the same, so that it can be cleared.
      const fields = typeOf(catalogue, thing).fields.filter(
        (it) => this.#editor.inCampaign || !it.in_campaigns || thing[it.name],
      );
      this.#form = formFor(fields, this.#editor, (next, more) => this.#change(next, more));
      byId("thing-fields", HTMLElement).replaceChildren(this.#form.node);
    }
    this.#form?.show(thing, {});
    if (this.#id) this.#id.value = thing.id;
    this.#id?.setCustomValidity("");
    return thing;
  }

  /** @param {Thing} next @param {{keys?: Record<string, string>, typed?: boolean}} [more] */
  #change(next, { keys, typed } = {}) {
    const [editor, thing] = [this.#editor, this.#thing];
    if (!thing) return;
    const { now } = editor.timeline;
    const things = replace(now.things, thing, { ...next, x: thing.x, y: thing.y }, editor.catalogue);
    editor.change({ things, keys: keys ?? now.keys }, typed ? `thing ${thing.id}` : "");
    // Not in the next frame, for the controls hold the values that the next change starts from.
    if (next.id === thing.id) this.#form?.show(next, {});
    else this.show();
  }

  /** @param {HTMLInputElement} field */
  #rename(field) {
    const [thing, id] = [this.#thing, field.value];
    const taken = this.#editor.timeline.now.things.some((it) => it !== thing && it.id === id);
    field.setCustomValidity(taken ? gettext("Another thing has this id.") : "");
    if (thing && field.reportValidity()) this.#change({ ...thing, id });
  }
}
