// The ladder in the hall: its ten opponents, and one of them up close.
import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext, phrase, phrased } from "../../shared/i18n.js";
import { fetchRecord } from "../../shared/requests.js";
import { cardReader } from "../card-choices.js";
import { cardPicture, cardWords } from "../card.js";
import { deckName } from "../decks.js";

/** @import { Opponent } from "protocol/duel" */
/** @import { DeckChooser } from "../deck-chooser.js" */

/** @returns {Promise<Opponent[]>} from the lowest rung up */
export async function fetchLadder() {
  return (await fetchRecord("/api/v1/ladder")) ?? [];
}

export class Ladder {
  #box = byId("ladder", HTMLElement);
  /** @type {Opponent[]} */
  #opponents = [];
  /** @type {Opponent | undefined} */
  #shown;
  #chooser;
  #on;

  /**
   * @param {DeckChooser} chooser
   * @param {{play: (slug: string) => void, changeDeck: () => void}} on
   */
  constructor(chooser, on) {
    this.#chooser = chooser;
    this.#on = on;
  }

  /** @param {Promise<unknown>} decks settles when the chooser is loaded */
  async load(decks) {
    [this.#opponents] = await Promise.all([fetchLadder(), decks]);
    this.#shown = this.#opponents.find((it) => it.state === "next") ?? this.#opponents.at(-1);
    this.draw();
  }

  draw() {
    const [all, shown, { deck }] = [this.#opponents, this.#shown, this.#chooser];
    this.#box.hidden = !shown;
    if (!shown) return;
    const beaten = all.filter((it) => it.state === "beaten").length;
    const level = shown.level === "easy" ? gettext("Easy") : gettext("Hard");
    show(
      this.#box,
      el(
        "header",
        {},
        el("h2", { id: "ladder-title" }, gettext("The ladder")),
        el("span", { class: "aside" }, gettext("Beaten: %(beaten)s of %(of)s", { beaten, of: all.length })),
      ),
      el("ol", {}, ...all.map((it, index) => this.#rung(it, index + 1))),
      el(
        "div",
        { class: "rival", "aria-live": "polite" },
        img(shown.picture),
        el(
          "div",
          {},
          el("h3", {}, phrase(shown.name)),
          el("p", { class: "aside" }, `${level} · ${standing(shown)}`),
          el("i", {}, phrase(shown.description)),
        ),
      ),
      this.#prize(shown),
      this.#way(shown),
      deck &&
        el(
          "button",
          { class: "link aside", onclick: this.#on.changeDeck },
          gettext("Your deck: %(name)s", { name: deckName(deck) }),
        ),
    );
  }

  /**
   * @param {Opponent} opponent
   * @param {number} rung
   */
  #rung(opponent, rung) {
    const sign = { beaten: "duel/crown", next: "duel/swords", locked: "duel/lock" }[opponent.state];
    const button = {
      class: opponent.state,
      "aria-label": `${phrase(opponent.name)}: ${standing(opponent)}`,
      "aria-pressed": opponent === this.#shown,
      onclick: () => {
        this.#shown = opponent;
        this.draw();
      },
    };
    const marks = [el("b", {}, String(rung)), el("span", {}, img(sign))];
    return el("li", {}, el("button", button, img(opponent.picture), ...marks));
  }

  /** @param {Opponent} opponent */
  #prize({ prize, state }) {
    const card = this.#chooser.cards.get(prize);
    if (!card) return el("span", { hidden: true });
    const words =
      state === "beaten" || card.owned
        ? gettext("Prize: %(name)s, which you own", phrased(card))
        : gettext("Prize: %(name)s", phrased(card));
    return el(
      "details",
      { class: "prize" },
      el("summary", {}, cardPicture(card), words),
      cardReader(card),
      el("p", { class: "unseen" }, cardWords(card)),
    );
  }

  /** @param {Opponent} opponent */
  #way(opponent) {
    if (opponent.state === "locked") {
      const below = this.#opponents[this.#opponents.indexOf(opponent) - 1];
      const words = gettext("First beat %(name)s", phrased(below));
      return el("button", { class: "wide", "aria-disabled": true }, img("duel/lock"), words);
    }
    const play = { class: "wide", onclick: () => this.#on.play(opponent.slug) };
    return el("button", play, img("duel/ladder"), gettext("Play against %(name)s", phrased(opponent)));
  }
}

/** @param {Opponent} opponent */
function standing({ state }) {
  return { beaten: gettext("Beaten"), next: gettext("Next to beat"), locked: gettext("Locked") }[state];
}
