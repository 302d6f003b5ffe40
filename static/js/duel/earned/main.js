// When to show earned cards. Any page loads this once its party socket says that one waits.
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { GUARD_MS } from "../../shared/last-press.js";
import { cardPicture } from "../card.js";
import { Reveal, styleSheet } from "./reveal.js";
import { claim, unseen } from "./server.js";

/** @import { Earned } from "./server.js" */

/** The parts of games' pages that show while nothing is being played. */
const LULLS = "#hall, #result, #summary";
/** Time to read a result before a card covers it. */
const DELAY_MS = 1200;

const game = document.getElementById("game");
const lulls = [...document.querySelectorAll(LULLS)];
const reveal = new Reveal(() => void turnNext());
const token = el("button", { class: "tool earned-token", onclick: () => void turnNext() });
/** @type {Earned[]} */
let waiting = [];
/** The slugs of those that the player closed the dialog on. They wait for a press, or the next page. */
let putOff = new Set();
let [timer, readings, claiming, inLull] = [0, 0, false, false];

const styled = styleSheet("earned", document.head);

/** Read again which cards wait. */
export async function refresh() {
  const reading = ++readings;
  const [cards] = await Promise.all([unseen(), styled]);
  if (reading !== readings) return;
  const more = cards.some(({ card }) => !waiting.some((it) => it.card.card === card.card));
  waiting = cards;
  drawToken(more);
  reveal.offerNext(waiting.length);
  consider();
}

function isCalm() {
  return !game || lulls.some((it) => !it.hasAttribute("hidden"));
}

function mayOpen() {
  const typing = document.activeElement?.matches("input, textarea");
  const free = document.hasFocus() && !typing && !document.querySelector("dialog[open]");
  return free && isCalm() && waiting.some(({ card }) => !putOff.has(card.card));
}

function consider() {
  // A rematch or the next round has begun, and its clock runs.
  if (inLull && !isCalm()) reveal.dialog.close();
  inLull = isCalm();
  clearTimeout(timer);
  if (mayOpen()) timer = setTimeout(() => mayOpen() && void turnNext(), game ? DELAY_MS : GUARD_MS);
}

/** Another tab may have shown any of them meanwhile, so each is claimed first. */
async function turnNext() {
  if (claiming) return;
  claiming = true;
  token.blur();
  while (waiting.length) {
    const [next] = waiting;
    const first = await claim(next.card.card);
    if (first === null) break;
    waiting = waiting.filter(({ card }) => card.card !== next.card.card);
    if (first) {
      await reveal.show(next);
      break;
    }
  }
  claiming = false;
  reveal.offerNext(waiting.length);
  drawToken(false);
}

/**
 * It sits among the game's own buttons, so it covers nothing of a fight.
 * @param {boolean} arriving
 */
function drawToken(arriving) {
  const newest = waiting.at(-1);
  if (!newest) return token.remove();
  const label = gettext("Turn over your new card");
  Object.assign(token, { title: label, ariaLabel: label });
  const count = waiting.length > 1 && el("b", {}, String(waiting.length));
  if (arriving || !token.isConnected) game?.querySelector(".party-button")?.before(token);
  token.replaceChildren(el("i", {}, cardPicture(newest.card)), count || "");
  token.classList.toggle("arriving", arriving);
  if (arriving && token.offsetWidth && !isCalm()) dispatchEvent(new CustomEvent("chime", { detail: "chat" }));
}

reveal.dialog.addEventListener("close", () => {
  putOff = new Set(waiting.map(({ card }) => card.card));
});
const observer = new MutationObserver(consider);
for (const it of lulls) observer.observe(it, { attributeFilter: ["hidden"] });
for (const type of ["focus", "focusout", "close"]) addEventListener(type, consider, true);
