// The checker's findings, beside what they concern.
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { getIn, pathText } from "./paths.js";

/** @import { Finding } from "../document.js" */
/** @import { Maker } from "../maker.js" */
/** @import { Path } from "./paths.js" */

/** @type {{sources: unknown[], findings: Finding[]}} */
let last = { sources: [], findings: [] };

/** The last check's, with the numbers that their triggers have now. @param {Maker} maker */
export function currentFindings({ report, checked, campaign: { triggers = [] } }) {
  if (last.sources[0] === report && last.sources[1] === triggers) return last.findings;
  const findings = (report?.findings ?? []).flatMap((finding) => {
    const old = checked?.triggers?.[finding.trigger ?? -1];
    if (!old) return finding;
    // An edited trigger keeps its `when`.
    const trigger = triggers.includes(old)
      ? triggers.indexOf(old)
      : triggers.findIndex((it) => it.when === old.when);
    return trigger < 0
      ? []
      : { ...finding, trigger, path: finding.path.replace(/^triggers\[\d+/, `triggers[${trigger}`) };
  });
  last = { sources: [report, triggers], findings };
  return findings;
}

/** Those about the place at `path`, or about something within it. @param {Maker} maker @param {Path} path */
export function findingsAt(maker, path) {
  const [table, key] = path;
  const start = pathText(path);
  return currentFindings(maker).filter((it) => {
    const named = { triggers: it.trigger, quests: it.quest, flags: it.flag }[table];
    const within = it.path === start || [".", "["].some((mark) => it.path.startsWith(start + mark));
    return within || (path.length === 2 && named === key);
  });
}

/** @param {Maker} maker @param {Path} path */
export const isFaulty = (maker, path) => findingsAt(maker, path).some((it) => it.fault);

/** Without those about a blank field, which has its own mark. They would shift the page while it is being filled in. @param {Maker} maker @param {Path} path */
export function findingsBeyondBlanks(maker, path) {
  return findingsAt(maker, path).filter(
    (it) => getIn(maker.checked, it.path.match(/[^.[\]]+/g) ?? []) !== "",
  );
}

/** It is drawn even when empty, so that the fields after it keep their place and their focus. @param {Finding[]} findings */
export function findingList(findings) {
  const lines = findings.map(({ fault, message, remedy }) =>
    el(
      "li",
      { class: fault ? "fault" : "note" },
      el("b", {}, fault ? gettext("Fault:") : gettext("Note:")),
      " ",
      message,
      remedy && el("span", { class: "remedy" }, remedy),
    ),
  );
  return el("ul", { class: "story-findings" }, ...lines);
}
