// Shows each event and change of state: in the log, the notices, the scene and by sound.
import { gettext, phrase, phrased } from "../shared/i18n.js";
import { recall, remember } from "../shared/memory.js";
import { openTab } from "./panels/tabs.js";
import { SOUNDS } from "./sounds.js";
import { apply } from "./state.js";
import { wagerLine } from "./wagers.js";
import * as words from "./words.js";

/** @import { Play } from "./play.js" */
/** @import { GameEvent, State } from "./state.js" */

export class Feedback {
  #play;
  #lastLevel;

  /**
   * @param {Play} play
   * @param {string} player
   */
  constructor(play, player) {
    this.#play = play;
    this.#lastLevel = `level.${player}`;
  }

  /** @param {string} news */
  announce(news) {
    this.#play.log.write(news, "great");
    this.#play.notices.announce(news);
  }

  /**
   * @param {State} state the first of a realm
   * @param {boolean} travelled whether this page has shown another
   */
  enter(state, travelled) {
    const { log, hints, notices, synth } = this.#play;
    log.write(gettext("You enter %(name)s.", phrased(state.map)));
    if (state.playtest && !travelled)
      log.write(gettext("This hero is a throwaway. Nothing here is saved."), "great");
    if (!state.you && !state.adventure) openTab("heroes");
    for (const item of state.you?.waiting ?? [])
      this.announce(gettext("%(item)s waits for you to claim it.", { item: phrase(item.name, item.slug) }));
    if (state.you && !state.playtest) this.#catchUp(state.you.level);
    if (!travelled) return;
    hints.learn("travelled");
    notices.entered(phrase(state.map.name));
    synth.play(SOUNDS.stairs);
  }

  /**
   * An admin's edit comes as a new state of the same realm, with no events.
   * @param {State} before
   * @param {State} after
   */
  compare(before, after) {
    if (String(after.map.rows) !== String(before.map.rows))
      this.announce(gettext("The walls shift. This floor has changed."));
    if (!after.you) return;
    const { backpack, waiting, level } = after.you;
    const weapon = [...backpack, ...waiting].find(({ id }) => id === before.you?.weapon?.id);
    if (weapon && weapon.level > level)
      this.announce(gettext("%(name)s now needs level %(level)s, so you put it away.", phrased(weapon)));
  }

  /**
   * A level that was won at cards or in the Forest is announced when the hero is next seen.
   * @param {number} level
   */
  #catchUp(level) {
    const { log, notices, synth } = this.#play;
    const risen = level > recall(this.#lastLevel, level);
    remember(this.#lastLevel, level);
    if (!risen) return;
    log.write(gettext("You reach level %(level)s!", { level }), "great");
    notices.levelledUp(level);
    synth.play(SOUNDS.levelled_up);
  }

  /**
   * Applies the event too, since some of the feedback needs the state before it and some the state after.
   * @param {State} state
   * @param {GameEvent} event
   */
  showEvent(state, event) {
    const { log, hints, notices, world, mode } = this.#play;
    const slot = state.you?.slot;
    const worded = mode.narrate?.(state, event);
    const news = worded ? null : wagerLine(state, event);
    const line = worded ? null : (news ?? words.line(state, event));
    if (line) log.write(...line);
    world.show(state, event);
    if (slot && [event.slot, event.by?.hero].includes(slot)) hints.learn(event.kind);
    apply(state, event);
    mode.heard(state, event, line?.[0]);
    this.#play.refresh();
    if (slot === undefined) return;
    // On a phone the log is behind a tab, and these must not be missed.
    const toUs =
      news ||
      (event.kind === "gave" && event.to === slot) ||
      (event.kind === "fight_started" && event.on.hero === slot);
    if (line && toUs) notices.announce(line[0], line[1] === "bad");
    if (event.kind === "duel_started" && event.slots.includes(slot)) location.assign(`/duel/${event.match}/`);
    const levelChanged = event.changes && "level" in event.changes;
    if (levelChanged && state.you && !state.playtest) remember(this.#lastLevel, state.you.level);
    if (event.kind === "levelled_up" && event.slot === slot) notices.levelledUp(event.level);
  }
}
