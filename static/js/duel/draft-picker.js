// A draft: the three cards on offer, and the picks so far. Its styles are in templates/duel/draft_sheets.html.
import { img } from "../shared/art.js";
import { el, show } from "../shared/dom.js";
import { gettext, phrase, phrased } from "../shared/i18n.js";
import { byDigit, onKeys } from "../shared/keys.js";
import { GUARD_MS } from "../shared/last-press.js";
import { cardChoice, cardReader, cramped } from "./card-choices.js";
import { cardWords } from "./card.js";
import { byCost } from "./decks.js";
import { manaCurve } from "./mana-curve.js";

/** @import { Draft, Face } from "protocol/duel" */

export class DraftPicker {
  /** @type {Draft} */
  #draft = { of: 0, picks: [], offer: [] };
  /** The card that is shown large, from the offer or the picks. @type {Face | undefined} */
  #reading;
  #sending = false;
  #offeredAt = 0;
  #root;
  #send;

  /**
   * The keys 1 to 3 work while `root` is on the screen.
   * @param {HTMLElement} root it is filled
   * @param {(slug: string) => Promise<unknown>} send makes a pick. No other is made until it settles
   */
  constructor(root, send) {
    this.#root = root;
    this.#send = send;
    root.classList.add("draft-picker");
    cramped.addEventListener("change", () => this.#draft.of && this.#draw());
    onKeys(
      ({ code }) => {
        const face = byDigit(this.#draft.offer, code);
        return face && root.getClientRects().length ? () => this.#press(face) : undefined;
      },
      () => false,
    );
  }

  /** @param {Draft} draft with an empty offer once all is picked */
  show(draft) {
    const key = (/** @type {Draft} */ it) => [it.picks.length, ...it.offer.map(({ card }) => card)].join();
    if (key(draft) !== key(this.#draft)) [this.#reading, this.#offeredAt] = [undefined, performance.now()];
    this.#draft = draft;
    this.#draw();
  }

  /** @param {Face} face */
  #press(face) {
    if (cramped.matches) this.#read(face);
    else void this.#pick(face);
  }

  /** @param {Face | undefined} face */
  #read(face) {
    this.#reading = face;
    this.#draw();
  }

  /** @param {Face} face */
  async #pick(face) {
    // The second half of a double press would land on a card of the next offer.
    if (this.#sending || performance.now() - this.#offeredAt < GUARD_MS) return;
    this.#sending = true;
    this.#draw();
    try {
      await this.#send(face.card);
    } finally {
      this.#sending = false;
      this.#draw();
    }
  }

  #draw() {
    const { of, picks, offer } = this.#draft;
    const heading = offer.length
      ? gettext("Pick %(number)s of %(of)s", { number: picks.length + 1, of })
      : gettext("Your deck is drafted");
    this.#root.ariaBusy = String(this.#sending);
    show(
      this.#root,
      el(
        "div",
        { class: "draft-offer" },
        el("h2", { "aria-live": "polite" }, heading),
        el("p", { class: "aside" }, gettext("Each card that you pick goes into your deck twice.")),
        ...(offer.length ? this.#offer() : [picks.length > 0 && cardReader(this.#reading ?? picks[0])]),
      ),
      this.#picks(),
    );
  }

  #offer() {
    const { offer } = this.#draft;
    const large = offer.find(({ card }) => card === this.#reading?.card) ?? offer[0];
    const label = (/** @type {Face} */ face) => gettext("Pick %(name)s", phrased(face));
    const choices = offer.map((face, index) =>
      cardChoice(face, {
        label: cramped.matches ? gettext("Read %(name)s", phrased(face)) : label(face),
        pressed: cramped.matches ? face === large : undefined,
        press: () => this.#press(face),
        key: index + 1,
      }),
    );
    const take = { class: "primary wide", onclick: () => void this.#pick(large) };
    return [
      el("ul", { class: "card-choices" }, ...choices),
      cramped.matches && cardReader(large),
      cramped.matches && el("button", take, label(large)),
    ];
  }

  #picks() {
    const { of, picks, offer } = this.#draft;
    const rows = byCost(picks).map((face) => {
      const open = face.card === this.#reading?.card && picks.includes(face) && offer.length > 0;
      const onclick = () => this.#read(open ? undefined : face);
      return el(
        "li",
        {},
        el(
          "button",
          { onclick, "aria-label": cardWords(face), "data-repeats": "" },
          el("b", {}, String(face.cost)),
          el("bdi", {}, phrase(face.name)),
          img(`families/${face.family ?? "neutral"}`),
          el("small", {}, "×2"),
        ),
        open && cardReader(face),
      );
    });
    return el(
      "div",
      { class: "draft-picks" },
      el("h3", {}, gettext("Your deck: %(count)s of %(of)s", { count: 2 * picks.length, of: 2 * of })),
      manaCurve([...picks, ...picks]),
      el("ul", {}, ...rows),
    );
  }
}
