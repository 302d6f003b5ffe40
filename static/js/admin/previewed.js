// What the forms with a picture and a live preview share.
import { el } from "../shared/dom.js";

/** @param {string} selector */
export function inputs(selector) {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(selector))];
}

/**
 * Call `refresh` at each change of the form, and send uploads at once.
 * @param {() => void} refresh
 */
export function follow(refresh) {
  addEventListener("input", refresh);
  // Going back to the page, a browser fills the form in again with no event.
  addEventListener("pageshow", refresh);
  for (const input of inputs("[name=upload]")) input.addEventListener("change", () => void upload(input));
}

/**
 * Makes the function that asks the server for a preview. Only the newest answer is shown.
 * @param {(answer: any) => void} show gets null if the server did not answer
 * @param {string} [asked] the address whose answer the page came with
 * @returns {(address: string) => Promise<void>}
 */
export function previewer(show, asked = "") {
  let asking = new AbortController();
  return async (address) => {
    if (asked === address) return;
    asked = address;
    asking.abort();
    const { signal } = (asking = new AbortController());
    const answer = await fetch(address, { signal })
      .then((response) => response.json())
      .catch(() => null);
    if (signal.aborted) return;
    if (!answer) asked = "";
    show(answer);
  };
}

/**
 * Send the file now, so that the picture can be seen before the form is saved.
 * @param {HTMLInputElement} input
 */
async function upload(input) {
  const file = input.files?.[0];
  if (!file) return;
  // The server would hang up on a very large file, and the rest of the form would go with it.
  const heavy = file.size > Number(input.dataset.mostBytes);
  const answer = heavy ? { refusal: input.dataset.tooHeavy } : await send(file, input).catch(() => null);
  if (file !== input.files?.[0]) return;
  if (answer) input.value = "";
  if (answer?.name) choose(answer);
  const row = input.closest(".form-row");
  row?.querySelector(".errorlist")?.remove();
  const trouble = answer ? answer.refusal : input.dataset.failed;
  if (trouble) row?.prepend(el("div", { class: "errorlist", role: "alert" }, trouble));
}

/**
 * @param {File} file
 * @param {HTMLInputElement} input
 */
async function send(file, input) {
  const body = new FormData();
  body.set("csrfmiddlewaretoken", inputs("[name=csrfmiddlewaretoken]")[0].value);
  body.set("upload", file);
  return (await fetch(String(input.dataset.address), { method: "POST", body })).json();
}

/** @param {{name: string, label: string, address: string}} picture */
function choose({ name, label, address }) {
  const find = () => inputs("[name=picture]").find((radio) => radio.value === name);
  if (!find()) {
    const radio = el("input", { type: "radio", name: "picture", value: name });
    const option = el("label", { title: label }, radio, el("img", { src: address, alt: label }));
    document.querySelector(".picker")?.append(option);
  }
  find()?.click();
}
