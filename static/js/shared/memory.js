// What this browser remembers. Storage may be switched off, and then it remembers nothing.

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    const value = JSON.parse(localStorage.getItem(`dungeons.1.${name}`) ?? "null");
    return value !== null && typeof value === typeof fallback ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`dungeons.1.${name}`, JSON.stringify(value));
  } catch {
    // See the top of the file.
  }
}
