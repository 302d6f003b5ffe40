import { Chat } from "../shared/chat.js";
import { Connection } from "../shared/connection.js";
import { byId, el, setText, show } from "../shared/dom.js";
import { bidFarewell, commonWays } from "../shared/farewell.js";
import { gettext, ngettext } from "../shared/i18n.js";
import { veil } from "../shared/page.js";
import { commonRefusal } from "../shared/refusals.js";
import { Synth } from "../shared/synth.js";

/** @import { Frame } from "../shared/connection.js" */

/** @type {Chat} */
const chat = new Chat(byId("log", HTMLElement), new Synth(), {
  send: (command) => connection.send(command),
  refused,
});

const connection = new Connection({
  path: () => "/ws/nim/",
  state: (frame) => {
    veil("");
    chat.adopt(frame);
    draw(frame.state);
  },
  events: (events) => events.forEach((won) => chat.log.write(gettext("%(name)s wins!", won), "great")),
  chat: (message) => chat.hear(message),
  announcement: (text) => chat.proclaim(text),
  stale: () => veil(gettext("Reconnecting…")),
  ended: (error) => {
    const { again, home } = commonWays();
    bidFarewell(error, { left: [gettext("You have left the heap"), "", [again, home]] });
  },
});

/** @param {{sticks: number, turn: number, you: number | null, players: string[]}} state */
function draw({ sticks, turn, you, players }) {
  setText(byId("players", HTMLElement), players.join(" · "));
  setText(byId("heap", HTMLElement), ngettext("%(count)s stick", "%(count)s sticks", sticks));
  const buttons = [1, 2, 3].map((count) => {
    const disabled = turn !== you || count > sticks || undefined;
    return el("button", { disabled, onclick: () => void take(count) }, gettext("Take %(count)s", { count }));
  });
  show(byId("moves", HTMLElement), ...buttons.flatMap((button) => [button, " "]));
}

/** @param {number} count */
async function take(count) {
  const reply = await connection.send({ type: "take", count });
  if (reply.type === "error") refused(reply);
}

/** @param {Frame} error */
function refused(error) {
  chat.log.write(commonRefusal(error), "bad");
}

connection.open();
