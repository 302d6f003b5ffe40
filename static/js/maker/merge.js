// Joins two admins' changes to one campaign.
import { rowsOf, same, sizeOf } from "../editor/blueprint.js";
import { subjectOf } from "./document.js";
import { getIn } from "./story/paths.js";

/** @import { Campaign, Trigger } from "./document.js" */
/** @typedef {string[]} Path a table, and then slugs, ids and fields */

/** @param {any} it */
const isTable = (it) => !!it && typeof it === "object" && !Array.isArray(it);

/**
 * Where both changed the same, mine wins, and `clashes` has its place.
 * @param {Campaign} base what both began with
 * @param {Campaign} mine
 * @param {Campaign} theirs
 * @returns {{campaign: Campaign, clashes: Path[]}}
 */
export function merge(base, mine, theirs) {
  /** @type {Path[]} */
  const clashes = [];

  /** @param {any[]} sides @param {Path} path @returns {any} */
  const join = (sides, path) => {
    const [old, my, their] = sides;
    if (same(old, my)) return their;
    if (same(old, their) || same(my, their)) return my;
    const [table, , part] = path;
    // Only the order of one subject's triggers matters, so each subject's are one value.
    if (table === "triggers" && path.length === 1)
      return Object.values(join(sides.map(bySubject), ["subjects"])).flat();
    if (table === "maps" && path.length === 3 && part === "things")
      return Object.values(join(sides.map(byId), ["things"]));
    if (
      table === "maps" &&
      part === "rows" &&
      sides.every((rows) => rows && same(sizeOf({ rows }), sizeOf({ rows: old })))
    ) {
      const { width, height } = sizeOf({ rows: old });
      return rowsOf(width, height, (x, y) =>
        join(
          sides.map((rows) => rows[y][x]),
          path.slice(0, 2),
        ),
      );
    }
    // Two new entries with one slug are no two edits of one entry.
    const grows = old === undefined && (path.length === 1 || table === "translations");
    if ([grows ? {} : old, my, their].every(isTable)) {
      const names = [...new Set([...Object.keys(their), ...Object.keys(my)])];
      const entries = names.map((name) => [
        name,
        join(
          sides.map((it) => getIn(it, [name])),
          [...path, name],
        ),
      ]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    clashes.push(path);
    return my;
  };

  return { campaign: join([base, mine, theirs], []), clashes };
}

/** @param {{id: string}[]} [things] */
const byId = (things = []) => Object.fromEntries(things.map((it) => [it.id, it]));

/** @param {Trigger[]} [triggers] */
function bySubject(triggers = []) {
  /** @type {Map<string, Trigger[]>} */
  const groups = new Map();
  for (const it of triggers) groups.set(subjectOf(it), [...(groups.get(subjectOf(it)) ?? []), it]);
  return Object.fromEntries(groups);
}
