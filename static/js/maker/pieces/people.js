// The templates that are about a person.
import { named } from "../../editor/catalogue.js";
import { gettext } from "../../shared/i18n.js";
import { ANSWER, choice, person, personOf, reward, rewardOf, SPEECH, text } from "./questions.js";

/** @import { Piece } from "./questions.js" */

/** No slug has a space. */
const NEW_SHOP = "new shop";
const FIRST_WARES = ["health-potion", "mana-potion"];

/** @type {Piece} */
export const asker = {
  title: gettext("Question"),
  picture: "people/herald",
  about: gettext("A person asks a question. The first answer sets a flag, which other triggers can test."),
  questions: () => [
    ...person(gettext("Who asks?"), gettext("Stranger"), "herald"),
    text("ask", gettext("The question"), gettext("Are you here to help?"), SPEECH),
    text("yes", gettext("First answer"), gettext("I am."), ANSWER),
    text("glad", gettext("The reply to it"), gettext("Good. We have waited long enough."), ANSWER),
    text("no", gettext("Second answer"), gettext("Just passing through."), ANSWER),
    text("sorry", gettext("The reply to that"), gettext("That is what they all say."), ANSWER),
  ],
  build(building, answers) {
    const { id } = building.place(personOf(answers), "near");
    const flag = building.enter("flags", gettext("Told %(name)s: %(yes)s", answers));
    const choices = [
      { text: answers.yes, then: [{ say: answers.glad }, { set: flag }] },
      { text: answers.no, then: [{ say: answers.sorry }] },
    ];
    building.trigger({ talk: id }, [{ flag }], [{ say: answers.glad }]);
    building.trigger({ talk: id }, [], [{ ask: answers.ask, answers: choices }]);
    return id;
  },
};

/** @type {Piece} */
export const errand = {
  title: gettext("Fetch"),
  picture: "keepsakes/parcel",
  about: gettext("A person has lost something. It lies in a chest, and bringing it back earns a reward."),
  questions: () => [
    ...person(gettext("Who has lost it?"), gettext("Farmer"), "farmer"),
    text("lost", gettext("What is lost?"), gettext("Silver spoon")),
    ...reward(30),
  ],
  build(building, answers) {
    const { id } = building.place(personOf(answers), "near");
    const chest = building.place({ type: "chest" }, "far");
    const item = building.enter("quest_items", answers.lost, { most: 1 });
    const asked = building.enter("flags", gettext("Asked to find: %(lost)s", answers));
    const done = building.enter("flags", gettext("Brought back: %(lost)s", answers));
    const steps = [
      { text: gettext("Find it: %(lost)s.", answers), done: { item } },
      { text: gettext("Take it to %(name)s.", answers), done: { flag: done } },
    ];
    building.enter("quests", gettext("Lost: %(lost)s", answers), { begins: asked, steps });
    const talk = { talk: id };
    const thanks = [{ say: gettext("You found it! This is for your trouble.") }, { take_item: item }];
    building.trigger(talk, [{ flag: done }], [{ say: gettext("Thank you again.") }]);
    building.trigger(talk, [{ item }], [...thanks, { set: asked }, { set: done }, ...rewardOf(answers)]);
    building.trigger(talk, [{ flag: asked }], [{ say: gettext("Any luck? Try the chests.") }]);
    const choices = [
      { text: gettext("I will look."), then: [{ set: asked }] },
      { text: gettext("Not now."), then: [{ say: gettext("I will be here.") }] },
    ];
    const ask = gettext("I have lost something dear: %(lost)s. Will you look for it?", answers);
    building.trigger(talk, [], [{ ask, answers: choices }]);
    building.trigger({ use: chest.id }, [], [{ give_item: item }]);
    return id;
  },
};

/** @type {Piece} */
export const shop = {
  title: gettext("Shop"),
  picture: "icons/shop",
  about: gettext("A person buys and sells. Change a new shop’s wares under “Monsters and items”."),
  questions: ({ campaign, catalogue }) => [
    ...person(gettext("Who keeps it?"), gettext("Pedlar"), "pedlar"),
    choice("shop", gettext("Wares"), {
      [NEW_SHOP]: gettext("A new shop, with potions"),
      ...Object.fromEntries(catalogue.tables.shops.map((it) => [it.slug, it.name])),
      ...Object.fromEntries(Object.entries(campaign.shops ?? {}).map(([slug, it]) => [slug, it.name])),
    }),
  ],
  build(building, answers) {
    const wares = FIRST_WARES.filter((it) => named(building.catalogue.tables.items, it)).map((item) => ({
      item,
      price: 15,
    }));
    const slug =
      answers.shop === NEW_SHOP
        ? building.enter("shops", gettext("Shop of %(name)s", answers), { wares })
        : answers.shop;
    const says = gettext("Have a look. Looking is free.");
    return building.place({ ...personOf(answers), says, shop: slug }, "near").id;
  },
};
