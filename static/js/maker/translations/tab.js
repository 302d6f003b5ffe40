// The Translations tab: each of the campaign's texts, beside a field for each of the site's languages.
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { button, field, searchField, select } from "../story/controls.js";
import { findingList, findingsAt } from "../story/findings.js";
import { matches, nameOf, subjectName } from "../story/names.js";
import { getIn } from "../story/paths.js";
import { Sheet } from "../story/sheet.js";
import { leftOver, textsOf, translate } from "./texts.js";

/** @import { Maker } from "../maker.js" */
/** @import { Origin } from "./texts.js" */

const PAGE = 40;
/** No language has these codes. */
const [ALL, OLD] = ["all texts", "old texts"];

/** @param {Maker} maker @param {HTMLElement} element */
export function showTranslations(maker, element) {
  const [bar, rows] = [el("div", { class: "translating-bar" }), el("div", { class: "translating" })];
  element.replaceChildren(el("div", { class: "story story-sheet" }, bar, rows));
  let [filter, search, page] = [ALL, "", 0];
  /** These stay listed though they no longer fit, or a row would vanish at its first letter. @type {Set<string>} */
  const touched = new Set();
  /** @param {string} language @param {string} original @returns {string} */
  const translation = (language, original) =>
    getIn(maker.campaign, ["translations", language, original]) ?? "";
  const languages = () => maker.catalogue.vocabulary.languages;

  /** @param {Map<string, Origin>} texts */
  const listed = (texts) => {
    const pool = filter === OLD ? leftOver(maker.campaign, texts) : [...texts.keys()];
    /** @param {string} it */
    const fits = (it) =>
      ([ALL, OLD].includes(filter) || !translation(filter, it)) &&
      [it, ...languages().map(({ slug }) => translation(slug, it))].some((text) => matches(text, search));
    const found = pool.filter((it) => touched.has(it) || fits(it));
    page = Math.max(0, Math.min(page, Math.ceil(found.length / PAGE) - 1));
    return found;
  };
  /** @param {() => void} change */
  const turn = (change) => {
    change();
    for (const it of [controls, table]) it.draw();
    rows.scrollTo(0, 0);
  };
  /** @param {string} nextFilter @param {string} nextSearch */
  const narrow = (nextFilter, nextSearch) =>
    turn(() => {
      [filter, search, page] = [nextFilter, nextSearch, 0];
      touched.clear();
    });

  const controls = new Sheet(maker, bar, (sheet) => {
    const texts = textsOf(maker.campaign, maker.catalogue);
    const [{ length: count }, old] = [listed(texts), leftOver(maker.campaign, texts)];
    const lacking = languages().map(({ slug, name }) => {
      const { length } = [...texts.keys()].filter((it) => !translation(slug, it));
      return {
        slug,
        name: gettext("Not yet in %(language)s (%(count)s)", { language: name, count: length }),
      };
    });
    const entries = [
      { slug: ALL, name: gettext("All texts (%(count)s)", { count: texts.size }) },
      ...lacking,
      ...(old.length || filter === OLD
        ? [{ slug: OLD, name: gettext("Reworded or removed since (%(count)s)", { count: old.length }) }]
        : []),
    ];
    const forget = () => {
      const pairs = Object.keys(maker.campaign.translations ?? {}).flatMap((language) =>
        old.map((it) => [language, it]),
      );
      sheet.change(pairs.reduce((next, [language, it]) => translate(next, language, it, ""), maker.campaign));
    };
    /** @param {string} label @param {number} to */
    const pager = (label, to) => {
      const ended = to < 0 || to * PAGE >= count;
      return el(
        "button",
        {
          type: "button",
          "aria-disabled": ended,
          "data-repeats": "",
          onclick: () => ended || turn(() => (page = to)),
        },
        label,
      );
    };
    const range = { first: page * PAGE + 1, last: Math.min(count, (page + 1) * PAGE), count };
    return [
      select({ "aria-label": gettext("Show") }, [{ entries }], filter, (it) => narrow(it, search)),
      searchField(gettext("Search"), (it) => narrow(filter, it), search),
      el(
        "span",
        { class: "aside" },
        gettext("An empty field shows the original, so skip the language that you wrote in."),
      ),
      el(
        "span",
        {},
        filter === OLD && old.length > 0 && button(gettext("Delete these translations"), forget),
      ),
      count > PAGE &&
        el(
          "span",
          { class: "adders last" },
          gettext("%(first)s–%(last)s of %(count)s", range),
          pager(gettext("Previous"), page - 1),
          pager(gettext("Next"), page + 1),
        ),
    ];
  });

  const table = new Sheet(maker, rows, (sheet) => {
    const texts = textsOf(maker.campaign, maker.catalogue);
    /** @param {string} original */
    const row = (original) => {
      const origin = originName(sheet, texts.get(original));
      const cells = languages().map(({ slug, name }) => {
        const attributes = {
          rows: 2,
          lang: slug,
          "data-edits": "",
          "aria-label": `${name}: ${original}`,
          maxlength: maker.catalogue.vocabulary.most.translation,
        };
        /** @param {{value: string}} typed */
        const oninput = ({ value }) => {
          touched.add(original);
          sheet.typed(translate(maker.campaign, slug, original, value), `${slug} ${original}`);
        };
        return el("td", {}, field("textarea", attributes, translation(slug, original), { oninput }));
      });
      return el(
        "tr",
        {},
        el("th", { scope: "row" }, original, el("small", {}, origin !== original && origin)),
        ...cells,
      );
    };
    const found = listed(texts).slice(page * PAGE, (page + 1) * PAGE);
    const titles = [gettext("Original"), ...languages().map((it) => it.name)].map((it) =>
      el("th", { scope: "col" }, it),
    );
    return [
      findingList(findingsAt(maker, ["translations"])),
      el("table", {}, el("thead", {}, el("tr", {}, ...titles)), el("tbody", {}, ...found.map(row))),
      !found.length && el("p", { class: "aside" }, gettext("There are no such texts.")),
    ];
  });
}

/** @param {Sheet} sheet @param {Origin} [origin] */
function originName(sheet, [table, slug] = ["", ""]) {
  if (table === "subjects") return subjectName(sheet, slug);
  return table && nameOf(sheet, table, slug);
}
