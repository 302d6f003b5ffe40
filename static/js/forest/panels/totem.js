// The totem's offer, as cards.
import { byId, el, setText, show } from "../../shared/dom.js";
import { gettext, listed } from "../../shared/i18n.js";
import { abilityName, abilityText, combinations, cooldown, figure } from "../words.js";
import { icon } from "./abilities.js";

/** @import { State } from "../state.js" */
/** @typedef {"active" | "passive"} Kind */

const part = (/** @type {string} */ id) => byId(id, HTMLElement);

export class Totem {
  #picked = { active: "", passive: "" };
  /** @type {State | null} */
  #state = null;
  #endsAt = Infinity;
  #sound;

  /**
   * @param {(picked: Record<Kind, string>) => void} choose
   * @param {() => void} sound
   */
  constructor(choose, sound) {
    this.#sound = sound;
    part("take").onclick = () => this.#picked.active && this.#picked.passive && choose(this.#picked);
  }

  /** @param {State} state */
  adopt(state) {
    if (state.level !== this.#state?.level) this.#picked = { active: "", passive: "" };
    this.#state = state;
    this.#endsAt = performance.now() + 1000 * (state.seconds_to_choose ?? Infinity);
    this.#draw();
    this.tick();
  }

  /** Call on every frame while it is open. */
  tick() {
    const seconds = Math.max(0, Math.ceil((this.#endsAt - performance.now()) / 1000));
    const text =
      seconds < Infinity ? gettext("The totem chooses by itself in %(seconds)s s", { seconds }) : "";
    setText(part("totem-clock"), text);
  }

  #draw() {
    if (!this.#state) return;
    const { offer, party, choosing } = this.#state;
    const { active, passive } = this.#picked;
    part("offer").hidden = !offer;
    const names = listed(choosing.filter((index) => !party[index].left).map((index) => party[index].name));
    setText(part("choosers"), offer || !names ? "" : gettext("Waiting for %(names)s to choose…", { names }));
    if (!offer) return;
    show(part("actives"), ...offer.actives.map((slug, place) => this.#card("active", slug, place + 1)));
    show(
      part("offered-passives"),
      ...offer.passives.map((slug, place) => this.#card("passive", slug, place + 4)),
    );
    part("take").ariaDisabled = String(!active || !passive);
    const missing = passive
      ? gettext("Choose an active ability")
      : active
        ? gettext("Choose a passive ability")
        : gettext("Choose one of each");
    setText(part("take"), active && passive ? gettext("Take them and go on") : missing);
  }

  /**
   * @param {Kind} kind
   * @param {string} slug
   * @param {number} key
   */
  #card(kind, slug, key) {
    const state = /** @type {State} */ (this.#state);
    const picks = state.you?.passives[slug] ?? 0;
    const onclick = () => {
      this.#picked[kind] = slug;
      this.#sound();
      this.#draw();
      if (this.#picked.active && this.#picked.passive) part("take").focus();
    };
    const note =
      kind === "active"
        ? gettext("every %(seconds)s s", { seconds: figure(cooldown(state, slug)) })
        : picks > 0 && gettext("rank %(rank)s, in all:", { rank: picks + 1 });
    const chosen = this.#picked[kind] === slug;
    return el(
      "button",
      {
        class: "gift",
        "data-key": slug,
        "aria-pressed": chosen,
        "aria-keyshortcuts": key,
        "data-first": key === 1 ? "" : undefined,
        onclick,
      },
      icon(slug),
      el("span", { class: "name" }, el("b", {}, abilityName(slug)), " ", note && el("small", {}, note)),
      el("span", { class: "effect" }, abilityText(state, slug, picks + 1)),
      el("span", { class: "combinations" }, ...this.#combinations(kind, slug)),
      el("kbd", {}, String(key)),
    );
  }

  /**
   * Those that it would unlock, with what she has or has just picked, and those that it leads towards.
   * @param {Kind} kind
   * @param {string} slug
   */
  #combinations(kind, slug) {
    const { you, combinations: parts } = /** @type {State} */ (this.#state);
    if (!you) return [];
    const own = [
      ...you.actives,
      ...Object.keys(you.passives),
      this.#picked[kind === "active" ? "passive" : "active"],
    ];
    return Object.entries(parts)
      .filter(([name, both]) => both.includes(slug) && !you.combinations.includes(name))
      .map(([combination, both]) => {
        const [name, effect] = combinations()[combination];
        const other = String(both.find((it) => it !== slug));
        return own.includes(other)
          ? el("span", { class: "unlocks" }, el("b", {}, gettext("Unlocks %(name)s:", { name })), " ", effect)
          : el("span", {}, gettext("With %(other)s: %(name)s", { other: abilityName(other), name }));
      });
  }
}
