// Runs the checker shortly after edits, and shows what it finds.
import { Dialog } from "../editor/dialogs/dialog.js";
import { report as reportFailure } from "../editor/notices.js";
import { ask, failureOf } from "../editor/server.js";
import { byId, el, setText, show } from "../shared/dom.js";
import { gettext, ngettext } from "../shared/i18n.js";
import { subjectOf } from "./document.js";
import { namer, withNames } from "./naming.js";

/** @import { Deed, Finding } from "./document.js" */
/** @import { Maker, Place } from "./maker.js" */

const [PAUSE_MS, RETRY_MS] = [900, 5000];
const FINDINGS_SHOWN = 100;

/** One request at a time, since a check can take seconds. @param {Maker} maker */
export function keepChecking(maker) {
  let [timer, running] = [0, false];
  /** @param {number} delay */
  const checkIn = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(check, delay);
  };
  const check = async () => {
    if (running) return checkIn(PAUSE_MS);
    const { campaign, catalogue } = maker;
    running = true;
    try {
      const report = withNames(await ask("check", { campaign }), campaign, catalogue);
      maker.set({ report, checked: campaign, unchecked: "" });
    } catch (error) {
      maker.set({ unchecked: failureOf(error).message });
      checkIn(RETRY_MS);
    } finally {
      running = false;
    }
  };
  maker.watch(
    () => [maker.campaign, maker.catalogue],
    () => checkIn(maker.report ? PAUSE_MS : 0),
  );
}

/** @param {Maker} maker */
export function showReport(maker) {
  const [toggle, list] = [byId("verdict", HTMLButtonElement), byId("findings", HTMLElement)];
  toggle.onclick = () => {
    list.hidden = !list.hidden;
    toggle.setAttribute("aria-expanded", String(!list.hidden));
  };
  maker.watch(
    () => [maker.report, maker.checked === maker.campaign, maker.unchecked],
    () => {
      const { report, unchecked } = maker;
      const fresh = maker.checked === maker.campaign && !unchecked;
      byId("check", HTMLElement).dataset.verdict = fresh ? report?.verdict : "";
      setText(toggle, unchecked ? gettext("Not checked") : fresh ? verdict(maker) : gettext("Checking…"));
      const [first] = report?.findings ?? [];
      const fine = report && gettext("Everything can be reached, and nobody can get stuck.");
      show(byId("first-finding", HTMLElement), unchecked || (first ? findingButton(maker, first) : fine));
    },
  );
  maker.watch(
    () => [maker.report],
    () => {
      const { findings = [], way = [] } = maker.report ?? {};
      const ending = way.length > 0 && el("li", {}, steps(maker, gettext("A way to the ending"), way));
      show(list, ...findingLines(maker, findings), ending);
    },
  );
}

/**
 * What to do with a request's failure. One that the checker caused is shown with its reasons.
 * @param {Maker} maker
 * @param {string} title
 * @returns {(error: unknown) => undefined}
 */
export function refuser(maker, title) {
  return (error) => {
    const { report } = failureOf(error);
    if (!report) return void reportFailure(error);
    const faults = withNames(report, maker.campaign, maker.catalogue).findings.filter((it) => it.fault);
    setText(byId("refusal-title", HTMLElement), title);
    byId("refusal-faults", HTMLElement).replaceChildren(...findingLines(maker, faults));
    new Dialog("refusal").ask();
  };
}

/** @param {Maker} maker */
function verdict({ report }) {
  const findings = report?.findings ?? [];
  if (report?.verdict === "not_proved") return gettext("Not proved");
  const faults = findings.filter((it) => it.fault).length;
  if (faults) return ngettext("%(count)s fault", "%(count)s faults", faults);
  if (!findings.length) return gettext("Can be finished");
  return ngettext("Can be finished, %(count)s note", "Can be finished, %(count)s notes", findings.length);
}

/** @param {Maker} maker @param {Finding[]} findings */
function findingLines(maker, findings) {
  const lines = findings.slice(0, FINDINGS_SHOWN).map((it) => {
    const isFirst = it === findings.find(({ code }) => code === it.code);
    const remedy = isFirst && it.remedy && el("span", { class: "remedy" }, it.remedy);
    const title = it.shortest ? gettext("The shortest way there") : gettext("One way there");
    const kind = el("b", {}, it.fault ? gettext("Fault:") : gettext("Note:"));
    const way = it.way.length > 0 && steps(maker, title, it.way);
    return el(
      "li",
      { class: it.fault ? "finding fault" : "finding" },
      kind,
      findingButton(maker, it),
      remedy,
      way,
    );
  });
  const count = findings.length - lines.length;
  return count ? [...lines, el("li", {}, gettext("And %(count)s more.", { count }))] : lines;
}

/** @param {Maker} maker @param {string} title @param {Deed[]} way */
function steps(maker, title, way) {
  const lines = way.map(({ text, map, thing }) => el("li", {}, revealer(maker, { map, thing }, text)));
  return el("details", {}, el("summary", {}, title), el("ol", {}, ...lines));
}

/** A mistake in one field does not say where that is. @param {Maker} maker @param {Finding} finding */
function findingButton(maker, { message, path, map, thing, quest, trigger, flag, code }) {
  const campaign = maker.checked ?? maker.campaign;
  const nameOf = namer(campaign, maker.catalogue);
  const [table, slug] = path.split(/[.[]/);
  const own = trigger === null ? undefined : campaign.triggers?.[trigger];
  const subject = own ? subjectOf(own) : thing;
  const where = path && (nameOf(subject, "things", "maps") ?? nameOf(slug, table));
  /** @type {Place} */
  const place = { map, thing, quest, trigger, flag, path };
  if (code === "no_ending") place.tab = "maps";
  return revealer(maker, place, where && !message.includes(where) ? `${where}: ${message}` : message);
}

/** @param {Maker} maker @param {Place} place @param {string} text */
function revealer(maker, place, text) {
  const onclick = () => {
    byId("refusal-dialog", HTMLDialogElement).close();
    maker.reveal(place);
  };
  return el("button", { type: "button", class: "text-button", onclick }, text);
}
