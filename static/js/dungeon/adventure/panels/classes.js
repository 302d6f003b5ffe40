import { img } from "../../../shared/art.js";
import { byId, el, show } from "../../../shared/dom.js";
import { gettext, phrase, phrased } from "../../../shared/i18n.js";
import { ownHero } from "../../state.js";
import { asWorn } from "../ground.js";
import { moveWords } from "../words.js";
import { moveFacts } from "./hotbar.js";
import { Sheet } from "./sheet.js";

/** @import { HeroClass, Power } from "protocol/dungeon" */
/** @import { Play } from "../../play.js" */
/** @import { State } from "../../state.js" */

export class ClassPicker extends Sheet {
  /** The class that is shown. @type {string | undefined} */
  #slug;
  /** Variants that have been picked and not yet sent, by class. @type {Record<string, number[]>} */
  #drafts = {};
  #play;

  /** @param {Play} play */
  constructor(play) {
    super("classes", play);
    this.#play = play;
  }

  /** @param {string} [greeting] */
  open(greeting) {
    [this.#slug, this.#drafts] = [undefined, {}];
    super.open(greeting || gettext("You can change your class and its powers here for nothing."));
  }

  /** @param {State} state */
  show(state) {
    const [classes, own] = [state.adventure?.classes ?? [], ownHero(state)?.class];
    const shown = classes.find(({ slug }) => slug === (this.#slug ?? own)) ?? classes[0];
    if (!this.isOpen || !shown) return;
    const variants = this.#drafts[shown.slug] ?? state.you?.variants?.[shown.slug] ?? [0, 0];
    const tiles = classes.map(({ slug, name }) => {
      const onclick = () => {
        this.#slug = slug;
        this.redraw();
      };
      const chosen = slug === shown.slug;
      return el(
        "button",
        { "aria-pressed": chosen, "data-browse": "", "data-first": chosen ? "" : undefined, onclick },
        img(`heroes/${slug}`),
        el("span", {}, phrase(name)),
      );
    });
    show(
      byId("classes-body", HTMLElement),
      el("div", { class: "class-grid", role: "group", "aria-label": gettext("Classes") }, ...tiles),
      el(
        "div",
        { class: "class-page" },
        el("p", {}, el("strong", {}, phrase(shown.name)), " ", phrase(shown.text)),
        el("h3", {}, gettext("Basic attack")),
        el("div", { class: "move" }, ...describe(state, shown.basic)),
        ...shown.powers.flatMap((_, index) => this.#power(state, shown, index, variants)),
      ),
    );
    const choose = byId("classes-choose", HTMLElement);
    const label =
      shown.slug === own ? gettext("Use these powers") : gettext("Play as: %(name)s", phrased(shown));
    show(choose, label, el("kbd", { "aria-hidden": true }, "I"));
    choose.onclick = () =>
      this.#play.take({
        command: { type: "choose_class", class: shown.slug, variants },
        answered: ({ type }) => {
          if (type !== "ok") return;
          this.close();
          this.#play.notices.announce(gettext("Your class is now: %(name)s.", phrased(shown)));
        },
      });
  }

  /**
   * @param {State} state
   * @param {HeroClass} shown
   * @param {number} index
   * @param {number[]} variants
   */
  #power(state, shown, index, variants) {
    const title = index ? gettext("Second power: choose one") : gettext("First power: choose one");
    const buttons = shown.powers[index].map((move, variant) => {
      const onclick = () => {
        this.#drafts[shown.slug] = variants.with(index, variant);
        this.redraw();
      };
      return el(
        "button",
        {
          class: "move",
          "aria-pressed": variants[index] === variant,
          "aria-keyshortcuts": variants[index] === variant ? undefined : "QR"[index],
          onclick,
        },
        ...describe(state, move),
      );
    });
    return [
      el("h3", {}, title, el("kbd", { "aria-hidden": true }, "QR"[index])),
      el("div", { class: "variants", role: "group", "aria-label": title }, ...buttons),
    ];
  }
}

/**
 * @param {State} state
 * @param {Power} usual
 */
function describe(state, usual) {
  const move = asWorn(state, usual);
  const { name, text } = moveWords(move);
  return [
    img(`powers/${move.picture}`),
    el(
      "span",
      {},
      el("b", {}, name),
      move !== usual &&
        el("small", { class: "swapped" }, gettext("From your gear, in place of %(name)s", moveWords(usual))),
      text,
      el("small", {}, moveFacts(move, move.cost)),
    ),
  ];
}
