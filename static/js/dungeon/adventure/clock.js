/**
 * The server's clock in seconds, as late as its events are. So a warning that ends at 0 here ends
 * as its `warning_ended` arrives.
 */
export class ServerClock {
  #offset = 0;

  /** @param {number} [now] of `performance.now()` */
  read(now = performance.now()) {
    return now / 1000 + this.#offset;
  }

  /** @param {number} seconds what a full state says */
  set(seconds) {
    this.#offset = seconds - performance.now() / 1000;
  }

  /**
   * A frame may be held up, but is never early: catch up at once, and fall back slowly.
   * @param {number} seconds when an event that has just come was sent
   */
  correct(seconds) {
    const error = seconds - this.read();
    this.#offset += error > 0 ? error : error / 4;
  }
}
