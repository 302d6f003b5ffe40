import { byId, el, show } from "../../../shared/dom.js";
import { gettext, phrase } from "../../../shared/i18n.js";
import { statusIcons } from "../../panels/statuses.js";
import { nearestFirst } from "../ground.js";

/** @import { MarkedTiles, PhaseBegan } from "protocol/dungeon" */
/** @import { State, Tile } from "../../state.js" */

/** The health and phases of the boss that is awake, and what it is winding up. */
export class BossBar {
  #box = byId("boss", HTMLElement);
  /** @type {PhaseBegan | undefined} */
  #began;
  /** @type {MarkedTiles | undefined} */
  #warning;

  /** @param {PhaseBegan} event */
  hear(event) {
    this.#began = event;
  }

  /**
   * @param {State} state
   * @param {(tile: Tile) => boolean} seen
   * @param {Tile | null} tile
   */
  show(state, seen, tile) {
    const awake = state.minions.filter((it) => it.role === "boss" && it.awake && !it.ally && seen(it));
    const [boss] = tile ? nearestFirst(tile, awake) : awake;
    this.#box.hidden = !boss;
    const warning = boss && state.adventure?.warnings.findLast(({ by }) => by.minion === boss.id);
    this.#warning = warning;
    if (!boss) return;
    const { phase = 0, phases = [100], health, max_health } = boss;
    const line = this.#began?.id === boss.id && this.#began.phase === phase ? phrase(this.#began.text) : "";
    const advice = {
      danger: gettext("Step off!"),
      shared: gettext("Stand on it together!"),
      still: gettext("Stand still!"),
      friendly: "",
    };
    show(
      this.#box,
      el(
        "header",
        {},
        el("strong", {}, phrase(boss.name)),
        ...statusIcons(boss),
        el("span", {}, gettext("Phase %(phase)s of %(phases)s", { phase: phase + 1, phases: phases.length })),
      ),
      el(
        "div",
        { class: "bar health" },
        el("progress", { max: max_health, value: health, "aria-label": gettext("Health") }),
        ...phases.slice(1).map(() => el("i")),
        el("span", {}, `${health} / ${max_health}`),
      ),
      warning
        ? el(
            "div",
            { class: `bar wind-up ${warning.intent}` },
            el("progress", { max: 1, "aria-hidden": true, value: this.#progress?.value ?? 0 }),
            el("span", {}, [phrase(warning.name), advice[warning.intent]].filter(Boolean).join(" · ")),
          )
        : el("p", {}, line),
    );
    this.#box.querySelectorAll("i").forEach((notch, index) => (notch.style.left = `${phases[index + 1]}%`));
  }

  /** @param {number} clock */
  fill(clock) {
    const [warning, progress] = [this.#warning, this.#warning && this.#progress];
    if (warning && progress) progress.value = Math.min(1, 1 - (warning.ends_at - clock) / warning.seconds);
  }

  get #progress() {
    return /** @type {HTMLProgressElement | null} */ (this.#box.querySelector(".wind-up progress"));
  }
}
