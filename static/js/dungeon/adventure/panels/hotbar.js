// The buttons for the attack, the powers, the spells and the potions.
import { img } from "../../../shared/art.js";
import { byId, el, setText, show } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { opensJournal } from "../../campaign/quests.js";
import { SPELL_KEYS, potionOffer } from "../../offers.js";
import { isStale } from "../../panels/stale.js";
import { SOUNDS } from "../../sounds.js";
import { ownHero } from "../../state.js";
import { costOf, moveOf } from "../combat.js";
import { isStunned, matesOf, ownClass } from "../ground.js";
import { moveWords } from "../words.js";

/** @import { Power } from "protocol/dungeon" */
/** @import { Play } from "../../play.js" */
/** @import { State } from "../../state.js" */
/** @import { AdventureControls } from "../controls.js" */
/**
 * @typedef {object} Control
 * @property {string} place its class, for the layout
 * @property {string} name
 * @property {string} picture
 * @property {string} key
 * @property {() => void} press
 * @property {Power} [move]
 * @property {{timer: string, seconds: number}} [cooldown] `timer` is its name in `you.ready_at`
 * @property {number} [cost] in mana
 * @property {number} [count]
 * @property {boolean} [pressed]
 */

/** The sweep moves in this many steps, so that most frames change no style. */
const SWEEP_STEPS = 60;

/** The facts of a move, in a line. @param {Power} move @param {number} cost */
export function moveFacts(move, cost) {
  const facts = [
    cost > 0 && gettext("%(cost)s mana", { cost }),
    gettext("every %(cooldown)s s", move),
    move.aim !== "self" && gettext("reach %(reach)s", move),
  ];
  return facts.filter(Boolean).join(" · ");
}

export class Hotbar {
  #bar = byId("hotbar", HTMLElement);
  /** @type {Control[]} */
  #controls = [];
  /** The timers that were running at the last frame. @type {Set<string>} */
  #cooling = new Set();
  #play;
  #mode;

  /**
   * @param {Play} play
   * @param {AdventureControls} mode
   */
  constructor(play, mode) {
    this.#play = play;
    this.#mode = mode;
    const controlAt = (/** @type {Event} */ { target }) =>
      this.#controls[
        [...this.#bar.children].findIndex((it) => target instanceof Node && it.contains(target))
      ];
    // A second finger makes no click, and a fight cannot wait for one to be lifted.
    this.#bar.addEventListener("pointerdown", (event) => event.button || controlAt(event)?.press());
    this.#bar.addEventListener("click", (event) => event.detail || controlAt(event)?.press());
    this.#bar.addEventListener("contextmenu", (event) => event.preventDefault());
    this.#bar.addEventListener("pointerover", (event) =>
      play.world.showReach(controlAt(event)?.move ?? null),
    );
    this.#bar.addEventListener("pointerout", () => play.world.showReach(null));
  }

  /** @param {State} state */
  show(state) {
    const { you } = state;
    const unable = !you?.health || isStunned(ownHero(state));
    this.#controls = you ? [...this.#moves(state), ...this.#potions(state), ...this.#marker(state)] : [];
    const affordable = this.#controls.map(({ cost = 0 }) => cost <= (you?.mana ?? 0));
    if (!isStale(this.#bar, [this.#controls, affordable, unable])) return;
    const buttons = this.#controls.map(({ place, name, picture, key, move, cost, count, pressed }, index) => {
      const lacking = count === 0 || !affordable[index];
      const changed = move && "source" in move && gettext("Changed by your gear");
      return el(
        "button",
        {
          class: changed ? `${place} swapped` : place,
          title: [name, changed, move && moveWords(move).text, move && moveFacts(move, cost ?? 0)]
            .filter(Boolean)
            .join("\n"),
          "aria-label": name,
          "aria-description": changed || undefined,
          "aria-keyshortcuts": key || undefined,
          "aria-disabled": place !== "marker" && (unable || lacking) ? true : undefined,
          "aria-pressed": pressed,
        },
        img(picture),
        el("i", { class: "sweep", "aria-hidden": true }),
        key && el("kbd", { "aria-hidden": true }, key === "Space" ? gettext("Space") : key),
        Boolean(cost) && el("b", { class: "cost" }, String(cost)),
        count !== undefined && el("b", {}, `×${count}`),
      );
    });
    show(this.#bar, ...buttons);
    this.sweep(state, this.#play.clock.read());
  }

  /**
   * @param {State} state
   * @param {number} clock
   */
  sweep({ you }, clock) {
    this.#controls.forEach(({ cooldown, place }, index) => {
      const shade = this.#bar.children[index].querySelector("i");
      if (!cooldown || !shade) return;
      const wait = Math.max(0, (you?.ready_at?.[cooldown.timer] ?? 0) - clock);
      const left = String(Math.ceil(Math.min(1, wait / cooldown.seconds) * SWEEP_STEPS) / SWEEP_STEPS);
      if (shade.style.getPropertyValue("--left") !== left) shade.style.setProperty("--left", left);
      setText(shade, wait ? String(Math.ceil(wait)) : "");
      if (wait) this.#cooling.add(cooldown.timer);
      else if (this.#cooling.delete(cooldown.timer) && place.startsWith("power"))
        this.#play.synth.play(SOUNDS.ready);
    });
  }

  /**
   * @param {State} state
   * @returns {Control[]}
   */
  #moves(state) {
    const [known, { combat }] = [ownClass(state), this.#mode];
    if (!known || !state.you) return [];
    const of = (/** @type {Power} */ move) => ({
      move,
      name: moveWords(move).name,
      picture: `powers/${move.picture}`,
      cost: costOf(state, move),
      cooldown: { timer: move.slug, seconds: move.cooldown },
    });
    const { spells } = state.you;
    const strongestFirst = [...spells].sort((a, b) => (b.attack ?? 0) - (a.attack ?? 0));
    return [
      {
        ...of(known.basic),
        name: gettext("Attack: %(name)s", moveWords(known.basic)),
        place: "attack",
        key: "Space",
        cost: 0,
        cooldown: undefined,
        press: () => combat.attack(),
      },
      ...known.powers.map((move, index) => ({
        ...of(move),
        place: `power power-${index}`,
        key: "QR"[index],
        press: () => this.#mode.power(index),
      })),
      ...strongestFirst.slice(0, SPELL_KEYS.length).map((spell, index) => ({
        ...of(moveOf(state, spell)),
        place: `spell spell-${index}`,
        picture: `items/${spell.picture}`,
        key: SPELL_KEYS[spells.indexOf(spell)] ?? "",
        press: () => combat.cast(spell),
      })),
    ];
  }

  /**
   * @param {State} state
   * @returns {Control[]}
   */
  #potions(state) {
    const { you, adventure } = state;
    if (!you || !adventure) return [];
    return /** @type {const} */ (["H", "J"]).map((key) => {
      const [kind, name] =
        key === "H" ? ["health", gettext("Restore health")] : ["mana", gettext("Restore mana")];
      return {
        place: `potion ${kind}`,
        name,
        key: key === "J" && opensJournal(state) ? "" : key,
        picture: potionOffer(you, key)?.picture ?? `items/${kind}-potion`,
        count: you.backpack.filter((it) => it.kind === `${kind}_potion`).length,
        cooldown: { timer: "potion", seconds: adventure.potion_seconds },
        press: () => this.#mode.combat.drink(key),
      };
    });
  }

  /**
   * @param {State} state
   * @returns {Control[]}
   */
  #marker(state) {
    const press = () => {
      this.#mode.marking = !this.#mode.marking;
      this.#play.refresh();
    };
    const name = gettext("Mark a tile for the party");
    const pressed = this.#mode.marking;
    return matesOf(state).length
      ? [{ place: "marker", name, picture: "icons/mark", key: "G", press, pressed }]
      : [];
  }
}
