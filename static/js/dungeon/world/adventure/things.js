// What stands on an Adventure map, and loot.
import { gettext, phrase } from "../../../shared/i18n.js";
import { thingsThere } from "../../adventure/ground.js";
import { gameName } from "../../campaign/words.js";
import { isFloor } from "../../paths.js";
import { sameTile } from "../../state.js";
import { GOLD, PARCHMENT } from "../brush.js";
import { BADGES, drawTreasure } from "../figures.js";
import { flicker } from "../light.js";
import { liesFlat, sizeOfScenery } from "../scenery.js";

/** @import { Thing, Treasure } from "protocol/dungeon" */
/** @import { State } from "../../state.js" */
/** @import { Lamp } from "../light.js" */
/** @import { Painter } from "./painter.js" */
/** @import { Moment } from "./render.js" */

export const RARITIES = { common: PARCHMENT, rare: "#7db9ff", epic: "#d7a2ff", legendary: "#ffab52" };
const OFFERS = { shop: "icons/shop", stash: "icons/stash", classes: "icons/class" };
const SEAL = "#c58bff";
const SPRUNG_MS = 700;
/** Heights in tiles, of what is not one tile high. Scenery states its own. @type {Record<string, number>} */
const SIZES = {
  "things/portal": 1.5,
  "things/waystone": 1.2,
  "things/waystone-lit": 1.2,
  "things/sign": 0.9,
};
/**
 * `radius` is of the light on the floor. `up` is how far the flame is above the picture's foot, if not at its middle.
 * @type {Record<string, {colour: string, radius: number, up?: number}>}
 */
const LIGHTS = {
  "scenery/brazier": { colour: "#ff9a3c", radius: 4, up: 0.85 },
  "scenery/campfire": { colour: "#ff9a3c", radius: 4.5 },
  "scenery/candelabra": { colour: "#ffc470", radius: 3.2, up: 1.15 },
  "scenery/candles": { colour: "#ffc470", radius: 2.4 },
  "scenery/chapel": { colour: "#ffc470", radius: 2.6, up: 1.3 },
  "scenery/cottage": { colour: "#ffc470", radius: 3, up: 0.7 },
  "scenery/crystals": { colour: "#a070ff", radius: 2.2 },
  "scenery/fairy-ring": { colour: "#4fe0c8", radius: 2.2 },
  "scenery/giant-mushroom": { colour: "#4fe0c8", radius: 4, up: 1.4 },
  "scenery/grandmothers-house": { colour: "#ffc470", radius: 3, up: 0.7 },
  "scenery/great-book": { colour: "#ffe6c0", radius: 4 },
  "scenery/great-furnace": { colour: "#ff9a3c", radius: 5.5, up: 0.6 },
  "scenery/inn": { colour: "#ffc470", radius: 4.5, up: 0.6 },
  "scenery/lamp-post": { colour: "#ffc470", radius: 4, up: 1.4 },
  "scenery/lantern": { colour: "#ffc470", radius: 3.2 },
  "scenery/lava-crack": { colour: "#ff9a3c", radius: 1.6 },
  "scenery/mushroom": { colour: "#4fe0c8", radius: 2 },
  "things/portal": { colour: "#a070ff", radius: 2.6 },
  "things/waystone-lit": { colour: "#4fe0c8", radius: 0 },
};
/** Besides its present picture, those that it may change to. @type {Partial<Record<Thing["type"], string[]>>} */
const LATER = {
  chest: ["things/chest-open"],
  lever: ["things/lever", "things/lever-pulled"],
  plate: ["things/plate", "things/plate-pressed"],
  trap: ["things/trap-sprung"],
  waystone: ["things/waystone", "things/waystone-lit"],
};

/**
 * Empty for the place of a monster or a pack.
 * @param {State} state
 * @param {Thing} thing
 */
export function pictureOf({ map, you, heroes }, { type, id, x, y, picture, open, pulled, secret }) {
  if (picture) return `${type === "person" ? "people" : "scenery"}/${picture}`;
  switch (type) {
    case "door": {
      if (secret) return open ? "things/rubble" : "things/crack";
      const walls = (/** @type {number} */ dx, /** @type {number} */ dy) =>
        [-1, 1].filter((way) => !isFloor(map.rows, { x: x + way * dx, y: y + way * dy })).length;
      return `things/door${walls(0, 1) > walls(1, 0) ? "-side" : ""}-${open ? "open" : "shut"}`;
    }
    case "chest":
      return you?.chests?.includes(id) ? "things/chest-open" : "things/chest";
    case "lever":
      return pulled ? "things/lever-pulled" : "things/lever";
    case "plate":
      return heroes.some((it) => sameTile(it, { x, y })) ? "things/plate-pressed" : "things/plate";
    case "waystone":
      return you?.waystone === id ? "things/waystone-lit" : "things/waystone";
    case "monster":
    case "pack":
      return "";
    default:
      return `things/${type}`;
  }
}

/** @param {State} state */
export function thingsArt(state) {
  const names = state.things.flatMap((thing) => [
    pictureOf(state, thing),
    pictureOf(state, { ...thing, open: true }),
    ...((!thing.picture && LATER[thing.type]) || []),
    thing.type === "person" ? `portraits/${thing.picture}` : "",
  ]);
  return names.filter(Boolean);
}

/** @param {State} state @param {Thing} thing */
export function heightOf(state, thing) {
  const name = pictureOf(state, thing);
  if (name.startsWith("scenery/")) return sizeOfScenery(name);
  return SIZES[name] ?? (thing.type === "person" ? 1.08 : 1);
}

/**
 * A portal shines whatever its picture, so that it reads as a way.
 * @param {State} state
 * @param {Thing} thing
 */
function lightOf(state, thing) {
  return LIGHTS[pictureOf(state, thing)] ?? (thing.type === "portal" ? LIGHTS["things/portal"] : undefined);
}

/**
 * @param {State} state
 * @returns {Lamp[]}
 */
export function lampsOf(state) {
  /** @type {Lamp[]} */
  const lamps = thingsThere(state).flatMap((thing) => {
    const radius = lightOf(state, thing)?.radius;
    return radius ? [{ x: thing.x + 0.5, y: thing.y + 0.6, radius, strength: 0.7 }] : [];
  });
  // A fight is watched across the whole screen, so no corner of it is as dim as on a Classic map.
  return state.adventure?.peaceful ? lamps : [{ x: 0, y: 0, radius: 1e4, strength: 0.16 }, ...lamps];
}

/**
 * Whether it is drawn as a part of the floor, under everyone.
 * @param {Thing} thing
 */
export function isFlat(thing) {
  return ["trap", "door", "plate"].includes(thing.type) || liesFlat(thing);
}

/**
 * @param {Painter} painter
 * @param {Thing} thing
 * @param {Moment} moment
 * @param {number} [sprungFor] milliseconds since it last sprang, if it is a trap
 */
export function drawThing(painter, thing, { state, hero, time, still }, sprungFor = Infinity) {
  const name = pictureOf(state, thing);
  const [x, y, size] = [thing.x + 0.5, thing.y + 0.5, heightOf(state, thing)];
  const middle = y + (isFlat(thing) ? 0.5 : 0.46) - size / 2;
  if (sprungFor < SPRUNG_MS) {
    if (!thing.picture) return painter.art("things/trap-sprung", x, middle, size);
    // It has no second picture, so it jolts and flares.
    const left = 1 - sprungFor / SPRUNG_MS;
    const squash = still ? 0 : 0.22 * left * Math.cos(sprungFor / 55);
    painter.art(name, x, middle + (squash * size) / 2, size, { squash });
    return painter.glow("#ff8a4a", x, y, 0.9, 0.8 * left);
  }
  if (isFlat(thing) && thing.type !== "portal") return painter.art(name, x, middle, size);
  if (thing.type === "person") {
    const facing = hero && hero.x < thing.x ? -1 : 1;
    painter.footing(x, y + 0.33, 0.31, { fill: "rgb(12 8 16 / 0.45)" });
    return painter.picture(name, x, y + 0.36, { size, facing, squash: 0.015 * Math.sin(time / 500 + x) });
  }
  painter.art(name, x, middle, size, { alpha: thing.sealed && thing.type === "portal" ? 0.45 : 1 });
  const light = !thing.sealed && lightOf(state, thing);
  if (light) {
    const flame = light.up ? y + 0.46 - light.up : middle;
    painter.glow(light.colour, x, flame, 1.1, 0.26 + 0.05 * flicker(thing, time));
  }
  for (let n = 0; light && thing.type === "portal" && n < 3; n++) {
    const t = (time / 1600 + n / 3) % 1;
    const [angle, far] = [n * 2.1 + 4 * t, 0.6 * (1 - t)];
    const heart = Math.max(middle, y - 0.3);
    painter.motif("spark", "#e2ccff", x + far * Math.cos(angle), heart + far * Math.sin(angle), 0.2, {
      alpha: Math.sin(Math.PI * t),
    });
  }
}

/**
 * Over a person: whether they have something new to say, and what they offer.
 * @param {State} state
 * @param {Thing} thing
 */
export function iconsOver({ you }, { id, type, offers = [] }) {
  const mark = type === "person" && you?.marks && Object.hasOwn(you.marks, id) && you.marks[id];
  return [...(mark ? [`icons/${mark}`] : []), ...offers.map((it) => OFFERS[it])];
}

/**
 * Its lock or seal, its icons, or the glint of a prop that is worth a look.
 * @param {Painter} painter
 * @param {Thing} thing
 * @param {Moment} moment
 */
export function labelThing(painter, thing, { state, time }) {
  const [x, y] = [thing.x + 0.5, thing.y + 0.5];
  if (thing.secret) return;
  if (thing.sealed && !thing.open) {
    painter.oval(x, y - 0.05, 0.27, 0.27, { fill: "rgb(40 16 64 / 0.85)", stroke: SEAL, line: 0.045 });
    painter.art("icons/skull", x, y - 0.05, 0.36);
  } else if ((thing.key || thing.remote) && !thing.open) painter.art("things/lock", x, y, 0.46);
  if (thing.scripted && thing.type === "prop")
    painter.motif("spark", PARCHMENT, x + 0.28, y - 0.3, 0.34, {
      alpha: 0.7 + 0.3 * Math.sin(time / 300 + x),
    });
  const icons = iconsOver(state, thing);
  icons.forEach((icon, n) => {
    const size = icon === "icons/quest" ? 0.66 : 0.48;
    const across = x + (n - (icons.length - 1) / 2) * 0.5;
    painter.art(icon, across, y - 0.66 - size / 2 + 0.04 * Math.sin(time / 350 + x), size);
  });
}

/**
 * @param {Painter} painter
 * @param {Thing} thing
 * @param {Moment} moment
 */
export function nameThing(painter, thing, { state, hero, clear }) {
  const [x, y] = [thing.x + 0.5, thing.y + 0.5];
  if (thing.to?.slug === state.map.slug) return;
  const name = thing.to
    ? phrase(thing.to.name, thing.to.slug)
    : thing.game
      ? gameName(thing.game)
      : phrase(thing.name ?? "");
  // In a fight there is enough to read.
  if (!name || hero?.fighting || x < clear.left || x > clear.right) return;
  const step = Math.max(0.2, painter.legible) * 1.15;
  const lines = painter.wrap(name, 0.2, 2.6);
  lines.forEach((line, n) =>
    painter.label(line, x, y + 0.56 + n * step, 0.2, thing.type === "portal" ? PARCHMENT : GOLD),
  );
  if (!thing.to) return;
  const [low, high] = thing.to.levels;
  // A map for every level, such as the camp, has no range worth telling.
  if (low === 1 && high >= 100) return;
  const text =
    low === high
      ? gettext("Level %(level)s", { level: low })
      : gettext("Levels %(low)s–%(high)s", { low, high });
  const beyond = state.you && state.you.level < low && low !== high;
  painter.label(
    beyond ? `${text} !` : text,
    x,
    y + 0.56 + lines.length * step,
    0.17,
    beyond ? BADGES.risky : GOLD,
  );
}

/**
 * The rarer an item, the taller its beam, and the more gems are on it.
 * @param {Painter} painter
 * @param {Treasure} treasure
 * @param {number} place how many others on its tile are drawn under it
 * @param {number} age in milliseconds
 * @param {Moment} moment
 */
export function drawLoot(painter, treasure, place, age, { time, still }) {
  const { item } = treasure;
  if (!item) return drawTreasure(painter, treasure, place, time);
  const rarity = item.rarity ?? "common";
  const [colour, rank] = [RARITIES[rarity], Object.keys(RARITIES).indexOf(rarity)];
  const [x, y] = [treasure.x + 0.5 + (place ? ((place % 3) - 1.2) * 0.24 : 0), treasure.y + 0.8];
  const height = 0.9 + 0.65 * rank;
  const beam = painter.once(`beam ${rarity}`, 0.5, height, (pen) => {
    const light = pen.createLinearGradient(0, height / 2, 0, -height / 2);
    light.addColorStop(0, `${colour}${rank ? "90" : "40"}`);
    light.addColorStop(1, `${colour}00`);
    pen.fillStyle = light;
    for (const width of [0.44, 0.26, 0.08]) pen.fillRect(-width / 2, -height / 2, width, height);
  });
  const toss = still || age > 450 ? 0 : 0.9 * Math.sin((Math.PI * age) / 450);
  painter.stamp(beam, x, y - height / 2, { alpha: 0.85 + 0.15 * Math.sin(time / 300) });
  painter.footing(x, y, 0.3, { stroke: colour, fill: "rgb(12 8 16 / 0.45)" });
  painter.art(`items/${item.picture}`, x, y - 0.28 - toss + 0.03 * Math.sin(time / 400 + place), 0.62);
  for (let n = 0; n < rank; n++) painter.motif("gem", colour, x, y - 0.78 - 0.26 * n, 0.26);
}
