import { img } from "../../../shared/art.js";
import { byId, el, show } from "../../../shared/dom.js";
import { gettext, phrase } from "../../../shared/i18n.js";
import { Sheet } from "../../adventure/panels/sheet.js";
import { countOf, counted } from "../words.js";

/** @import { Quest } from "protocol/dungeon" */
/** @import { Play } from "../../play.js" */
/** @import { State } from "../../state.js" */

/** The hero's quests, keys and quest items. */
export class Journal extends Sheet {
  /** The finished quest whose steps are shown. */
  #unfolded = "";
  /** Whether the finished quests are listed. A long campaign has dozens. */
  #listsDone = false;
  #follow;

  /**
   * @param {Play} play
   * @param {(quest: Quest) => void} follow
   * @param {Restart} restart
   */
  constructor(play, follow, restart) {
    super("journal", play);
    this.#follow = follow;
    byId("journal-restart", HTMLElement).onclick = () => {
      this.close();
      restart.open();
    };
  }

  /**
   * @param {State} state
   * @param {Quest | undefined} followed
   */
  show({ you, campaign, adventure }, followed) {
    if (!this.isOpen) return;
    if (!you || !campaign) return this.close();
    const [open, done] = [false, true].map((wanted) => you.quests.filter((it) => it.done === wanted));
    open.sort((a, b) => Number(!a.main) - Number(!b.main));
    const keys = you.keys.map((slug) => keepsake("icons/key", phrase(adventure?.keys[slug] ?? slug)));
    const items = (you.quest_items ?? []).map((it) =>
      keepsake(`keepsakes/${it.picture}`, counted(it, it.count)),
    );
    const nothing = you.ended
      ? gettext("You have seen this story to its end.")
      : gettext("No quest just now. Talk to people who have a mark over their head.");
    show(byId("journal-title", HTMLElement), img("icons/journal"), el("span", {}, phrase(campaign.name)));
    show(
      byId("journal-body", HTMLElement),
      el(
        "div",
        {},
        ...part(
          gettext("Quests"),
          open.map((it) => this.#open(it, it === followed)),
          nothing,
        ),
      ),
      el(
        "div",
        { class: "journal-carried" },
        ...part(gettext("Keys"), keys, gettext("You hold no key.")),
        ...part(gettext("Quest items"), items, gettext("You carry none.")),
      ),
      done.length > 0 && this.#finished(done),
    );
  }

  /** @param {Quest[]} done */
  #finished(done) {
    const onclick = () => {
      this.#listsDone = !this.#listsDone;
      this.redraw();
    };
    const label = `${gettext("Finished quests")} (${done.length})`;
    return el(
      "div",
      {},
      el("h3", { class: "finished" }, el("button", { "aria-expanded": this.#listsDone, onclick }, label)),
      this.#listsDone && el("ul", {}, ...done.map((it) => this.#done(it))),
    );
  }

  /**
   * @param {Quest} quest
   * @param {boolean} followed
   */
  #open(quest, followed) {
    const name = phrase(quest.name);
    const onclick = () => {
      this.#follow(quest);
      this.redraw();
    };
    const button = el(
      "button",
      { "aria-pressed": followed, "data-first": followed || undefined, onclick },
      followed && img("icons/pointer"),
      followed ? gettext("Following") : gettext("Follow"),
      el("span", { class: "unseen" }, name),
    );
    const attributes = { class: followed ? "quest followed" : "quest", "data-key": quest.slug };
    return el(
      "li",
      attributes,
      el("h4", {}, name, quest.main && el("small", {}, gettext("Main quest"))),
      button,
      steps(quest),
    );
  }

  /** @param {Quest} quest */
  #done(quest) {
    const unfolded = this.#unfolded === quest.slug;
    const onclick = () => {
      this.#unfolded = unfolded ? "" : quest.slug;
      this.redraw();
    };
    const button = el("button", { "aria-expanded": unfolded, onclick }, phrase(quest.name));
    return el("li", { class: "finished", "data-key": quest.slug }, button, unfolded && steps(quest));
  }
}

/** Asks before the hero goes back to the campaign's start. */
export class Restart extends Sheet {
  /** @param {Play} play */
  constructor(play) {
    super("restart", play);
    byId("restart-now", HTMLElement).onclick = () =>
      play.take({ command: { type: "enter", campaign: play.state?.campaign?.slug } });
  }
}

/**
 * @param {string} title
 * @param {HTMLElement[]} entries
 * @param {string} otherwise
 */
function part(title, entries, otherwise) {
  return [
    el("h3", {}, title),
    entries.length ? el("ul", {}, ...entries) : el("p", { class: "aside" }, otherwise),
  ];
}

/** @param {Quest} quest */
function steps(quest) {
  const rows = quest.steps.map((text, index) =>
    index < quest.step
      ? el("li", { class: "done" }, el("span", { class: "unseen" }, gettext("Done:"), " "), phrase(text))
      : el("li", { "aria-current": "step" }, phrase(text), " ", el("b", {}, countOf(quest))),
  );
  return el("ol", {}, ...rows);
}

/**
 * @param {string} picture
 * @param {string} text
 */
function keepsake(picture, text) {
  return el("li", { class: "keepsake" }, img(picture), text);
}
