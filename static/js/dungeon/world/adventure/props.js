// When a large prop is in sight, and how much of it shows.
import { LANDMARK, sizeOfScenery, tilesUnder } from "../scenery.js";

/** @import { Thing } from "protocol/dungeon" */
/** @import { Tile } from "../../state.js" */
/** @import { Darkness } from "./darkness.js" */
/** @import { AdventureScene } from "./scene.js" */

const APPEAR_MS = 350;
/** In tiles: a smaller prop cannot hide a figure. */
const TALL = 1.5;
/** What is left of a prop with a figure behind it. */
const FADED = 0.42;

/** @param {Thing} thing */
const sizeOf = ({ type, picture }) =>
  picture && type !== "person" ? sizeOfScenery(`scenery/${picture}`) : 1;
/** @param {number} share */
const clamp = (share) => Math.max(0, Math.min(1, share));

/** @param {Thing} thing */
export function isLandmark(thing) {
  return sizeOf(thing) >= LANDMARK;
}

/**
 * All that a landmark covers, or the one tile of any other thing.
 * @param {Thing} thing
 * @returns {Tile[]}
 */
export function tilesOf(thing) {
  return isLandmark(thing) ? tilesUnder(thing, sizeOf(thing)) : [thing];
}

/**
 * A thing fades in when it comes. A prop also does when it is first seen, and thins while a figure is behind it.
 * @param {Thing} thing
 * @param {AdventureScene} scene
 * @param {number} now
 */
export function opacityOf(thing, { darkness, fighters, still, cameAt }, now) {
  const seenAt = thing.type === "prop" ? firstSeen(thing, darkness) : -Infinity;
  const appeared = still ? 1 : clamp((now - Math.max(seenAt, cameAt.get(thing.id) ?? seenAt)) / APPEAR_MS);
  const size = sizeOf(thing);
  if (size < TALL) return appeared;
  // A prop on one tile leaves the sides of its square picture empty.
  const half = size >= LANDMARK ? size / 2 : size / 4;
  let hidden = 0;
  for (const { figure } of fighters) {
    const [aside, behind] = [Math.abs(figure.feet.x - thing.x - 0.5), thing.y + 0.5 - figure.feet.y];
    // By how deep the feet are inside the picture, so that it changes smoothly with each step.
    hidden = Math.max(hidden, clamp(2 * Math.min(half + 0.2 - aside, behind, size - 0.35 - behind)));
  }
  return appeared * (1 - (1 - FADED) * hidden);
}

/**
 * The darkness to draw. It lifts from all the tiles under a landmark at once, or the landmark would stand on black.
 * @param {Darkness} darkness
 * @param {Thing[]} landmarks
 * @returns {Pick<Darkness, "seenAt">}
 */
export function liftedUnder(darkness, landmarks) {
  if (!landmarks.length) return darkness;
  const key = (/** @type {number} */ x, /** @type {number} */ y) => y * 10_000 + x;
  /** @type {Map<number, number>} */
  const lifted = new Map();
  for (const landmark of landmarks) {
    const seenAt = firstSeen(landmark, darkness);
    for (const { x, y } of tilesOf(landmark)) lifted.set(key(x, y), seenAt);
  }
  return { seenAt: (x, y) => lifted.get(key(x, y)) ?? darkness.seenAt(x, y) };
}

/** @param {Thing} thing @param {Darkness} darkness */
function firstSeen(thing, darkness) {
  return Math.min(...tilesOf(thing).map(({ x, y }) => darkness.seenAt(x, y)));
}
