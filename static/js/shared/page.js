import { byId, setText } from "./dom.js";

/** @import { Connection, Frame } from "./connection.js" */

/**
 * What every game's page does once: it offers `gameClient` to the console and to tests.
 * @param {{state: unknown, connection: Connection}} play
 */
export function settleIn(play) {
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
}

/**
 * Cover the game with a word on why it stands still.
 * @param {string} text empty to lift it
 */
export function veil(text) {
  const status = byId("status", HTMLElement);
  status.hidden = !text;
  setText(status, text);
}
