// Reads a match's steps on standard input. Prints the picture and the log that each one's events lead to.
import { readFileSync } from "node:fs";
import { apply } from "../../static/js/duel/state.js";
import { line } from "../../static/js/duel/words.js";

const steps = JSON.parse(readFileSync(0, "utf8")).map(({ before, events }) => {
  const log = events.flatMap((event) => {
    const words = line(before, event);
    apply(before, event);
    return words ? [words[0]] : [];
  });
  return { picture: before, log };
});
process.stdout.write(JSON.stringify(steps));
