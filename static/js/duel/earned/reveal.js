// The dialog in which an earned card turns over.
import { img } from "../../shared/art.js";
import { el, setText } from "../../shared/dom.js";
import { gettext, ngettext } from "../../shared/i18n.js";
import { GUARD_MS } from "../../shared/last-press.js";
import { COMMON_SOUNDS } from "../../shared/sounds.js";
import { Synth } from "../../shared/synth.js";
import { cardElement } from "../card.js";

/** @import { Earned } from "./server.js" */

/**
 * Resolves once it has loaded, or failed to.
 * @param {string} name
 * @param {ParentNode} parent
 */
export function styleSheet(name, parent) {
  const link = el("link", {
    rel: "stylesheet",
    href: new URL(`../../../css/${name}.css`, import.meta.url).href,
  });
  parent.append(link);
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

export class Reveal {
  dialog = document.createElement("dialog");
  #face = el("div", { class: "earned-face" });
  /** In a shadow tree, since the card's class names mean other things on other games' pages. */
  #shadow = this.#face.attachShadow({ mode: "open" });
  #styled = styleSheet("duel-card", this.#shadow);
  #card = el(
    "div",
    { class: "earned-card" },
    el("div", { class: "earned-back" }, img("site/emblem")),
    this.#face,
  );
  #why = el("p", { id: "earned-why", "aria-live": "polite" });
  #button = el("button", { class: "primary" });
  #left = 0;
  #shownAt = 0;
  /** A game's page has a synth of its own, which the `chime` event reaches. */
  #synth = document.getElementById("game") ? null : new Synth();

  /** @param {() => void} next */
  constructor(next) {
    const { dialog } = this;
    dialog.className = "earned-dialog";
    dialog.setAttribute("aria-labelledby", "earned-title");
    dialog.setAttribute("aria-describedby", "earned-why");
    dialog.append(
      el("h2", { id: "earned-title" }, gettext("A new card!")),
      this.#card,
      this.#why,
      el("p", { class: "aside" }, gettext("It is yours for any deck in BattleScript.")),
      this.#button,
    );
    this.#button.onclick = () => {
      if (performance.now() - this.#shownAt < GUARD_MS) return;
      if (this.#left) next();
      else dialog.close();
    };
    // A press on the backdrop closes it, so that a player who is attacked meanwhile gets back at once.
    dialog.onclick = ({ target }) =>
      target === dialog && performance.now() - this.#shownAt > GUARD_MS && dialog.close();
    document.body.append(dialog);
    if (navigator.userActivation?.hasBeenActive) this.#synth?.wake();
  }

  /** @param {Earned} earned */
  async show(earned) {
    await this.#styled;
    this.#shadow.querySelector(".duel-card")?.remove();
    this.#shadow.append(cardElement(earned.card));
    this.dialog.dataset.rarity = earned.card.rarity;
    setText(this.#why, reason(earned));
    this.#shownAt = performance.now();
    if (!this.dialog.open) this.dialog.showModal();
    else {
      // Closing would end the series, so the animations are started again by hand.
      this.#card.classList.add("again");
      this.#card.getBoundingClientRect();
      this.#card.classList.remove("again");
    }
    if (this.#synth) this.#synth.play(COMMON_SOUNDS.newCard, 0.5);
    else dispatchEvent(new CustomEvent("chime", { detail: "newCard" }));
  }

  /** @param {number} left how many more wait */
  offerNext(left) {
    this.#left = left;
    const more = ngettext("Next (%(count)s more card)", "Next (%(count)s more cards)", left);
    setText(this.#button, left ? more : gettext("Take it"));
  }
}

/** @param {Earned} earned */
function reason({ why, name, kills = 1 }) {
  if (why === "won") return gettext("For a duel won.");
  if (why === "lost") return gettext("For two duels fought to the end.");
  if (!name) return gettext("For a foe beaten.");
  if (why === "ladder") return gettext("%(name)s: beaten for the first time.", { name });
  if (kills === 1) return gettext("%(name)s has fallen.", { name });
  return ngettext("%(name)s: %(count)s defeated.", "%(name)s: %(count)s defeated.", kills, { name });
}
