// Starts the page.
import { byId } from "../shared/dom.js";
import { settleIn } from "../shared/page.js";
import { wireSound } from "../shared/sounds.js";
import { loadArt } from "./draw/scene.js";
import { Play } from "./play.js";

const play = new Play();
const music = byId("music", HTMLInputElement);

wireSound(play.synth);
music.checked = play.music.on;
music.onchange = () => play.music.turn(music.checked);
document.addEventListener("visibilitychange", () => document.hidden && play.lookAway());

settleIn(play);

function frame() {
  requestAnimationFrame(frame);
  play.frame();
}

await loadArt();
play.connection.open();
requestAnimationFrame(frame);
