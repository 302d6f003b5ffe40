// Reads a script of speech and presses, or two standings in a campaign, and prints what the page makes of them.
import { readFileSync } from "node:fs";
import { Dialogue } from "../../static/js/dungeon/adventure/dialogue.js";
import { changesOf, followedQuest, goalsOf, takesOver } from "../../static/js/dungeon/campaign/quests.js";
import { waypoint } from "../../static/js/dungeon/campaign/route.js";
import { changeLine } from "../../static/js/dungeon/campaign/words.js";

const jobs = {
  speak(deeds) {
    const [dialogue, situation] = [new Dialogue(), { place: "here", busy: false, question: null }];
    const [shown, sent] = [[], []];
    for (const [now, deed, value] of deeds) {
      if (deed === "talk") dialogue.hear({ text: value, askedAt: situation.place });
      else if (deed === "aside") dialogue.hear({ text: value });
      else if (deed === "answer") sent.push(dialogue.answer(value, now) ?? null);
      else if (deed in situation) situation[deed] = value;
      else if (deed !== "wait") dialogue[deed](now);
      dialogue.update({ ...situation }, now);
      const text = (dialogue.line ?? dialogue.question)?.text ?? "";
      shown.push(dialogue.talking ? text.toUpperCase() : text);
    }
    return { shown, sent, heeded: dialogue.heeded };
  },
  tell: (before, changes) => changesOf(before, changes).map(changeLine),
  point: (state, wishes) => goalsOf(state, followedQuest(state.you.quests, wishes)).map(({ id }) => id),
  takesOver,
  waypoint,
  async translate(catalog, phrases, asked) {
    globalThis.django = { pgettext: (context, text) => catalog[`${context}\x04${text}`] ?? text };
    // A copy of its own, since the module reads `django` once.
    const { phrase, useCampaign } = await import("../../static/js/shared/i18n.js?with-catalog");
    useCampaign("here", phrases);
    return asked.map((it) => phrase(...it));
  },
};

const [job, ...given] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(await jobs[job](...given)));
