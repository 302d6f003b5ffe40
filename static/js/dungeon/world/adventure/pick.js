import { thingsThere } from "../../adventure/ground.js";
import { sameTile } from "../../state.js";
import { statureOf } from "./bodies.js";
import { tilesOf } from "./props.js";
import { isFriend } from "./sides.js";
import { heightOf, pictureOf } from "./things.js";

/** @import { Hero, Minion, Thing, Treasure } from "protocol/dungeon" */
/** @import { State, Tile } from "../../state.js" */
/** @import { AdventureScene } from "./scene.js" */
/** @typedef {{tile: Tile, minion?: Minion, hero?: Hero, thing?: Thing, treasure?: Treasure}} Picked */

/**
 * What is drawn at a point. Where bodies overlap it is the one whose middle is nearest, and a foe before a friend.
 * @param {State} state
 * @param {AdventureScene} scene
 * @param {Tile} point in tiles, with fractions
 * @returns {Picked}
 */
export function pickAt(state, scene, point) {
  const tile = { x: Math.floor(point.x), y: Math.floor(point.y) };
  /** Below 1 on the body. @type {(feet: Tile, size: number) => number} */
  const away = ({ x, y }, size) =>
    Math.hypot((point.x - x) / (0.3 * size + 0.22), (point.y - y + 0.42 * size) / (0.42 * size + 0.14));
  const under = scene.fighters
    .map(({ it, figure }) => ({
      it,
      far: Math.min(away(figure.feet, statureOf(it)), sameTile(it, tile) ? 0.95 : 1),
    }))
    .filter(({ far }) => far < 1)
    .sort((a, b) => Number(isFriend(state, a.it)) - Number(isFriend(state, b.it)) || a.far - b.far)
    .map(({ it }) => it);
  const things = thingsThere(state).filter((it) => scene.darkness.seen(it) && pictureOf(state, it));
  const reachesUp = (/** @type {Thing} */ it) =>
    it.type !== "prop" && it.x === tile.x && it.y > point.y && it.y + 1 - heightOf(state, it) < point.y;
  const covers = (/** @type {Thing} */ it) => it.scripted && tilesOf(it).some((at) => sameTile(at, tile));
  return {
    tile,
    minion: under.find((it) => "id" in it),
    hero: under.find((it) => "slot" in it),
    thing: things.find((it) => sameTile(it, tile)) ?? things.find(reachesUp) ?? things.find(covers),
    treasure: state.treasures.find((it) => sameTile(it, tile) && scene.darkness.seen(it)),
  };
}
