// Which map or door a hero passes last on the way to each thing. It is only for drawing the graph:
// whether a hero can really get there is for the checker to say.
import { ARRIVAL, OBSTACLE } from "../../editor/blueprint.js";

/** @import { Thing } from "../../editor/blueprint.js" */
/** @import { Campaign } from "../document.js" */
/** `via` is the id of a node. @typedef {{map: string, tiles: number[][], via: string}} Entrance */

/**
 * @param {Campaign} campaign
 * @param {(door: Thing) => boolean} isGate whether a door needs more than a hand
 * @returns {{via: Map<string, string>, opening: Set<string>}} the node that each thing lies behind, and the portals that lead to new ground
 */
export function explore({ maps, start }, isGate) {
  /** @type {Map<string, string>} */
  const via = new Map();
  /** @type {Set<string>} */
  const opening = new Set();
  const grounds = new Map(
    Object.entries(maps).map(([slug, { rows, things = [] }]) => {
      const width = rows[0].length;
      const standing = new Map(things.map((it) => [it.y * width + it.x, it]));
      const arrivals = rows.flatMap((row, y) =>
        [...row].flatMap((mark, x) => (mark === ARRIVAL ? [[x, y]] : [])),
      );
      return [slug, { rows, width, standing, arrivals, seen: new Uint8Array(width * rows.length) }];
    }),
  );
  /** @type {(Entrance & {portal?: string})[]} */
  const queue = [{ map: start, tiles: grounds.get(start)?.arrivals ?? [], via: `map:${start}` }];
  for (const entrance of queue) {
    const ground = grounds.get(entrance.map);
    if (!ground) continue;
    const { rows, width, standing, seen } = ground;
    for (const tiles = [...entrance.tiles]; tiles.length;) {
      const [x, y] = tiles.pop() ?? [];
      if ((rows[y]?.[x] ?? OBSTACLE) === OBSTACLE || seen[y * width + x]) continue;
      seen[y * width + x] = 1;
      if (entrance.portal) opening.add(entrance.portal);
      const thing = standing.get(y * width + x);
      const around = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]; // prettier-ignore
      if (thing) via.set(thing.id, entrance.via);
      if (thing?.type === "door" && isGate(thing))
        queue.push({ map: entrance.map, tiles: around, via: `thing:${thing.id}` });
      else tiles.push(...around);
      if (thing?.type === "portal") {
        const arrivals = thing.at ? [thing.at] : (grounds.get(thing.to)?.arrivals ?? []);
        queue.push({ map: thing.to, tiles: arrivals, via: `map:${thing.to}`, portal: thing.id });
      }
    }
  }
  return { via, opening };
}
