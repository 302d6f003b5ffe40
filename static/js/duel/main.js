// Starts the page, and wires its buttons and keys to the game.
import { preload } from "../shared/art.js";
import { byId } from "../shared/dom.js";
import { keepFocus } from "../shared/focus.js";
import { copyInvitation } from "../shared/invitation.js";
import { start } from "../shared/page.js";
import { wireKeyboard } from "./keyboard.js";
import { setDrawer, wireDrawer } from "./panels/drawer.js";
import { wireHelp } from "./panels/help.js";
import { wireLeaving } from "./panels/leaving.js";
import { Play } from "./play.js";

const play = new Play();
const help = wireHelp(() => play.hints.learn("help"));

wireDrawer();
keepFocus(".ways, #table, #opening, #result");
wireKeyboard(play, {
  help,
  chat: () => {
    setDrawer(true);
    byId("say", HTMLElement).focus();
  },
  escape: () => setDrawer(false),
});

byId("auto-attack", HTMLElement).onclick = () => play.moves.autoAttack();
byId("draw", HTMLElement).onclick = () => play.moves.draw();
byId("end-turn", HTMLElement).onclick = () => play.moves.endTurn();
wireLeaving(
  () => play.state,
  () => void play.ask({ type: "concede" }),
);
byId("invite", HTMLElement).onclick = async () =>
  play.announce(await copyInvitation(byId("link", HTMLInputElement), () => setDrawer(true)));
addEventListener("resize", () => play.redraw());

await start(play);
void preload(["icons/skull", ...["table", "back", "cost", "attack", "health"].map((name) => `duel/${name}`)]);
