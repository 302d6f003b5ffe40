// Adds and removes the rows of a level's waves, and keeps them numbered as a Django formset.
import { byId } from "../shared/dom.js";

const waves = byId("waves", HTMLTableSectionElement);
const add = byId("add-wave", HTMLButtonElement);

function renumber() {
  [...waves.rows].forEach((row, index) => {
    row.cells[0].textContent = String(index + 1);
    for (const field of row.querySelectorAll("[name]")) {
      const name = String(field.getAttribute("name")).replace(/-[^-]+-/, `-${index}-`);
      field.setAttribute("name", name);
      field.id = `id_${name}`;
    }
  });
  byId("id_waves-TOTAL_FORMS", HTMLInputElement).value = String(waves.rows.length);
  add.disabled = waves.rows.length >= Number(waves.dataset.most);
  // For the preview.
  waves.dispatchEvent(new Event("input", { bubbles: true }));
}

add.onclick = () => {
  waves.append(byId("new-wave", HTMLTemplateElement).content.cloneNode(true));
  renumber();
  waves.lastElementChild?.querySelector("select")?.focus();
};

waves.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  target.closest("tr")?.remove();
  renumber();
  add.focus();
});

// Going back to the page, a browser may put back the total of rows that are no longer there.
addEventListener("pageshow", renumber);
