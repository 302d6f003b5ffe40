/** State that a page shows. Its watchers run at most once a frame. @template State the subclass */
export class Watched {
  /** @type {{sources: () => unknown[], show: () => void, last?: unknown[]}[]} */
  #watchers = [];
  #due = false;

  /** @param {Partial<State>} fields */
  set(fields) {
    Object.assign(this, fields);
    this.refresh();
  }

  /**
   * Call `show` in the next frame, and in each in which one of `sources` is another value.
   * @param {() => unknown[]} sources
   * @param {() => void} show
   * @returns {() => void} stops it
   */
  watch(sources, show) {
    const watcher = { sources, show };
    this.#watchers.push(watcher);
    this.refresh();
    return () => (this.#watchers = this.#watchers.filter((it) => it !== watcher));
  }

  refresh() {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => this.flush());
  }

  /** Bring the page up to date now. A panel that fails does not stop the others. */
  flush() {
    this.#due = false;
    for (const watcher of this.#watchers) {
      try {
        const [now, last] = [watcher.sources(), watcher.last];
        watcher.last = now;
        if (!last || now.some((value, index) => value !== last[index])) watcher.show();
      } catch (error) {
        reportError(error);
      }
    }
  }
}
