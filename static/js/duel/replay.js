// The page that steps through a finished match, with both hands shown.
import { byId, setText } from "../shared/dom.js";
import { gettext, pgettext } from "../shared/i18n.js";
import { copyInvitation, showInvitation } from "../shared/invitation.js";
import { onKeys } from "../shared/keys.js";
import { Log } from "../shared/log.js";
import { wireSound } from "../shared/sounds.js";
import { Synth } from "../shared/synth.js";
import { isArrow } from "./keyboard.js";
import { setDrawer, wireDrawer } from "./panels/drawer.js";
import { wireHelp } from "./panels/help.js";
import { situation } from "./prompts.js";
import { linesOf } from "./steps.js";
import { Inspector } from "./table/inspector.js";
import { idAt } from "./table/pieces.js";
import { drawTable } from "./table/table.js";
import { Animator } from "./animator.js";

/** @import { Step } from "./steps.js" */

const VERSION = 1;
const PAUSE_MS = 900;

/** @type {Step[]} */
let steps = [];
let [step, player] = [0, 0];

const slider = byId("step", HTMLInputElement);
const link = byId("link", HTMLInputElement);
const synth = new Synth();
const log = new Log(byId("log", HTMLElement), () => {});
const animator = new Animator(log, synth, redraw);
const inspector = new Inspector(
  () => animator.shown,
  () => false,
);

function redraw() {
  if (!animator.shown) return;
  const words = gettext("Step %(step)s of %(last)s", { step, last: steps.length - 1 });
  drawTable(animator.shown);
  inspector.redraw();
  setText(byId("ticker", HTMLElement), situation(animator.shown));
  setText(byId("step-words", HTMLElement), words);
  Object.assign(slider, { value: step, ariaValueText: words });
  byId("back", HTMLElement).ariaDisabled = String(step === 0);
  byId("forth", HTMLElement).ariaDisabled = String(step === steps.length - 1);
}

/** @param {number} goal */
function jump(goal) {
  step = Math.max(0, Math.min(goal, steps.length - 1));
  log.clear();
  for (const words of linesOf(steps, 0, step)) log.write(...words);
  animator.cut(steps[step].state);
}

function forth() {
  animator.skip();
  if (step === steps.length - 1) return setPlaying(false);
  const { events, state } = steps[++step];
  animator.perform(events);
  animator.adopt(state);
  redraw();
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(player);
  player = playing ? setInterval(() => animator.settled && forth(), PAUSE_MS) : 0;
  byId("play", HTMLElement).classList.toggle("playing", playing);
  setText(byId("play-label", HTMLElement), playing ? gettext("Pause") : pgettext("a replay", "Play"));
  if (playing && step === steps.length - 1) jump(0);
  else if (playing) forth();
}

/** @param {() => void} action */
function byHand(action) {
  return () => {
    setPlaying(false);
    action();
  };
}

function wireControls() {
  const help = wireHelp();
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: byHand(() => jump(step - 1)),
    ArrowRight: byHand(forth),
    Home: byHand(() => jump(0)),
    End: byHand(() => jump(Infinity)),
    Space: () => setPlaying(!player),
    Slash: help,
    Escape: () => setDrawer(false),
  };
  // Space plays or pauses wherever the focus is. Enter presses the focused button.
  onKeys(({ code, key }) => (key === "?" ? help : actions[code]), isArrow);
  // A button that has just been tapped is still active, and would be pressed by the key's release.
  addEventListener("keyup", (event) => {
    if (event.code === "Space" && !document.querySelector("dialog[open]")) event.preventDefault();
  });
  byId("back", HTMLElement).onclick = actions.ArrowLeft;
  byId("forth", HTMLElement).onclick = actions.ArrowRight;
  byId("play", HTMLElement).onclick = actions.Space;
  slider.max = String(steps.length - 1);
  slider.oninput = byHand(() => jump(slider.valueAsNumber));
  byId("table", HTMLElement).onclick = ({ target }) => inspector.open(idAt(target));
  byId("invite", HTMLElement).onclick = async () =>
    setText(byId("ticker", HTMLElement), await copyInvitation(link, () => setDrawer(true)));
}

wireSound(synth);
wireDrawer();
showInvitation(link, location.pathname);
const status = byId("status", HTMLElement);
const replay = await fetch(String(byId("game", HTMLElement).dataset.steps))
  .then((response) => response.json())
  .catch(() => null);
if (replay?.version === VERSION) {
  steps = replay.steps;
  status.hidden = true;
  wireControls();
  jump(location.hash === "#end" ? Infinity : 0);
} else setText(status, gettext("The replay could not be loaded. Reload the page to try again."));
