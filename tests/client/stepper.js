// Reads a map and a player's deeds, and prints the steps that Adventure's stepper sends, each with its time.
import { readFileSync } from "node:fs";
import { Stepper } from "../../static/js/dungeon/adventure/stepper.js";
import { beside } from "../../static/js/dungeon/paths.js";

const DELAY_MS = 150;
const { rows, deeds, until } = JSON.parse(readFileSync(0, "utf8"));
const marked = (mark) => rows.flatMap((row, y) => [...row].flatMap((it, x) => (it === mark ? { x, y } : [])));
const warning = (intent, mark) => ({ intent, tiles: marked(mark).map(({ x, y }) => [x, y]) });
const hero = { slot: 1, ...marked("@")[0], statuses: [] };
const state = {
  map: { rows },
  you: { slot: 1, step_seconds: 0.2, absent: ["gone"] },
  heroes: [hero],
  minions: marked("m"),
  things: [
    ...marked("o").map((tile) => ({ ...tile, type: "prop", blocks: true })),
    ...marked("p").map((tile) => ({ ...tile, id: "here", type: "person" })),
    ...marked("a").map((tile) => ({ ...tile, id: "gone", type: "person" })),
    ...marked("%").map((tile) => ({ ...tile, type: "door", secret: true, blocks: true })),
    ...marked("^").map((tile) => ({ ...tile, type: "trap" })),
  ],
  adventure: { warnings: [warning("danger", "!"), warning("still", "=")], zones: [] },
};

let now = 0;
const [steps, answers, bumps] = [[], [], []];
performance.now = () => now;
globalThis.setTimeout = () => 0;
const stepper = new Stepper({
  state: () => state,
  send: ({ direction }) => {
    steps.push([now, direction]);
    return new Promise((resolve) => answers.push({ at: now + DELAY_MS, direction, resolve }));
  },
  seen: ({ x, y }) => rows[y][x] !== "?",
  stepped: () => {},
  bumped: (_, { x, y }) => bumps.push([x, y]),
});
const page = {
  pursue: (goal) => stepper.run({ wary: true, isGoal: (_, { x, y }) => x === goal.x && y === goal.y }),
  stun: () => hero.statuses.push({ kind: "stun" }),
};

for (; now <= until; now += 10) {
  while (answers[0]?.at <= now) {
    const { direction, resolve } = answers.shift();
    Object.assign(hero, beside(hero, direction));
    stepper.confirm();
    resolve({ type: "ok" });
  }
  for (const [at, deed, value] of deeds) if (at === now) (page[deed] ?? stepper[deed]).call(stepper, value);
  stepper.update();
  await null;
}
process.stdout.write(JSON.stringify({ steps, bumps }));
