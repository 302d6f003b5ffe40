// How each event looks. Both parts return the milliseconds to wait before the next.
import { img } from "../../shared/art.js";
import { byId, el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { cardElement, cardPicture } from "../card.js";
import { creatureOf } from "../state.js";
import { called, signed } from "../words.js";
import { dropCaption, landEffect, pace, markGrave, windUpEffect } from "./effect-scenes.js";
import { float, part, RISE, sparks } from "./flourishes.js";
import { centre, flash, likeness, move, towards } from "./motion.js";
import { pieceOf } from "./pieces.js";

/** @import { Attacked, Hurt } from "protocol/duel" */
/** @import { GameEvent, State } from "../state.js" */

const BUBBLE_MS = 5000;

/**
 * What leads up to an event, while the table still shows what was before it.
 * @param {State} state
 * @param {GameEvent} event
 */
export function windUp(state, event) {
  if (event.kind === "played") dropCaption();
  if (event.kind === "played" && event.player !== state.you) {
    const from = part(state, event.player, "hand") ?? byId("middle", HTMLElement);
    const card = el("div", { class: "shown-card" }, cardElement(event.card));
    const [start, end] = [centre(from), centre(byId("middle", HTMLElement))];
    const away = `translate(${start.x - end.x}px, ${start.y - end.y}px) scale(0.2)`;
    const frames = { offset: [0, 0.2, 0.85, 1], opacity: [0, 1, 1, 0] };
    // A card with effects has more to read.
    const stay = event.card.effects?.length ? 1700 : 1100;
    flash(card, end, { ...frames, transform: [away, "none", "none", "scale(0.6)"] }, stay);
    return stay - 150;
  }
  if (event.kind === "attacked") return strike(state, event);
  const dying = event.kind === "died" && pieceOf(event.id);
  if (dying) {
    const frames = { opacity: [1, 0], transform: ["none", "translateY(25%) rotate(14deg) scale(0.6)"] };
    flash(likeness(dying), centre(dying), { ...frames, easing: "ease-in" }, 550);
    float(dying, "death", img("icons/skull"));
    sparks(dying, "ash");
    markGrave(dying);
  }
  return windUpEffect(state, event);
}

/**
 * What follows an event, once the table shows it.
 * @param {State} state
 * @param {GameEvent} event
 * @param {GameEvent | undefined} next
 */
export function land(state, event, next) {
  const piece = pieceOf(event.on ?? event.id ?? event.card?.id ?? "");
  const hero = pieceOf(state.players[event.player ?? -1]?.id ?? "");
  switch (event.kind) {
    case "turn_started":
      if (event.player !== state.you) return 150;
      flash(
        el("strong", { class: "fanfare" }, gettext("Your turn")),
        centre(byId("middle", HTMLElement)),
        { ...RISE, transform: ["scale(0.6)", "none", "none", "scale(1.1)"] },
        1200,
      );
      return 450;
    case "drew":
      return state.players[event.player].hand ? 0 : deal(state, event.player);
    case "received":
      return arrive(piece, part(state, event.player, state.arrival === "drew" ? "deck" : "row"));
    case "reborn":
      if (hero) float(hero, "note", img("abilities/rebirth"), gettext("Reborn"));
      return arrive(piece, part(state, event.player, "row")) + 250;
    case "card_lost":
      if (hero) float(hero, "note", gettext("Hand full: a card is lost"));
      return 600;
    case "played":
    case "summoned":
      if (hero && event.target && event.card.type === "spell" && event.card.attack)
        return shoot(hero, event.target, cardPicture(event.card));
      if (piece) move(piece, { opacity: [0, 1], transform: ["translateY(-20%) scale(1.6)", "none"] }, 200);
      if (piece) sparks(piece, "dust");
      return next?.kind === "summoned" ? 140 : 250;
    case "hurt":
      if (piece) wound(piece, event);
      return ["hurt", "poisoned"].includes(next?.kind ?? "") ? 50 : 430 * pace(state);
    case "healed":
      if (piece) float(piece, "heal", signed(event.amount));
      if (piece) sparks(piece, "heal");
      return next?.kind === "healed" ? 90 : 430 * pace(state);
    case "poisoned":
      if (piece) sparks(piece, "poison");
      return next?.kind === "hurt" ? 50 : 400;
    case "died":
      return next?.kind === "died" ? 0 : 380 * pace(state);
    case "ended":
      return event.reason === "slain" ? 800 : 0;
  }
  return landEffect(state, event, next);
}

/**
 * The opening of a match.
 * @param {State} state
 */
export function versus({ players, you }) {
  const [first, second] = players
    .map(called)
    .map(({ name, picture }) => el("b", {}, img(picture), el("bdi", {}, name)));
  const order = you === 0 ? gettext("You go first") : gettext("%(name)s goes first", called(players[0]));
  flash(
    el("div", { class: "fanfare versus" }, first, img("duel/swords"), second, el("small", {}, order)),
    centre(byId("middle", HTMLElement)),
    { ...RISE, transform: ["scale(1.3)", "none", "none", "none"] },
    2400,
  );
}

/**
 * A line of chat beside its speaker, since a phone's chat is in a drawer.
 * @param {string} hero
 * @param {string} text
 */
export function speak(hero, text) {
  const plate = pieceOf(hero)?.closest(".plate");
  const bubble = el("p", { class: "bubble", "aria-hidden": true }, el("bdi", {}, text));
  plate?.querySelector(".bubble")?.remove();
  plate?.append(bubble);
  move(bubble, { transform: ["scale(0.4)", "none"] }, 160);
  setTimeout(() => bubble.remove(), BUBBLE_MS);
}

/**
 * @param {State} state
 * @param {Attacked} event
 */
function strike(state, event) {
  const [attacker, target] = [pieceOf(event.attacker), pieceOf(event.target)];
  if (!attacker || !target) return 0;
  if (creatureOf(state, event.attacker)?.abilities.includes("archer")) {
    const [from, to] = [centre(attacker), centre(target)];
    const arrow = el("span", { class: "shaft" });
    arrow.style.rotate = `${Math.atan2(to.y - from.y, to.x - from.x)}rad`;
    return shoot(attacker, event.target, arrow);
  }
  const [back, forth] = [towards(attacker, target, -0.08), towards(attacker, target, 0.8)];
  const transform = ["none", `${back} scale(1.12)`, `${forth} scale(1.12)`, "none"];
  const easing = ["ease-out", "ease-in", "ease-out"];
  move(attacker, { transform, easing, zIndex: [5, 5, 5, 5], offset: [0, 0.3, 0.55, 1] }, 520);
  return 290;
}

/**
 * @param {HTMLElement} source
 * @param {string} targetId
 * @param {HTMLElement} missile
 */
function shoot(source, targetId, missile) {
  const target = pieceOf(targetId);
  if (!target) return 0;
  const frames = { transform: [towards(target, source), "none"], easing: "ease-in" };
  flash(el("span", { class: "missile" }, missile), centre(target), frames, 360);
  return 360;
}

/**
 * @param {State} state
 * @param {number} player
 */
function deal(state, player) {
  const [deck, hand] = [part(state, player, "deck"), part(state, player, "hand")];
  if (!deck || !hand) return 0;
  flash(img("duel/back", "", "dealt"), centre(hand), { transform: [towards(hand, deck), "none"] }, 350);
  return 250;
}

/**
 * @param {HTMLElement | null} piece
 * @param {HTMLElement | null} source
 */
function arrive(piece, source) {
  if (!piece || !source) return 0;
  move(piece, { opacity: [0, 1], transform: [`${towards(piece, source)} scale(0.3)`, "none"] }, 380);
  return 250;
}

/**
 * @param {HTMLElement} piece
 * @param {Hurt} event
 */
function wound(piece, { amount, cause, shielded }) {
  const sign = shielded
    ? "abilities/shield"
    : { poison: "abilities/poison", fatigue: "duel/deck" }[/** @type {"poison"} */ (cause)];
  float(piece, "wound", signed(-amount), sign && img(sign));
  sparks(piece, cause === "poison" ? "poison" : "blood");
  const body = piece.querySelector(".body");
  const shake = ["none", "translateX(-7%)", "translateX(6%)", "translateX(-3%)", "none"];
  if (body) move(body, { transform: shake, filter: ["brightness(2.6)", "none"] }, 320);
}
