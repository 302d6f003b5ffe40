// What every game's page does around its own `Play`.
import { retryPictures } from "./art.js";
import { Connection } from "./connection.js";
import { byId, setText } from "./dom.js";
import { bidFarewell } from "./farewell.js";
import { gettext } from "./i18n.js";
import { COMMON_SOUNDS, wireSound } from "./sounds.js";

/** @import { Chat } from "./chat.js" */
/** @import { Frame, Listener } from "./connection.js" */
/** @import { Farewell } from "./farewell.js" */
/** @import { Synth } from "./synth.js" */
/**
 * @typedef {object} GameListener
 * @property {(frame: Frame, interrupted: boolean) => void} state `interrupted` if frames may have been missed
 * @property {(error: Frame) => Record<string, Farewell> | null} farewells for `bidFarewell`, or null for no dialog
 */

/**
 * A connection that feeds the chat, covers the game while it is down, and says why it has ended.
 * @param {Chat} chat
 * @param {GameListener & Pick<Listener, "path" | "chat"> & Partial<Pick<Listener, "events" | "other" | "stale">>} game
 */
export function connect(chat, game) {
  let stale = true;
  return new Connection({
    events: () => {},
    ...game,
    announcement: (text) => chat.proclaim(text),
    state: (frame) => {
      const interrupted = stale;
      stale = false;
      veil("");
      retryPictures();
      chat.adopt(frame);
      game.state(frame, interrupted);
    },
    stale: () => {
      stale = true;
      veil(gettext("Reconnecting…"));
      game.stale?.();
    },
    ended: (error) => {
      veil("");
      const farewells = game.farewells(error);
      if (farewells) bidFarewell(error, farewells);
    },
  });
}

/**
 * Offer `gameClient` to the console and to tests, connect, and start drawing.
 * @param {{state: unknown, connection: Connection, synth: Synth, frame?: (now: number) => void}} play
 * @param {Promise<unknown>} [art] what has to be loaded first
 */
export async function start(play, art) {
  wireSound(play.synth);
  // The party's news. Only a game's page has a volume to play it at.
  addEventListener("chime", (event) => {
    const { detail } = /** @type {CustomEvent<keyof COMMON_SOUNDS>} */ (event);
    play.synth.play(COMMON_SOUNDS[detail], 0.5);
  });
  // Coming back from the browser's cache, the page would show a socket that is long gone.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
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
  await art;
  play.connection.open();
  if (!play.frame) return;
  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    play.frame?.(performance.now());
  });
}

/**
 * Cover the game with a status message.
 * @param {string} text empty to remove it
 */
export function veil(text) {
  const status = byId("status", HTMLElement);
  status.hidden = !text;
  setText(status, text);
}
