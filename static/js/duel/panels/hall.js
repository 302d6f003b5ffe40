// The hall: choosing a format and a deck, queueing, challenging, and the computer.
import { byId, setText } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { copyInvitation, showInvitation } from "../../shared/invitation.js";
import { DeckChooser } from "../deck-chooser.js";
import { faultWords } from "../deck-faults.js";
import { deckName } from "../decks.js";
import { clockFace, refusal } from "../words.js";
import { fetchPage, refreshLists } from "./hall-lists.js";
import { Ladder } from "./ladder.js";

/** @import { Frame } from "../../shared/connection.js" */
/** @import { Hall as HallState } from "protocol/duel" */

const REFRESH_MS = 5000;
/** The ids of the lists that change while the hall is open. */
const NEWS = ["waiting", "under-way", "live"];

/**
 * @param {string} format
 * @param {boolean} [queued]
 */
export function hallAddress(format, queued = false) {
  const query = [queued && "queue=1", format !== "classic" && `format=${format}`].filter(Boolean).join("&");
  return query ? `/duel/?${query}` : "/duel/";
}

/** @param {Frame} error */
function hallRefusal(error) {
  /** @type {Record<string, string>} */
  const sentences = {
    locked: gettext("First beat the opponents below this one on the ladder."),
    no_such_opponent: gettext("That opponent is no longer on the ladder."),
  };
  return sentences[error.code] ?? refusal(error);
}

export class Hall {
  #page = byId("hall", HTMLElement);
  #link = byId("challenge-link", HTMLInputElement);
  #ownDeck = byId("own-deck", HTMLDetailsElement);
  #format = this.#page.dataset.format ?? "classic";
  /** @type {HallState | null} */
  #state = null;
  /** What the player waits for. A new socket has to ask for it again. @type {Frame | null} */
  #request = null;
  #asked = false;
  #since = 0;
  /** The code of a challenge whose link was opened, until the hall has been asked for it. */
  unanswered = "";
  /** The id of the deck that the player came with. A link without one waits for their choice. */
  #brought;
  #chooser = new DeckChooser(
    byId("decks", HTMLElement),
    () => this.#changeDeck(),
    () => this.#showDecks(),
  );
  /** @type {Promise<void> | null} */
  #loading = null;
  #ladder = new Ladder(this.#chooser, {
    play: (opponent) => void this.#ask({ type: "play_computer", format: "constructed", opponent }),
    changeDeck: () => this.#offerDecks(),
  });
  #send;

  /** @param {(command: Frame) => Promise<Frame>} send */
  constructor(send) {
    this.#send = send;
    const query = new URLSearchParams(location.search);
    const code = this.#page.dataset.challenge || query.get("challenge") || "";
    const format = this.#format;
    this.#brought = query.get("deck") ?? history.state?.deck;
    if (/^[-\w]{4,40}$/.test(code))
      [this.unanswered, this.#request] = [code, { type: "challenge", code, format }];
    else if (query.has("queue")) this.#request = { type: "join_queue", format };
    for (const button of this.#page.querySelectorAll("button")) {
      const { command, level, format } = button.dataset;
      if (format) button.onclick = () => this.#choose(format);
      else if (command === "leave_queue") button.onclick = () => void this.#ask({ type: command });
      else if (command) button.onclick = () => void this.#ask({ type: command, level, format: this.#format });
    }
    byId("accept", HTMLElement).onclick = () => this.#request && void this.#ask(this.#request);
    byId("copy-challenge", HTMLElement).onclick = async () => this.tell(await copyInvitation(this.#link));
    this.#showFormat();
    setInterval(() => this.#showWait(), 500);
    setInterval(() => {
      if (document.hidden || this.#page.hidden || !this.#asked) return;
      void refreshLists("/duel/live/", ...NEWS);
      void this.#checkChallenge();
    }, REFRESH_MS);
  }

  /** @param {HallState} state */
  show(state) {
    const arriving = !this.#state;
    this.#state = state;
    if (this.#page.hidden) {
      this.#page.hidden = false;
      void refreshLists("/duel/", "recent", ...NEWS);
    }
    if (arriving) void this.#ladder.load(this.#loadDecks());
    if (!this.#asked) {
      this.#asked = true;
      this.tell("");
      if (this.#request) {
        void this.#resume(this.#request);
        return;
      }
    }
    this.#draw();
  }

  hide() {
    this.#page.hidden = true;
    // A match may earn cards, which can make a deck legal, so the decks are fetched again after it.
    this.#request = this.#state = this.#loading = null;
  }

  /** The socket is gone, and the server has forgotten what it waited for. */
  interrupt() {
    this.#asked = false;
  }

  /** @param {string} text */
  tell(text) {
    setText(byId("hall-news", HTMLElement), text);
  }

  /**
   * Send a command, with the chosen deck if its format takes one.
   * @param {Frame} command
   * @returns {Promise<string>} why it was refused, or ""
   */
  async request(command) {
    if (command.format === "constructed") await this.#loadDecks();
    const deck = command.format === "constructed" ? this.#chooser.deck?.cards : undefined;
    const reply = await this.#send({ ...command, deck });
    if (reply.type !== "error") return "";
    if (reply.code !== "bad_deck") return hallRefusal(reply);
    const fault = faultWords({ code: reply.fault, card: reply.card }, this.#chooser.cards);
    this.#loading = null;
    void this.#loadDecks();
    return `${gettext("That deck cannot be played.")} ${fault}`;
  }

  /** @param {Frame} command */
  async #ask(command) {
    this.tell("");
    // Cleared before sending, since the match may start before the reply comes.
    if (command.type === "challenge") this.unanswered = "";
    const refused = await this.request(command);
    this.tell(refused);
    if (!refused) return;
    if (command.code && command.format === "constructed")
      [this.unanswered, this.#request] = [command.code, command];
    this.#draw();
    byId("hall-news", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /**
   * Ask for what the address named, or what the last socket waited for.
   * @param {Frame} request
   */
  async #resume(request) {
    if (request.format === "constructed") await this.#loadDecks();
    if (request.format !== "constructed" || this.#brought === this.#chooser.deck?.id)
      return this.#ask(request);
    // Nobody is put into a match with a deck that they have not seen.
    if (this.#state?.format) await this.#ask({ type: "leave_queue" });
    [this.#format, this.#request, this.#ownDeck.open] = [request.format, request, true];
    this.unanswered = request.code ?? "";
    this.#draw();
    if (!this.unanswered) this.tell(gettext("Choose a deck, then press Quick start."));
  }

  #draw() {
    if (!this.#state) return;
    const { queued, challenge, format, ratings, waited, offer_computer: offer } = this.#state;
    const code = challenge || (this.#request ? this.unanswered : "");
    this.#format = format ?? this.#format;
    const type = code ? "challenge" : "join_queue";
    this.#request = code || queued ? { type, format: this.#format, code: code || undefined } : null;
    if (format === "constructed") this.#brought = this.#chooser.deck?.id ?? this.#brought;
    const path = code ? `/duel/challenge/${code}/` : hallAddress(this.#format, queued);
    // The deck stays out of the address, which may be sent to a friend.
    history.replaceState({ deck: format ? this.#brought : undefined }, "", path);
    if (challenge) showInvitation(this.#link, path);
    this.#since = performance.now() - waited * 1000;
    this.#showWait();
    this.#showPart(challenge ? "challenging" : code ? "accepting" : queued ? "queued" : "choosing");
    byId("offer", HTMLElement).hidden = !offer;
    for (const [name, it] of Object.entries(ratings))
      setText(byId(`rating-${name}`, HTMLElement), String(it));
    this.#showFormat();
  }

  /** @param {string} format */
  #choose(format) {
    if (format === this.#format) return;
    this.#format = format;
    this.tell("");
    if (this.#state?.format) void this.#ask({ type: "leave_queue" });
    else if (this.#state) this.#draw();
    else this.#showFormat();
  }

  #showFormat() {
    const [format, { deck }] = [this.#format, this.#chooser];
    for (const it of this.#page.querySelectorAll("button[data-format]"))
      it.ariaPressed = String(it.getAttribute("data-format") === format);
    for (const it of this.#page.querySelectorAll("[data-about]"))
      it.toggleAttribute("hidden", it.getAttribute("data-about") !== format);
    setText(
      byId("rating", HTMLElement),
      String(this.#state?.ratings[/** @type {keyof HallState["ratings"]} */ (format)] ?? ""),
    );
    if (deck)
      setText(byId("deck-name", HTMLElement), gettext("Your deck: %(name)s", { name: deckName(deck) }));
    const query = new URLSearchParams(format === "classic" ? {} : { format });
    if (deck && format === "constructed") query.set("deck", deck.id);
    byId("new-challenge", HTMLAnchorElement).search = String(query);
  }

  #loadDecks() {
    return (this.#loading ??= this.#chooser.load());
  }

  #showDecks() {
    // The list says why the deck that the link named cannot be played.
    if (this.#brought && this.#brought !== this.#chooser.deck?.id) this.#ownDeck.open = true;
    this.#showFormat();
    this.#ladder.draw();
  }

  #offerDecks() {
    if (!this.#request?.code) this.#choose("constructed");
    this.#ownDeck.open = true;
    this.#ownDeck.querySelector("summary")?.focus();
  }

  #changeDeck() {
    this.#brought &&= this.#chooser.deck?.id;
    this.tell("");
    this.#showFormat();
    this.#ladder.draw();
    if (this.#state?.format === "constructed" && this.#request) void this.#ask(this.#request);
    if (this.unanswered) return;
    this.#ownDeck.open = false;
    this.#ownDeck.querySelector("summary")?.focus();
  }

  /** @param {string} name */
  #showPart(name) {
    const hadFocus = document.activeElement?.closest(".ways");
    for (const id of ["choosing", "queued", "challenging", "accepting"])
      byId(id, HTMLElement).hidden = id !== name;
    byId("invited", HTMLElement).hidden = name !== "accepting";
    // A challenge's format is in its link.
    byId("formats", HTMLElement).hidden = ["challenging", "accepting"].includes(name);
    if (hadFocus && hadFocus.id !== name) byId(name, HTMLElement).focus();
  }

  #showWait() {
    setText(byId("waited", HTMLElement), clockFace(Math.floor((performance.now() - this.#since) / 1000)));
  }

  /** Two others may have used the link since this page was loaded, or it may have expired. */
  async #checkChallenge() {
    const code = this.#request?.code;
    const path = `/duel/challenge/${code}/`;
    if (code && (await fetchPage(path)).getElementById("over") && this.#request?.code === code)
      location.replace(path);
  }
}
