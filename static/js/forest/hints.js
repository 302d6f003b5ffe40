import { gettext } from "../shared/i18n.js";
import { keyed } from "./state.js";

/** @import { State } from "./state.js" */
/** @import { Tick } from "./stream.js" */

/** Teaches one thing at a time, each when it matters, and for a few seconds or until it is done. */
export class Hints {
  /** How long each has been shown. @type {Record<string, number>} */
  #shown = {};

  /** @param {string} deed */
  learn(deed) {
    this.#shown[deed] = Infinity;
  }

  /**
   * @param {State} state
   * @param {Tick} tick
   * @param {"keys" | "touch" | "pad"} device
   * @param {number} passed
   */
  current({ you, level, party }, tick, device, passed) {
    if (!you) return "";
    const her = tick.heroines[you.index];
    if (her && !her.health && party.length > 1)
      return gettext("You have fallen. A friend who stands by you gets you up.");
    const first = level === 1;
    const berries = tick.things.some(({ kind }) => kind === "berries");
    /** @type {[name: string, when: unknown, seconds: number, text: () => string][]} */
    const hints = [
      ["boss", tick.boss, 5, () => gettext("Red ground is where his axe will land. Step out of it!")],
      [
        "help",
        tick.heroines.some((it) => !it.health && !party[it.index].away),
        6,
        () => gettext("Stand by a fallen friend to get them up."),
      ],
      ["walk", first, Infinity, () => walking()[device]],
      ["arrow", first, 5, () => gettext("Follow the golden arrow to the totem.")],
      [
        "stone",
        first && tick.enemies.length,
        6,
        () => gettext("You throw stones by yourself. Keep away from the teeth!"),
      ],
      [
        "berries",
        level < 3 && berries,
        5,
        () => gettext("Berries heal you. Walk over them when you are hurt."),
      ],
      [
        "menu",
        first && device === "keys" && tick.tick > 500,
        4,
        () => gettext("Esc opens the menu, and ? explains the rest."),
      ],
      ["dash", you.actives.includes("dash"), 10, () => dashing()[device]],
      [
        "casting",
        level === 2 && keyed(you).length,
        6,
        () => gettext("Abilities fire by themselves. Press an icon to time one yourself."),
      ],
      [
        "hurry",
        level === 2 && tick.tick > 400,
        5,
        () => gettext("The wolves keep coming. Hurry to the totem!"),
      ],
    ];
    const hint = hints.find(([name, when, seconds]) => when && (this.#shown[name] ?? 0) < seconds);
    if (!hint) return "";
    this.#shown[hint[0]] = (this.#shown[hint[0]] ?? 0) + passed;
    return hint[3]();
  }
}

function walking() {
  return {
    keys: gettext("Walk with W A S D or the arrows, or hold the mouse button."),
    touch: gettext("Put your thumb down anywhere, and drag to walk."),
    pad: gettext("Walk with the left stick."),
  };
}

function dashing() {
  return {
    keys: gettext("Press Space to dash through the pack."),
    touch: gettext("Tap the big button to dash through the pack."),
    pad: gettext("Press A to dash through the pack."),
  };
}
