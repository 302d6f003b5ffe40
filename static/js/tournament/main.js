// The page of one tournament.
import { SOUNDS } from "../duel/sounds.js";
import { img, retryPictures } from "../shared/art.js";
import { byId, el, setText, show } from "../shared/dom.js";
import { gettext, pgettext } from "../shared/i18n.js";
import { copyInvitation, showInvitation } from "../shared/invitation.js";
import { Synth } from "../shared/synth.js";
import { OwnDeck, OwnDraft } from "./cards.js";
import { Feed } from "./feed.js";
import { roster, rounds, standings } from "./lists.js";
import { podium } from "./podium.js";
import { advice, countdown, entrantOf, headline, ownPlace, refusalWords } from "./words.js";

/** @import { Answer, Refusal } from "./feed.js" */
/** @import { Tournament } from "./types.js" */

const part = (/** @type {string} */ id) => byId(id, HTMLElement);
const page = part("tournament");
const link = byId("link", HTMLInputElement);
const leaving = byId("leaving", HTMLDialogElement);
const synth = new Synth();
const feed = new Feed(String(page.dataset.id), draw, fail);
const draft = page.dataset.format === "draft" ? new OwnDraft(feed, report) : null;
const deck = page.dataset.format === "constructed" ? new OwnDeck(() => feed.state?.you && join()) : null;

/** @param {Tournament} state */
function draw(state) {
  if (!part("lost").hidden) retryPictures();
  part("lost").hidden = true;
  page.dataset.state = state.state;
  setText(part("headline"), headline(state));
  setText(part("advice"), state.state === "finished" ? ownPlace(state) : advice(state));
  setText(part("countdown"), countdown(state));
  show(part("actions"), ...actions(state));
  part("inviting").hidden = state.state !== "open" || !state.you;
  part("joined").hidden = state.state !== "open";
  part("results").hidden = !state.round;
  show(part("roster"), ...(state.state === "open" ? roster(state) : []));
  show(part("standings"), ...standings(state));
  show(part("rounds"), ...rounds(state));
  draft?.show(state);
  deck?.show(state);
  if (state.champion !== null && part("podium").hidden) crown(state);
  feed.goToTable(document.hidden);
}

/** @param {Tournament} state */
function crown(state) {
  part("podium").hidden = false;
  show(part("podium"), ...podium(state));
  scrollTo(0, 0);
  synth.play(SOUNDS.won);
}

/** @param {Tournament} state */
function actions(state) {
  const { you, entrants } = state;
  /** @type {(key: string, label: string, press: () => unknown, more?: object) => HTMLElement} */
  const button = (key, label, press, more) =>
    el("button", { "data-key": key, class: "primary", onclick: () => void press(), ...more }, label);
  const leave = button("leave", gettext("Leave"), askBeforeLeaving, { class: undefined });
  if (state.state === "open") {
    const full = { "aria-disabled": entrants.length >= state.most };
    if (!you) return [button("join", pgettext("a tournament", "Join"), join, full)];
    const few = entrants.length < state.fewest && { "aria-disabled": true, class: undefined };
    return [
      you.may_start && button("start", gettext("Start the tournament"), () => run("start"), few || {}),
      leave,
    ];
  }
  if (state.state !== "running")
    return [el("a", { class: "button", href: "/duel/tournaments/" }, gettext("Make another tournament"))];
  if (you?.match)
    return [
      el(
        "a",
        { class: "button primary", href: `/duel/${you.match}/` },
        img("duel/swords"),
        gettext("To your table"),
      ),
    ];
  if (you?.busy)
    return [el("a", { class: "button primary", href: "/duel/" }, gettext("To your other match")), leave];
  if (!you || state.round === state.rounds) return [];
  const playing = entrantOf(state, you.id)?.status === "playing";
  return [playing ? leave : button("return", gettext("Come back"), () => run("join"))];
}

async function join() {
  await deck?.loaded;
  await run("join", { deck: deck?.cards });
}

function askBeforeLeaving() {
  if (feed.state?.state === "open") void run("leave");
  else leaving.showModal();
}

/**
 * @param {"join" | "leave" | "start"} command
 * @param {object} [fields]
 */
async function run(command, fields) {
  report(await feed.send(command, fields));
}

/** @param {Answer} answer */
function report({ refusal }) {
  setText(part("refusal"), refusal ? refusalWords(refusal) : "");
  if (refusal) part("refusal").scrollIntoView({ block: "nearest" });
}

/** @param {Refusal} refusal */
function fail(refusal) {
  part("lost").hidden = false;
  setText(part("lost"), refusal.code === "unavailable" ? gettext("Reconnecting…") : refusalWords(refusal));
}

showInvitation(link, location.pathname);
part("copy").onclick = async () => setText(part("copied"), await copyInvitation(link));
part("leave-now").onclick = () => void run("leave");
document.addEventListener("visibilitychange", () => document.hidden || void feed.poll());
// Back from the table, the browser's cache would show the page as it was when it stopped asking.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// For a newcomer who has just given a name here, and for a host, who is yet to enter a deck.
const joining = new URLSearchParams(location.search).has("join");
if (joining) history.replaceState(null, "", location.pathname);
await feed.poll();
if (joining && feed.state?.state === "open") await join();
