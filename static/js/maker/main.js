import { byId } from "../shared/dom.js";
import { Maker } from "./maker.js";
import { showTabs } from "./tabs.js";
import { usable } from "./usable.js";

/** @type {import("./maker.js").Opening} */
const opening = JSON.parse(byId("opening", HTMLScriptElement).text);
const campaign = usable(opening.campaign, opening.standing.slug, opening.catalogue);
const maker = new Maker({ ...opening, campaign });

showTabs(maker);
byId("undo", HTMLElement).onclick = () => maker.undo();
byId("redo", HTMLElement).onclick = () => maker.redo();
maker.flush();

// For tests and benchmarks.
Object.assign(globalThis, { campaignMaker: { maker } });
