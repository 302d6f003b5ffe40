// The fields and buttons of a sheet. Each field edits one place in the document.
import { img } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { placeAt } from "./names.js";
import { getIn, insertIn, moveIn, pathText } from "./paths.js";
import { openMenu } from "./popups.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Group, Link } from "./names.js" */
/** @import { Use } from "./outline.js" */
/** @import { Path } from "./paths.js" */
/** @import { MenuItem } from "./popups.js" */
/** @import { Sheet } from "./sheet.js" */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

const LONG_LIST = 60;

/** @param {Event} event */
const fieldOf = ({ target }) => /** @type {HTMLInputElement} */ (target);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {string} value
 * @param {{oninput?: (field: HTMLInputElement) => void, onchange?: (field: HTMLInputElement) => void}} handlers
 * @param {Child[]} children
 */
export function field(tag, attributes, value, { oninput, onchange }, ...children) {
  return Object.assign(el(tag, attributes, ...children), {
    value,
    oninput: oninput ? (/** @type {Event} */ event) => oninput(fieldOf(event)) : null,
    onchange: onchange ? (/** @type {Event} */ event) => onchange(fieldOf(event)) : null,
  });
}

/** @param {Path} path @param {string} label */
const editing = (path, label) => ({ "data-path": pathText(path), "data-edits": "", "aria-label": label });

/**
 * A text that has to be given, unless `more` says otherwise. A long one grows as it is typed.
 * @param {Sheet} sheet
 * @param {Path} path
 * @param {string} label
 * @param {number | null} most
 * @param {Attributes} [more]
 */
export function text(sheet, path, label, most, more = {}) {
  const [tag, own] = (most ?? Infinity) > 120 ? ["textarea", { rows: 2 }] : ["input", { type: "text" }];
  const attributes = {
    ...editing(path, label),
    ...own,
    maxlength: most ?? undefined,
    autocomplete: "off",
    required: "",
    ...more,
  };
  return field(tag, attributes, getIn(sheet.campaign, path) ?? "", {
    oninput: ({ value }) => sheet.type(path, value),
  });
}

/**
 * A whole number. With `usual`, that number is left out of the document. With `negative`, the
 * document holds the opposite of what is shown.
 * @param {Sheet} sheet
 * @param {Path} path
 * @param {string} label
 * @param {{low: number | null, high: number | null, usual?: number, negative?: boolean}} limits
 */
export function number(sheet, path, label, { low, high, usual, negative }) {
  const [min, max, sign] = [low ?? 0, high ?? 1e9, negative ? -1 : 1];
  const now = () => sign * (getIn(sheet.campaign, path) ?? usual);
  /** @param {number} value */
  const put = (value) => value === now() || sheet.type(path, value === usual ? undefined : sign * value);
  return field("input", { ...editing(path, label), type: "number", min, max, required: "" }, String(now()), {
    oninput: (it) => it.validity.valid && put(it.valueAsNumber),
    onchange(it) {
      if (it.value) put(Math.max(min, Math.min(max, Math.round(it.valueAsNumber))));
      it.value = String(now());
    },
  });
}

/**
 * A chosen value that is not among the groups is listed too, so that showing it does not change it.
 * @param {Attributes} attributes
 * @param {Group[]} groups
 * @param {string} value
 * @param {(value: string) => void} choose
 */
export function select(attributes, groups, value, choose) {
  const chosen = groups.flatMap((it) => it.entries).find((it) => it.slug === value);
  const stray = value ? gettext("%(chosen)s (unknown)", { chosen: value }) : gettext("Choose…");
  const current = () => el("option", { value }, chosen?.name ?? stray);
  const options = () => [
    ...(chosen ? [] : [current()]),
    ...groups.flatMap(({ title, entries }) => {
      const own = entries.map((it) => el("option", { value: it.slug }, it.name));
      return title && own.length ? el("optgroup", { label: title }, ...own) : own;
    }),
  ];
  // A page can have a hundred lists of all flags, so a long one is filled only when it is used.
  const path = attributes["data-path"];
  const long = groups.reduce((sum, it) => sum + it.entries.length, 0) > LONG_LIST;
  const waits = long && path && document.activeElement?.getAttribute("data-path") !== path;
  /** @param {Event} event */
  const fill = (event) => {
    const list = fieldOf(event);
    if (list.childElementCount > 1) return;
    list.replaceChildren(...options());
    list.value = value;
  };
  const made = field(
    "select",
    attributes,
    value,
    { onchange: (it) => choose(it.value) },
    ...(waits ? [current()] : options()),
  );
  return Object.assign(made, waits && { onfocus: fill, onpointerdown: fill });
}

/**
 * A list for one place in the document. An entry whose slug is empty makes it optional.
 * @param {Sheet} sheet
 * @param {Path} path
 * @param {string} label
 * @param {Group[]} groups
 * @param {(value: string) => void} [choose]
 */
export function choice(sheet, path, label, groups, choose) {
  const optional = groups[0]?.entries[0]?.slug === "";
  const attributes = { ...editing(path, label), required: optional ? undefined : "" };
  const value = getIn(sheet.campaign, path) ?? "";
  return select(attributes, groups, value, choose ?? ((it) => sheet.set(path, it || undefined)));
}

/** @param {string} label @param {(value: string) => void} look @param {string} value */
export function searchField(label, look, value = "") {
  const attributes = { type: "search", "aria-label": label, placeholder: label, autocomplete: "off" };
  return field("input", attributes, value, { oninput: (it) => look(it.value) });
}

/** A button that changes the campaign. @param {Child} label @param {(button: Element) => void} run @param {Attributes} [more] */
export function button(label, run, more = {}) {
  const made = el("button", { type: "button", "data-edits": "", ...more }, label);
  made.onclick = ({ currentTarget }) => run(/** @type {Element} */ (currentTarget));
  return made;
}

/** @param {string} label @param {(button: Element) => void} run @param {boolean} [full] */
export function adder(label, run, full = false) {
  const title = full ? gettext("There is no room for more.") : undefined;
  return button(label, run, { class: "adder", disabled: full ? "" : undefined, title });
}

/** @param {string} sign @param {string} label @param {(button: Element) => void} run @param {Attributes} [more] */
export function tool(sign, label, run, more = {}) {
  return button(sign, run, { class: "quiet-button", "aria-label": label, title: label, ...more });
}

/**
 * Move, duplicate and delete, for an entry of a list.
 * @param {Sheet} sheet
 * @param {Path} path
 * @param {{most: number, least?: number, among?: number[], single?: boolean}} limits `among` are the entries that are shown together
 */
export function listTools(sheet, path, { most, least = 0, among, single }) {
  const [list, at] = [path.slice(0, -1), Number(path.at(-1))];
  const { length } = getIn(sheet.campaign, list);
  const order = among ?? Array.from({ length }, (_, n) => n);
  /** @param {string} label @param {number | undefined} to @returns {MenuItem | false} */
  const move = (label, to) =>
    to !== undefined && {
      label,
      run: () => sheet.change(moveIn(sheet.campaign, list, at, to), [...list, to]),
    };
  const copy = () =>
    sheet.change(insertIn(sheet.campaign, list, getIn(sheet.campaign, path), at), [...list, at + 1]);
  const items = [
    move(gettext("Move up"), order[order.indexOf(at) - 1]),
    move(gettext("Move down"), order[order.indexOf(at) + 1]),
    !single && length < most && { label: gettext("Duplicate"), run: copy },
  ];
  const more = tool("⋯", gettext("Move or duplicate"), (it) => openMenu(it, items), {
    "aria-haspopup": "menu",
  });
  const remove = () => sheet.set(path, undefined, [...list, Math.min(at, length - 2)]);
  return el(
    "span",
    { class: "list-tools" },
    items.some(Boolean) && more,
    length > least && tool("×", gettext("Delete"), remove),
  );
}

/** @param {Sheet} sheet @param {Link} to */
export function link(sheet, { name, picture, place }) {
  const onclick = () => sheet.maker.reveal(place);
  return el("button", { type: "button", class: "chip", onclick }, img(picture), name);
}

/** A link to each place, once. @param {Sheet} sheet @param {Use[]} uses */
export function links(sheet, uses) {
  const places = uses.map((it) => placeAt(sheet, it.path));
  const distinct = new Map(places.map((it) => [JSON.stringify(it.place), it]));
  return [...distinct.values()].map((it) => link(sheet, it));
}

/**
 * An entry of the list at the side of a tab.
 * @param {{name: string, picture: string, note?: string, count?: number, faulty?: boolean}} shown
 * @param {boolean} current
 * @param {() => void} onclick
 */
export function listEntry({ name, picture, note, count, faulty }, current, onclick) {
  return el(
    "button",
    { type: "button", class: "list-entry", "aria-current": current, "data-repeats": "", onclick },
    img(picture),
    el("span", {}, name, note && el("small", {}, note)),
    faulty && el("b", { class: "fault-mark", role: "img", "aria-label": gettext("Has a fault") }, "!"),
    !!count && el("i", {}, String(count)),
  );
}

/** Lay a tab out as a list beside a page. @param {HTMLElement} element @param {string} label the list's */
export function twoPanes(element, label) {
  const [list, page] = [
    el("nav", { class: "story-list", "aria-label": label }),
    el("div", { class: "story-page" }),
  ];
  element.replaceChildren(el("div", { class: "story story-panes" }, list, page));
  return { list, page };
}
