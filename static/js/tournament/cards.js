// The player's own cards on the tournament's page: their draft, or their choice of deck.
import { DeckChooser } from "../duel/deck-chooser.js";
import { DraftPicker } from "../duel/draft-picker.js";
import { byId, setText } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { entrantOf } from "./words.js";

/** @import { Answer, Feed } from "./feed.js" */
/** @import { Tournament } from "./types.js" */

export class OwnDraft {
  #box = byId("drafting", HTMLElement);
  #picker = new DraftPicker(byId("picker", HTMLElement), (slug) => this.#fetch(slug));
  /** How many picks are on the screen. */
  #shown = -1;
  #fetching = false;
  #feed;
  #answered;

  /**
   * @param {Feed} feed
   * @param {(answer: Answer) => void} answered
   */
  constructor(feed, answered) {
    this.#feed = feed;
    this.#answered = answered;
  }

  /** @param {Tournament} state */
  show(state) {
    const picked = entrantOf(state, state.you?.id)?.picked ?? null;
    const done = picked === state.picks;
    const playing = ["open", "running"].includes(state.state) && !state.you?.match;
    this.#box.hidden = picked === null || !(done || playing);
    this.#box.classList.toggle("settled", done);
    byId("draft-terms", HTMLElement).hidden = done;
    // Another tab, or the table, may have picked.
    if (!this.#box.hidden && picked !== this.#shown && !this.#fetching) void this.#fetch();
  }

  /** @param {string} [pick] */
  async #fetch(pick) {
    this.#fetching = true;
    const answer = await this.#feed.draft(pick);
    this.#fetching = false;
    if (pick) this.#answered(answer);
    // After a refusal, the next state has the draft read again.
    if (!answer.body) this.#shown = -1;
    else if (pick || answer.body.picks.length >= this.#shown) {
      this.#shown = answer.body.picks.length;
      this.#picker.show(answer.body);
    }
  }
}

export class OwnDeck {
  #box = byId("choosing", HTMLElement);
  #chooser;
  /** Settles once the decks are listed. */
  loaded;

  /** @param {() => void} chosen */
  constructor(chosen) {
    this.#chooser = new DeckChooser(byId("chooser", HTMLElement), chosen);
    this.loaded = this.#chooser.load();
  }

  get cards() {
    return this.#chooser.deck?.cards;
  }

  /** @param {Tournament} state */
  show({ state, you }) {
    this.#box.hidden = state !== "open";
    const sorted = (/** @type {string[]} */ cards) => [...cards].sort().join();
    const differs = you?.deck && this.cards && sorted(you.deck) !== sorted(this.cards);
    const terms = differs
      ? gettext("You entered a deck that differs from the one marked here. Press a deck to enter it instead.")
      : gettext("You play this deck in every round. You can change it until the start.");
    setText(byId("deck-terms", HTMLElement), terms);
  }
}
