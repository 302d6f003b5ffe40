// Reads cards' faces on standard input. Prints the text of each one's effects.
import { readFileSync } from "node:fs";
import { effectsText } from "../../static/js/duel/effect-words.js";

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(effectsText)));
