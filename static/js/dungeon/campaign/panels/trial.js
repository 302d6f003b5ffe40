import { byId, el, show } from "../../../shared/dom.js";
import { gettext, listed, phrase } from "../../../shared/i18n.js";
import { thingName } from "../../adventure/words.js";
import { isStale } from "../../panels/stale.js";

/** @import { Flag, TriggerRan } from "protocol/dungeon" */
/** @import { State } from "../../state.js" */

const RUNS_KEPT = 20;

/** In a campaign's play-test: the hero's flags, and the triggers that have run. */
export class TrialPanel {
  #box = byId("trial", HTMLElement);
  /** The latest is first. @type {string[]} */
  #runs = [];
  /** Names by the id that placed them, since they are gone when their trigger runs. @type {Map<string, string>} */
  #foes = new Map();

  /**
   * @param {State} state
   * @param {TriggerRan} event
   * @returns {string} its line for the log
   */
  hear(state, { number, subject: id, answers }) {
    const subject = this.#nameOf(state, id);
    const words = { number, subject, answers: listed(answers.map((it) => `“${phrase(it)}”`)) };
    const line = answers.length
      ? gettext("Trigger %(number)s ran for %(subject)s, after %(answers)s", words)
      : gettext("Trigger %(number)s ran for %(subject)s", words);
    this.#runs = [line, ...this.#runs].slice(0, RUNS_KEPT);
    return line;
  }

  /** With its tile, as in the maker, unless it has a name. @param {State} state @param {string} id a thing's, or the map's slug */
  #nameOf({ things, map }, id) {
    const thing = things.find((it) => it.id === id);
    if (!thing) return this.#foes.get(id) ?? (map.slug.split(".").at(-1) === id ? phrase(map.name) : id);
    return thing.name ? phrase(thing.name) : `${thingName(thing)} (${thing.x + 1}, ${thing.y + 1})`;
  }

  /** @param {State} state */
  show({ you, minions }) {
    const flags = you?.flags;
    for (const { thing, name } of flags ? minions : []) if (thing) this.#foes.set(thing, phrase(name));
    this.#box.hidden = !flags;
    if (!flags || !isStale(this.#box, [flags, this.#runs])) return;
    const [set, unset] = [true, false].map((wanted) => flags.filter(({ value }) => value > 0 === wanted));
    show(byId("trial-runs", HTMLElement), ...this.#runs.map((line) => el("li", {}, line)));
    show(byId("trial-flags", HTMLElement), ...[...set, ...unset].map(flagRow));
  }
}

/** @param {Flag} flag */
function flagRow({ slug, name, value }) {
  return el("li", { class: value ? "set" : undefined, title: slug }, name, " ", el("b", {}, String(value)));
}
