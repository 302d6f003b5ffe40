// A party that is gathering.
import { byId, el, setText } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { nameplate } from "./hud.js";

/** @import { State } from "../state.js" */

const MOST = 9;

/** @param {State} state */
export function showLobby({ party, you }) {
  const leader = party.find(({ away }) => !away);
  const leads = Boolean(you) && leader?.index === you?.index;
  const rows = party.map((member) => {
    const note = member.away ? gettext("away") : member.index === you?.index ? gettext("you") : "";
    return el("li", {}, ...nameplate(member), note && el("small", {}, note));
  });
  byId("members", HTMLElement).replaceChildren(...rows);
  setText(byId("head-count", HTMLElement), `${party.length}/${MOST}`);
  byId("start", HTMLElement).hidden = !leads;
  const waiting = leader && !leads ? gettext("Waiting for %(name)s to start the run…", leader) : "";
  setText(byId("lobby-news", HTMLElement), waiting);
}
