// Runs on every page of a logged-in player, and is what a game's page imports. See docs/parties.md.
import { img } from "../shared/art.js";
import { byId, show } from "../shared/dom.js";
import { onKeys } from "../shared/keys.js";
import { recall, remember } from "../shared/memory.js";
import { Actions, destination } from "./actions.js";
import { friendAsks, partyAsks, summonsAsks } from "./asks.js";
import { lineContent } from "./chat.js";
import { Client } from "./client.js";
import { Panel } from "./panel.js";
import { Strip } from "./strip.js";

/** @import { Tab } from "./panel.js" */
/** @import { PartyLine, PartyState } from "./types.js" */

const CONTROLS = "[data-party], [data-party-player]";
const root = byId("party", HTMLElement);
/** The id of the last line that this browser has shown in the open panel. */
const READ = `party.read.${root.dataset.player}`;
const client = new Client();
const actions = new Actions(client, tell);
const strip = new Strip(root);
const panel = new Panel(root, client, actions, { toggled: draw, tell });
/** The keys of the questions that wait. Null before the first state. @type {Set<string> | null} */
let asked = null;

export const party = {
  get state() {
    return client.state;
  },
  get leads() {
    return client.leads;
  },
  /** @param {(state: PartyState) => void} listener */
  subscribe(listener) {
    client.addEventListener("change", () => client.state && listener(client.state));
  },
  open: (/** @type {Tab | undefined} */ tab = undefined) => panel.open(tab),
  show: (/** @type {string} */ name) => panel.showCard(name),
  whisper: (/** @type {string} */ name) => panel.whisper(name),
  copyLink: () => panel.copyLink(),
  invite: (/** @type {string} */ name) => actions.invite(name),
  befriend: (/** @type {string} */ name) => actions.befriend(name),
  call: (/** @type {string} */ address) => actions.call(address),
};

/**
 * @param {string} sentence
 * @param {boolean} [refused]
 */
function tell(sentence, refused = false) {
  if (panel.isOpen) panel.tell(sentence, refused);
  else if (sentence) strip.pass([sentence], party.open, { tone: refused ? "refusal" : "", urgent: true });
}

/** @param {PartyState} state */
function urgentAsks(state) {
  return [...summonsAsks(state, draw), ...partyAsks(state, actions)];
}

function draw() {
  const { state, lines } = client;
  panel.draw();
  if (panel.isOpen) strip.clear();
  strip.hold(state && client.live && !panel.isOpen ? urgentAsks(state)[0] : undefined);
  if (panel.isOpen && !document.hidden && lines.length) remember(READ, lines.at(-1)?.id);
  const read = recall(READ, 0);
  const typed = lines.filter(({ kind }) => kind === "party" || kind === "whisper");
  const unread = typed.filter(({ id, from }) => id > read && from !== state?.you).length;
  const waiting = unread + (state?.friend_requests.received.length ?? 0);
  for (const button of document.querySelectorAll("[data-party=open]")) drawButton(button, waiting);
  for (const button of document.querySelectorAll("[data-party=call]"))
    button.toggleAttribute("hidden", !destination(client));
  const gathers = client.leads && Number(state?.party?.members.length) > 1;
  for (const button of document.querySelectorAll("[data-party=gather]"))
    button.toggleAttribute("hidden", !gathers);
}

/**
 * @param {Element} button
 * @param {number} waiting
 */
function drawButton(button, waiting) {
  const mates = client.state?.party?.members.filter(({ name }) => name !== client.state?.you) ?? [];
  const [faces, count] = [".party-faces", ".party-count"].map((it) => button.querySelector(it));
  button.ariaExpanded = String(panel.isOpen);
  button.classList.toggle("in-party", mates.length > 0);
  if (faces) show(faces, ...mates.map((it) => img(it.portrait, "", it.online ? undefined : "offline")));
  if (count) show(count, waiting > 0 && String(Math.min(99, waiting)));
}

/** Sound for a new question, and show a new friend request, which is not held on the screen. */
function announceAsks() {
  const { state } = client;
  if (!state) return;
  const [urgent, friendly] = [urgentAsks(state), friendAsks(state, actions)];
  const isNew = (/** @type {{key: string}} */ { key }) => asked !== null && !asked.has(key);
  const request = friendly.find(isNew);
  if (request && !panel.isOpen) strip.pass([request.text], () => panel.open("friends"));
  if (request || urgent.some(isNew)) chime("announcement");
  asked = new Set([...urgent, ...friendly].map(({ key }) => key));
}

/** @param {PartyLine} line */
function announceLine(line) {
  const you = client.state?.you ?? "";
  const { kind, from } = line;
  if (kind === "called" || (from === you && !["joined", "removed", "leads"].includes(kind))) return;
  if (kind === "party" || kind === "whisper") chime("chat");
  const open = () => (kind === "whisper" ? panel.whisper(from) : panel.open("party"));
  if (!panel.isOpen) strip.pass(lineContent(line, you), open, { tone: `kind-${kind}` });
}

/** @param {"chat" | "announcement"} sound a game's page plays it, at the player's volume */
function chime(sound) {
  dispatchEvent(new CustomEvent("chime", { detail: sound }));
}

client.addEventListener("change", () => {
  draw();
  announceAsks();
});
client.addEventListener("line", (event) => event instanceof CustomEvent && announceLine(event.detail));
// Earned cards are the only news so far. Few pages have any, so their code is loaded late.
client.addEventListener("news", () => void import("../duel/earned/main.js").then((it) => it.refresh()));
// Another tab has read the chat.
addEventListener("storage", ({ key }) => key?.endsWith(READ) && !panel.isOpen && draw());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) client.revive();
  draw();
});
addEventListener("click", ({ target }) => {
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!(control instanceof HTMLElement)) return;
  const { party: what, partyPlayer: name, address } = control.dataset;
  if (name) panel.showCard(name);
  else if (what === "link") void panel.copyLink();
  else if (what === "call") void actions.call(String(destination(client)?.address));
  else if (what === "gather") void actions.gather(String(address));
  else if (panel.isOpen) panel.close();
  else panel.open();
});
if (document.getElementById("game")) {
  onKeys(
    ({ code }) => (code === "KeyY" ? () => panel.whisper() : undefined),
    () => false,
  );
}
// A page comes with them disabled, since a press before this script has loaded would do nothing.
for (const control of document.querySelectorAll(CONTROLS)) control.removeAttribute("disabled");
client.open();
