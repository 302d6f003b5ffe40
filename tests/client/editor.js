// Reads calls of [name, ...arguments] to the map editor's logic, and prints their results.
import { readFileSync } from "node:fs";
import * as blueprint from "../../static/js/editor/blueprint.js";
import { lootOdds } from "../../static/js/editor/catalogue.js";
import { check } from "../../static/js/editor/checks.js";
import { generate } from "../../static/js/editor/generate.js";
import { merge } from "../../static/js/editor/merge.js";
import * as shapes from "../../static/js/editor/shapes.js";
import * as things from "../../static/js/editor/things.js";
import { Timeline } from "../../static/js/editor/timeline.js";

const functions = {
  ...{ ...blueprint, ...shapes, ...things, check, generate, merge },
  erase: (given, tiles) => blueprint.paint(given, tiles, blueprint.BARE),
  lootOdds: (...given) => Object.fromEntries(lootOdds(...given)),
  /** The value after each step, beginning from 0. */
  travel(steps) {
    const timeline = new Timeline(0);
    return steps.map(([method, ...given]) => {
      timeline[method](...given);
      return timeline.now;
    });
  },
};
const calls = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(calls.map(([name, ...given]) => functions[name](...given))));
