// Answers each line of [name, arguments] on standard input with what the Forest's browser code makes of it.
import { createInterface } from "node:readline";
import { Playback } from "../../static/js/forest/playback.js";
import { Prediction } from "../../static/js/forest/prediction.js";
import * as names from "../../static/js/forest/state.js";
import { decode } from "../../static/js/forest/stream.js";
import { pastEnemies, Terrain } from "../../static/js/forest/terrain.js";

const sent = [];
const [prediction, playback] = [new Prediction((steer) => sent.push(steer)), new Playback()];
const read = (text) => decode(Uint8Array.from(Buffer.from(text, "base64")).buffer);
let state, terrain;

const answers = {
  names: () => names,
  read,
  enter(given) {
    [state, terrain] = [given, new Terrain(given.ground)];
    prediction.restart(terrain);
  },
  walk: (steps) => steps.map(({ at, step, solid }) => terrain.walk(at, pastEnemies(at, step, solid))),
  frame({ now, passed, way, dash, heard }) {
    for (const tick of heard.map(read)) {
      playback.hear(tick, now);
      prediction.hear(tick, state, now);
    }
    prediction.steer(way, now);
    if (dash) {
      sent.push({ type: "cast", ability: "dash" });
      prediction.dash(now);
    }
    playback.advance(now, passed);
    const played = playback.shown && playback.shown.tick - playback.behind;
    return { at: prediction.place(now, passed), played, sent: sent.splice(0) };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, given] = JSON.parse(line);
  process.stdout.write(`${JSON.stringify(answers[name](given) ?? null)}\n`);
}
