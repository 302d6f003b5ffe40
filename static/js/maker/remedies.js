// What to do about a finding, in the words of the maker's own buttons.
import { gettext } from "../shared/i18n.js";
import { getIn } from "./story/paths.js";

/** @import { Campaign, Finding } from "./document.js" */

/** By a finding's code. The other messages say it themselves. @type {Record<string, string>} */
export const REMEDIES = {
  no_ending: gettext("Press the template “Ending”, on the tab “Maps”."),
  never_given: gettext("Have a trigger give or set it, with “Do…”, or remove what waits for it."),
  shut_door: gettext("Move the key, or whatever else opens it, to the side that heroes come from."),
  lost_map: gettext("If no portal leads there, press “Link to a map…” on a map that heroes can come to."),
  no_way_out: gettext("Press “Link to a map…” there."),
  out_of_reach: gettext(
    "If a shut door or a map is named too, mend that first. Otherwise paint floor up to it, or drag it elsewhere.",
  ),
  never_there: gettext(
    "Have a trigger set its flag or call it, or let it wait for a foe that can be beaten first.",
  ),
  parted_arrivals: gettext("Keep all arrival tiles in one room."),
  dead_end: gettext("Give a hero a second chance from there, or remove the condition that shuts the way."),
  ending_lacks: gettext(
    "Have a trigger give it, or remove the condition. An item must be a quest item, or for sale in a shop.",
  ),
};

/** The server says only that a field is empty. Undefined for any other finding. @param {Finding} finding @param {Campaign} campaign */
export function blankMessage({ path }, campaign) {
  const keys = path.match(/[^.[\]]+/g) ?? [];
  if (getIn(campaign, keys) !== "" || keys[0] === "translations") return undefined;
  const [list, number, field] = keys.slice(-3);
  if (keys[0] === "quests" && keys[2] === "steps") {
    const step = { number: +keys[3] + 1 };
    return field === "text"
      ? gettext("Step %(number)s does not say yet what the player is to do.", step)
      : gettext("Step %(number)s does not say yet when it is done.", step);
  }
  if (keys.at(-1) === "name") return gettext("It has no name yet.");
  if (keys.at(-1) === "begins") return gettext("No flag is chosen yet to begin it.");
  if (list === "answers") return gettext("Answer %(number)s has no words yet.", { number: +number + 1 });
  if (list === "if") return gettext("A condition still says “Choose…”.");
  if (list !== "then") return undefined;
  if (field === "end") return gettext("The ending has no closing words yet.");
  if (field === "ask") return gettext("A question has no words yet.");
  return field === "say" ? gettext("A speech has no words yet.") : gettext("An action still says “Choose…”.");
}
