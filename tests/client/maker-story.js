// Reads calls of [name, ...arguments] to the logic of the maker's story tabs, and prints their results.
import { readFileSync } from "node:fs";
import { layOut, NODE } from "../../static/js/maker/graph/layout.js";
import * as model from "../../static/js/maker/graph/model.js";
import * as edits from "../../static/js/maker/story/edits.js";
import { currentFindings } from "../../static/js/maker/story/findings.js";
import { fittingThings } from "../../static/js/maker/story/names.js";
import { moveIn, setIn } from "../../static/js/maker/story/paths.js";
import { occasionsOf } from "../../static/js/maker/story/vocabulary.js";
import { textsOf, translate } from "../../static/js/maker/translations/texts.js";

const functions = {
  ...{ ...model, ...edits, fittingThings, occasionsOf, translate },
  textsOf: (...given) => [...textsOf(...given).keys()],
  nodesOn: (...given) => Object.fromEntries(model.nodesOn(...given)),
  layOut(graph) {
    const layout = layOut(graph);
    return { ...layout, places: Object.fromEntries(layout.places), node: NODE };
  },
  /** The findings after the first trigger is deleted, and the last is edited and moved to the top. */
  findingsAfterEdits(checked, findings) {
    const last = checked.triggers.length - 2;
    const edited = setIn(setIn(checked, ["triggers", 0], undefined), ["triggers", last, "then"], []);
    const campaign = moveIn(edited, ["triggers"], last, 0);
    return currentFindings({ report: { findings }, checked, campaign });
  },
};
const calls = JSON.parse(readFileSync(0, "utf8"));
const results = calls.map(([name, ...given]) => functions[name](...given) ?? null);
process.stdout.write(JSON.stringify(results));
