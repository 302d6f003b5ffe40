// How a Classic map is played.
import { Hints } from "../shared/hints.js";
import { gettext, phrased } from "../shared/i18n.js";
import { currentHint } from "./hints.js";
import { SPELL_KEYS, offersAt, offersFor, potionOffer } from "./offers.js";
import { showCrowd } from "./panels/crowd.js";
import { showVitals } from "./panels/vitals.js";
import { claimOffers } from "./panels/waiting.js";
import { SOUNDS } from "./sounds.js";
import { fighter, heroIn, ownHero, sameTile, thingsAt } from "./state.js";
import { withChallenges } from "./wagers.js";
import { Walker } from "./walker.js";
import { wayOffer } from "./ways.js";
import * as words from "./words.js";

/** @import { Mode } from "./mode.js" */
/** @import { Play } from "./play.js" */
/** @import { GameEvent, State, Tile } from "./state.js" */

/** @implements {Mode} */
export class ClassicControls {
  panelsEveryMs = 0;
  offersFor = offersFor;
  #play;

  /**
   * @param {Play} play
   * @param {string} player
   */
  constructor(play, player) {
    this.#play = play;
    this.hints = new Hints(`dungeon.${player}`);
    this.walker = new Walker({
      state: () => play.steerable,
      send: (command) => play.connection.send(command).finally(() => play.refresh()),
      tried: (direction, taken) => {
        const hero = play.state && ownHero(play.state);
        if (hero && !taken) play.scene.bump(hero, direction);
        play.synth.play(taken ? SOUNDS.step : SOUNDS.bump);
        play.refresh();
      },
    });
  }

  /** @param {string} letter */
  onLetter(letter) {
    const play = this.#play;
    const { state, tile } = play;
    if (!state?.you || !tile) return;
    const spell = state.you.spells[SPELL_KEYS.indexOf(letter)];
    const ofItem = spell ? offersFor(state, tile, spell) : play.backpack.offers;
    const offer = [...play.offers, ...ofItem, ...claimOffers(state.you)].find(({ key }) => key === letter);
    // On bare stairs, the key that opens chests is the one that people try.
    const way = (letter === "T" || (letter === "E" && thingsAt(state, tile).stairs)) && wayOffer(state, tile);
    if (offer) play.take(offer);
    else if (way) play.take(way);
    else if (letter === "H" || letter === "J") {
      const potion = potionOffer(state.you, letter);
      if (potion) play.take(potion);
      else play.refuse(words.noPotion(letter));
    } else if (letter === "L") play.log.write(words.surroundings(state, tile));
    else if (state.you.health && !ownHero(state)?.target) play.notices.announce(words.idleKey(state, letter));
  }

  /** @param {MouseEvent} event */
  onPointer({ type, offsetX, offsetY }) {
    const play = this.#play;
    const { state, tile } = play;
    if (type !== "click" || !state?.you?.health || !tile || !play.connection.live) return;
    const goal = play.camera.tileAt(offsetX, offsetY);
    // A chest is opened on arrival. A fight takes a second click, after its danger has been shown.
    const wanted = sameTile(goal, tile)
      ? ["F", "E", ...(thingsAt(state, goal).stairs ? ["T"] : [])]
      : thingsAt(state, goal).treasures.some(({ item }) => !item)
        ? ["E"]
        : [];
    const act = () => {
      play.updatePanels();
      const offer = play.offers.find(({ key }) => key && wanted.includes(key));
      if (offer) play.take(offer);
    };
    if (!this.walker.walkTo(goal, act)) play.refuse(gettext("There is no way there."));
  }

  /**
   * @param {State} state
   * @param {Tile} tile
   */
  offersAt(state, tile) {
    return withChallenges(offersAt(state, tile), state, tile);
  }

  /**
   * @param {State} state
   * @param {Tile | null} tile
   */
  caption(state, tile) {
    const { wager, scene, offers } = this.#play;
    const target = ownHero(state)?.target;
    const foe = target && fighter(state, target);
    if (foe) return gettext("Fighting %(name)s. Walk away to flee.", { name: words.nameOf(foe) });
    if (wager.open || ownHero(state)?.duel) return "";
    const pointed = scene.hover && thingsAt(state, scene.hover);
    const it = pointed?.minions[0] ?? pointed?.heroes[0];
    if (it) return state.you?.health ? `${words.title(it)}. ${words.forecast(state, it)}.` : words.title(it);
    const way = pointed?.stairs?.to;
    if (way) return gettext("Stairs to %(name)s.", phrased(way));
    return tile ? currentHint(this.hints, state, tile, offers) : "";
  }

  /**
   * @param {State} state
   * @param {Tile | null} tile
   */
  showPanels(state, tile) {
    const { scene, actions, offers, sent, followed } = this.#play;
    showVitals(state);
    actions.show(offers, sent, state.you?.health ? gettext("Nothing to do on this tile.") : "");
    const { hover } = scene;
    const pointed = state.heroes.some((hero) => hover && sameTile(hero, hover));
    showCrowd(state, pointed ? hover : (tile ?? heroIn(state, followed) ?? state.heroes[0]));
  }

  /**
   * @param {State} _
   * @param {number} now
   */
  frame(_, now) {
    this.walker.update(now);
  }

  /**
   * @param {State} state
   * @param {GameEvent} event
   * @param {string} [line]
   */
  heard(state, event, line) {
    const { notices, backpack } = this.#play;
    if (!state.you || event.slot !== state.you.slot) return;
    if (event.kind === "hero_died") notices.died(state.pace.return_seconds);
    if (line && !ownHero(state)?.health) notices.showCauseOfDeath(line);
    if (event.kind === "moved") this.walker.confirm();
    else if (event.kind === "picked_up") backpack.choose(event.item);
    else if (event.kind === "hero_died") this.walker.reset();
  }
}
