// Reads steps of {before, events} on standard input, and prints the state that each leads to.
import { readFileSync } from "node:fs";
import { apply } from "../../static/js/dungeon/state.js";

const states = JSON.parse(readFileSync(0, "utf8")).map(({ before, events }) => {
  for (const event of events) apply(before, event);
  return before;
});
process.stdout.write(JSON.stringify(states));
