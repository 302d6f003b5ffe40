// Reads {job, ...} on standard input, and prints what that part of Adventure's canvas or sound makes of it.
import { readFileSync } from "node:fs";
import { compose } from "../../static/js/dungeon/music.js";
import { AdventureSounds, LOOK_SOUNDS } from "../../static/js/dungeon/sounds-adventure.js";
import { strokesOf } from "../../static/js/dungeon/world/adventure/casts.js";
import { Darkness, SIGHT } from "../../static/js/dungeon/world/adventure/darkness.js";
import { lookOf } from "../../static/js/dungeon/world/adventure/looks.js";
import { Numbers } from "../../static/js/dungeon/world/adventure/numbers.js";
import { intentOf } from "../../static/js/dungeon/world/adventure/sides.js";
import { terrainArt } from "../../static/js/dungeon/world/terrain.js";
import { THEMES } from "../../static/js/dungeon/world/themes.js";

const jobs = {
  darkness({ rows, things, trodden, changes }) {
    const darkness = new Darkness(rows, things, trodden);
    for (const [change, x, y] of changes) darkness[change]({ x, y }, 0);
    const tiles = rows.flatMap((row, y) => [...row].map((_, x) => [x, y]));
    return { sight: SIGHT, seen: tiles.filter(([x, y]) => darkness.seen({ x, y })) };
  },
  looks({ looks, shapes }) {
    const [from, to] = [1.5, 4.5].map((x) => ({ x, y: 1.5 }));
    const strokes = (look, shape) =>
      strokesOf({ look: lookOf(look), shape, from, to, middles: [to] }).strokes;
    return looks.map((look) => ({
      sound: LOOK_SOUNDS[look],
      calm: shapes.every((shape) => strokes(look, shape).some((it) => it.essential)),
    }));
  },
  intents: ({ state, marks }) => marks.map((mark) => intentOf(state, mark)),
  sounds({ state, events }) {
    const loudness = [];
    const sounds = new AdventureSounds({ play: (_, level) => loudness.push(level) });
    for (const [now, event] of events) sounds.hear(state, event, () => true, now);
    return loudness;
  },
  numbers({ amounts }) {
    const numbers = new Numbers();
    for (const [key, amount, x, own] of amounts)
      numbers.count(key, amount, String, { x, y: 0 }, 0, { size: 0.3, own });
    return numbers.shown.map(({ text }) => text);
  },
  terrain: () => Object.keys(THEMES).flatMap(terrainArt),
  music: ({ beats }) =>
    Object.keys(THEMES).flatMap((theme) =>
      [false, true].map((urgent) =>
        Array.from({ length: beats }, (_, count) =>
          compose({ theme, urgent }, count).notes.map((it) => it.from),
        ).flat(),
      ),
    ),
};

const given = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(jobs[given.job](given)));
