// Keeping the hall's lists, which the server renders, up to date.
import { byId } from "../../shared/dom.js";

/**
 * Replace lists by those that the server would render now.
 * @param {string} url
 * @param {string[]} ids
 */
export async function refreshLists(url, ...ids) {
  const page = await fetchPage(url);
  for (const id of ids) {
    const [old, fresh] = [byId(id, HTMLElement), page.getElementById(id)];
    if (fresh && !fresh.isEqualNode(old) && !old.contains(document.activeElement)) old.replaceWith(fresh);
  }
}

/** @param {string} url */
export async function fetchPage(url) {
  // If that fails the socket has failed too, and says so.
  const page = await fetch(url).then(
    (response) => response.text(),
    () => "",
  );
  return new DOMParser().parseFromString(page, "text/html");
}
