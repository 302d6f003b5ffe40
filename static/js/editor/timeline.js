const STEPS_KEPT = 500;

/**
 * Undo and redo, over values that are never changed in place.
 * @template T
 */
export class Timeline {
  /** @type {T[]} */
  past = [];
  /** @type {T[]} */
  future = [];
  #run = "";

  /** @param {T} now */
  constructor(now) {
    this.now = now;
  }

  /**
   * @param {T} next
   * @param {string} [run] changes in a row with the same name, such as typed letters, undo as one
   */
  push(next, run = "") {
    if (!run || run !== this.#run) this.past = [...this.past, this.now].slice(-STEPS_KEPT);
    [this.now, this.future, this.#run] = [next, [], run];
  }

  /** What `push` with this run would be undone to. @param {string} [run] */
  startOf(run) {
    return run && run === this.#run ? this.past[this.past.length - 1] : this.now;
  }

  undo() {
    this.#move(this.past, this.future);
  }

  redo() {
    this.#move(this.future, this.past);
  }

  /** @param {T[]} from @param {T[]} to */
  #move(from, to) {
    const next = from.pop();
    if (next === undefined) return;
    to.push(this.now);
    [this.now, this.#run] = [next, ""];
  }
}
