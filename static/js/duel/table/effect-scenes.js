// How effects look as they resolve. As in scenes.js, both parts return the milliseconds to wait.
import { img } from "../../shared/art.js";
import { byId, el } from "../../shared/dom.js";
import { gettext, phrase } from "../../shared/i18n.js";
import { cardElement, cardPicture } from "../card.js";
import { abilityChanges } from "../effect-lines.js";
import { effectSentence } from "../effect-words.js";
import { creatureOf } from "../state.js";
import { signed } from "../words.js";
import { float, part, RISE, sparks } from "./flourishes.js";
import { centre, flash, likeness, move, towards } from "./motion.js";
import { idAt, pieceOf } from "./pieces.js";

/** @import { Card, Changed, Triggered } from "protocol/duel" */
/** @import { GameEvent, State } from "../state.js" */
/** @import { Point } from "./motion.js" */

/** The wait at a move's first effect. Each further one is quicker by `QUICKER`, down to `LEAST_MS`. */
const FIRST_MS = 700;
const QUICKER = 0.85;
const LEAST_MS = 140;
const CAPTION_MS = 2200;
const PEEK_MS = 4500;
const MOST_BURIED_SHOWN = 5;

/** Where creatures died this turn, so that their last words come from there. @type {Map<string, Point>} */
const graves = new Map();

/** @param {HTMLElement} dying */
export function markGrave(dying) {
  graves.set(idAt(dying), centre(dying));
}

/**
 * @param {State} state before the event
 * @param {GameEvent} event
 */
export function windUpEffect(state, event) {
  const piece = pieceOf(event.id ?? event.card?.id ?? "");
  switch (event.kind) {
    case "turn_started":
      graves.clear();
      break;
    case "triggered":
      return trigger(state, event);
    case "changed":
      if (piece) showChange(state, piece, event);
      break;
    case "transformed":
      if (!piece) break;
      flash(
        likeness(piece),
        centre(piece),
        { opacity: [1, 0], transform: ["none", "rotate(200deg) scale(0.2)"] },
        450,
      );
      break;
    case "bounced":
      if (piece) sendOff(piece, part(state, event.player, "hand"), "scale(0.3)");
      break;
    case "stolen":
      if (piece) sendOff(piece, part(state, event.player, "row"), "");
  }
  return 0;
}

/**
 * @param {State} state after the event
 * @param {GameEvent} event
 * @param {GameEvent | undefined} next
 */
export function landEffect(state, event, next) {
  const piece = pieceOf(event.id ?? event.card?.id ?? "");
  const hero = pieceOf(state.players[event.player ?? -1]?.id ?? "");
  // What one effect does to several is shown nearly at once.
  const pause = (/** @type {number} */ length) => (next?.kind === event.kind ? 60 : length * pace(state));
  switch (event.kind) {
    case "changed":
      return pause(event.aura ? 200 : 430);
    case "frozen":
      mark(piece, "duel/frozen", "ice");
      return pause(430);
    case "thawed":
      if (piece) sparks(piece, "ice");
      return pause(150);
    case "readied":
      mark(piece, "duel/swords", "dust");
      return pause(300);
    case "destroyed":
      if (piece) sparks(piece, "magic");
      if (piece) move(piece, { filter: ["brightness(3)", "brightness(0.3)"] }, 300);
      return pause(280);
    case "transformed":
    case "stolen":
      if (piece) move(piece, { opacity: [0, 0, 1], transform: ["scale(0.5)", "scale(0.5)", "none"] }, 500);
      if (piece) sparks(piece, "magic");
      return pause(550);
    case "bounced":
      return next?.kind === "received" ? 0 : pause(400);
    case "given":
      return state.players[event.player].hand ? 0 : give(state, event.player);
    case "buried":
      bury(part(state, event.player, "deck"), event.count);
      return pause(500);
    case "reserve_gained":
      if (hero) float(hero, "sign gain", signed(event.amount), img("duel/reserve"));
      return pause(400);
    case "peeked": {
      const hand = part(state, 1 - event.player, "hand");
      if (hand) float(hand.querySelector(".gauge") ?? hand, "sign", img("duel/eye"), String(event.count));
      return pause(350);
    }
    case "shown":
      return event.player === state.you ? peek(state, event.player, event.cards) : 0;
    case "chain_cut":
      caption(img("duel/hourglass"), gettext("Too many effects at once: the rest are dropped."));
      return 900;
  }
  return 0;
}

/**
 * The share of their usual time that scenes take, this far into a chain.
 * @param {State} state
 */
export function pace({ chained = 0 }) {
  return Math.max(LEAST_MS / FIRST_MS, QUICKER ** Math.max(0, chained - 1));
}

/**
 * @param {State} state
 * @param {Triggered} event
 */
function trigger(state, { player, card, effect, targets }) {
  const action = card.effects?.[effect].do ?? "";
  const standing = creatureOf(state, card.id) && pieceOf(card.id);
  const hero = pieceOf(state.players[player].id);
  if (!hero) return 0;
  const from = standing ? centre(standing) : (graves.get(card.id) ?? centre(hero));
  const halo = el("span", { class: "halo" }, !standing && cardPicture(card));
  halo.style.setProperty("--size", `${standing ? standing.offsetHeight * 1.1 : hero.offsetHeight}px`);
  flash(
    halo,
    from,
    { ...RISE, transform: ["scale(0.6)", "none", "none", "scale(1.2)"] },
    400 + 600 * pace(state),
  );
  caption(cardPicture(card), el("b", {}, phrase(card.name)), effectSentence(card, effect));
  for (const id of targets) {
    const goal = id !== card.id && goalOf(state, id, action);
    if (goal) bolt(from, centre(goal), action);
  }
  return FIRST_MS * pace(state);
}

/**
 * An effect for a player is aimed at a hero, but lands on the deck or the hand. A summons needs no bolt.
 * @param {State} state
 * @param {string} id
 * @param {string} action
 */
function goalOf(state, id, action) {
  const player = state.players.findIndex((it) => it.id === id);
  if (["summon", "raise"].includes(action)) return null;
  if (["bury", "draw"].includes(action)) return part(state, player, "deck");
  const hand = ["give", "peek"].includes(action) && part(state, player, "hand");
  return hand ? (hand.querySelector(".gauge") ?? hand) : pieceOf(id);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {string} action
 */
function bolt(from, to, action) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const line = el("i", { class: "bolt", "data-action": action });
  Object.assign(line.style, {
    width: `${Math.hypot(across, down)}px`,
    rotate: `${Math.atan2(down, across)}rad`,
  });
  const transform = ["translateX(-50%) scaleX(0)", "none", "none", "translateX(50%) scaleX(0)"];
  const frames = { offset: [0, 0.35, 0.8, 1], opacity: [0, 1, 1, 0], transform };
  flash(line, { x: from.x + across / 2, y: from.y + down / 2 }, frames, 850);
}

export function dropCaption() {
  byId("effects", HTMLElement).querySelector(".caption")?.remove();
}

/**
 * Over the middle line, in place of the one before it.
 * @param {HTMLElement} picture
 * @param {(Node | string)[]} words
 */
function caption(picture, ...words) {
  dropCaption();
  const frames = { offset: [0, 0.94, 1], opacity: [1, 1, 0], easing: "linear" };
  const note = el("p", { class: "caption" }, picture, el("span", {}, ...words));
  flash(note, centre(byId("middle", HTMLElement)), frames, CAPTION_MS);
}

/**
 * @param {State} state
 * @param {HTMLElement} piece
 * @param {Changed} event
 */
function showChange(state, piece, event) {
  const it = creatureOf(state, event.id);
  if (!it) return;
  if (state.resolving?.do === "silence" && !event.aura) return mark(piece, "duel/silenced", "magic");
  const [attack, health] = [event.attack - it.attack, event.max_health - it.max_health];
  const signs = abilityChanges(it.abilities, event.abilities).gained.map(({ slug }) =>
    img(`abilities/${slug}`),
  );
  if (attack && health) signs.unshift(el("span", {}, `${signed(attack)}/${signed(health)}`));
  else if (attack || health)
    signs.unshift(el("span", {}, signed(attack + health)), img(attack ? "duel/attack" : "duel/health"));
  if (signs.length) float(piece, attack + health < 0 ? "sign loss" : "sign gain", ...signs);
}

/**
 * @param {HTMLElement | null} piece
 * @param {string} picture
 * @param {string} tone of its sparks
 */
function mark(piece, picture, tone) {
  if (!piece) return;
  float(piece, "death", img(picture));
  sparks(piece, tone);
}

/**
 * @param {HTMLElement} piece
 * @param {HTMLElement | null} goal
 * @param {string} ending a further transform
 */
function sendOff(piece, goal, ending) {
  if (!goal) return;
  const transform = ["none", `${towards(piece, goal.querySelector(".gauge") ?? goal)} ${ending}`];
  flash(likeness(piece), centre(piece), { opacity: [1, 0.3], transform, easing: "ease-in" }, 420);
}

/**
 * To a hand that is hidden.
 * @param {State} state
 * @param {number} player
 */
function give(state, player) {
  const [row, hand] = [part(state, player, "row"), part(state, player, "hand")?.querySelector(".gauge")];
  if (!row || !hand) return 0;
  flash(img("duel/back", "", "dealt"), centre(hand), { transform: [towards(hand, row), "none"] }, 350);
  return 200;
}

/**
 * @param {HTMLElement | null} deck
 * @param {number} count
 */
function bury(deck, count) {
  if (!deck) return;
  for (let index = 0; index < Math.min(count, MOST_BURIED_SHOWN); index++) {
    const fall = `translate(${40 + index * 45}%, 90%) rotate(${25 + index * 20}deg) scale(0.7)`;
    const frames = { opacity: [1, 1, 0], transform: ["scale(0.4)", "translateY(15%)", fall] };
    flash(img("duel/back", "", "dealt"), centre(deck), frames, 800);
  }
  float(deck, "sign loss", signed(-count));
}

/**
 * Play goes on beneath it, and the log keeps the names.
 * @param {State} state
 * @param {number} player
 * @param {Card[]} cards
 */
function peek(state, player, cards) {
  const row = part(state, 1 - player, "row");
  if (!row) return 0;
  const panel = el(
    "div",
    { class: "peek" },
    el("b", {}, gettext("In the enemy hand")),
    ...cards.map(cardElement),
  );
  flash(panel, centre(row), { offset: [0, 0.04, 0.94, 1], opacity: [0, 1, 1, 0], easing: "linear" }, PEEK_MS);
  panel.style.top = `${Math.max(centre(row).y, panel.offsetHeight / 2)}px`;
  addEventListener("pointerdown", () => panel.remove(), { once: true });
  return 600;
}
