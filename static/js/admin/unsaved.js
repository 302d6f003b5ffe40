// Has the browser ask before a page with unsaved edits is left. The map editor does its own asking.
const FORMS = "form[id$=_form], #changelist-form, .translations form[method=post]";
// These choose rows and an action for them, and are no edits.
const CHOOSERS = ".actions *, .action-select, #action-toggle";

/** @type {Element | null} */
let edited = null;

addEventListener("input", ({ target }) => {
  if (target instanceof Element && !target.matches(CHOOSERS)) edited = target.closest(FORMS) ?? edited;
});
addEventListener("submit", ({ target }) => {
  if (target === edited) edited = null;
});
addEventListener("beforeunload", (event) => {
  if (edited) event.preventDefault();
});
// A refused form comes back with what was typed, which is still unsaved.
if (document.querySelector(".errornote")) edited = document.querySelector(FORMS);
