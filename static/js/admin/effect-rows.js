// The rows of effects in a card's form. Each list offers only what the lists before it allow.
import { effectSentence } from "../duel/effect-words.js";
import { byId, setText } from "../shared/dom.js";
import { inputs } from "./previewed.js";

/**
 * @typedef {object} Offers
 * @property {Record<string, Record<string, Record<string, Record<string, string[]>>>>} aims
 *   by type of card, moment, action and target: the optional parts that the effect may have
 * @property {Record<string, string[]>} fields the parts that each action takes
 * @property {string[]} abilities
 * @property {Record<string, string[]>} cards by action
 */

const ORDER = ["when", "do", "on", "only", "card", "ability", "amount", "attack", "health", "per"];

export class EffectRows {
  /** @type {Offers} */
  #offers = JSON.parse(byId("effect-offers", HTMLScriptElement).text);
  #rows = [...byId("effects", HTMLElement).querySelectorAll("fieldset")];
  /** All the options that each list came with. Safari would still show one that is only hidden. */
  #options = new Map(
    [...byId("effects", HTMLElement).querySelectorAll("select")].map((list) => [list, [...list.options]]),
  );

  /**
   * A choice is replaced only when one before it in its row is changed. Any other that is ruled
   * out stays, and the server says what is wrong with it.
   * @param {EventTarget | null} [changed]
   */
  arrange(changed) {
    const moments = this.#offers.aims[inputs("[name=type]:checked")[0]?.value] ?? {};
    for (const row of this.#rows) {
      const at = ORDER.findIndex((part) => control(row, part) === changed);
      if (at >= 0) row.querySelector(".errorlist")?.remove();
      /** @type {(part: string, values: string[]) => string} */
      const offer = (part, values) =>
        this.#offer(control(row, part), values, at >= 0 && at < ORDER.indexOf(part));

      const when = offer("when", ["", ...Object.keys(moments)]);
      const actions = (moments[when] ?? this.#offers.aims.creature[when]) || {};
      const action = offer("do", Object.keys(actions));
      const aims = actions[action] ?? {};
      const optional = aims[offer("on", Object.keys(aims))] ?? [];
      offer("ability", this.#offers.abilities);
      offer("card", ["", ...(this.#offers.cards[action] ?? [])]);

      const taken = (this.#offers.fields[action] ?? []).filter((part) => part !== "per");
      const shown = when ? ["when", "do", "on", ...taken, ...optional] : ["when"];
      for (const part of ORDER) {
        const input = control(row, part);
        // Disabled, it is not sent, but keeps its value in case the action is changed back.
        input.disabled = !shown.includes(part);
        input.closest("div")?.toggleAttribute("hidden", input.disabled);
      }
      const numbers = taken.map((part) => control(row, part)).filter((it) => it.type === "number");
      if (at === 0 || at === 1) {
        if (numbers.length && numbers.every((it) => !it.value)) numbers[0].value = "1";
      }
    }
    const last = this.#rows.findLastIndex((row) => control(row, "when").value);
    this.#rows.forEach((row, index) => (row.hidden = index > last + 1));
  }

  /**
   * Under each row, its fault or else its sentence.
   * @param {import("../duel/card.js").Face} face which has only the effects with no fault
   * @param {string[][]} faults by row
   */
  read(face, faults) {
    let next = 0;
    this.#rows.forEach((row, index) => {
      const reading = /** @type {HTMLElement} */ (row.querySelector(".reading"));
      const fault = faults[index].join(" ");
      const sound = !fault && control(row, "when").value && face.effects?.[next];
      const unsaid = row.querySelector(".errorlist") ? "" : fault;
      reading.classList.toggle("fault", Boolean(fault));
      setText(reading, sound ? effectSentence(face, next++) : unsaid);
    });
  }

  /**
   * Returns the list's choice.
   * @param {HTMLSelectElement | HTMLInputElement} list
   * @param {string[]} values
   * @param {boolean} strictly whether a choice that is not among them is replaced by the first
   */
  #offer(list, values, strictly) {
    if (!(list instanceof HTMLSelectElement)) return "";
    const chosen = list.value;
    const keeps = values.includes(chosen) || !strictly;
    const all = this.#options.get(list) ?? [];
    const wanted = all.filter(({ value }) => values.includes(value) || (keeps && value === chosen));
    if (wanted.length !== list.length || wanted.some((option, index) => option !== list.options[index])) {
      list.replaceChildren(...wanted);
      list.value = keeps ? chosen : (wanted[0]?.value ?? "");
    }
    return list.value;
  }
}

/**
 * @param {HTMLElement} row
 * @param {string} part
 */
function control(row, part) {
  return /** @type {HTMLSelectElement | HTMLInputElement} */ (row.querySelector(`[name$=_${part}]`));
}
