// The template that ends a campaign.
import { gettext } from "../../shared/i18n.js";
import { findThing, mapBlocks, placed, removeThings, subjectOf, thingLabel } from "../document.js";
import { choice, question, SPEECH, text } from "./questions.js";

/** @import { Action, Answer, Campaign, Trigger } from "../document.js" */
/** @import { Building } from "../maps/building.js" */
/** @import { Piece } from "./questions.js" */

/** @param {Trigger | Answer} block @param {(action: Action) => unknown} test @returns {boolean} */
const does = ({ then = [] }, test) =>
  then.some((it) => test(it) || it.answers?.some((inner) => does(inner, test)));

/** The flag that finishes a quest, if one does. @param {Campaign} campaign @param {string} quest */
function lastFlag({ quests }, quest) {
  const done = quests?.[quest].steps.at(-1)?.done;
  return (done?.at_least ?? 1) > 1 ? undefined : done?.flag;
}

/** @param {Campaign} campaign @param {string | undefined} flag */
const setterOf = ({ triggers = [] }, flag) =>
  triggers.find((it) => flag && does(it, ({ set }) => set === flag));

/** The newest quest first, and then this map's foes and chests. @param {Building} building */
function occasions({ campaign, catalogue, map }) {
  const quests = Object.entries(campaign.quests ?? {})
    .filter(([slug]) => setterOf(campaign, lastFlag(campaign, slug)))
    .map(([slug, it]) => [`quest:${slug}`, gettext("This quest is finished: %(name)s", it)]);
  const things = placed(campaign).flatMap(({ map: slug, thing }) => {
    if (slug !== map || !["monster", "pack", "chest"].includes(thing.type)) return [];
    const name = thingLabel(thing, campaign, catalogue);
    return thing.type === "chest"
      ? [[`use:${thing.id}`, gettext("This is opened: %(name)s", { name })]]
      : [[`kill:${thing.id}`, gettext("This is beaten: %(name)s", { name })]];
  });
  return Object.fromEntries([
    ...quests.reverse(),
    ...things,
    ["person:", gettext("A hero tells a new person so")],
  ]);
}

/** One that only offers the ending would go on asking, to no effect. @param {Campaign} campaign */
function withoutGuides(campaign) {
  const guides = placed(campaign).filter(({ thing: { id, name, says, shop, stash, trainer } }) => {
    if (name !== gettext("Guide") || says || shop || stash || trainer) return false;
    const own = campaign.triggers?.filter((it) => subjectOf(it) === id) ?? [];
    return (
      own.length === 1 && does(own[0], ({ end }) => end) && !does(own[0], ({ ask, end }) => !ask && !end)
    );
  });
  return removeThings(campaign, new Set(guides.map((it) => it.thing.id)));
}

/** @type {Piece} */
export const ending = {
  title: gettext("Ending"),
  picture: "icons/campaign",
  about: gettext("What ends the campaign, and its closing words."),
  questions: (building) => [
    choice("when", gettext("It ends when"), occasions(building)),
    text("words", gettext("Closing words"), gettext("The tale is told, and you are the hero of it."), SPEECH),
    ...(building.campaign.triggers?.some((it) => does(it, ({ end }) => end !== undefined))
      ? [question("bool", "only", gettext("Remove the other endings"), true)]
      : []),
  ],
  build(building, { when, words, only }) {
    const [verb, subject] = when.split(":");
    /** @template {Trigger | Answer} T @param {T} block @param {Action[]} end @returns {T} */
    const ended = (block, ...end) => ({
      ...block,
      then: [...(block.then ?? []).filter((it) => it.end === undefined), ...end],
    });
    if (only)
      building.campaign = mapBlocks(withoutGuides(building.campaign), (it) => (it.then ? ended(it) : it));
    const { campaign } = building;
    if (verb === "quest") {
      const flag = lastFlag(campaign, subject);
      building.campaign = mapBlocks(campaign, (it) =>
        it.then?.some(({ set }) => set === flag) ? ended(it, { end: words }) : it,
      );
      const setter = subjectOf(/** @type {Trigger} */ (setterOf(campaign, flag)));
      return findThing(campaign, setter) ? setter : "";
    }
    if (verb === "person") {
      const { id } = building.place({ type: "person", name: gettext("Guide"), picture: "herald" }, "far");
      const answers = [{ text: gettext("I am."), then: [{ end: words }] }, { text: gettext("Not yet.") }];
      building.trigger({ talk: id }, [], [{ ask: gettext("Are you ready to go home?"), answers }]);
      return id;
    }
    // Only one of a thing's triggers runs, so each has to end it.
    const own = (campaign.triggers ?? []).filter((it) => subjectOf(it) === subject);
    const triggers = campaign.triggers?.map((it) => (own.includes(it) ? ended(it, { end: words }) : it));
    building.campaign = { ...campaign, triggers: triggers ?? [] };
    if (own.every((it) => it.if?.length)) building.trigger({ [verb]: subject }, [], [{ end: words }]);
    return subject;
  },
};
