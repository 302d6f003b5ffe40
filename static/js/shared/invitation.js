// A link for a friend, in a read-only field that has `data-network-origin`.
import { gettext } from "./i18n.js";

const KEY_REFRESH_MS = 30_000;
// On an invitation-only site, this holds the key that lets a friend in.
const meta = document.querySelector("meta[name=invitation]");
let key = meta?.getAttribute("content") ?? "";
/** @type {Map<HTMLInputElement, string>} */
const paths = new Map();

// A key expires, and any ban ends it, while a game's page may stay open for days.
if (meta) setInterval(refreshKey, KEY_REFRESH_MS);

async function refreshKey() {
  if (document.hidden) return;
  try {
    ({ key } = await (await fetch(String(meta?.getAttribute("data-url")))).json());
  } catch {
    return; // The server is down, or the player has logged out.
  }
  for (const [link, path] of paths) showInvitation(link, path);
}

/**
 * @param {HTMLInputElement} link
 * @param {string} path
 */
export function showInvitation(link, path) {
  paths.set(link, path);
  const url = new URL(path, (isLocal(location.href) && link.dataset.networkOrigin) || location.origin);
  if (key) url.searchParams.set("invite", key);
  link.value = url.href;
}

/**
 * @param {HTMLInputElement} link
 * @param {() => void} [reveal] brings the field into view
 * @returns {Promise<string>} what to tell the player
 */
export async function copyInvitation(link, reveal) {
  if (!link.value || !(await copy(link, reveal)))
    return gettext("Copy the invitation link, and send it to a friend.");
  if (isLocal(link.value))
    return gettext("Link copied. It works on other machines once the server runs with --host 0.0.0.0.");
  return key
    ? gettext("Link copied. Anyone who has it can join this site, so send it only to friends.")
    : gettext("Link copied. Send it to a friend.");
}

/** @param {string} url */
function isLocal(url) {
  return ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} link
 * @param {() => void} [reveal]
 * @returns {Promise<boolean>} whether it is on the clipboard, and not only selected
 */
export async function copy(link, reveal) {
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
