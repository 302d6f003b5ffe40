// Starts the page, and wires the player's keys, clicks and taps to the game.
import { party } from "../parties/party.js";
import { byId } from "../shared/dom.js";
import { keepFocus } from "../shared/focus.js";
import { copyInvitation } from "../shared/invitation.js";
import { start } from "../shared/page.js";
import { wireKeyboard } from "./keyboard.js";
import { openTab, wireTabs } from "./panels/tabs.js";
import { Play } from "./play.js";
import { sameTile } from "./state.js";

const play = new Play();
const say = byId("say", HTMLInputElement);
const music = byId("music", HTMLInputElement);

/** @param {string} letter */
function onLetter(letter) {
  // The step just before this key may not have been drawn yet.
  play.updatePanels();
  if (letter === "O") play.minimap.toggle();
  else play.mode.onLetter(letter);
}

/** @param {PointerEvent} event */
function onHover({ type, pointerType, offsetX, offsetY }) {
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
wireKeyboard(play, {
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

for (const type of /** @type {const} */ (["pointermove", "pointerleave"]))
  play.canvas.addEventListener(type, onHover);
for (const type of /** @type {const} */ ([
  "click",
  "contextmenu",
  "pointerdown",
  "pointermove",
  "pointerleave",
]))
  play.canvas.addEventListener(type, (event) => play.mode.onPointer(event));
byId("help-button", HTMLElement).onclick = showHelp;
byId("leave", HTMLElement).onclick = askToLeave;
byId("leave-now", HTMLElement).onclick = leave;
byId("invite", HTMLElement).onclick = async () => {
  play.hints.learn("invited");
  play.refresh();
  // A private realm's own link lets in only those who are in the party already.
  if (play.state?.map.shared === false) party.copyLink();
  else play.notices.announce(await copyInvitation(byId("link", HTMLInputElement), () => openTab("heroes")));
};
music.value = String(play.world.music.volume);
music.oninput = () => play.world.music.setVolume(music.valueAsNumber);

await start(play);
