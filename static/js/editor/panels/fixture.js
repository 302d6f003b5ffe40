// The form for what is fixed to a tile. The brush has one, and so has the inspector.
import { img } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { DOWN, MINION, RETURN_SECONDS, tidy, TREASURE, UP } from "../blueprint.js";
import { minionKinds, named } from "../catalogue.js";
import { card, input, listMaps, onField, showNumber, tick, wholeNumber } from "./fields.js";

/** @import { Fixture, Ink } from "../blueprint.js" */
/** @import { Editor } from "../editor.js" */

const WEEK_SECONDS = 604_800;

export class FixtureForm {
  #root;
  #editor;
  /** @type {Ink | null} */
  #ink = null;
  /** @type {unknown[]} */
  #builtFrom = [];
  #legend = el("legend");
  #level = input({ type: "number", name: "level", min: 1, max: 100, placeholder: gettext("Any") });
  #fixed = input({ type: "checkbox", name: "fixed" });
  #seconds = input({
    type: "number",
    name: "seconds",
    min: 0,
    max: WEEK_SECONDS,
    placeholder: RETURN_SECONDS,
  });
  #to = /** @type {HTMLSelectElement} */ (el("select", { name: "to" }));

  /**
   * @param {HTMLElement} root
   * @param {Editor} editor
   * @param {(ink: Ink) => void} onChange
   */
  constructor(root, editor, onChange) {
    this.#root = root;
    this.#editor = editor;
    onField(root, "change", (field) => {
      if (!this.#ink) return;
      this.show({ mark: this.#ink.mark, fixture: this.#changed(this.#ink, field) });
      onChange(this.#ink);
    });
  }

  /** @param {Ink | null} ink */
  show(ink) {
    const { catalogue, blueprint } = this.#editor;
    const sources = [ink?.mark, catalogue, blueprint.rules];
    if (sources.some((it, n) => it !== this.#builtFrom[n]))
      this.#root.replaceChildren(...this.#fields(ink?.mark));
    [this.#ink, this.#builtFrom] = [ink, sources];
    const { minion, item, level, seconds, to } = ink?.fixture ?? {};
    const kind = named(catalogue.minions, minion) ?? named(catalogue.items, item);
    const name = kind?.name ?? minion ?? item ?? gettext("Any");
    this.#legend.textContent =
      ink?.mark === MINION ? gettext("Kind: %(name)s", { name }) : gettext("Item: %(name)s", { name });
    tick(this.#root, (slug) => slug === (minion ?? item ?? ""));
    showNumber(this.#level, level);
    this.#fixed.checked = !!ink?.fixture;
    showNumber(this.#seconds, seconds ?? RETURN_SECONDS);
    this.#seconds.parentElement?.toggleAttribute("hidden", !ink?.fixture);
    listMaps(this.#to, this.#editor, to, gettext("As the map says"));
  }

  /** @param {Ink} ink @param {HTMLInputElement | HTMLSelectElement} field @returns {Fixture | null} */
  #changed({ mark, fixture }, field) {
    if (field instanceof HTMLSelectElement) return field.value ? { to: field.value } : null;
    if (field === this.#fixed) return field.checked ? {} : null;
    const name = field.type !== "radio" ? field.name : mark === MINION ? "minion" : "item";
    const next = tidy({ ...fixture, [name]: field.type === "radio" ? field.value : wholeNumber(field) });
    return Object.keys(next).length || field === this.#seconds ? next : null;
  }

  /** @param {string | undefined} mark */
  #fields(mark) {
    /** @param {(string | Node)[]} children */
    const row = (...children) => el("label", { class: "row" }, ...children);
    if (mark === DOWN || mark === UP) return [row(gettext("Leads to"), this.#to)];
    if (mark !== MINION && mark !== TREASURE) return [];
    const folder = mark === MINION ? "minions" : "items";
    const name = `${this.#root.id}-kind`;
    const { blueprint, catalogue } = this.#editor;
    const cards = (mark === MINION ? minionKinds(blueprint, catalogue) : catalogue.items)
      .filter((kind) => !kind.retired)
      .map((kind) =>
        card(
          { name, value: kind.slug, title: kind.name, "aria-label": kind.name },
          img(`${folder}/${kind.picture}`),
        ),
      );
    const kinds = el("div", { class: "cards kinds" }, card({ name, value: "" }, gettext("Any")), ...cards);
    return [
      el("fieldset", {}, this.#legend, kinds),
      ...(mark === MINION ? [row(gettext("Level"), this.#level)] : []),
      row(this.#fixed, gettext("Comes back on this tile")),
      row(gettext("After, in seconds"), this.#seconds),
    ];
  }
}
