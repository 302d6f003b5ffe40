// A card as it is printed. With css/duel-card.css it stands alone, so the admin previews with it too.
import { img } from "../shared/art.js";
import { el } from "../shared/dom.js";
import { gettext, phrase, phrased } from "../shared/i18n.js";
import { abilitiesOf } from "./abilities.js";
import { effectParagraphs, effectsText } from "./effect-words.js";
import { familyName } from "./families.js";

/** @import { Card } from "protocol/duel" */
/** @typedef {Omit<Card, "id" | "card">} Face */

/** With more letters than this in its effects and flavour, a card leaves the flavour out. */
const ROOM = 105;
/** About the letters of effects that fit on a card 110 px wide. */
const SMALL_ROOM = 90;
/** About the letters that a small card loses to each further paragraph or ability. */
const LINE = 12;

/**
 * Its width is the CSS property `--card-width`.
 * @param {Face} face
 */
export function cardElement(face) {
  const abilities = abilitiesOf(face);
  const spell = face.type === "spell";
  const [title, description] = [phrase(face.name), phrase(face.description)];
  const [effects, family] = [effectsText(face), face.family ?? "neutral"];
  const strikes = spell && face.attack > 0;
  const letters = abilities.length * 18 + description.length + (strikes ? 30 : 0) + effects.length;
  const [width, paragraphs] = [widthOf(title), effectParagraphs(face)];
  const bulk = widthOf(effects) + (paragraphs.length + abilities.length - 1) * LINE;
  const looks = [
    spell && "spell",
    face.rarity,
    `family-${family}`,
    effects && bulk > SMALL_ROOM && "lengthy",
    effects ? "with-effects" : letters > 85 && "wordy",
    width > 11 ? "long-name" : width > 9 && "wide-name",
  ];
  return el(
    "span",
    { class: ["duel-card", ...looks].filter(Boolean).join(" "), role: "img", "aria-label": cardWords(face) },
    el("span", { class: "card-art" }, cardPicture(face)),
    el("span", { class: "card-name" }, el("bdi", {}, title)),
    el(
      "span",
      { class: "card-text" },
      strikes && el("span", { class: "card-effect" }, spellEffect(face)),
      el(
        "span",
        { class: "card-abilities" },
        ...abilities.map(({ slug, name }) => el("span", {}, img(`abilities/${slug}`), el("b", {}, name))),
      ),
      ...paragraphs.map(({ lead, text }) =>
        el("span", { class: "card-rule" }, lead && el("b", {}, `${lead} `), text),
      ),
      Boolean(effects) && el("span", { class: "card-marks" }, img(effectMarks(face)[0] ?? "duel/trigger")),
      (!effects || letters <= ROOM) && el("span", { class: "card-description" }, description),
    ),
    family !== "neutral" && img(`families/${family}`, familyName(family), "card-family"),
    el("span", { class: "card-rarity" }, rarityName(face.rarity)),
    stat("cost", face.cost),
    heals(face) ? stat("health", `+${face.attack}`) : (strikes || !spell) && stat("attack", face.attack),
    !spell && stat("health", face.health),
  );
}

/** In Latin letters. Cyrillic ones are about a fifth wider. @param {string} text */
function widthOf(text) {
  return text.length * (/\p{Script=Cyrillic}/u.test(text) ? 1.2 : 1);
}

/** @param {Pick<Face, "picture" | "emoji">} face */
export function cardPicture({ picture, emoji }) {
  return picture ? img(`cards/${picture}`) : el("span", { class: "card-emoji" }, emoji);
}

/**
 * A number on its emblem.
 * @param {"cost" | "reserve" | "attack" | "health" | "deck"} kind
 * @param {number | string} value
 * @param {string} [tone]
 */
export function stat(kind, value, tone = "") {
  const emblem = img(`duel/${kind}`);
  const number = el("b", { class: String(value).length > 1 ? "long" : undefined }, String(value));
  return el("span", { class: `stat ${kind} ${tone}`.trim() }, emblem, number);
}

/**
 * The pictures that stand for the effects which a creature has on the board.
 * @param {Pick<Face, "effects">} face
 */
export function effectMarks({ effects = [] }) {
  /** @type {Record<string, string>} */
  const marks = { dies: "duel/last-words", on_board: "duel/aura" };
  const lasting = effects.filter(({ when }) => when !== "played");
  return [...new Set(lasting.map(({ when }) => marks[when] ?? "duel/trigger"))];
}

/** @param {Face} face */
export function heals({ type, abilities }) {
  return type === "spell" && abilities.includes("healer");
}

/**
 * For those who cannot see it.
 * @param {Face} face
 */
export function cardWords(face) {
  const summary =
    face.type === "spell"
      ? gettext("%(name)s, a spell for %(cost)s mana.", phrased(face))
      : gettext("%(name)s, %(cost)s mana, %(attack)s attack, %(health)s health.", phrased(face));
  const abilities = abilitiesOf(face).map(({ name, effect }) => `${name}: ${effect}`);
  return [summary, spellEffect(face), ...abilities, effectsText(face)].filter(Boolean).join(" ");
}

/**
 * What its text box says, but for the flavour.
 * @param {Face} face
 */
export function cardText(face) {
  const abilities = abilitiesOf(face).map(({ name }) => `${name}.`);
  return [spellEffect(face), ...abilities, effectsText(face)].filter(Boolean).join(" ");
}

/**
 * Empty unless it is a spell with an attack value.
 * @param {Face} spell
 */
function spellEffect(spell) {
  if (spell.type !== "spell" || !spell.attack) return "";
  return heals(spell)
    ? gettext("Heals a friend by %(attack)s.", spell)
    : gettext("Deals %(attack)s to an enemy.", spell);
}

/** @param {string} rarity */
function rarityName(rarity) {
  /** @type {Record<string, string>} */
  const names = {
    common: gettext("Common"),
    rare: gettext("Rare"),
    epic: gettext("Epic"),
    legendary: gettext("Legendary"),
  };
  return names[rarity];
}
