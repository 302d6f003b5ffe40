// Adding, removing and reordering the rows of a spec's lists. An input is named by its row's place.
const NAMING = ["name", "id", "for", "data-name", "aria-describedby"];

/** @param {Element} list */
const rowsOf = (list) => [
  .../** @type {NodeListOf<HTMLElement>} */ (list.querySelectorAll(":scope > ol > li")),
];

/**
 * @param {Element | null | undefined} row
 * @returns {HTMLElement | null}
 */
const firstControl = (row) => row?.querySelector("select, input:not([type=hidden])") ?? null;

/** @param {HTMLElement} form */
export function editLists(form) {
  const lists = () => /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll(".rows:not(.fixed)"));
  lists().forEach(renumber);
  form.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement && target.dataset.does)) return;
    const list = /** @type {HTMLElement} */ (target.closest(".rows"));
    const next = act(target, list);
    lists().forEach(renumber);
    (next?.matches(":enabled") ? next : firstControl(target.closest("li")))?.focus();
    list.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

/**
 * @param {HTMLButtonElement} button
 * @param {HTMLElement} list
 * @returns {HTMLElement | null} what should have the focus
 */
function act(button, list) {
  const row = button.closest("li");
  switch (button.dataset.does) {
    case "add": {
      const template = /** @type {HTMLTemplateElement} */ (list.querySelector(":scope > template"));
      list.querySelector(":scope > ol")?.append(template.content.cloneNode(true));
      return firstControl(rowsOf(list).at(-1));
    }
    case "remove":
      row?.remove();
      return list.querySelector(":scope > button");
    case "up":
      row?.previousElementSibling?.before(row);
      return button;
    default:
      row?.nextElementSibling?.after(row);
      return button;
  }
}

/** @param {HTMLElement} list */
function renumber(list) {
  const rows = rowsOf(list);
  rows.forEach((row, index) => {
    rename(row, `${list.dataset.name}-${index}`);
    row.querySelector(":scope > .row-tools [data-does=up]")?.toggleAttribute("disabled", !index);
    const last = index === rows.length - 1;
    row.querySelector(":scope > .row-tools [data-does=down]")?.toggleAttribute("disabled", last);
  });
  list.querySelector(":scope > input")?.setAttribute("value", String(rows.length));
  list
    .querySelector(":scope > button")
    ?.toggleAttribute("disabled", rows.length >= Number(list.dataset.most));
}

/**
 * @param {HTMLElement} row
 * @param {string} name
 */
function rename(row, name) {
  const old = String(row.dataset.name);
  if (old === name) return;
  for (const element of [row, ...row.querySelectorAll("[name], [id], [for], [data-name]")]) {
    for (const attribute of NAMING) {
      const value = element.getAttribute(attribute);
      if (value) element.setAttribute(attribute, value.replaceAll(old, name));
    }
  }
}
