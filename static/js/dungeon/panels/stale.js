/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Whether a box was last drawn from other facts. In a fight, rebuilding every panel would cost frames.
 * @param {Element} box
 * @param {unknown} facts all that it shows
 */
export function isStale(box, facts) {
  const [before, now] = [drawnFrom.get(box), JSON.stringify(facts)];
  drawnFrom.set(box, now);
  return before !== now;
}

/**
 * Set the health bars in a box, which has one for each of these.
 * @param {Element} box
 * @param {{health: number, max_health: number}[]} fighters
 */
export function fillBars(box, fighters) {
  box.querySelectorAll("progress").forEach((bar, index) => {
    const { health, max_health } = fighters[index];
    if (bar.max !== max_health || bar.value !== health)
      Object.assign(bar, { max: max_health, value: health });
  });
}
