// Whom the player's hero attacks, and its powers, spells and potions.
import { gettext } from "../../shared/i18n.js";
import { aimAt, potionOffer } from "../offers.js";
import { fighter, ownHero } from "../state.js";
import { noPotion } from "../words.js";
import {
  areRivals,
  distance,
  foesOf,
  isAwake,
  isStunned,
  nearestFirst,
  ownClass,
  reaches,
} from "./ground.js";
import { moveWords } from "./words.js";

/** @import { Frame } from "../../shared/connection.js" */
/** @import { Fighter, Item, Power } from "protocol/dungeon" */
/** @import { Play } from "../play.js" */
/** @import { State, Tile } from "../state.js" */
/** @import { Foe } from "./ground.js" */
/** @import { Stepper } from "./stepper.js" */

/** How far the attack key looks for a foe to walk to, in tiles. */
const SEEKS = 8;
/** The server holds a press that is up to 0.25 s early, and delay only makes it less early. */
const EARLY_SECONDS = 0.25;
const RETRY_MS = 300;
/** What the server casts for a spell that no move names. @type {Power} */
const PLAIN_SPELL = {
  ...{ slug: "spell", name: "", text: "", picture: "", look: "arcane", aim: "foe", shape: "single" },
  ...{ reach: 4, size: 1, cooldown: 4, cost: 0 },
};

/**
 * @param {State} state
 * @param {Item} spell
 * @returns {Power}
 */
export function moveOf(state, spell) {
  const move = state.adventure?.spells[spell.slug] ?? PLAIN_SPELL;
  return { ...move, name: spell.name, cost: spell.mana_cost ?? 0 };
}

/**
 * @param {State} state
 * @param {Power} move
 */
export function costOf({ you }, { cost }) {
  return Math.round((cost * (100 - (you?.thrift ?? 0))) / 100);
}

export class Combat {
  /** Who is under the mouse, for powers to aim at. @type {() => Foe | undefined} */
  pointed = () => undefined;
  /** The foe that the player chose last. The hero goes back to it when it can. @type {Fighter | null} */
  #wanted = null;
  /** Whether the player has struck a blow in this fight, so that the hero may pick its own targets. */
  #engaged = false;
  #attackedAt = -Infinity;
  #asking = false;
  #play;
  #stepper;

  /**
   * @param {Play} play
   * @param {Stepper} stepper
   */
  constructor(play, stepper) {
    this.#play = play;
    this.#stepper = stepper;
  }

  /** The fight is over. */
  standDown() {
    [this.#wanted, this.#engaged] = [null, false];
  }

  /** @param {boolean} [next] turn to another foe than the present one */
  attack(next = false) {
    const { steerable: state, tile, notices } = this.#play;
    const basic = state && ownClass(state)?.basic;
    if (!basic || !tile) return;
    const seen = foesOf(state).filter((it) => distance(tile, it) <= SEEKS && this.#play.world.seen(it));
    const awake = seen.filter(isAwake);
    // Sleepers behind a wall are no reason to run off.
    const near = awake.length ? awake : seen.filter((it) => reaches(state, tile, it, SEEKS));
    const inReach = near.filter((it) => reaches(state, tile, it, basic.reach));
    const present = this.#target(state);
    const among = inReach.length > Number(next) ? inReach : near;
    const index = present ? among.indexOf(present) : -1;
    const foe = index < 0 ? nearestFirst(tile, among)[0] : among[(index + Number(next)) % among.length];
    if (!foe) notices.announce(gettext("No foe is near."));
    // A press in the middle of a dodge must not turn the hero round.
    else if (inReach.includes(foe) || !this.#stepper.steered) this.pursue(foe);
  }

  /**
   * Attack it, after walking into reach if need be.
   * @param {Foe} foe
   */
  pursue(foe) {
    const { steerable: state, tile, world } = this.#play;
    const basic = state && ownClass(state)?.basic;
    if (!basic || !tile) return;
    const ref = aimAt(foe);
    if (reaches(state, tile, foe, basic.reach)) return this.#strike(ref, true);
    const walks = this.#stepper.run({
      wary: true,
      isGoal: (now, at) => {
        const it = fighter(now, ref);
        return !it || reaches(now, at, it, basic.reach);
      },
      onArrival: () => this.#strike(ref, true),
    });
    if (walks) world.chosen = this.#stepper.pursuing ? ref : null;
    else this.#play.refuse(gettext("There is no way there."));
  }

  /** @param {number} index */
  power(index) {
    const state = this.#play.steerable;
    const move = state && ownClass(state)?.powers[index];
    if (move) this.#use(state, move, { type: "power", power: index }, move.aim === "foe");
  }

  /** @param {Item} spell */
  cast(spell) {
    const state = this.#play.steerable;
    if (state) this.#use(state, moveOf(state, spell), { type: "cast", spell: spell.id }, true);
  }

  /** @param {"H" | "J"} key */
  drink(key) {
    const you = this.#play.steerable?.you;
    const potion = you && potionOffer(you, key);
    if (potion) this.#play.take(potion);
    else if (you) this.#play.refuse(noPotion(key));
  }

  /** Keep attacking: the foe that the player chose if it is in reach, or else any that is awake. */
  update() {
    const { steerable: state, tile, world } = this.#play;
    if (!this.#stepper.pursuing) world.chosen = null;
    const hero = state && ownHero(state);
    const basic = state && ownClass(state)?.basic;
    if (!hero?.fighting || !basic || !tile || !state || !this.#engaged) return;
    if (this.#asking || performance.now() < this.#attackedAt + RETRY_MS) return;
    const inReach = foesOf(state).filter((it) => isAwake(it) && reaches(state, tile, it, basic.reach));
    const [wanted, present] = [this.#wanted, hero.target].map((ref) => ref && fighter(state, ref));
    const foe = [wanted, present].find((it) => it && inReach.includes(it)) ?? nearestFirst(tile, inReach)[0];
    if (foe && foe !== present) this.#strike(aimAt(foe), false);
  }

  /** @param {State} state */
  #target(state) {
    return [this.#wanted, ownHero(state)?.target].map((ref) => ref && fighter(state, ref)).find(Boolean);
  }

  /**
   * @param {Fighter} ref
   * @param {boolean} chosen by the player
   */
  #strike(ref, chosen) {
    const { steerable: state, world, connection } = this.#play;
    const [foe, basic] = [state && fighter(state, ref), state && ownClass(state)?.basic];
    if (!state || !foe || !basic) return;
    const target = ownHero(state)?.target;
    const again = this.#wanted && fighter(state, this.#wanted) === foe && this.#asking;
    if (chosen) [this.#wanted, this.#engaged] = [ref, true];
    if (again || (target && fighter(state, target) === foe)) return;
    if (chosen) world.press(basic, foe);
    [this.#asking, this.#attackedAt] = [true, performance.now()];
    void connection.send({ type: "attack", ...ref }).then(({ code }) => {
      this.#asking = false;
      // It stepped away while the command was on its way.
      const lost = code === "too_far" && chosen && !this.#stepper.steered && foe === this.#target(state);
      if (lost) this.pursue(foe);
      else if (code === "no_target" && chosen)
        this.#play.refuse(gettext("It is on its way home, and cannot be hurt."));
    });
  }

  /**
   * @param {State} state
   * @param {Power} move
   * @param {Frame} command
   * @param {boolean} needsFoe
   */
  #use(state, move, command, needsFoe) {
    const { tile, world } = this.#play;
    if (!tile) return;
    const aim = needsFoe ? this.#foeFor(state, tile, move) : this.#allyFor(state, tile, move);
    const hindrance =
      this.#hindrance(state, move) ?? (needsFoe && !aim ? gettext("No foe is in reach.") : undefined);
    if (!hindrance) {
      world.press(move, aim);
      this.#engaged = true;
    }
    // The server aims a power itself, from where everyone is by then, unless the player points.
    const named = aim && (command.type === "cast" || aim === this.pointed());
    this.#play.take({ command: { ...command, ...(named && aimAt(aim)) }, hindrance });
  }

  /**
   * @param {State} state
   * @param {Power} move
   */
  #hindrance(state, move) {
    const wait = (state.you?.ready_at?.[move.slug] ?? 0) - this.#play.clock.read();
    const mana = costOf(state, move);
    if (isStunned(ownHero(state))) return gettext("You are stunned.");
    if (wait > EARLY_SECONDS)
      return gettext("%(name)s is ready in %(wait)s s.", {
        name: moveWords(move).name,
        wait: Math.ceil(wait),
      });
    return mana > (state.you?.mana ?? 0) ? gettext("That needs %(mana)s mana.", { mana }) : undefined;
  }

  /**
   * @param {State} state
   * @param {Tile} tile
   * @param {Power} move
   */
  #foeFor(state, tile, move) {
    const inReach = foesOf(state).filter((it) => reaches(state, tile, it, move.reach));
    const nearest = nearestFirst(tile, inReach);
    const wishes = [this.pointed(), this.#target(state), nearest.find(isAwake), nearest[0]];
    return wishes.find((it) => it && inReach.includes(it)) ?? undefined;
  }

  /**
   * @param {State} state
   * @param {Tile} tile
   * @param {Power} move
   */
  #allyFor(state, tile, move) {
    const it = this.pointed();
    if (move.aim !== "ally" || !it || !("slot" in it) || !it.health) return undefined;
    return !areRivals(state, state.you?.slot, it.slot) && reaches(state, tile, it, move.reach)
      ? it
      : undefined;
  }
}
