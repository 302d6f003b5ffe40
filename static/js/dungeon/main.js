// Starts the page, and wires the player's keys, clicks and taps to the game.
import { byId } from "../shared/dom.js";
import { keepFocus } from "../shared/focus.js";
import { gettext } from "../shared/i18n.js";
import { copyInvitation } from "../shared/invitation.js";
import { start } from "../shared/page.js";
import { wireKeyboard } from "./keyboard.js";
import { SPELL_KEYS, offersFor, potionOffer } from "./offers.js";
import { openTab, wireTabs } from "./panels/tabs.js";
import { claimOffers } from "./panels/waiting.js";
import { Play } from "./play.js";
import { ownHero, sameTile, thingsAt } from "./state.js";
import { wayOffer } from "./ways.js";
import * as words from "./words.js";

/** @import { Tile } from "./state.js" */

const play = new Play();
const say = byId("say", HTMLInputElement);

/** @param {string} letter */
function onLetter(letter) {
  // The step just before this key may not have been drawn yet.
  play.updatePanels();
  const { state, tile } = play;
  if (letter === "O") play.minimap.toggle();
  if (!state?.you || !tile) return;
  const spell = state.you.spells[SPELL_KEYS.indexOf(letter)];
  const ofItem = spell ? offersFor(state, tile, spell) : play.backpack.offers;
  const offer = [...play.offers, ...ofItem, ...claimOffers(state.you)].find(({ key }) => key === letter);
  // On bare stairs, the key that opens chests is the one that people try.
  const way = (letter === "T" || (letter === "E" && thingsAt(state, tile).stairs)) && wayOffer(state, tile);
  if (offer) play.take(offer);
  else if (way) play.take(way);
  else if (letter === "Y") play.wager.agree();
  else if (letter === "H" || letter === "J") {
    const potion = potionOffer(state.you, letter);
    if (potion) play.take(potion);
    else
      play.refuse(
        letter === "H" ? gettext("You have no health potion.") : gettext("You have no mana potion."),
      );
  } else if (letter === "L") play.log.write(words.surroundings(state, tile));
  else if (state.you.health && !ownHero(state)?.target) play.notices.announce(words.idleKey(state, letter));
}

/** @param {Tile} goal */
function onTile(goal) {
  const { state, tile } = play;
  if (!state?.you?.health || !tile || !play.connection.live) return;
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
  if (!play.walker.walkTo(goal, act)) play.refuse(gettext("There is no way there."));
}

/** @param {PointerEvent} event */
function onPointer({ type, pointerType, offsetX, offsetY }) {
  const tile =
    type === "pointermove" && pointerType === "mouse" ? play.camera.tileAt(offsetX, offsetY) : null;
  if (tile && play.scene.hover && sameTile(tile, play.scene.hover)) return;
  play.scene.hover = tile;
  play.refresh();
}

function showHelp() {
  play.walker.releaseAll();
  play.hints.learn("help");
  play.refresh();
  byId("help", HTMLDialogElement).showModal();
}

function leave() {
  if (play.state?.you && play.connection.live) play.take({ command: { type: "leave" } });
  else play.leavePage();
}

function askToLeave() {
  // A watcher and a play-test have no slot to lose.
  if (!play.state?.you || play.state.playtest) return leave();
  play.walker.releaseAll();
  byId("leaving", HTMLDialogElement).showModal();
}

wireTabs();
keepFocus("#map");
wireKeyboard(play.walker, {
  letter: onLetter,
  backpackSlot: (index) => {
    const item = play.state?.you?.backpack[index];
    if (play.wager.choosing) return play.wager.choose(item);
    openTab("backpack");
    play.backpack.choose(item);
  },
  escape: () => play.wager.refuse(),
  chat: () => {
    openTab("chat");
    say.focus();
  },
  help: showHelp,
});

play.canvas.addEventListener("click", ({ offsetX, offsetY }) => onTile(play.camera.tileAt(offsetX, offsetY)));
play.canvas.addEventListener("pointermove", onPointer);
play.canvas.addEventListener("pointerleave", onPointer);
byId("help-button", HTMLElement).onclick = showHelp;
byId("leave", HTMLElement).onclick = askToLeave;
byId("leave-now", HTMLElement).onclick = leave;
byId("invite", HTMLElement).onclick = async () => {
  play.hints.learn("invited");
  play.refresh();
  play.notices.announce(await copyInvitation(byId("link", HTMLInputElement), () => openTab("heroes")));
};

await start(play);
