// Her abilities as icons with their cooldowns, and as big buttons for those that she casts herself.
import { img } from "../../shared/art.js";
import { byId, el, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { PAD_LABELS } from "../input/pad.js";
import { keyed } from "../state.js";
import { abilityName, abilityText } from "../words.js";
import { fill, flourish } from "./hud.js";

/** @import { Member, State } from "../state.js" */
/** @import { Tick } from "../stream.js" */

/** @param {string} slug */
export const icon = (slug, alt = "") => img(`forest/abilities/${slug}`, alt);

export class AbilityBar {
  /** Each with its place among the stream's cooldowns. @type {{dial: HTMLElement, place: number, left: number}[]} */
  #dials = [];
  #drawn = "";
  #cast;
  #toggle;

  /**
   * @param {(slug: string) => void} cast
   * @param {(slug: string) => void} toggle
   */
  constructor(cast, toggle) {
    this.#cast = cast;
    this.#toggle = toggle;
  }

  /**
   * @param {State} state
   * @param {string} device
   */
  adopt(state, device) {
    const { you } = state;
    const drawn = JSON.stringify([you?.actives, you?.passives, you?.manual, device]);
    if (!you || drawn === this.#drawn) return;
    this.#drawn = drawn;
    const about = (/** @type {string} */ slug) =>
      `${abilityName(slug)}: ${abilityText(state, slug, you.passives[slug])}`;
    const switches = keyed(you).map((slug) => {
      const manual = you.manual.includes(slug);
      const label = gettext("Cast %(name)s yourself", { name: abilityName(slug) });
      const attributes = {
        id: `casting-${slug}`,
        "aria-label": label,
        "aria-pressed": manual,
        title: about(slug),
      };
      const tag = el("small", {}, manual ? gettext("Manual") : gettext("Auto"));
      const button = el(
        "button",
        { ...attributes, class: "slot", onclick: () => this.#toggle(slug) },
        this.#dial(you, slug),
        tag,
      );
      // Or Space, meant for a dash, would press it again.
      button.onmousedown = (event) => event.preventDefault();
      return button;
    });
    const passives = Object.entries(you.passives).map(([slug, picks]) =>
      el(
        "span",
        { class: "passive", title: about(slug) },
        icon(slug, abilityName(slug)),
        picks > 1 && el("b", {}, `×${picks}`),
      ),
    );
    const stone = el("span", { class: "slot", title: about("stone") }, this.#dial(you, "stone"));
    show(byId("slots", HTMLElement), stone, ...switches);
    show(byId("passives", HTMLElement), ...passives);
    const own = [
      ...you.actives.filter((it) => it === "dash"),
      ...keyed(you).filter((it) => you.manual.includes(it)),
    ];
    show(byId("hand", HTMLElement), ...own.map((slug) => this.#trigger(you, slug, device)));
    const dials = byId("hud", HTMLElement).getElementsByClassName("dial");
    this.#dials = [...dials]
      .filter((dial) => dial instanceof HTMLElement)
      .map((dial) => ({ dial, place: Number(dial.dataset.place), left: 0 }));
  }

  /** @param {Tick} tick */
  update({ cooldowns }) {
    for (const it of this.#dials) {
      const left = cooldowns[it.place] ?? 0;
      if (it.left && !left && it.place) flourish(it.dial, [{ scale: 1.2 }, { scale: 1 }], 180);
      fill(it.dial, (it.left = left));
    }
  }

  /**
   * @param {Member} you
   * @param {string} slug
   */
  #dial(you, slug) {
    return el("span", { class: "dial", "data-place": you.actives.indexOf(slug) + 1 }, icon(slug));
  }

  /**
   * @param {Member} you
   * @param {string} slug
   * @param {string} device
   */
  #trigger(you, slug, device) {
    const place = keyed(you).indexOf(slug);
    const keys = device === "pad" ? ["A", ...PAD_LABELS] : [gettext("Space"), "1", "2", "3", "4", "5"];
    const attributes = { class: `trigger ${slug}`, "data-key": slug, "aria-label": abilityName(slug) };
    const button = el(
      "button",
      attributes,
      this.#dial(you, slug),
      device !== "touch" && el("kbd", {}, keys[place + 1]),
    );
    // A second finger makes no click, and a click would come late.
    button.onpointerdown = (event) => {
      event.preventDefault();
      this.#cast(slug);
    };
    button.onclick = (event) => event.detail === 0 && this.#cast(slug);
    return button;
  }
}
