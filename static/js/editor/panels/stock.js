// The kinds of minion that roam the map, and its loot table.
import { img } from "../../shared/art.js";
import { byId, el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { lootOdds, minionKinds } from "../catalogue.js";
import { card, input, onField, showNumber, tick, wholeNumber } from "./fields.js";

/** @import { Editor } from "../editor.js" */

const HEAVIEST = 10_000;

/** @param {Editor} editor */
export function showRoster(editor) {
  const root = byId("roster", HTMLElement);
  editor.watch(
    () => [editor.catalogue, editor.blueprint.rules],
    () => {
      const classic = editor.blueprint.rules === "classic";
      const cards = minionKinds(editor.blueprint, editor.catalogue).map(
        ({ slug, name, picture, min_level, max_level }) => {
          const levels = el("small", {}, [...new Set([min_level, max_level])].join("–"));
          return card({ type: "checkbox", value: slug }, img(`minions/${picture}`), name, classic && levels);
        },
      );
      root.replaceChildren(...cards);
    },
  );
  editor.watch(
    () => [editor.catalogue, editor.blueprint.minions, editor.blueprint.rules],
    () => tick(root, (slug) => editor.blueprint.minions.includes(slug)),
  );
  onField(root, "change", ({ value }) => {
    const minions = new Set(editor.blueprint.minions);
    if (!minions.delete(value)) minions.add(value);
    editor.change({ minions: [...minions].sort() });
  });
}

/** @param {Editor} editor */
export function showLoot(editor) {
  const root = byId("loot", HTMLElement);
  const percent = new Intl.NumberFormat(document.documentElement.lang, {
    style: "percent",
    maximumSignificantDigits: 2,
  });
  editor.watch(
    () => [editor.catalogue],
    () => {
      const rows = editor.catalogue.items
        .filter((item) => !item.retired)
        .map((item) => {
          const label = gettext("Weight of %(name)s", item);
          const weight = input({
            type: "number",
            name: item.slug,
            min: 0,
            max: HEAVIEST,
            "aria-label": label,
          });
          const level = el("small", { class: "aside" }, gettext("level %(level)s", item));
          const name = el("span", {}, item.name, el("br"), level);
          const odds = el("span", { class: "odds" });
          return el("label", { class: "row" }, img(`items/${item.picture}`), name, weight, odds);
        });
      root.replaceChildren(...rows);
    },
  );
  editor.watch(
    () => [editor.catalogue, editor.blueprint.loot, editor.blueprint.max_level],
    () => {
      const odds = lootOdds(editor.blueprint, editor.catalogue);
      const weights = new Map(Object.entries(editor.blueprint.loot));
      for (const field of root.querySelectorAll("input")) {
        const share = odds.get(field.name);
        showNumber(field, weights.get(field.name));
        field.nextElementSibling?.replaceChildren(share ? percent.format(share) : "");
      }
    },
  );
  onField(root, "change", (field) => {
    const weight = field instanceof HTMLInputElement && wholeNumber(field);
    const table = Object.entries({ ...editor.blueprint.loot, [field.name]: weight || 0 });
    editor.change({ loot: Object.fromEntries(table.filter(([, it]) => it)) });
  });
}
