// Menus and small dialogs, made when they are needed.
import { img } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { gettext, pgettext } from "../../shared/i18n.js";

/** @import { Child } from "../../shared/dom.js" */
/** `why` says why it cannot be chosen. @typedef {{label: string, picture?: string, why?: string | false, run: () => void}} MenuItem */

const MARGIN = 8;

/** Open a menu beside the control that has the focus, or was pressed. @param {Element} anchor @param {(MenuItem | false)[]} items */
export function openMenu(anchor, items) {
  const menu = el("div", { class: "story-menu", popover: "auto", role: "menu" });
  const buttons = items
    .filter((it) => !!it)
    .map(({ label, picture, why, run }) => {
      const choose = () => {
        if (why) return;
        menu.hidePopover();
        run();
      };
      const attributes = { type: "button", role: "menuitem", "aria-disabled": !!why, onclick: choose };
      return el(
        "button",
        attributes,
        picture && img(picture),
        el("span", {}, label, why && el("small", {}, why)),
      );
    });
  menu.append(...buttons);
  menu.addEventListener("toggle", () => menu.matches(":popover-open") || menu.remove());
  menu.onkeydown = (event) => {
    event.stopPropagation();
    if (event.key === "Tab") menu.hidePopover();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons.at((buttons.findIndex((it) => it === event.target) + step) % buttons.length)?.focus();
  };
  document.body.append(menu);
  if (anchor instanceof HTMLElement) anchor.focus();
  menu.showPopover();
  const [{ left, bottom }, { width, height }] = [anchor, menu].map((it) => it.getBoundingClientRect());
  menu.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`;
  menu.style.top = `${Math.max(MARGIN, Math.min(bottom + 2, innerHeight - height - MARGIN))}px`;
  buttons[0].focus();
}

/**
 * A modal form. Any submit button in `children` ends it too.
 * @param {string} title
 * @param {string} yes the main button's label, or "" for none
 * @param {Child[]} children
 * @returns {Promise<string>} the value of the button that ended it, or "" if it was cancelled
 */
export function ask(title, yes, ...children) {
  const cancel = el("button", { type: "button", onclick: () => dialog.close() }, gettext("Cancel"));
  const buttons = el(
    "div",
    { class: "buttons" },
    yes && el("button", { class: "primary", value: "yes" }, yes),
    cancel,
  );
  const form = el("form", { method: "dialog" }, el("h2", {}, title), ...children, buttons);
  const dialog = /** @type {HTMLDialogElement} */ (
    el("dialog", { class: "small-dialog story-dialog", "aria-label": title }, form)
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    // `close` comes a moment later, and what is typed meanwhile would go astray.
    form.onsubmit = (event) => {
      event.preventDefault();
      dialog.close();
      resolve(event.submitter?.getAttribute("value") ?? "yes");
    };
    dialog.onclose = () => {
      dialog.remove();
      resolve("");
    };
  });
}

/** @param {string} title @param {number} most @param {string} [help] @param {string} [value] @returns {Promise<string>} "" if it was cancelled */
export async function askName(title, most, help = "", value = "") {
  const attributes = {
    type: "text",
    maxlength: most,
    required: "",
    pattern: ".*\\S.*",
    autocomplete: "off",
    value,
  };
  const field = /** @type {HTMLInputElement} */ (el("input", attributes));
  const label = el("label", { class: "stacked" }, pgettext("of a thing", "Name"), field);
  const answer = ask(title, gettext("Add"), help && el("p", { class: "aside" }, help), label);
  field.select();
  return (await answer) && field.value.trim().replace(/\s+/g, " ");
}
