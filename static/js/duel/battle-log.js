// The battle log of a live match. It fetches the moves that were made while the page was away.
import { gettext } from "../shared/i18n.js";
import { Log } from "../shared/log.js";
import { linesOf, stepOf } from "./steps.js";
import { called } from "./words.js";

/** @import { State } from "./state.js" */
/** @import { Line, Step } from "./steps.js" */

const PATIENCE_MS = 8000;

export class BattleLog {
  #log;
  /** All writing is chained, so that a new line waits for the older ones that are being fetched. */
  #written = Promise.resolve();

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#log = new Log(box, () => {});
  }

  /**
   * @param {string} text
   * @param {string} [tone]
   */
  write(text, tone) {
    this.#then(() => this.#log.write(text, tone));
  }

  /**
   * Write the moves that lie between two states.
   * @param {State | null} before the last whose moves are all in the log, or null to start it anew
   * @param {State} state
   */
  catchUp(before, state) {
    if (!before) {
      const [first, second] = state.players.map((it) => called(it).name);
      this.#then(() => this.#log.clear());
      this.write(gettext("%(first)s against %(second)s.", { first, second }), "great");
    }
    const missed = fetchLines(before, state);
    this.#then(async () => {
      for (const words of await missed) this.#log.write(...words);
    });
  }

  /** @param {() => void | Promise<void>} work */
  #then(work) {
    this.#written = this.#written.then(work);
  }
}

/**
 * @param {State | null} before
 * @param {State} state
 * @returns {Promise<Line[]>}
 */
async function fetchLines(before, state) {
  /** @type {{steps: Step[]} | null} */
  const log = await fetch(`/duel/${state.match}/log.json`, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.json())
    .catch(() => null);
  if (!log) return [[gettext("Earlier moves could not be loaded. Reload the page to see them."), "bad"]];
  // The server may be a step ahead of `state`. The socket brings that one.
  return linesOf(log.steps, before ? stepOf(log.steps, before) + 1 : 0, stepOf(log.steps, state));
}
