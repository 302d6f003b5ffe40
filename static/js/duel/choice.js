// A move that is half made: the card or creature in hand, and where the server lets it go.
import { heals } from "./card.js";
import { creatureOf, heldOf, seats } from "./state.js";

/** @import { Frame } from "../shared/connection.js" */
/** @import { CardEffect } from "protocol/duel" */
/** @import { Outcome, State } from "./state.js" */

/** The piece that a spell with no target is cast on. */
export const FIELD = "field";
/** The piece that stands for a creature while its target is being chosen. */
export const PLACED = "placed";

/** @param {number} position how many creatures stand to its left */
export function gapId(position) {
  return `gap:${position}`;
}

/** @param {{effects?: CardEffect[]}} card */
export function reachesNeighbours({ effects = [] }) {
  return effects.some(({ on }) => on === "neighbours");
}

export class Choice {
  /**
   * By the id of a creature, a hero or a gap.
   * @type {Map<string, Outcome>}
   */
  targets = new Map();
  /** The target that is pointed at, or "". */
  aim = "";
  /** Where a creature will stand, once that is chosen and its target is not. @type {number | null} */
  position = null;
  /** The server's outcomes by target, if it takes one. */
  #aims;
  /** The server's outcome if it takes no target. */
  #plain;
  #row;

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
    this.hero = heals(card) ? near.id : far.id;
    this.#aims = terms ? terms.targets : state.legal?.attacks[id];
    this.#plain = terms?.outcome;
    this.#row = near.board;
    /** @type {"attack" | "cast" | "summon" | "release"} */
    this.kind = !terms ? "attack" : card.type === "creature" ? "summon" : terms.targets ? "cast" : "release";
    if (this.kind === "release") this.targets.set(FIELD, this.#plain ?? {});
    else if (this.kind !== "summon") this.#offerTargets();
    else
      for (let at = 0; at <= near.board.length; at++) this.targets.set(gapId(at), this.#at(at, this.#plain));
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
    if (this.pointed) return this.targets.get(this.aim);
    // Until a place is pointed at, the leftmost one's outcome is the one that holds for all.
    return this.#plain && (this.targets.get(this.aim || gapId(0)) ?? this.#plain);
  }

  /** Whether it is pointed at its target, and not carried to the table. */
  get pointed() {
    return this.kind === "attack" || this.kind === "cast";
  }

  /** The ids of those whom its effects on neighbours would reach, from the place that is pointed at. */
  get neighbours() {
    const at = this.kind === "summon" && this.aim ? positionOf(this.aim) : this.position;
    if (at === null || !reachesNeighbours(this.card)) return [];
    return this.#row.slice(Math.max(0, at - 1), at + 1).map(({ id }) => id);
  }

  /**
   * Go on from a creature's place to its target. False if it takes none, and the move can be sent.
   * @param {string} gap
   */
  place(gap) {
    if (this.kind !== "summon" || !this.#aims) return false;
    [this.kind, this.position, this.aim] = ["cast", positionOf(gap), ""];
    this.#offerTargets();
    return true;
  }

  /**
   * Whether more would be touched than the badge on the target tells.
   * @param {string} target
   */
  spills(target) {
    if (!this.pointed) return false;
    return Object.keys(this.targets.get(target) ?? {}).some((id) => id !== target && id !== this.card.id);
  }

  /**
   * @param {string} id legal or not: the server says why not
   * @returns {Frame}
   */
  command(id) {
    const target = id === this.hero ? "hero" : id;
    if (this.kind === "attack") return { type: "attack", attacker: this.card.id, target };
    const position = this.kind === "summon" ? positionOf(id) : this.position;
    const where = { ...(this.kind === "cast" && { target }), ...(position !== null && { position }) };
    return { type: "play_card", card: this.card.id, ...where, reserve: this.reserve > 0 };
  }

  #offerTargets() {
    this.targets.clear();
    for (const [name, outcome] of Object.entries(this.#aims ?? {}))
      this.targets.set(name === "hero" ? this.hero : name, this.#at(this.position, outcome, name));
  }

  /**
   * The server previews a creature at the right end of the row. Where neighbours count, what it says
   * of friends does not hold for other places, and is left out.
   * @param {number | null} position
   * @param {Outcome} [outcome]
   * @param {string} [target]
   * @returns {Outcome}
   */
  #at(position, outcome = {}, target = "") {
    const row = this.#row;
    if (position === null || position === row.length || ![this.card, ...row].some(reachesNeighbours))
      return outcome;
    const holds = (/** @type {string} */ id) => id === target || !row.some((it) => it.id === id);
    return Object.fromEntries(Object.entries(outcome).filter(([id]) => holds(id)));
  }
}

/** @param {string} gap */
function positionOf(gap) {
  return Number(gap.split(":")[1]);
}
