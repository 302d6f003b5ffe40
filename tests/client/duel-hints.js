// Reads states on standard input. Prints what the middle of the table says of each.
import { readFileSync } from "node:fs";
import { situation } from "../../static/js/duel/prompts.js";

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(situation)));
