// Asking the server for a tournament's state, again and again, and sending it commands.
import { csrfHeader } from "../shared/requests.js";

/** @import { Tournament } from "./types.js" */
/** @typedef {{code: string} & Record<string, any>} Refusal */
/** @typedef {{body?: any, refusal?: Refusal}} Answer */

const EVERY_MS = 1500;
const PATIENCE_MS = 8000;
/** Time for another tab, in the hall or at a result, to be taken to the table first. */
const OTHER_TAB_MS = 4000;

export class Feed {
  /** @type {Tournament | null} */
  state = null;
  #url;
  #changed;
  #failed;
  #timer = 0;
  #stopped = false;
  /** Counts requests for a state, so that a slow answer cannot replace a newer one. */
  #asked = 0;
  /** Commands under way. A poll sent meanwhile could overtake one, and show the state before it. */
  #sending = 0;
  #awaitedSince = Infinity;

  /**
   * @param {string} id
   * @param {(state: Tournament) => void} changed
   * @param {(refusal: Refusal) => void} failed its code is `unavailable` while the server does not answer
   */
  constructor(id, changed, failed) {
    this.#url = `/api/v1/tournaments/${id}`;
    this.#changed = changed;
    this.#failed = failed;
  }

  /** A hidden tab goes on asking, since its player may be called to a table. */
  async poll() {
    clearTimeout(this.#timer);
    /** @type {Answer} */
    const { refusal } = this.#sending ? {} : await this.#askForState("");
    if (refusal && !this.#stopped) this.#failed(refusal);
    const over = this.state && !["open", "running"].includes(this.state.state);
    if (this.#stopped || over || (refusal && refusal.code !== "unavailable")) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.poll(), EVERY_MS);
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  /**
   * @param {"join" | "leave" | "start"} command
   * @param {object} [fields]
   */
  async send(command, fields = {}) {
    this.#sending++;
    const answer = await this.#askForState(`/${command}`, fields);
    this.#sending--;
    return answer;
  }

  /** @param {string} [card] to pick. Without one, the draft is only read */
  draft(card) {
    return this.#ask("/draft", card ? { card } : undefined);
  }

  /**
   * Go to the player's table, unless one of their tabs is there already.
   * @param {boolean} patient whether to let another tab go first
   */
  goToTable(patient) {
    if (!this.state?.you?.awaited) return;
    if (patient && performance.now() - this.#awaitedSince < OTHER_TAB_MS) return;
    this.stop();
    location.assign(`/duel/${this.state.you.match}/`);
  }

  /**
   * @param {string} path
   * @param {object} [fields]
   */
  async #askForState(path, fields) {
    const number = ++this.#asked;
    const answer = await this.#ask(path, fields);
    if (answer.body && number === this.#asked && !this.#stopped) {
      this.state = answer.body;
      const awaited = answer.body.you?.awaited;
      this.#awaitedSince = awaited ? Math.min(this.#awaitedSince, performance.now()) : Infinity;
      this.#changed(answer.body);
    }
    return answer;
  }

  /**
   * @param {string} path
   * @param {object} [fields] with these it is a POST
   * @returns {Promise<Answer>}
   */
  async #ask(path, fields) {
    const post = fields && { method: "POST", body: JSON.stringify(fields), headers: csrfHeader() };
    try {
      const response = await fetch(this.#url + path, { ...post, signal: AbortSignal.timeout(PATIENCE_MS) });
      if (response.ok) return { body: await response.json() };
      if (response.status < 500) return { refusal: await response.json().catch(() => ({ code: "stale" })) };
    } catch {
      // The server is down, or the network is.
    }
    return { refusal: { code: "unavailable" } };
  }
}
