// The button that simulates a card from its form, and what it finds.
import { byId, el, setText, show } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { inputs } from "./previewed.js";

/**
 * @typedef {object} Report
 * @property {string} [refusal]
 * @property {string} [key]
 * @property {boolean} [running]
 * @property {number} [matches]
 * @property {number} [of]
 * @property {string} [verdict]
 * @property {string} [tone]
 * @property {string[]} [lines]
 */

const POLL_MS = 700;

/** @param {() => URLSearchParams} typed the fields that decide how the card plays */
export function offerTrial(typed) {
  const address = String(byId("trial", HTMLElement).dataset.address);
  const button = byId("trial-button", HTMLButtonElement);
  const progress = byId("trial-progress", HTMLProgressElement);
  const count = byId("trial-count", HTMLElement);
  const result = byId("trial-result", HTMLElement);
  const label = String(button.textContent);
  const stale = el("p", { class: "fault" }, gettext("The card has changed since. Simulate it again."));
  let [running, key, tried] = [false, "", ""];

  /** @param {URLSearchParams} body */
  function post(body) {
    body.set("csrfmiddlewaretoken", inputs("[name=csrfmiddlewaretoken]")[0].value);
    return ask(address, { method: "POST", body, keepalive: true });
  }

  async function run() {
    [running, tried] = [true, String(typed())];
    show(result);
    let report = await post(typed());
    key = report.key ?? "";
    while (report.running) {
      const { matches = 0, of = 1 } = report;
      setText(button, gettext("Stop the simulation"));
      setText(count, gettext("Matches played: %(matches)s of %(of)s", { matches, of }));
      Object.assign(progress, { hidden: false, max: of, value: matches });
      await new Promise((resume) => setTimeout(resume, POLL_MS));
      report = await ask(`${address}?${new URLSearchParams({ key })}`);
    }
    [running, key, progress.hidden] = [false, "", true];
    setText(button, label);
    setText(count, "");
    result.replaceChildren(...inWords(report));
    if (report.lines) result.append(stale);
    markStale();
  }

  function stop() {
    if (key) void post(new URLSearchParams({ key }));
  }

  function markStale() {
    stale.hidden = String(typed()) === tried;
  }

  // The second click of a double one would stop what the first began.
  button.addEventListener("click", ({ detail }) => detail < 2 && (running ? stop() : void run()));
  addEventListener("input", markStale);
  addEventListener("pagehide", stop);
}

/**
 * @param {string} address
 * @param {RequestInit} [options]
 * @returns {Promise<Report>}
 */
function ask(address, options) {
  return fetch(address, options)
    .then((response) => response.json())
    .catch(() => ({ refusal: gettext("The server did not answer. Try again.") }));
}

/** @param {Report} report */
function inWords({ refusal, verdict, tone, lines = [] }) {
  if (refusal) return [el("p", { class: "fault" }, refusal)];
  const said = lines.map((line) => el("p", {}, line));
  return verdict ? [el("p", { class: `verdict-of ${tone}` }, verdict), ...said] : said;
}
