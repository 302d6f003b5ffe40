// Starts the page.
import { byId } from "../shared/dom.js";
import { wireSound } from "../shared/sounds.js";
import { loadArt } from "./draw/scene.js";
import { Play } from "./play.js";

/** @import { Frame } from "../shared/connection.js" */

const play = new Play();
const music = byId("music", HTMLInputElement);

wireSound(play.synth);
music.checked = play.music.on;
music.onchange = () => play.music.turn(music.checked);
document.addEventListener("visibilitychange", () => document.hidden && play.lookAway());
// Coming back from the browser's cache, the page would show a socket that is long gone.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// For the browser's console, and for tests.
Object.assign(globalThis, {
  gameClient: {
    get state() {
      return play.state;
    },
    /** @param {Frame} message */
    sendToServer: (message) => play.connection.send(message),
    play,
  },
});

function frame() {
  requestAnimationFrame(frame);
  play.frame();
}

await loadArt();
play.connection.open();
requestAnimationFrame(frame);
