// A move that is half made: the card or creature in hand, and where the server lets it go.
import { heals } from "./card.js";
import { creatureOf, heldOf, seats } from "./state.js";

/** @import { Frame } from "../shared/connection.js" */
/** @import { Outcome, State } from "./state.js" */

/** @param {number} position how many creatures stand to its left */
export function gapId(position) {
  return `gap:${position}`;
}

export class Choice {
  /**
   * By the id of a creature, a hero or a gap.
   * @type {Map<string, Outcome>}
   */
  targets = new Map();
  /** The target that is pointed at, or "". */
  aim = "";

  /**
   * @param {State} state
   * @param {string} id of a card or a creature that `state.legal` lets move
   */
  constructor(state, id) {
    const { near, far } = seats(state);
    const terms = state.legal?.cards[id];
    const card = heldOf(state, id) ?? creatureOf(state, id);
    if (!card) throw new Error(`${id} is not on the table`);
    this.card = card;
    this.reserve = terms?.reserve ?? 0;
    /** @type {"attack" | "cast" | "summon"} */
    this.kind = !terms ? "attack" : terms.targets ? "cast" : "summon";
    this.hero = heals(card) ? near.id : far.id;
    for (const [name, outcome] of Object.entries(terms?.targets ?? state.legal?.attacks[id] ?? {})) {
      this.targets.set(name === "hero" ? this.hero : name, outcome);
    }
    if (this.kind !== "summon") return;
    for (let position = 0; position <= near.board.length; position++) this.targets.set(gapId(position), {});
  }

  /**
   * @param {State} state
   * @param {string} id
   */
  static isOpen({ legal }, id) {
    return Boolean(legal && (id in legal.attacks || legal.cards[id]?.hindrance === null));
  }

  /** What would come of it, at the target that is pointed at. */
  get outcome() {
    return this.targets.get(this.aim);
  }

  /**
   * Whether more would be touched than the badge on the target tells.
   * @param {string} target
   */
  spills(target) {
    return Object.keys(this.targets.get(target) ?? {}).some((id) => id !== target && id !== this.card.id);
  }

  /**
   * @param {string} id legal or not: the server says why not
   * @returns {Frame}
   */
  command(id) {
    const target = id === this.hero ? "hero" : id;
    if (this.kind === "attack") return { type: "attack", attacker: this.card.id, target };
    const where = this.kind === "cast" ? { target } : { position: Number(id.split(":")[1]) };
    return { type: "play_card", card: this.card.id, ...where, reserve: this.reserve > 0 };
  }
}
