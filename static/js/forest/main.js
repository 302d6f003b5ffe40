// Starts the page.
import { byId } from "../shared/dom.js";
import { start } from "../shared/page.js";
import { loadArt } from "./draw/scene.js";
import { Play } from "./play.js";

const play = new Play();
const music = byId("music", HTMLInputElement);

music.checked = play.music.on;
music.onchange = () => play.music.turn(music.checked);
document.addEventListener("visibilitychange", () => document.hidden && play.lookAway());

await start(play, loadArt());
