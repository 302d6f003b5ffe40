// A control for any field of a thing, built from what rules/spec_fields.py says of the field.
import { img } from "../../shared/art.js";
import { el, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { named } from "../catalogue.js";
import { chooseArrival } from "../dialogs/arrival.js";
import { isOptionalPicture } from "../thing-art.js";
import { firstValue, isGuardian, optionsOf } from "../things.js";
import { place } from "../words.js";
import { card, input, listMaps, listOptions, showNumber, tick, wholeNumber } from "./fields.js";
import { keyControl } from "./key.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Field } from "../catalogue.js" */
/** @import { Editor } from "../editor.js" */
/**
 * `keys` are the map's, if they change too. `typed` is true of one letter of many.
 * @typedef {(value: any, more?: {keys?: Record<string, string>, typed?: boolean}) => void} OnChange
 */
/** `show` also gets the values of the fields beside it. @typedef {{node: HTMLElement, show: (value: any, beside: Record<string, any>) => void}} Control */
/** @typedef {(field: Field, editor: Editor, onChange: OnChange) => Control} Builder */

const LONG_TEXT = 100;
let groups = 0;

/** @type {Builder} */
function controlFor(field, editor, onChange) {
  const build = field.source === "keys" ? keyControl : BUILDERS[field.kind];
  const control = build(field, editor, onChange);
  if (!field.help) return control;
  return { ...control, node: el("div", {}, control.node, el("p", { class: "aside" }, field.help)) };
}

/**
 * Controls for an object's fields. A pair beside a field that names a map is a tile of that map,
 * and a `game` beside it is chosen in its place.
 * @param {Field[]} fields
 * @param {Editor} editor
 * @param {OnChange} onChange
 * @returns {Control}
 */
export function formFor(fields, editor, onChange) {
  const map = fields.find((it) => it.source === "maps");
  const tile = map && fields.find((it) => it.kind === "pair" && it.inner[0].kind === "int" && !it.required);
  const game = map && fields.find((it) => it.name === "game");
  const shown = fields.filter((it) => it !== game);
  /** @type {Record<string, any>} */
  let values = {};
  const controls = shown.map((field) => {
    /** @param {Record<string, unknown>} changed @param {Parameters<OnChange>[1]} [more] */
    const apply = (changed, more) =>
      onChange({ ...values, ...(field === map && tile && { [tile.name]: null }), ...changed }, more);
    if (field === map && game) return goalControl(map, game, editor, apply);
    /** @type {OnChange} */
    const change = (value, more) => apply({ [field.name]: value }, more);
    return map && field === tile
      ? tileControl(field, map, editor, change)
      : controlFor(field, editor, change);
  });
  return {
    node: el("div", {}, ...controls.map((it) => it.node)),
    show(given) {
      values = given;
      const all = Object.fromEntries(fields.map((it) => [it.name, values[it.name] ?? it.default]));
      for (const [n, { name, only_if }] of shown.entries()) {
        controls[n].show(all[name], values);
        controls[n].node.hidden = !!only_if && !only_if[1].includes(all[only_if[0]]);
      }
    },
  };
}

/** @type {Builder} */
function numberControl({ kind, title, low, high }, _editor, onChange) {
  const limits = { min: low ?? -1e9, max: high ?? 1e9, step: kind === "float" ? "any" : undefined };
  const field = input({ type: "number", ...limits, "aria-label": title ? undefined : gettext("Number") });
  field.onchange = () => {
    const within = Math.max(limits.min, Math.min(limits.max, field.valueAsNumber));
    if (field.value === "") field.value = String(field.dataset.shown);
    else onChange(kind === "float" ? (field.valueAsNumber = within) : wholeNumber(field));
  };
  return { node: row(title, field), show: (value) => showNumber(field, value) };
}

/** @type {Builder} */
function boolControl({ title }, _editor, onChange) {
  const field = input({ type: "checkbox" });
  field.onchange = () => onChange(field.checked);
  return { node: row(field, title), show: (value) => (field.checked = value) };
}

/** @type {Builder} */
function textControl({ title, high }, _editor, onChange) {
  const attributes = { maxlength: high ?? undefined, autocomplete: "off" };
  const field =
    (high ?? Infinity) > LONG_TEXT
      ? /** @type {HTMLTextAreaElement} */ (el("textarea", { rows: 3, ...attributes }))
      : input({ type: "text", ...attributes });
  field.oninput = () => onChange(field.value, { typed: true });
  return {
    node: stacked(title, field),
    show: (value) => field.value === value || (field.value = value ?? ""),
  };
}

/** @type {Builder} */
function selectControl(field, editor, onChange) {
  const select = /** @type {HTMLSelectElement} */ (el("select"));
  select.onchange = () => onChange(select.value);
  const none = field.required || !field.name || field.kind === "choice" ? null : gettext("None");
  return {
    node: stacked(field.title, select),
    show(value, { id }) {
      if (field.source === "maps") listMaps(select, editor, value, none);
      else listOptions(select, choicesFor(field, editor, id), value, none);
    },
  };
}

/** @param {Field} field @param {Editor} editor @param {string} own the id of the thing that has the field */
function choicesFor(field, editor, own) {
  const { blueprint, catalogue } = editor;
  if (field.kind === "choice") return Object.entries(field.labels).map(([slug, name]) => ({ slug, name }));
  if (field.source !== "things") return optionsOf(field, catalogue);
  return blueprint.things
    .filter((it) => it.id !== own && (field.name !== "after" || isGuardian(it)))
    .map((it) => ({ slug: it.id, name: editor.label(it) }));
}

/** @type {Builder} */
function pictureControl(field, { catalogue }, onChange) {
  const name = `pictures-${++groups}`;
  const cards = optionsOf(field, catalogue).map((it) =>
    card({ name, value: it.slug, title: it.name, "aria-label": it.name }, img(`${field.source}/${it.slug}`)),
  );
  const usual = isOptionalPicture(field) && gettext("The usual one");
  const none = usual && card({ name, value: "", title: usual, "aria-label": usual }, img("icons/close"));
  const node = group(field.title, el("div", { class: "cards kinds" }, none, ...cards));
  node.onchange = ({ target }) => target instanceof HTMLInputElement && onChange(target.value);
  return { node, show: (value) => tick(node, (slug) => slug === value) };
}

/** One list of maps and other games. @param {Field} map @param {Field} game @param {Editor} editor @param {OnChange} onChange @returns {Control} */
function goalControl(map, game, editor, onChange) {
  const select = /** @type {HTMLSelectElement} */ (el("select"));
  select.onchange = () => {
    const [slug, other = ""] = select.value.split(":");
    onChange({ [map.name]: slug, [game.name]: other });
  };
  return {
    node: stacked(map.title, select),
    show(value, beside) {
      listMaps(select, editor, value, null);
      const games = Object.entries(game.labels).filter(([slug]) => slug);
      const options = games.map(([slug, name]) => new Option(name, `:${slug}`));
      select.append(el("optgroup", { label: game.title }, ...options));
      if (beside[game.name]) select.value = `:${beside[game.name]}`;
    },
  };
}

/** @param {Field} field @param {Field} map @param {Editor} editor @param {OnChange} onChange @returns {Control} */
function tileControl({ title }, map, editor, onChange) {
  const node = group(title);
  return {
    node,
    show(value, beside) {
      node.toggleAttribute("data-unused", !beside[map.name]);
      const [slug, at] = [beside[map.name], value && { x: value[0], y: value[1] }];
      const choose = async () => {
        const chosen = await chooseArrival(editor, slug, at);
        if (chosen !== undefined) onChange(chosen && [chosen.x, chosen.y]);
      };
      const disabled = named(editor.catalogue.maps, slug) ? undefined : "";
      const button = el("button", { type: "button", disabled, onclick: choose }, gettext("Choose…"));
      const where = el("span", {}, at ? place(at) : gettext("Where heroes arrive"));
      show(node, el("legend", {}, title), el("div", { class: "row spread" }, where, button));
    },
  };
}

/** A pair's two values, or a list's. @type {Builder} */
function rowsControl(field, editor, onChange) {
  const list = el("div");
  /** @type {any[]} */
  let values = [];
  /** @type {Control[]} */
  let controls = [];
  const grows = field.kind === "list";
  const add = () => onChange([...values, firstValue(field.inner[0], editor.catalogue)]);
  const more = el("button", { type: "button", onclick: add }, gettext("Add"));
  /** @param {Control} control @param {number} n */
  const entry = ({ node }, n) => {
    const remove = { type: "button", class: "quiet-button", "aria-label": gettext("Remove") };
    const removable = grows && values.length > (field.low ?? 0);
    const button =
      removable && el("button", { ...remove, onclick: () => onChange(values.toSpliced(n, 1)) }, "×");
    return el("div", { class: "entry" }, node, button);
  };
  return {
    node: group(field.title, list, grows && more),
    show(given, beside) {
      values = given ?? (grows ? [] : field.inner.map((it) => firstValue(it, editor.catalogue)));
      if (values.length !== controls.length) {
        controls = values.map((_, n) =>
          controlFor(field.inner[grows ? 0 : n], editor, (value, extra) =>
            onChange(values.with(n, value), extra),
          ),
        );
        list.replaceChildren(...controls.map(entry));
      }
      more.toggleAttribute("disabled", values.length >= (field.high ?? Infinity));
      controls.forEach((control, n) => control.show(values[n], beside));
    },
  };
}

/** @type {Builder} */
function partControl({ title, inner }, editor, onChange) {
  const form = formFor(inner, editor, onChange);
  return { node: group(title, form.node), show: (value) => form.show(value ?? {}, {}) };
}

/** @type {Record<Field["kind"], Builder>} */
const BUILDERS = {
  int: numberControl,
  float: numberControl,
  bool: boolControl,
  text: textControl,
  choice: selectControl,
  slug: selectControl,
  picture: pictureControl,
  list: rowsControl,
  pair: rowsControl,
  part: partControl,
};

/** @param {Child[]} children */
const row = (...children) => el("label", { class: "row" }, ...children);

/** @param {string} title @param {HTMLElement} field */
const stacked = (title, field) => el("label", { class: "stacked" }, title, field);

/** @param {string} title @param {Child[]} children */
const group = (title, ...children) =>
  el("fieldset", { class: "group" }, title && el("legend", {}, title), ...children);
