// A card as it is printed. With css/duel-card.css it stands alone, so the admin previews with it too.
import { img } from "../shared/art.js";
import { el } from "../shared/dom.js";
import { gettext, phrase, phrased } from "../shared/i18n.js";
import { abilitiesOf } from "./abilities.js";

/** @import { Card } from "protocol/duel" */
/** @typedef {Omit<Card, "id" | "card">} Face */

/**
 * Its width is the CSS property `--card-width`.
 * @param {Face} face
 */
export function cardElement(face) {
  const abilities = abilitiesOf(face);
  const spell = face.type === "spell";
  const [title, description] = [phrase(face.name), phrase(face.description)];
  const wordy = abilities.length * 18 + description.length + (spell ? 30 : 0) > 85;
  // Cyrillic letters are about a fifth wider than Latin ones.
  const width = title.length * (/\p{Script=Cyrillic}/u.test(title) ? 1.2 : 1);
  const looks = [
    spell && "spell",
    face.rarity,
    wordy && "wordy",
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
      spell && el("span", { class: "card-effect" }, spellEffect(face)),
      el(
        "span",
        { class: "card-abilities" },
        ...abilities.map(({ slug, name }) => el("span", {}, img(`abilities/${slug}`), el("b", {}, name))),
      ),
      el("span", { class: "card-description" }, description),
    ),
    el("span", { class: "card-rarity" }, rarityName(face.rarity)),
    stat("cost", face.cost),
    spell && heals(face) ? stat("health", `+${face.attack}`) : stat("attack", face.attack),
    !spell && stat("health", face.health),
  );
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
      ? `${gettext("%(name)s, a spell for %(cost)s mana.", phrased(face))} ${spellEffect(face)}`
      : gettext("%(name)s, %(cost)s mana, %(attack)s attack, %(health)s health.", phrased(face));
  return [summary, ...abilitiesOf(face).map(({ name, effect }) => `${name}: ${effect}`)].join(" ");
}

/** @param {Face} spell */
function spellEffect(spell) {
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
