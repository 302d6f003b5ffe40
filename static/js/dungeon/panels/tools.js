// The top bar and the tabs: invitation, sound, help, and which panel a phone shows.
import { artUrl } from "../../shared/art.js";
import { byId } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { SOUNDS } from "../sounds.js";

/** @import { Synth } from "../../shared/synth.js" */

/** @param {Synth} synth */
export function wireSound(synth) {
  const mute = byId("mute", HTMLButtonElement);
  const volume = byId("volume", HTMLInputElement);
  const showMute = () => {
    mute.ariaPressed = String(synth.muted);
    mute
      .querySelector("img")
      ?.setAttribute("src", artUrl(synth.muted ? "icons/sound-off" : "icons/sound-on"));
  };
  mute.onclick = () => {
    synth.set({ muted: !synth.muted });
    showMute();
  };
  volume.value = String(synth.volume);
  volume.onchange = () => {
    synth.set({ volume: volume.valueAsNumber });
    synth.play(SOUNDS.picked_up);
  };
  showMute();
}

export function wireTabs() {
  for (const button of byId("tabs", HTMLElement).querySelectorAll("button")) {
    button.onclick = () => openTab(String(button.dataset.tab));
  }
}

/** @param {string} name */
export function openTab(name) {
  byId("game", HTMLElement).dataset.tab = name;
  for (const button of byId("tabs", HTMLElement).querySelectorAll("button")) {
    button.ariaPressed = String(button.dataset.tab === name);
  }
  if (name === "chat") Object.assign(byId("unread", HTMLElement), { hidden: true, textContent: "" });
}

export function countUnread() {
  if (byId("game", HTMLElement).dataset.tab === "chat") return;
  const badge = byId("unread", HTMLElement);
  Object.assign(badge, { hidden: false, textContent: String(Math.min(99, Number(badge.textContent) + 1)) });
}

/** @param {string} path */
export function showInvitation(path) {
  const link = byId("link", HTMLInputElement);
  link.value = ((isLocal(location.href) && link.dataset.networkOrigin) || location.origin) + path;
}

/** @returns {Promise<string>} what to tell the player */
export async function copyInvitation() {
  const link = byId("link", HTMLInputElement);
  if (!link.value || !(await copy(link)))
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
 * @returns {Promise<boolean>} whether it is on the clipboard, and not only selected
 */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link.value);
    return true;
  } catch {
    // Plain HTTP on a home network has no clipboard API.
    openTab("heroes");
    link.select();
    const copied = document.execCommand("copy");
    if (copied) link.blur();
    return copied;
  }
}
