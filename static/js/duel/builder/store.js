// The player's decks, and the edits that the server has not confirmed yet.
// An edit states a card's new number of copies, so it is safe to send twice, or beside another tab's.
import { recall, remember } from "../../shared/memory.js";
import { changed } from "./lists.js";
import { ask, failureOf } from "./server.js";

/** @import { Deck } from "protocol/duel" */
/** @import { Copies } from "./lists.js" */
/** @import { Failure } from "./server.js" */
/** @typedef {{name?: string, copies: Copies}} Edit */
/** @typedef {Record<string, Edit>} Edits by the deck's id */

const RETRY_MS = 4000;

export class Store {
  /** Why the last save failed, until one succeeds. @type {Failure | null} */
  failure = null;
  /** The ids of decks that were deleted elsewhere while in use here. @type {Set<string>} */
  gone = new Set();
  /** @type {Map<string, Deck>} */
  #saved = new Map();
  /** @type {Edits} */
  #unsent;
  /** Requests go one at a time, so that an old answer never replaces a newer one. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #timer = 0;
  #key;
  #changed;
  #refused;

  /**
   * @param {string} player
   * @param {() => void} changed
   * @param {(message: string) => void} refused told of a name that the server would not take
   */
  constructor(player, changed, refused) {
    // Unconfirmed edits are also kept in the browser, to outlive a reload or a closed tab.
    this.#key = `duel.edits.${player}`;
    this.#unsent = recall(this.#key, {});
    this.#changed = changed;
    this.#refused = refused;
  }

  get all() {
    return [...this.#saved.keys()].flatMap((id) => (this.gone.has(id) ? [] : (this.get(id) ?? [])));
  }

  /** With its unconfirmed edits. @param {string} id @returns {Deck | undefined} */
  get(id) {
    const [deck, edit] = [this.#saved.get(id), this.#unsent[id]];
    if (!deck || !edit) return deck;
    return { ...deck, name: edit.name ?? deck.name, cards: changed(deck.cards, edit.copies) };
  }

  /** @param {string} id */
  isSaved(id) {
    return !this.#unsent[id] && !this.gone.has(id);
  }

  /** @param {string} open the id of the deck on the screen, which stays even if it has been deleted */
  async load(open) {
    await this.#inTurn(async () => {
      /** @type {Deck[]} */
      const decks = await ask("/api/v1/decks");
      const was = this.#saved.get(open);
      this.#saved = new Map(decks.map((it) => [it.id, it]));
      if (was && !this.#saved.has(open)) {
        this.#saved.set(open, was);
        this.gone.add(open);
      }
      for (const [id, edit] of Object.entries(this.#unsent)) if (!this.#saved.has(id)) this.#forget(id, edit);
    });
    void this.save();
  }

  /** @param {string} id @param {Edit} edit */
  edit(id, edit) {
    this.#update((edits) => {
      edits[id] = { ...edits[id], ...edit, copies: { ...edits[id]?.copies, ...edit.copies } };
    });
    this.#changed();
    void this.save();
  }

  /** Send what is unconfirmed. If that fails, it is tried again by itself. */
  save() {
    return this.#inTurn(async () => {
      clearTimeout(this.#timer);
      let failure = null;
      for (const id of Object.keys(this.#unsent)) if (!this.gone.has(id)) failure ??= await this.#send(id);
      this.failure = failure;
      if (failure) this.#timer = setTimeout(() => void this.save(), RETRY_MS);
    });
  }

  /** @param {string} name @param {string[]} cards @returns {Promise<Deck>} */
  create(name, cards) {
    return this.#inTurn(async () => {
      const deck = await ask("/duel/decks/new/", { name, cards });
      this.#saved.set(deck.id, deck);
      return deck;
    });
  }

  /** @param {string} id */
  delete(id) {
    return this.#inTurn(async () => {
      await ask(`/duel/decks/${id}/delete/`, {});
      this.#saved.delete(id);
      this.#forget(id, this.#unsent[id] ?? { copies: {} });
    });
  }

  /** @param {string} id @returns {Promise<Failure | null>} a failure that is worth another try */
  async #send(id) {
    const edit = structuredClone(this.#unsent[id]);
    try {
      this.#saved.set(id, await ask(`/duel/decks/${id}/edit/`, edit));
      this.#forget(id, edit);
    } catch (error) {
      const failure = failureOf(error);
      if (failure.code === "gone") this.gone.add(id);
      else if (failure.code !== "bad_name") return failure;
      else {
        this.#refused(failure.message);
        this.#forget(id, { name: edit.name, copies: {} });
        if (this.#unsent[id]) return this.#send(id);
      }
    }
    return null;
  }

  /** Drop the parts of a deck's edit that are still as in `done`. @param {string} id @param {Edit} done */
  #forget(id, done) {
    this.#update((edits) => {
      if (!edits[id]) return;
      const name = edits[id].name === done.name ? undefined : edits[id].name;
      const left = Object.entries(edits[id].copies).filter(([slug, count]) => done.copies[slug] !== count);
      if (name === undefined && !left.length) delete edits[id];
      else edits[id] = { name, copies: Object.fromEntries(left) };
    });
  }

  /** The stored edits are read afresh, since other tabs add theirs. @param {(edits: Edits) => void} change */
  #update(change) {
    const stored = recall(this.#key, {});
    for (const edits of [this.#unsent, stored]) change(edits);
    remember(this.#key, stored);
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const done = this.#queue.then(work).finally(this.#changed);
    this.#queue = done.catch(() => {});
    return done;
  }
}
