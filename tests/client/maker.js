// Reads calls of [name, ...arguments] to the campaign maker's logic, and prints their results.
// An argument "@catalogue" stands for the catalogue, "@last" for the last result, and "@last.campaign" for its part.
import { readFileSync } from "node:fs";
import { resize } from "../../static/js/editor/blueprint.js";
import { picturesOf } from "../../static/js/editor/thing-art.js";
import { move } from "../../static/js/editor/things.js";
import * as document from "../../static/js/maker/document.js";
import { blueprintOf, catalogueOf, withBlueprint } from "../../static/js/maker/maps/blueprints.js";
import { freeSpot } from "../../static/js/maker/maps/ground.js";
import { link } from "../../static/js/maker/maps/portals.js";
import { merge } from "../../static/js/maker/merge.js";
import { withNames } from "../../static/js/maker/naming.js";
import { addPiece, newCampaign } from "../../static/js/maker/pieces/pieces.js";
import { carryTranslations } from "../../static/js/maker/translations/texts.js";
import { usable } from "../../static/js/maker/usable.js";

const { catalogue, calls } = JSON.parse(readFileSync(0, "utf8"));
const edit = (campaign, slug, change) =>
  withBlueprint(campaign, slug, change(blueprintOf(campaign, slug)), catalogue);
const functions = {
  ...{ ...document, carryTranslations, freeSpot, merge, newCampaign, usable, withNames },
  flagsOffered: (campaign) => catalogueOf(campaign, catalogue).tables.flags,
  picturesOf: (thing) => picturesOf(thing, catalogue),
  addPiece: (...given) => addPiece(...given).campaign,
  link: (...given) => link(...given).campaign,
  edit: (campaign, slug, fields) => edit(campaign, slug, (it) => ({ ...it, ...fields })),
  resize: (campaign, slug, ...size) => edit(campaign, slug, (it) => resize(it, ...size)),
  move: (campaign, slug, id, to) =>
    edit(campaign, slug, (it) => move(it, document.findThing(campaign, id).thing, to)),
};
let last;
const results = calls.map(([name, ...given]) => {
  const stored = new Map(
    Object.entries({ "@catalogue": catalogue, "@last": last, "@last.campaign": last?.campaign }),
  );
  return (last = functions[name](...given.map((it) => stored.get(it) ?? it)));
});
process.stdout.write(JSON.stringify(results));
