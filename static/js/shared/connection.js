// A socket to a room that detects missed frames and silence, and reconnects. See docs/protocol.md.

/** @typedef {{type: string, [field: string]: any}} Frame */
/**
 * A union in which a field of any member can be read on all, as `undefined` where it is absent.
 * @template Union
 * @template {PropertyKey} [Fields=Union extends unknown ? keyof Union : never]
 * @typedef {Union extends unknown ? Union & {[field in Exclude<Fields, keyof Union>]?: undefined} : never} Variants
 */
/**
 * @typedef {object} Listener
 * @property {() => string} path where to connect, asked anew each time
 * @property {(frame: Frame) => void} state
 * @property {(events: any[]) => void} events
 * @property {(frame: Frame) => void} chat
 * @property {(text: string) => void} announcement
 * @property {(frame: Frame) => void} [other] a frame of the game's own; a binary one has type `stream`
 * @property {() => void} stale what is on the screen may be out of date until the next state
 * @property {(reason: Frame) => void} ended the server has sent us away, so trying again is no use
 */

const TRY_AGAIN = 4000;
const FLOODED = 4005;
const PING_MS = 2500;
const PATIENCE_MS = 5000;
const JOIN_PATIENCE_MS = 20000;

export class Connection {
  /** Whether our copy of the room's state is current. */
  live = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #listener;
  #pingMs;
  #seq = 0;
  #lastId = 0;
  #failures = 0;
  #heardAt = 0;
  /** When the socket counts as dead unless a frame has come. */
  #deadline = Infinity;
  /** @type {Frame | null} */
  #farewell = null;
  /** @type {Map<number, (reply: Frame) => void>} */
  #asked = new Map();

  /**
   * @param {Listener} listener
   * @param {number} [pingMs] how long a silence may last before the server is asked
   */
  constructor(listener, pingMs = PING_MS) {
    this.#pingMs = pingMs;
    this.#listener = listener;
    setInterval(() => this.#check(), 500);
    addEventListener("offline", () => this.#socket && this.#lost(TRY_AGAIN));
  }

  open() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}${this.#listener.path()}`);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) =>
      this.#hear(typeof data === "string" ? JSON.parse(data) : { type: "stream", data });
    socket.onclose = ({ code }) => this.#lost(code);
    this.#socket = socket;
    this.#farewell = null;
    this.#deadline = performance.now() + JOIN_PATIENCE_MS;
  }

  /**
   * @param {Frame} command
   * @returns {Promise<Frame>} its `ok` or `error`
   */
  send(command) {
    if (!this.live) return Promise.resolve({ type: "error", code: "offline" });
    const id = ++this.#lastId;
    this.#say({ ...command, id });
    return new Promise((resolve) => this.#asked.set(id, resolve));
  }

  /** @param {Frame} frame */
  #say(frame) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
    this.#deadline = Math.min(this.#deadline, performance.now() + PATIENCE_MS);
  }

  /** @param {Frame} frame */
  #hear(frame) {
    this.#heardAt = performance.now();
    const isState = frame.type.endsWith("_state");
    if (this.live || isState) this.#deadline = Infinity;
    if (isState) {
      [this.live, this.#seq, this.#failures] = [true, frame.seq, 0];
      this.#listener.state(frame);
    } else if (frame.type === "events") {
      if (!this.#inStep(frame.seq - 1)) return;
      this.#seq = frame.seq;
      this.#listener.events(frame.events);
    } else if (frame.type === "pong") this.#inStep(frame.seq);
    else if (frame.type === "chat_message") this.#listener.chat(frame);
    else if (frame.type === "announcement") this.#listener.announcement(frame.text);
    else if (this.#asked.has(frame.id)) {
      this.#asked.get(frame.id)?.(frame);
      this.#asked.delete(frame.id);
    } else if (frame.type === "error") this.#hearError(frame);
    else this.#listener.other?.(frame);
  }

  /** @param {Frame} error one that answers no command */
  #hearError(error) {
    this.#farewell = error.code === "unavailable" ? null : error;
    if (this.#farewell || !this.live) return;
    // The server is looking for the room, and sends a state when it has found it.
    this.live = false;
    this.#deadline = performance.now() + JOIN_PATIENCE_MS;
    this.#listener.stale();
  }

  /** @param {number} seq what the server takes us to have seen */
  #inStep(seq) {
    if (this.live && seq !== this.#seq) {
      this.live = false;
      this.#listener.stale();
      this.#say({ type: "debug_state" });
    }
    return this.live;
  }

  #check() {
    const now = performance.now();
    if (!this.#socket) return;
    if (now > this.#deadline) this.#lost(TRY_AGAIN);
    else if (this.#deadline === Infinity && now - this.#heardAt > this.#pingMs) this.#say({ type: "ping" });
  }

  /** @param {number} code */
  #lost(code) {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    [this.#socket, this.live] = [null, false];
    for (const answer of this.#asked.values()) answer({ type: "error", code: "unknown" });
    this.#asked.clear();
    if (code > TRY_AGAIN && code !== FLOODED) {
      this.#listener.ended(this.#farewell ?? { type: "error", code: "left" });
      return;
    }
    this.#listener.stale();
    this.#retrySoon();
  }

  #retrySoon() {
    // At random, so that a restarted server is not met by everyone at once.
    const pause = Math.min(3000, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    setTimeout(() => void this.#retry(), pause);
  }

  async #retry() {
    // A browser is not told why a handshake failed, and Firefox waits longer after each that does.
    // So first ask whether the server is there, and whether we are still logged in.
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch("/api/v1/me", { signal }).catch(() => null);
    if (!response || response.status >= 500) this.#retrySoon();
    else if (response.status === 401) this.#listener.ended({ type: "error", code: "logged_out" });
    else this.open();
  }
}
