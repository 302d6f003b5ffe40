// A campaign on the page: joins the tracker, the journal, the pointer and the story's moments.
import { gettext, phrase } from "../../shared/i18n.js";
import { recall, remember } from "../../shared/memory.js";
import { itemName } from "../gear.js";
import { FANFARE_MS } from "../panels/notices.js";
import { STORY_SOUNDS } from "../sounds-adventure.js";
import { ownHero } from "../state.js";
import { Ending } from "./panels/ending.js";
import { Journal, Restart } from "./panels/journal.js";
import { Tracker } from "./panels/tracker.js";
import { TrialPanel } from "./panels/trial.js";
import { changesOf, followedQuest, goalsOf, takesOver } from "./quests.js";
import { changeLine, counted, gameName, handedIn } from "./words.js";

/** @import { Quest } from "protocol/dungeon" */
/** @import { Speech } from "../adventure/panels/speech.js" */
/** @import { Spoils } from "../adventure/panels/spoils.js" */
/** @import { Play } from "../play.js" */
/** @import { GameEvent, State } from "../state.js" */
/** @import { Change } from "./quests.js" */

/** One flag may begin many quests, and the log has them all. */
const MOST_FANFARES = 3;

export class Guide {
  #tracker = new Tracker(() => this.openJournal());
  #trial = new TrialPanel();
  /** Large words, which wait until no talk or fight is under them. @type {Change[]} */
  #fanfares = [];
  #fanfareUntil = 0;
  /** The ending, or a way to another game. It waits for the speech. @type {(() => void) | undefined} */
  #finale;
  /** The quests to follow, with the latest first, under the name by which they are remembered. */
  #wishes = { name: "", slugs: /** @type {string[]} */ ([]) };
  /** @type {string | undefined} */
  #followed;
  #play;
  #player;
  #speech;
  #spoils;
  #journal;
  #ending;

  /**
   * @param {Play} play
   * @param {string} player
   * @param {Speech} speech
   * @param {Spoils} spoils
   */
  constructor(play, player, speech, spoils) {
    this.#play = play;
    this.#player = player;
    this.#speech = speech;
    this.#spoils = spoils;
    const restart = new Restart(play);
    this.#journal = new Journal(play, (quest) => this.#follow(quest), restart);
    this.#ending = new Ending(play);
    this.sheets = [this.#journal, restart, this.#ending];
  }

  /** Whether something is about to take the whole screen. */
  get hasFinale() {
    return Boolean(this.#finale) || this.#ending.isOpen;
  }

  openJournal() {
    this.#play.hints.learn("journal");
    this.#journal.open();
  }

  /**
   * Call before the event is applied.
   * @param {State} state
   * @param {GameEvent} event
   */
  hear(state, event) {
    const { log, notices } = this.#play;
    if (event.kind === "you_changed" && state.you && state.campaign) {
      for (const change of changesOf(state.you, event.changes)) {
        this.#tell(change);
        if (change.kind === "begun" && takesOver(change.quest, event.changes.quests ?? []))
          this.#follow(change.quest);
      }
    } else if (event.kind === "handed_in") {
      log.write(handedIn(itemName(event.item)));
    } else if (event.kind === "trigger_ran") {
      log.write(this.#trial.hear(state, event));
    } else if (event.kind === "campaign_ended") {
      const [name, text] = [phrase(state.campaign?.name ?? ""), phrase(event.text)];
      this.#finale = () => {
        log.write(gettext("The end of %(name)s. %(text)s", { name, text }), "great");
        this.#fanfares = [];
        this.#ending.tell(name, text);
        this.#play.synth.play(STORY_SOUNDS.ended);
      };
    } else if (event.kind === "led_away" && state.playtest) {
      const name = gameName(event.game);
      notices.announce(gettext("This leads to %(name)s. A play-test stays on its own map.", { name }));
    } else if (event.kind === "led_away") {
      log.write(gettext("You set out for %(name)s.", { name: gameName(event.game) }));
      this.#finale = () => location.assign(`/${event.game}/`);
    }
  }

  /** @param {State} state */
  show(state) {
    const { you, campaign } = state;
    const name = `quests.${this.#player}.${campaign?.slug}`;
    if (name !== this.#wishes.name) this.#wishes = { name, slugs: recall(name, []) };
    const quest = campaign && followedQuest(you?.quests ?? [], this.#wishes.slugs);
    this.#followed = quest?.slug;
    const busy = !you?.health || Boolean(ownHero(state)?.fighting);
    this.#play.world.goals = campaign ? goalsOf(state, quest) : [];
    this.#tracker.show(Boolean(campaign && you), quest, busy);
    this.#journal.show(state, quest);
    this.#ending.show(state);
    this.#trial.show(state);
    if (!busy && !this.#speech.talking && !document.querySelector("dialog[open]")) this.#celebrate();
  }

  /** @param {Change} change */
  #tell(change) {
    const { log, synth, hints } = this.#play;
    const large = change.kind === "begun" || change.kind === "finished";
    log.write(changeLine(change), large ? "great" : "good");
    if (large) this.#fanfares = [...this.#fanfares, change].slice(-MOST_FANFARES);
    else synth.play(STORY_SOUNDS[change.kind]);
    if (change.kind === "stepped") {
      hints.learn("pointer");
      // The tracker names only the quest that is followed.
      const text = change.quest.slug === this.#followed ? gettext("Step done") : phrase(change.quest.name);
      this.#spoils.add("icons/journal", `✓ ${text}`, "step");
    } else if ("item" in change) {
      const [picture, text] = [`keepsakes/${change.item.picture}`, counted(change.item, change.count)];
      if (change.kind === "found") this.#spoils.add(picture, text);
      else this.#spoils.lose(picture, text);
    }
  }

  #celebrate() {
    const [finale, now] = [this.#speech.silent && this.#finale, performance.now()];
    if (finale) {
      this.#finale = undefined;
      return finale();
    }
    const change = now > this.#fanfareUntil && !this.#finale && this.#fanfares.shift();
    if (!change || !("quest" in change)) return;
    const heading = change.kind === "begun" ? gettext("New quest") : gettext("Quest finished");
    this.#play.notices.queueFanfare(heading, phrase(change.quest.name));
    this.#play.synth.play(STORY_SOUNDS[change.kind]);
    // A fanfare that is cut short would be shown again.
    this.#fanfareUntil = now + FANFARE_MS + 300;
  }

  /** @param {Quest} quest */
  #follow({ slug }) {
    const wishes = this.#wishes;
    wishes.slugs = [slug, ...wishes.slugs.filter((it) => it !== slug)];
    remember(wishes.name, wishes.slugs);
  }
}
