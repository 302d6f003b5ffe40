// Reads a state of an Adventure map and maybe an event, and prints what the page makes of followers, chases and gear.
import { readFileSync } from "node:fs";
import { foesOf, ownClass, pursuerOf } from "../../static/js/dungeon/adventure/ground.js";
import { Narrator } from "../../static/js/dungeon/adventure/narrator.js";
import { offersAt } from "../../static/js/dungeon/adventure/offers.js";
import { ownAffix, prizeOf } from "../../static/js/dungeon/gear.js";
import { accentOf, powerOf } from "../../static/js/dungeon/world/adventure/powers.js";

const jobs = {
  tell(state, events) {
    const lines = [];
    const narrator = new Narrator({ write: (text) => lines.push(text) });
    for (const event of events) narrator.tell(state, event, state.heroes[0]);
    narrator.update(state, 0);
    return lines;
  },
  chase: (state) => [pursuerOf(state)?.id, foesOf(state).map(({ id }) => id)],
  moves: (state) => [ownClass(state).basic, ...ownClass(state).powers].map(({ name }) => name),
  accents: (state, acts) => acts.map((it) => accentOf(powerOf(state, it))),
  prizes: (events) => events.map((it) => Boolean(prizeOf(it))),
  offered: (state, goals) =>
    offersAt(state, state.heroes[0], { questions: () => [], narrow: () => true, goals: () => goals })[0]
      .command.thing,
  ownAffixes: (items) => items.map((it) => ownAffix(it)?.slug),
};

const [job, ...given] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(jobs[job](...given)));
