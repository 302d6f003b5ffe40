// The hall: queueing, challenging, the computer, and the lists of matches.
import { byId, setText } from "../../shared/dom.js";
import { copyInvitation, showInvitation } from "../../shared/invitation.js";
import { clockFace, refusal } from "../words.js";

/** @import { Frame } from "../../shared/connection.js" */
/** @import { Hall as HallState } from "protocol/duel" */

const REFRESH_MS = 5000;

export class Hall {
  #page = byId("hall", HTMLElement);
  #link = byId("challenge-link", HTMLInputElement);
  /** What the player waits for. A new socket has to ask for it again. @type {Frame | null} */
  #request = null;
  #asked = false;
  #since = 0;
  /** The code of a challenge whose link was opened, until the hall has been asked for it. */
  unanswered = "";
  #send;

  /** @param {(command: Frame) => Promise<Frame>} send */
  constructor(send) {
    this.#send = send;
    const query = new URLSearchParams(location.search);
    const code = this.#page.dataset.challenge || query.get("challenge") || "";
    if (/^[-\w]{4,40}$/.test(code)) [this.unanswered, this.#request] = [code, { type: "challenge", code }];
    else if (query.has("queue")) this.#request = { type: "join_queue" };
    for (const button of this.#page.querySelectorAll("button")) {
      const { command, level } = button.dataset;
      if (command) button.onclick = () => void this.#ask({ type: command, level });
    }
    byId("copy-challenge", HTMLElement).onclick = async () => this.tell(await copyInvitation(this.#link));
    setInterval(() => this.#showWait(), 500);
    setInterval(() => {
      if (document.hidden || !this.#asked) return;
      void this.#refresh("/duel/live/", "live");
      void this.#checkChallenge();
    }, REFRESH_MS);
  }

  /** @param {HallState} state */
  show(state) {
    if (this.#page.hidden) {
      this.#page.hidden = false;
      void this.#refresh("/duel/", "recent");
      void this.#refresh("/duel/live/", "live");
    }
    if (!this.#asked) {
      this.#asked = true;
      this.tell("");
      if (this.#request) {
        this.unanswered = "";
        void this.#ask(this.#request);
        return;
      }
    }
    const { queued, challenge } = state;
    const path = challenge ? `/duel/challenge/${challenge}/` : queued ? "/duel/?queue=1" : "/duel/";
    this.#request = challenge
      ? { type: "challenge", code: challenge }
      : queued
        ? { type: "join_queue" }
        : null;
    history.replaceState(null, "", path);
    if (challenge) showInvitation(this.#link, path);
    this.#since = performance.now() - state.waited * 1000;
    this.#showWait();
    this.#showPart(challenge ? "challenging" : queued ? "queued" : "choosing");
    byId("offer", HTMLElement).hidden = !state.offer_computer;
    setText(byId("rating", HTMLElement), String(state.rating));
  }

  hide() {
    this.#page.hidden = true;
    this.#request = null;
  }

  /** The socket is gone, and the server has forgotten what it waited for. */
  interrupt() {
    this.#asked = false;
  }

  /** @param {string} text */
  tell(text) {
    setText(byId("hall-news", HTMLElement), text);
  }

  /** @param {Frame} command */
  async #ask(command) {
    this.tell("");
    const reply = await this.#send(command);
    if (reply.type === "error") this.tell(refusal(reply));
  }

  /** @param {string} name */
  #showPart(name) {
    const hadFocus = document.activeElement?.closest(".ways");
    for (const id of ["choosing", "queued", "challenging"]) byId(id, HTMLElement).hidden = id !== name;
    if (hadFocus && hadFocus.id !== name) byId(name, HTMLElement).focus();
  }

  #showWait() {
    setText(byId("waited", HTMLElement), clockFace(Math.floor((performance.now() - this.#since) / 1000)));
  }

  /**
   * Replace a list by the one that the server would render now.
   * @param {string} url
   * @param {string} id
   */
  async #refresh(url, id) {
    const old = byId(id, HTMLElement);
    if (this.#page.hidden || old.contains(document.activeElement)) return;
    const fresh = await fetchElement(url, id);
    if (fresh && !fresh.isEqualNode(old)) old.replaceWith(fresh);
  }

  /** Two others may have used the link since this page was loaded, or it may have expired. */
  async #checkChallenge() {
    const code = this.#request?.code;
    const path = `/duel/challenge/${code}/`;
    if (code && (await fetchElement(path, "over")) && this.#request?.code === code) location.replace(path);
  }
}

/**
 * @param {string} url
 * @param {string} id
 */
async function fetchElement(url, id) {
  // If that fails the socket has failed too, and says so.
  const page = await fetch(url).then(
    (response) => response.text(),
    () => "",
  );
  return new DOMParser().parseFromString(page, "text/html").getElementById(id);
}
