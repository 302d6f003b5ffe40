// Reads a match's steps on standard input. Prints the index that is found for each one's state.
import { readFileSync } from "node:fs";
import { stepOf } from "../../static/js/duel/steps.js";

const steps = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(steps.map(({ state }) => stepOf(steps, state))));
