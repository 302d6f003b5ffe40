// A link for a friend, in a read-only field that has `data-network-origin`.
import { gettext } from "./i18n.js";

/**
 * @param {HTMLInputElement} link
 * @param {string} path
 */
export function showInvitation(link, path) {
  link.value = ((isLocal(location.href) && link.dataset.networkOrigin) || location.origin) + path;
}

/**
 * @param {HTMLInputElement} link
 * @param {() => void} [reveal] brings the field into view
 * @returns {Promise<string>} what to tell the player
 */
export async function copyInvitation(link, reveal) {
  if (!link.value || !(await copy(link, reveal)))
    return gettext("Copy the invitation link, and send it to a friend.");
  return isLocal(link.value)
    ? gettext("Link copied. It works on other machines once the server runs with --host 0.0.0.0.")
    : gettext("Link copied. Send it to a friend.");
}

/** @param {string} url */
function isLocal(url) {
  return ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);
}

/**
 * @param {HTMLInputElement} link
 * @param {() => void} [reveal]
 * @returns {Promise<boolean>} whether it is on the clipboard, and not only selected
 */
async function copy(link, reveal) {
  try {
    await navigator.clipboard.writeText(link.value);
    return true;
  } catch {
    // Plain HTTP on a home network has no clipboard API.
    reveal?.();
    link.select();
    const copied = document.execCommand("copy");
    if (copied) link.blur();
    return copied;
  }
}
