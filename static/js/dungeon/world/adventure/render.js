// Draws one frame of an Adventure map from the state and the scene, and changes neither.
import { isFollower, passesForWall, pursuerOf, thingsThere } from "../../adventure/ground.js";
import { chestsFirst, ownHero } from "../../state.js";
import { PARCHMENT } from "../brush.js";
import { drawSpeech } from "../figures.js";
import { drawPath } from "../render.js";
import { statureOf } from "./bodies.js";
import { drawFighter, drawFooting } from "./fighters.js";
import { drawDarkness, Ground } from "./ground.js";
import { drawGuidance } from "./guidance.js";
import { drawCry, drawLabels, drawOwnPointer, drawSignpost, drawTarget } from "./labels.js";
import { drawOutlines, drawReach, drawStandStill, drawWarnings, drawZones } from "./marks.js";
import { Painter } from "./painter.js";
import { isLandmark, liftedUnder, opacityOf, tilesOf } from "./props.js";
import { isFriend } from "./sides.js";
import { drawLoot, drawThing, isFlat, labelThing, lampsOf, nameThing, pictureOf } from "./things.js";

/** @import { Fighter as Ref, Hero, Minion, Thing } from "protocol/dungeon" */
/** @import { Direction } from "../../paths.js" */
/** @import { State, Tile } from "../../state.js" */
/** @import { Camera } from "../camera.js" */
/** @import { AdventureScene, Fighter } from "./scene.js" */
/**
 * What every part of a frame is drawn from.
 * @typedef {object} Moment
 * @property {State} state
 * @property {Hero | undefined} hero the player's own
 * @property {Hero | Minion | undefined} target
 * @property {number} now
 * @property {number} time `now` for what only decorates: 0 for those who ask for less motion
 * @property {number} clock the server's, in seconds
 * @property {boolean} still
 * @property {{left: number, right: number, top: number, bottom: number}} clear in tiles: what no control covers
 */

const SHAKE_MS = 260;

export class AdventureRenderer {
  #pen;
  /** @type {Ground | null} */
  #ground = null;
  /** The lamps, landmarks and secret doors that the ground was painted with. */
  #baked = "";

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  }

  /**
   * @param {State} state
   * @param {AdventureScene} scene
   * @param {Camera} camera
   * @param {{tile: Tile | null, path: Direction[], clock: number, chosen: Ref | null, goals: Thing[]}} player
   * @param {number} now
   */
  draw(state, scene, camera, { tile, path, clock, chosen, goals }, now) {
    const pen = this.#pen;
    const { width, height } = camera;
    if (!width || !height) return;
    if (pen.canvas.width !== width || pen.canvas.height !== height)
      Object.assign(pen.canvas, { width, height });
    const painter = new Painter(pen, camera);
    // A landmark is known as one only once its picture has loaded.
    const landmarks = thingsThere(state).filter(isLandmark);
    const [lamps, secrets] = [lampsOf(state), state.things.filter(passesForWall)];
    const baked = [...lamps, ...landmarks, ...secrets].map(({ x, y }) => `${x},${y}`).join(" ");
    if (this.#ground?.map !== state.map || this.#ground.tile !== camera.tile || this.#baked !== baked)
      this.#ground = new Ground(state.map, camera.tile, lamps, landmarks.map(tilesOf), secrets);
    this.#baked = baked;

    const { still, darkness, fighters, shaken } = scene;
    const hero = ownHero(state);
    const aimed = chosen ?? hero?.target;
    const target = aimed ? scene.find(state, aimed)?.it : undefined;
    /** @type {Moment} */
    const moment = { state, hero, target, now, time: still ? 0 : now, clock, still, clear: camera.clear };
    const own = fighters.find((it) => it.own);
    const things = thingsThere(state).filter(
      (it) => tilesOf(it).some((at) => scene.shows(at)) && pictureOf(state, it),
    );
    const fading = still || now < shaken.at ? 0 : Math.max(0, 1 - (now - shaken.at) / SHAKE_MS);
    const [dx, dy] = [14, 19].map((period) =>
      Math.round(fading * shaken.strength * camera.tile * Math.sin(now / period)),
    );
    pen.setTransform(1, 0, 0, 1, dx - camera.left, dy - camera.top);

    this.#ground.draw(painter, camera);
    if (own) painter.glow("#ffe6c0", own.figure.feet.x, own.figure.feet.y - 0.3, 2.6, 0.75, "overlay");
    // Props first, so that a rug never covers a trap or a plate beside it.
    const flat = things.filter(isFlat).sort((a, b) => Number(b.type === "prop") - Number(a.type === "prop"));
    for (const thing of flat)
      drawThing(painter, thing, moment, now - (scene.stirredAt.get(thing.id) ?? -Infinity));
    drawZones(painter, moment);
    drawDarkness(painter, camera, liftedUnder(darkness, landmarks), now);
    this.#ground.drawFlames(painter, camera, darkness, moment.time);
    if (scene.reach && tile) drawReach(painter, scene.reach, tile, darkness.isClear);
    drawEffects(painter, scene, true, now);
    drawWarnings(painter, moment);
    const { hover } = scene;
    if (hover && hero && darkness.seen(hover) && darkness.isClear(hover.x, hover.y))
      painter.box(hover.x + 0.5, hover.y + 0.5, 0.94, 0.94, { stroke: PARCHMENT, line: 0.025 });
    if (tile) drawPath(painter, tile, path);
    for (const fighter of fighters) drawFooting(painter, fighter, moment);

    const bosses = fighters.filter(({ it }) => statureOf(it) > 2);
    for (const thing of things) nameThing(painter, thing, moment);
    drawStanding(painter, scene, things, moment);
    for (const fighter of fighters)
      if (!fighter.own && bosses.some((boss) => hides(boss, fighter)))
        drawFighter(painter, fighter, moment, 0.82);
    drawEffects(painter, scene, false, now);
    drawOutlines(
      painter,
      moment,
      bosses.map(({ it }) => it),
    );

    for (const thing of things) labelThing(painter, thing, moment);
    if (own) drawGuidance(painter, goals, own.figure.feet, darkness, moment);
    for (const fighter of fighters) {
      if (fighter.it === target) drawTarget(painter, fighter);
      if (!fighter.own) drawLabels(painter, fighter, moment);
    }
    // Over everything else, so that nothing ever hides it.
    if (own) for (const draw of [drawFighter, drawLabels]) draw(painter, own, moment);
    scene.numbers.draw(painter, now, still);
    if (own) drawOwnPointer(painter, own, moment);
    drawStandStill(painter, moment, own && tile && { tile, feet: own.figure.feet });
    for (const fighter of fighters) {
      if (now >= fighter.figure.speech.until) continue;
      if ("slot" in fighter.it) drawSpeech(painter, fighter.figure);
      else drawCry(painter, fighter, moment);
    }
    for (const it of state.heroes)
      if (!it.health && isFriend(state, it)) drawSignpost(painter, "icons/revive", it, moment);
    for (const it of state.minions)
      if (it.role === "boss" && it.awake && hero?.fighting && darkness.seen(it))
        drawSignpost(painter, "icons/boss", it, moment);
    const pursuer = pursuerOf(state);
    if (pursuer) drawSignpost(painter, "icons/skull", pursuer, moment);
    else if (now < scene.called.until) drawSignpost(painter, "icons/attack", scene.called, moment);
    for (const it of state.minions.filter(isFollower)) drawSignpost(painter, "icons/friend", it, moment);
    if (now < scene.marked.until) drawSignpost(painter, "icons/mark", scene.marked, moment);
  }
}

/**
 * Things, loot and fighters, from back to front.
 * @param {Painter} painter
 * @param {AdventureScene} scene
 * @param {Thing[]} things
 * @param {Moment} moment
 */
function drawStanding(painter, scene, things, moment) {
  /** @type {[y: number, draw: () => void][]} */
  const standing = [];
  for (const thing of things.filter((it) => !isFlat(it))) {
    const draw = () => {
      painter.pen.globalAlpha = opacityOf(thing, scene, moment.now);
      drawThing(painter, thing, moment);
      painter.pen.globalAlpha = 1;
    };
    // A landmark is behind whatever else stands in its row.
    standing.push([thing.y + (isLandmark(thing) ? 0.45 : 0.5), draw]);
  }
  /** @type {Map<string, number>} */
  const piles = new Map();
  for (const treasure of moment.state.treasures.filter((it) => scene.shows(it)).sort(chestsFirst)) {
    const place = piles.get(`${treasure.x},${treasure.y}`) ?? 0;
    piles.set(`${treasure.x},${treasure.y}`, place + 1);
    const age = moment.now - (scene.stirredAt.get(treasure.id) ?? -Infinity);
    standing.push([treasure.y + 0.55, () => drawLoot(painter, treasure, place, age, moment)]);
  }
  for (const fighter of scene.fighters) {
    // A boss is behind those who stand beside it.
    const y = fighter.figure.feet.y - (statureOf(fighter.it) > 2 ? 0.5 : 0);
    if (!fighter.own) standing.push([y, () => drawFighter(painter, fighter, moment)]);
  }
  for (const [, draw] of standing.sort((a, b) => a[0] - b[0])) draw();
}

/**
 * @param {Painter} painter
 * @param {AdventureScene} scene
 * @param {boolean} low
 * @param {number} now
 */
function drawEffects(painter, { effects, still }, low, now) {
  for (const effect of effects) {
    if (Boolean(effect.low) !== low || now < effect.at) continue;
    painter.pen.save();
    painter.pen.globalAlpha = effect.alpha ?? 1;
    effect.draw(painter, still ? 0.55 : (now - effect.at) / effect.lasts);
    painter.pen.restore();
  }
}

/** @param {Fighter} boss @param {Fighter} other */
function hides({ figure: { feet } }, { figure }) {
  const behind = feet.y - figure.feet.y;
  return Math.abs(feet.x - figure.feet.x) < 1.4 && behind > 0.5 && behind < 2.4;
}
