import { gettext } from "../shared/i18n.js";
import { keyed } from "./state.js";

/** @import { Hints } from "../shared/hints.js" */
/** @import { State } from "./state.js" */
/** @import { Tick } from "./stream.js" */

/**
 * @param {Hints} hints
 * @param {State} state
 * @param {Tick} tick
 * @param {"keys" | "touch" | "pad"} device
 * @param {number} passed
 */
export function currentHint(hints, { you, level, party }, tick, device, passed) {
  if (!you) return "";
  const her = tick.heroines[you.index];
  if (her && !her.health && party.length > 1)
    return gettext("You have fallen. A friend who stands by you gets you up.");
  const first = level === 1;
  const friendDown = tick.heroines.some((it) => !it.health && !party[it.index].away);
  const hunted = first && tick.enemies.length;
  const berries = level < 3 && tick.things.some(({ kind }) => kind === "berries");
  const settled = first && device === "keys" && tick.tick > 500;
  const armed = level === 2 && keyed(you).length;
  return hints.pick(
    [
      ["boss", tick.boss, gettext("Red ground is where his axe will land. Step out of it!"), 5],
      ["help", friendDown, gettext("Stand by a fallen friend to get them up."), 6],
      ["walk", first, walking()[device]],
      ["arrow", first, gettext("Follow the golden arrow to the totem."), 5],
      ["stone", hunted, gettext("You throw stones by yourself. Keep away from the teeth!"), 6],
      ["berries", berries, gettext("Berries heal you. Walk over them when you are hurt."), 5],
      ["menu", settled, gettext("Esc opens the menu, and ? explains the rest."), 4],
      ["dash", you.actives.includes("dash"), dashing()[device], 10],
      ["casting", armed, gettext("Abilities fire by themselves. Press an icon to time one yourself."), 6],
      ["hurry", level === 2 && tick.tick > 400, gettext("The wolves keep coming. Hurry to the totem!"), 5],
    ],
    passed,
  );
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
