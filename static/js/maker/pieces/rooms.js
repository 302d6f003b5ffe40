// The templates that dig a room.
import { same } from "../../editor/blueprint.js";
import { named } from "../../editor/catalogue.js";
import { gettext } from "../../shared/i18n.js";
import { without } from "../document.js";
import { catalogueOf } from "../maps/blueprints.js";
import { CannotBuild } from "../maps/building.js";
import { getIn } from "../story/paths.js";
import { choice, person, personOf, question, reward, rewardOf, text } from "./questions.js";

/** @import { Building } from "../maps/building.js" */
/** @import { Piece } from "./questions.js" */

const EASIEST_BOSS = "rat-king";
/** The site's bosses are for heroes with gear and potions. These shares suit one who has neither. */
const TAMED = { health: 0.25, attack: 0.3, experience: 0.25 };

/** @type {Piece} */
export const lockedDoor = {
  title: gettext("Locked door"),
  picture: "things/lock",
  about: gettext("A new room with treasure, behind a door that needs a key."),
  questions: () => [
    text("key", gettext("The key’s name"), gettext("Iron key")),
    choice("holder", gettext("Where is the key?"), {
      person: gettext("A person gives it, after a question"),
      chest: gettext("In a chest"),
    }),
    ...person(gettext("Who has it?"), gettext("Gatekeeper"), "captain").map((it) => ({
      ...it,
      only_if: /** @type {[string, string[]]} */ (["holder", ["person"]]),
    })),
    ...reward(40),
  ],
  build(building, answers) {
    const room = building.room(5, 2);
    const key = building.enter("keys", answers.key);
    const door = building.place({ type: "door", key }, room.door);
    const treasure = building.place({ type: "chest" }, room.at(5));
    if (answers.holder === "chest") building.place({ type: "chest", key }, "far");
    else {
      const talk = { talk: building.place(personOf(answers), "near").id };
      const choices = [
        { text: gettext("Yes, please."), then: [{ say: gettext("Mind the step.") }, { give_key: key }] },
        { text: gettext("Not yet."), then: [{ say: gettext("It is not going anywhere.") }] },
      ];
      building.trigger(talk, [{ key }], [{ say: gettext("You have the key. The rest is up to you.") }]);
      building.trigger(
        talk,
        [],
        [{ ask: gettext("That door is locked. Do you want the key?"), answers: choices }],
      );
    }
    const begun = building.enter("flags", gettext("Looking for: %(key)s", answers));
    const done = building.enter("flags", gettext("Took the treasure: %(key)s", answers));
    const steps = [
      { text: gettext("Get the key: %(key)s.", answers), done: { key } },
      { text: gettext("Open the door, and take the treasure."), done: { flag: done } },
    ];
    building.enter("quests", answers.key, { begins: begun, steps });
    building.setOnEntering(begun);
    building.trigger({ use: treasure.id }, [], [{ set: begun }, { set: done }, ...rewardOf(answers)]);
    return door.id;
  },
};

/** @param {Building} building */
const lowestLevel = ({ campaign, map }) => campaign.maps[map].levels?.[0] ?? 1;

/** Bosses first. @param {Building} building */
function monstersOf({ campaign, catalogue }) {
  /** @param {import("../../editor/catalogue.js").Entry} entry */
  const rank = ({ slug, boss }) => (slug === EASIEST_BOSS ? 0 : boss ? 1 : 2);
  return catalogueOf(campaign, catalogue).tables.monsters.toSorted((a, b) => rank(a) - rank(b));
}

/** The slug of a weaker copy, if it is a boss of the site's. @param {Building} building @param {import("../../editor/catalogue.js").Entry} monster */
function tamed(building, { slug, name, boss }) {
  const { campaign, catalogue } = building;
  if (!boss || getIn(campaign, ["monsters", slug])) return slug;
  const spec = catalogue.vocabulary.site.monsters[slug];
  const numbers = Object.entries(TAMED).map(([it, share]) => [it, Math.ceil((spec[it] ?? 100) * share)]);
  const copy = { ...without(spec, "roams"), ...Object.fromEntries(numbers), name };
  const [made] = Object.entries(campaign.monsters ?? {}).find(([, it]) => same(it, copy)) ?? [];
  return made ?? building.enter("monsters", name, copy);
}

/** @type {Piece} */
export const bossRoom = {
  title: gettext("Boss room"),
  picture: "icons/boss",
  about: gettext("A new room with a boss, and a chest that is sealed until the boss is beaten."),
  questions: (building) => [
    choice(
      "kind",
      gettext("Who waits there?"),
      Object.fromEntries(monstersOf(building).map((it) => [it.slug, it.name])),
    ),
    question("int", "level", gettext("Level"), lowestLevel(building), {
      low: 1,
      high: 100,
    }),
    question("bool", "tame", gettext("Weaker, for heroes with no gear"), lowestLevel(building) === 1),
    choice("key", gettext("Its door needs the key"), { "": gettext("None"), ...building.campaign.keys }),
    ...reward(100),
  ],
  build(building, answers) {
    const monster = named(monstersOf(building), answers.kind);
    if (!monster) throw new CannotBuild(gettext("Make a monster first, under “Monsters and items”."));
    const room = building.room(9, 3);
    building.place({ type: "door", key: answers.key }, room.door);
    const kind = answers.tame ? tamed(building, monster) : monster.slug;
    const boss = building.place({ type: "monster", kind, level: answers.level }, room.at(6));
    const chest = building.place({ type: "chest", after: boss.id }, room.at(9));
    const begun = building.enter("flags", gettext("Hunting: %(name)s", monster));
    const beaten = building.enter("flags", gettext("Beaten: %(name)s", monster));
    const done = building.enter("flags", gettext("Took the hoard: %(name)s", monster));
    const steps = [
      { text: gettext("Beat the boss: %(name)s.", monster), done: { flag: beaten } },
      { text: gettext("Take its hoard."), done: { flag: done } },
    ];
    building.enter("quests", monster.name, { begins: begun, steps });
    building.setOnEntering(begun);
    building.trigger({ kill: boss.id }, [], [{ set: begun }, { set: beaten }]);
    building.trigger({ use: chest.id }, [], [{ set: done }, ...rewardOf(answers)]);
    return boss.id;
  },
};
