// Draws a state on the table of duel/board.html, with the marks of a move that is half made.
import { img } from "../../shared/art.js";
import { byId, el, setText, show } from "../../shared/dom.js";
import { gettext, phrased } from "../../shared/i18n.js";
import { abilitiesOf } from "../abilities.js";
import { cardElement, cardPicture, cardText, cardWords, effectMarks, stat } from "../card.js";
import { Choice, FIELD, gapId, PLACED } from "../choice.js";
import { forecast, hindrance, reserveWarning } from "../prompts.js";
import { creatureOf, isActive, printed, seats } from "../state.js";
import { called, signed } from "../words.js";
import { arrange } from "./pieces.js";
import { backs, particulars } from "./plates.js";

/** @import { Card, Creature, Player } from "protocol/duel" */
/** @import { Outcome, State } from "../state.js" */
/** @import { Piece } from "./pieces.js" */

export const HAND_KEYS = "1234567890";
export const ROW_KEYS = "ZXCVBNM";

/**
 * @param {State} state
 * @param {Choice | null} [choice]
 */
export function drawTable(state, choice = null) {
  byId("table", HTMLElement).dataset.choice = choice?.kind ?? "";
  for (const [seat, player] of Object.entries(seats(state))) {
    const part = (/** @type {string} */ name) => byId(`${seat}-${name}`, HTMLElement);
    const mark = (/** @type {Piece} */ piece) => marked(state, choice, piece);
    const row = player.board.map((it, index) => creature(state, player, it, index));
    const placing = seat === "near" && choice?.kind === "summon";
    const gaps = placing ? [...choice.targets.keys()].map((_, index) => gap(player, index)) : [];
    if (seat === "near" && choice && choice.position !== null) gaps[choice.position] = placed(choice.card);
    const mixed = [...row.flatMap((piece, index) => [gaps[index], piece]), gaps[row.length]];
    part("plate").dataset.piece = player.id;
    part("plate").classList.toggle("active", isActive(state, player));
    show(
      part("particulars"),
      ...particulars(player, seat, state.turn > 0 && (state.format ?? "classic") !== "classic"),
    );
    show(part("backs"), ...(player.hand ? [] : backs(player)));
    arrange(part("hero"), [mark(hero(player))]);
    arrange(part("row"), mixed.filter(Boolean).map(mark));
    arrange(part("hand"), player.hand?.map((card, index) => mark(held(state, card, index))) ?? []);
    part("hand").hidden = !player.hand;
  }
  arrange(byId("field", HTMLElement), choice?.kind === "release" ? [field(state, choice)] : []);
  // A small card in the hand has no room for its text.
  const reading = choice && choice.kind !== "attack" && choice.card.effects?.length;
  setText(byId("reading", HTMLElement), reading ? cardText(choice.card) : "");
}

/**
 * What is true of a creature just now, beyond what is printed on it.
 * @param {Creature} it
 */
export function conditions(it) {
  const own = printed(it);
  const changed = it.attack !== own.attack || it.max_health !== own.health;
  return [
    changed && gettext("Changed by effects: its card says %(attack)s/%(health)s.", own),
    Boolean(it.frozen) && gettext("Frozen: it cannot attack until it thaws."),
    Boolean(it.silenced) && gettext("Silenced: it has lost its abilities and effects."),
    it.health < it.max_health && gettext("Wounded: %(health)s of %(max_health)s health.", it),
    it.poisoned && gettext("Poisoned: it loses 1 health a turn."),
    it.hidden && gettext("In Stealth."),
    it.attacks > 0 && gettext("Ready. Attacks left: %(attacks)s.", it),
  ].filter((sentence) => sentence !== false);
}

/**
 * @param {Player} player
 * @returns {Piece}
 */
function hero(player) {
  return {
    id: player.id,
    looks: ["hero", !player.health && "fallen"],
    label: gettext("%(name)s, hero, %(health)s health.", called(player)),
    facts: [player.picture, player.health],
    parts: () => [el("span", { class: "body" }, img(player.picture)), stat("health", player.health)],
  };
}

/**
 * @param {State} state
 * @param {Player} owner
 * @param {Creature} it
 * @param {number} index
 * @returns {Piece}
 */
function creature(state, owner, it, index) {
  const asleep = !it.attacks && !it.frozen && isActive(state, owner) && !state.waking;
  const own = printed(it);
  const open = Choice.isOpen(state, it.id);
  const abilities = abilitiesOf(it).filter(({ slug }) => slug !== "stealth" || it.hidden);
  return {
    id: it.id,
    looks: [
      ...["creature", it.rarity, ...abilities.map(({ slug }) => `has-${slug}`)],
      ...[open && "open", it.poisoned && "poisoned", it.frozen && "frozen"],
    ],
    label: [cardWords(it), ...conditions(it)].join(" "),
    facts: [it, asleep, open, index],
    parts: () => [
      el("span", { class: "body" }, el("span", { class: "window" }, cardPicture(it))),
      el(
        "span",
        { class: "powers" },
        ...abilities.map(({ slug }) => img(`abilities/${slug}`)),
        ...effectMarks(it).map((mark) => img(mark)),
        it.silenced && img("duel/silenced"),
      ),
      stat("attack", it.attack, trend(it.attack - own.attack)),
      stat(
        "health",
        it.health,
        `${trend(it.max_health - own.health)} ${it.health < it.max_health ? "wounded" : ""}`,
      ),
      el(
        "span",
        { class: "signs" },
        it.attacks > 0 && el("span", {}, img("duel/swords"), it.attacks > 1 && `×${it.attacks}`),
        asleep && el("span", {}, img("duel/sleep")),
        it.frozen && el("span", {}, img("duel/frozen")),
        it.poisoned && el("span", { class: "venom" }, el("i", { class: "drop" }), "−1"),
      ),
      open && index < ROW_KEYS.length && el("kbd", {}, ROW_KEYS[index]),
    ],
  };
}

/** @param {number} difference from the printed number */
function trend(difference) {
  return difference > 0 ? "raised" : difference < 0 ? "lowered" : "";
}

/**
 * @param {Card} card
 * @returns {Piece}
 */
function placed(card) {
  return {
    id: PLACED,
    looks: ["creature", "placed", card.rarity],
    label: gettext("Take %(name)s back.", phrased(card)),
    facts: [card],
    parts: () => [
      el("span", { class: "body" }, el("span", { class: "window" }, cardPicture(card))),
      stat("attack", card.attack),
      stat("health", card.health),
    ],
  };
}

/**
 * @param {State} state
 * @param {Choice} choice
 * @returns {Piece}
 */
function field(state, { card, aim, outcome = {} }) {
  const deed = gettext("Cast %(name)s", phrased(card));
  return {
    id: FIELD,
    looks: ["whole", aim === FIELD && "aimed"],
    label: `${deed}. ${forecast(state, outcome)}`.trim(),
    facts: [],
    parts: () => [el("b", {}, deed)],
  };
}

/**
 * @param {State} state
 * @param {Card} card
 * @param {number} index
 * @returns {Piece}
 */
function held(state, card, index) {
  const open = Choice.isOpen(state, card.id);
  const reserve = (open && state.legal?.cards[card.id].reserve) || 0;
  const barred = Boolean(state.legal?.cards[card.id]?.hindrance);
  return {
    id: card.id,
    looks: ["held", open && "open", barred && "barred", reserve > 0 && "dear"],
    label: `${cardWords(card)} ${barred ? hindrance(state, card.id) : reserveWarning(reserve)}`.trim(),
    facts: [card, reserve, open, index],
    parts: () => [
      cardElement(card),
      reserve > 0 && stat("reserve", reserve),
      open && index < HAND_KEYS.length && el("kbd", {}, HAND_KEYS[index]),
    ],
  };
}

/**
 * @param {Player} player
 * @param {number} position
 * @returns {Piece}
 */
function gap({ board }, position) {
  const right = board[position];
  return {
    id: gapId(position),
    looks: ["gap"],
    label: right
      ? gettext("Place to the left of %(name)s.", phrased(right))
      : gettext("Place at the right end."),
    facts: [],
    parts: () => [el("span", { class: "body" }, "+")],
  };
}

/**
 * Until one target is pointed at, each says what would come of choosing it, so that touch is told too.
 * @param {State} state
 * @param {Choice | null} choice
 * @param {Piece} piece
 * @returns {Piece}
 */
function marked(state, choice, piece) {
  if (!choice) return piece;
  const { id, looks, label, facts, parts } = piece;
  const own = choice.targets.get(id);
  const fate = (choice.outcome ?? own)?.[id];
  const back = choice.outcome ? undefined : own?.[choice.card.id];
  const price = back && (back.change < 0 || !back.health) && back;
  const beside = choice.neighbours.includes(id);
  const attack = creatureOf(state, id)?.attack ?? 0;
  return {
    id,
    looks: [
      ...looks,
      id === choice.card.id && "chosen",
      own && "target",
      id === choice.aim && "aimed",
      beside && "beside",
    ],
    label: own && choice.pointed ? `${forecast(state, own)} ${label}`.trim() : label,
    facts: [...facts, fate, price],
    parts: () => [
      ...parts(),
      (fate || price) &&
        el("span", { class: "outcome" }, ...(fate ? badges(fate, attack) : []), price && returned(price)),
    ],
  };
}

/**
 * @param {Outcome[string]} effect
 * @param {number} present the attack that it has now
 */
function badges({ change, health, poisoned, attack, frozen, fate, chance }, present) {
  if (fate === "bounced") return [el("b", { class: "other" }, "↩", img("duel/back"))];
  if (fate && health) return [el("b", { class: "other" }, fate === "stolen" ? "⇅" : "⟳")];
  const arms = health && attack !== undefined ? attack - present : 0;
  const counted = change !== 0;
  const signs = [
    health > 0 && frozen && img("duel/frozen"),
    !counted && poisoned && el("i", { class: "drop" }),
    chance && img("duel/chance"),
  ].filter(Boolean);
  return [
    arms !== 0 && el("b", { class: arms > 0 ? "gain" : "loss" }, signed(arms), img("duel/attack")),
    counted &&
      el(
        "b",
        { class: change > 0 ? "gain" : "loss" },
        signed(change),
        !health && img("icons/skull"),
        poisoned && el("i", { class: "drop" }),
      ),
    signs.length > 0 && el("b", { class: "other" }, ...signs),
  ];
}

/**
 * The blow in return.
 * @param {Outcome[string]} effect
 */
function returned({ change, health, poisoned, fate }) {
  const end = !health && img(fate === "bounced" ? "duel/back" : "icons/skull");
  return el("b", { class: "price" }, `↩${-change}`, end, poisoned && el("i", { class: "drop" }));
}
