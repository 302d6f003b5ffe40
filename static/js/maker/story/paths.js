// Reading and changing a place deep in a document. Nothing is changed in place.

/** @typedef {(string | number)[]} Path */

/** @param {any} root @param {Path} path @returns {any} */
export function getIn(root, path) {
  return path.reduce((it, key) => (it && Object.hasOwn(it, key) ? it[key] : undefined), root);
}

/**
 * Missing lists and tables are made on the way. Undefined removes what is there.
 * @template T
 * @param {T} root
 * @param {Path} path
 * @param {unknown} value
 * @returns {T}
 */
export function setIn(root, [key, ...rest], value) {
  const inner = rest.length ? setIn(getIn(root, [key]), rest, value) : value;
  /** @type {any} */
  const copy =
    typeof key === "number" ? Array.from(/** @type {any} */ (root) ?? []) : { ...root, [key]: inner };
  if (typeof key === "number") copy.splice(key, 1, ...(inner === undefined ? [] : [inner]));
  else if (inner === undefined) delete copy[key];
  return copy;
}

/** @template T @param {T} root @param {Path} path a list's @param {unknown} value @param {number} [at] */
export function insertIn(root, path, value, at = Infinity) {
  return setIn(root, path, (getIn(root, path) ?? []).toSpliced(at, 0, value));
}

/** @template T @param {T} root @param {Path} path a list's @param {number} from @param {number} to */
export function moveIn(root, path, from, to) {
  return insertIn(setIn(root, [...path, from], undefined), path, getIn(root, [...path, from]), to);
}

/** As a finding gives it: `triggers[2].then[0]`. @param {Path} path */
export function pathText(path) {
  return path.map((key, n) => (typeof key === "number" ? `[${key}]` : n ? `.${key}` : key)).join("");
}

/** The table and the slug with which a finding's path starts, or neither. @param {string} [text] */
export const entryAt = (text = "") => text.match(/^(\w+)\.([-\w]+)/)?.slice(1) ?? [];
