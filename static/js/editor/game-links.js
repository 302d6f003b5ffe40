// From an editor into the game: the players' link, and a play-test.
import { byId, el } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { copyInvitation, showInvitation } from "../shared/invitation.js";
import { clearNotice, mention, report, tell } from "./notices.js";
import { input } from "./panels/fields.js";
import { ask } from "./server.js";

/** @param {string} message @param {string} path */
export function share(message, path) {
  const origin = byId("editor", HTMLElement).dataset.networkOrigin;
  const link = input({
    readonly: "",
    "aria-label": gettext("Link for players"),
    "data-network-origin": origin,
  });
  showInvitation(link, path);
  link.size = link.value.length;
  const copy = async () => mention("copied", await copyInvitation(link));
  tell("server", message, link, el("button", { type: "button", onclick: copy }, gettext("Copy for players")));
}

/** In a new tab. @param {object} trial the request @param {(error: unknown) => void} [onFailure] */
export async function openPlaytest(trial, onFailure = report) {
  // Browsers allow a new tab only straight after a click.
  const tab = open();
  clearNotice("server");
  try {
    const { url } = await ask("playtest", trial);
    if (tab && !tab.closed) tab.location.replace(new URL(url, location.href));
    else tell("server", el("a", { href: url, target: "_blank" }, gettext("Open the play-test")));
  } catch (error) {
    tab?.close();
    onFailure(error);
  }
}
