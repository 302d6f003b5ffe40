import { byId, el, show } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { ownHero } from "../../state.js";
import { areRivals, contestant } from "../ground.js";

/** @import { Play } from "../../play.js" */
/** @import { State } from "../../state.js" */

/** The player is still pressing for the fight when the panel appears. */
const GUARD_MS = 1000;

/** What a hero who is down can do. It is no dialog, so the fight stays in sight and the chat works. */
export class DownPanel {
  #box = byId("down", HTMLElement);
  #fellAt = -Infinity;
  #by = "";
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  /** @param {string} by */
  fell(by) {
    [this.#fellAt, this.#by] = [performance.now(), by];
  }

  goBack() {
    if (performance.now() > this.#fellAt + GUARD_MS) this.#play.take({ command: { type: "return" } });
  }

  /** @param {State} state */
  show(state) {
    const [{ you, adventure }, hero] = [state, ownHero(state)];
    this.#box.hidden = !hero || hero.health > 0;
    if (this.#box.hidden || !you || !hero || !adventure) return;
    const friends = state.heroes.some((it) => it.health && !it.away && !areRivals(state, you.slot, it.slot));
    const inRound = contestant(state, you.slot)?.in_round;
    const seconds = adventure.raise_seconds;
    const hope = hero.rises_at
      ? gettext("A friend is raising you: %(seconds)s s.", {
          seconds: Math.max(1, Math.ceil(hero.rises_at - this.#play.clock.read())),
        })
      : friends &&
        gettext("Wait, and a friend who stands beside you for %(seconds)s s raises you.", { seconds });
    const cost = you.backpack.length
      ? gettext("Returning leaves one random backpack item here. Only you can pick it up.")
      : gettext("Your backpack is empty, so returning costs nothing.");
    show(
      this.#box,
      el("h2", { id: "down-title" }, gettext("You are down")),
      el("p", { class: "aside" }, this.#by && gettext("%(by)s strikes you down.", { by: this.#by })),
      el("p", {}, hope),
      el("p", {}, inRound ? gettext("Everyone gets up when the round is over.") : cost),
      !inRound &&
        el(
          "button",
          { class: friends ? undefined : "primary", "aria-keyshortcuts": "E", onclick: () => this.goBack() },
          you.waystone ? gettext("Return to the waystone") : gettext("Return to the entrance"),
          el("kbd", { "aria-hidden": true }, "E"),
        ),
    );
  }
}
