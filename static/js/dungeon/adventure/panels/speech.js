import { img } from "../../../shared/art.js";
import { byId, el, show } from "../../../shared/dom.js";
import { gettext, phrase } from "../../../shared/i18n.js";
import { SOUNDS } from "../../sounds.js";
import { ownHero } from "../../state.js";
import { pictureOf } from "../../world/adventure/things.js";
import { Dialogue } from "../dialogue.js";
import { keyOf, thingsThere, touches } from "../ground.js";
import { thingName } from "../words.js";

/** @import { Question, Said } from "protocol/dungeon" */
/** @import { Offer } from "../../offers.js" */
/** @import { Play } from "../../play.js" */
/** @import { State, Tile } from "../../state.js" */
/** @import { Speaker } from "../dialogue.js" */

/** The box in which people, signs and the story speak. It never keeps the hero from walking. */
export class Speech {
  #box = byId("speech", HTMLElement);
  #dialogue = new Dialogue();
  /** Whether the command that awaits its reply has brought a line yet. */
  #replying = false;
  #busy = false;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  /** Whether a talk has taken the place of the controls. */
  get talking() {
    return this.#dialogue.talking;
  }

  /** Whether nothing is left to read. */
  get silent() {
    return !this.#dialogue.line && !this.#dialogue.question;
  }

  /**
   * @param {State} state
   * @param {Said} said
   */
  hear(state, { thing, text, answers }) {
    const speaker = speakerOf(state, thing);
    const asked = this.#awaits("interact") || this.#awaits("answer");
    if (this.#awaits("interact") && !this.#replying) this.#dialogue.interrupt();
    this.#replying = asked;
    this.#write(speaker, text, answers);
    // A question is shown from `you.question`, which a reload brings back.
    if (answers.length) return;
    this.#dialogue.hear({ speaker, text: phrase(text), askedAt: asked ? this.#place(state) : undefined });
  }

  /** @param {State} state the first that this page has of a realm */
  enter(state) {
    // What a campaign's portal has said is read on its far side.
    if (!state.campaign) this.#dialogue.interrupt();
    const question = state.you?.question;
    if (question) this.#write(speakerOf(state, question.thing), question.text, question.answers);
  }

  /**
   * Take the line out of the box, for a shop to show it.
   * @param {State} state
   */
  takeGreeting(state) {
    this.show(state);
    const greeting = this.talking && !this.#dialogue.hasMore && this.#dialogue.line;
    if (greeting) this.#dialogue.interrupt();
    return greeting ? greeting.text : "";
  }

  /**
   * What a key does to the box, if anything.
   * @param {string} key "E", "Space", "Escape" or a digit
   * @returns {(() => void) | undefined}
   */
  actionFor(key) {
    const { question, talking } = this.#dialogue;
    if (this.silent) return undefined;
    if (key === "Escape") return () => this.#skip();
    if (/^\d$/.test(key)) return question && (() => this.#answer(question, Number(key) - 1));
    return talking || (key === "E" && this.#hasKey) ? () => this.#advance() : undefined;
  }

  /**
   * A way back to a question that was put off, unless whoever asked is at hand.
   * @param {State} state
   * @param {Tile} tile
   * @returns {Offer[]}
   */
  offers(state, tile) {
    const { putOff } = this.#dialogue;
    const asker = thingsThere(state).find(({ id, type }) => id === putOff?.thing && type === "person");
    if (!putOff || putOff.id !== state.you?.question?.id || this.#busy) return [];
    if (asker && touches(state, tile, asker)) return [];
    const run = () => {
      this.#dialogue.askAgain();
      this.#play.refresh();
    };
    const label = gettext("Answer the question");
    return [{ label, command: { type: "answer" }, key: "E", picture: "icons/news", tone: "primary", run }];
  }

  /** @param {State} state */
  show(state) {
    const [{ you }, dialogue, was] = [state, this.#dialogue, this.talking];
    this.#busy = !you?.health || Boolean(ownHero(state)?.fighting);
    this.#replying &&= this.#awaits("interact");
    dialogue.update(
      { place: this.#place(state), busy: this.#busy, question: you?.question },
      performance.now(),
    );
    const { line, question, talking } = dialogue;
    // The pad is about to go from under the thumb that holds it.
    if (talking && !was) this.#play.walker.releaseAll();
    this.#box.hidden = this.silent;
    this.#box.className = `speech adventure-only ${talking ? "talk" : "aside-line"}`;
    const speaker = line?.speaker ?? (question && speakerOf(state, question.thing));
    if (!speaker) return;
    const text = line?.text ?? phrase(question?.text ?? "");
    show(
      this.#box,
      speaker.picture && img(speaker.picture, "", "portrait"),
      el(
        "p",
        { class: speaker.name ? undefined : "narration", "data-key": text },
        speaker.name && el("b", {}, speaker.name),
        text,
      ),
      ...(question ? this.#answers(question) : [!this.#busy && this.#onward()]),
    );
  }

  /** Once the hero walks on, an aside leaves E to whatever is beside it. */
  get #hasKey() {
    const wanted = this.#play.offers.some(({ key }) => key === "E");
    return !this.#busy && (this.#dialogue.heeded || !wanted);
  }

  /** Its press reaches over the whole box. */
  #onward() {
    const key = this.#hasKey ? "E" : undefined;
    return el(
      "button",
      { class: "onward", "data-key": "onward", "aria-keyshortcuts": key, onclick: () => this.#advance() },
      this.#dialogue.hasMore ? gettext("Go on") : gettext("Close"),
      key && el("kbd", { "aria-hidden": true }, key),
    );
  }

  /** @param {Question} question */
  #answers(question) {
    const buttons = question.answers.map((text, index) =>
      el(
        "button",
        { "aria-keyshortcuts": index + 1, onclick: () => this.#answer(question, index) },
        el("kbd", { "aria-hidden": true }, String(index + 1)),
        el("span", {}, phrase(text)),
      ),
    );
    const label = gettext("Answer later");
    return [
      el("div", { class: "answers", role: "group", "aria-label": gettext("Your answer") }, ...buttons),
      el(
        "button",
        { class: "later", "aria-label": label, title: label, onclick: () => this.#skip() },
        img("icons/close"),
      ),
    ];
  }

  #advance() {
    const { line } = this.#dialogue;
    this.#dialogue.advance(performance.now());
    this.#redraw();
    if (line !== this.#dialogue.line && !this.silent) this.#play.synth.play(SOUNDS.page_turned);
  }

  #skip() {
    this.#dialogue.skip(performance.now());
    this.#redraw();
  }

  /**
   * @param {Question} question
   * @param {number} choice
   */
  #answer({ answers }, choice) {
    const command = !this.#awaits("answer") && this.#dialogue.answer(choice, performance.now());
    if (!command) return;
    this.#play.log.write(gettext("You: %(answer)s", { answer: phrase(answers[choice]) }));
    this.#play.synth.play(SOUNDS.page_turned);
    this.#play.take({ command });
  }

  #redraw() {
    this.#play.refresh();
    this.#play.updatePanels();
  }

  /**
   * @param {Speaker} speaker
   * @param {string} text
   * @param {string[]} answers
   */
  #write({ name }, text, answers) {
    const choices = answers.map((it, index) => `(${index + 1}) ${phrase(it)}`);
    this.#play.log.write([name && `${name}:`, phrase(text), ...choices].filter(Boolean).join(" "), "spoken");
  }

  /** A command's events come before its reply. @param {string} type */
  #awaits(type) {
    return [...this.#play.sent].some((it) => JSON.parse(it).type === type);
  }

  /** @param {State} state */
  #place({ map }) {
    const { tile } = this.#play;
    return `${map.slug} ${tile && keyOf(tile)}`;
  }
}

/**
 * @param {State} state
 * @param {string} id a thing's, which may be a secret, or ""
 * @returns {Speaker}
 */
function speakerOf(state, id) {
  const thing = state.things.find((it) => it.id === id);
  if (thing?.type === "person") return { name: thingName(thing), picture: `portraits/${thing.picture}` };
  const picture = thing && thing.type !== "plate" ? pictureOf(state, thing) : "";
  return { name: thing?.type === "sign" ? thingName(thing) : "", picture };
}
