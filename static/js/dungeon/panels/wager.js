// The sheet on which two heroes agree to cards. It is no modal dialog, so they can haggle in the chat.
import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { GUARD_MS } from "../../shared/last-press.js";
import { classicNote, itemName } from "../gear.js";
import { heroIn, ownHero, thingsAt } from "../state.js";
import { itemFacts } from "../words.js";

/** @import { Frame } from "../../shared/connection.js" */
/** @import { Offer as DuelOffer, Hero, Item, You } from "protocol/dungeon" */
/** @import { State, Tile } from "../state.js" */
/**
 * @typedef {object} Terms
 * @property {string} step differs whenever the buttons come to mean something else
 * @property {string} title
 * @property {Hero} rival
 * @property {Item | null} [own] left out while the player is choosing
 * @property {Item | null} [theirs] left out until they have named it
 * @property {[label: string, command: Frame]} [yes]
 * @property {[label: string, command: Frame | null]} no
 */

export class WagerSheet {
  #box = byId("wager", HTMLElement);
  /** Whom the player is about to challenge. @type {number | undefined} */
  #drafting;
  /** @type {Terms | null} */
  #terms = null;
  /** @type {Item | undefined} */
  #stake;
  #shownAt = 0;
  #send;
  #changed;

  /**
   * @param {(command: Frame) => void} send
   * @param {() => void} changed
   */
  constructor(send, changed) {
    this.#send = send;
    this.#changed = changed;
  }

  get open() {
    return Boolean(this.#terms);
  }

  get choosing() {
    return this.#terms !== null && this.#terms.own === undefined;
  }

  /** @param {number} slot */
  draft(slot) {
    this.#drafting = slot;
    this.#changed();
  }

  /** @param {Item | undefined} item choosing it again takes it back */
  choose(item) {
    this.#stake = item?.id === this.#stake?.id ? undefined : item;
    this.#changed();
  }

  agree() {
    const command = this.#terms?.yes?.[1];
    // The press may have been meant for what was here a moment ago.
    if (!command || performance.now() - this.#shownAt < GUARD_MS) return;
    this.#send(this.choosing ? { ...command, stake: this.#stake?.id ?? null } : command);
  }

  refuse() {
    const command = this.#terms?.no[1];
    if (command) this.#send(command);
    this.#drafting = undefined;
    this.#changed();
  }

  /**
   * @param {State} state
   * @param {Tile | null} tile
   */
  show(state, tile) {
    const { you, offer } = state;
    const own = ownHero(state);
    const near = tile && !offer && !own?.target ? thingsAt(state, tile).heroes : [];
    const rival = near.find((hero) => hero.slot === this.#drafting && !hero.duel);
    this.#drafting = rival?.slot;
    const terms = offer ? termsOf(state, offer) : rival ? draftFor(rival) : null;
    if (terms?.step !== this.#terms?.step) [this.#shownAt, this.#stake] = [performance.now(), undefined];
    this.#terms = terms;
    this.#stake = you?.backpack.find((item) => item.id === this.#stake?.id);
    this.#box.hidden = !terms && !own?.duel;
    if (own?.duel) show(this.#box, ...atCards(own.duel));
    else if (terms && you && own) show(this.#box, ...this.#parts(terms, you, own));
  }

  /**
   * @param {Terms} terms
   * @param {You} you
   * @param {Hero} hero
   */
  #parts({ title, rival, own, theirs, yes, no }, you, hero) {
    const picking = this.choosing && you.backpack.length > 0;
    return [
      el("h2", { id: "wager-title" }, title),
      el(
        "div",
        { class: "stakes" },
        side(hero, this.choosing ? (this.#stake ?? null) : own),
        img("icons/cards"),
        side(rival, theirs),
      ),
      el(
        "p",
        { class: "aside" },
        picking
          ? gettext("Stake an item if you like. The winner takes both.")
          : gettext("You both keep your places here, and are safe while you play."),
      ),
      picking &&
        el(
          "div",
          { class: "picker", role: "group", "aria-label": gettext("Your stake") },
          ...you.backpack.map((item, index) =>
            el(
              "button",
              { class: "slot", "aria-pressed": item === this.#stake, onclick: () => this.choose(item) },
              img(`items/${item.picture}`, itemName(item)),
              key(String((index + 1) % 10)),
            ),
          ),
        ),
      el(
        "div",
        { class: "choices" },
        yes &&
          el(
            "button",
            { class: "primary", "aria-keyshortcuts": "Y", "data-key": "yes", onclick: () => this.agree() },
            yes[0],
            key("Y"),
          ),
        el("button", { "aria-keyshortcuts": "Escape", onclick: () => this.refuse() }, no[0], key("Esc")),
      ),
    ];
  }
}

/**
 * A link to each match that others in the realm are playing.
 * @param {State} state
 */
export function showTables(state) {
  const own = ownHero(state)?.duel?.match;
  const matches = new Map([...state.heroes].reverse().map((hero) => [hero.duel?.match, hero]));
  const links = [...matches].map(
    ([match, { name, duel }]) =>
      match &&
      match !== own &&
      // In a new tab, so that the watcher's hero keeps its place.
      el(
        "a",
        { class: "button", href: `/duel/${match}/`, target: "_blank" },
        img("icons/cards"),
        el("span", {}, gettext("Watch %(name)s and %(rival)s", { name, rival: duel?.rival })),
      ),
  );
  show(byId("tables", HTMLElement), ...links);
}

/**
 * @param {Hero} rival
 * @returns {Terms}
 */
function draftFor(rival) {
  return {
    step: `draft ${rival.slot}`,
    title: gettext("Challenge %(name)s to cards", rival),
    rival,
    yes: [gettext("Challenge"), { type: "offer_duel", to: rival.slot }],
    no: [gettext("Cancel"), null],
  };
}

/**
 * @param {State} state
 * @param {DuelOffer} offer
 * @returns {Terms | null}
 */
function termsOf(state, { id, from, to, stake, counter_stake: counter, answered }) {
  const made = from === state.you?.slot;
  const rival = heroIn(state, made ? to : from);
  if (!rival) return null;
  const answer = answered ? counter : undefined;
  const accept = { type: "accept_duel", offer: id };
  /** @type {Terms} */
  const waiting = {
    step: `${id} ${answered}`,
    title: gettext("Waiting for %(name)s…", rival),
    rival,
    own: made ? stake : answer,
    theirs: made ? answer : stake,
    no: [made || answered ? gettext("Withdraw") : gettext("Decline"), { type: "decline_duel", offer: id }],
  };
  if (made !== answered) return waiting;
  return made
    ? { ...waiting, title: gettext("Play for these stakes?"), yes: [gettext("Deal the cards"), accept] }
    : {
        ...waiting,
        title: gettext("%(name)s challenges you to cards!", rival),
        yes: [gettext("Accept"), accept],
      };
}

/** @param {NonNullable<Hero["duel"]>} duel */
function atCards({ match, rival }) {
  return [
    el("h2", { id: "wager-title" }, gettext("At cards with %(rival)s", { rival })),
    el("p", { class: "aside" }, gettext("You both keep your places here, and are safe while you play.")),
    el(
      "div",
      { class: "choices" },
      match
        ? el("a", { class: "button primary", href: `/duel/${match}/` }, gettext("Go to the table"))
        : gettext("Shuffling the cards…"),
    ),
  ];
}

/**
 * @param {Hero} hero
 * @param {Item | null | undefined} stake
 */
function side(hero, stake) {
  const none = stake === null ? gettext("No stake") : gettext("Yet to answer");
  return el(
    "div",
    { class: stake ? "staked" : undefined },
    el("bdi", {}, hero.name),
    img(stake ? `items/${stake.picture}` : `heroes/${hero.look}`),
    el("b", {}, stake ? itemName(stake) : none),
    stake && el("small", {}, itemFacts(stake)),
    stake && classicNote(stake) && el("small", {}, classicNote(stake)),
  );
}

/** @param {string} name */
function key(name) {
  return el("kbd", { "aria-hidden": true }, name);
}
