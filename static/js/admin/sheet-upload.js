// The server hangs up on a request that is far too large, and the browser would not say why.
import { byId } from "../shared/dom.js";

const input = byId("id_file", HTMLInputElement);

input.addEventListener("change", () => {
  const heavy = (input.files?.[0]?.size ?? 0) > Number(input.dataset.mostBytes);
  input.setCustomValidity(heavy ? String(input.form?.dataset.tooHeavy) : "");
  if (heavy) input.reportValidity();
});
