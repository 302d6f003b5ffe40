// What a match or a run earned the player's hero, or why it earned nothing.
import { img } from "./art.js";
import { el, show } from "./dom.js";
import { gettext, phrase } from "./i18n.js";
import { fetchRecord } from "./requests.js";

/** @import { Item, Reward } from "protocol/dungeon" */

/**
 * Fill `box`. However often this is called, it asks once for each room.
 * @param {HTMLElement} box
 * @param {string} room
 */
export function showReward(box, room) {
  if (box.dataset.room === room) return;
  box.dataset.room = room;
  show(box);
  void fetchRecord(`/api/v1/rewards/${room}`).then((reward) => {
    if (reward && box.dataset.room === room) show(box, earned(reward), prize(reward));
  });
}

/**
 * A line with an item's picture.
 * @param {Item} item
 * @param {string} sentence
 * @param {string | Node} [note]
 */
export function itemLine(item, sentence, note) {
  const words = el("span", {}, el("b", {}, sentence), note && el("small", {}, note));
  return el("p", { class: "spoil" }, img(`items/${item.picture}`), words);
}

/** @param {Reward} reward */
function earned({ experience, withheld }) {
  if (withheld) return el("p", { class: "aside" }, excuse(withheld));
  const sentence = gettext("+%(experience)s experience for your hero", { experience });
  return el("p", { class: "earned" }, img("icons/experience"), sentence);
}

/** @param {Reward} reward */
function prize({ item, waiting }) {
  const note = waiting
    ? gettext("Your backpack is full. Make room in the Dungeon, and claim it there.")
    : gettext("It is in your hero’s backpack in the Dungeon.");
  const way = el("a", { href: "/dungeon/" }, note);
  return item && itemLine(item, gettext("You win %(item)s!", { item: phrase(item.name) }), way);
}

/** @param {string} code */
function excuse(code) {
  /** @type {Record<string, string>} */
  const sentences = {
    easy_computer: gettext("No experience: the easy computer pays for one win a day."),
    enough_today: gettext("No experience: your hero has learned all it can from this game for a day."),
    no_totem: gettext("No experience: a run pays once it has reached a totem."),
    not_played_out: gettext("No experience: the match was not played to the end."),
    run_abandoned: gettext("No experience: a run that you give up or leave pays nothing."),
    same_rival: gettext("No experience: the same opponent pays three times a day."),
    too_few_cards: gettext("No experience: it takes at least three cards played."),
  };
  return sentences[code] ?? "";
}
