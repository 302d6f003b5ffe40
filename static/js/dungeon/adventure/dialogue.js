// Which line or question is on the screen, and what a press does to it. No DOM.
import { GUARD_MS } from "../../shared/last-press.js";

/** @import { Question } from "protocol/dungeon" */
/** With no name, it is the story itself that speaks. @typedef {{name: string, picture: string}} Speaker */
/**
 * @typedef {object} Line
 * @property {Speaker} speaker
 * @property {string} text
 * @property {string} [askedAt] where the hero stood, if the line answers the player's own deed
 * @property {string} [heardAt] where the hero stood when the line came, perhaps long before its turn
 */
/**
 * @typedef {object} Situation
 * @property {string} place where the hero stands
 * @property {boolean} busy in a fight, or down
 * @property {Question | null | undefined} question
 */

const READING = { leastMs: 3000, letterMs: 55 };

/**
 * A talk takes the place of the controls, and waits for presses. Any other line is an aside: it
 * covers no control, and passes by itself once the hero walks or fights. A question waits for the fight's end.
 */
export class Dialogue {
  /** @type {Line | undefined} */
  line;
  /** Shown once all lines are read. @type {Question | undefined} */
  question;
  /** Whether what is shown is a talk. */
  talking = false;
  /** @type {Line[]} */
  #lines = [];
  /** @type {Situation} */
  #situation = { place: "", busy: false, question: null };
  #shown = { at: -Infinity, place: "", disturbed: false };
  #deafUntil = 0;
  /** The id of a question that the player has closed. @type {number | undefined} */
  #putOff;

  /** Whether more follows the line that is shown. */
  get hasMore() {
    return this.#lines.length > 1 || Boolean(this.#situation.question);
  }

  /** Whether the hero has neither walked nor fought since the line came. */
  get heeded() {
    return !this.#shown.disturbed;
  }

  /** The question that was closed without an answer, while it can still get one. */
  get putOff() {
    const { question } = this.#situation;
    return question && question.id === this.#putOff ? question : undefined;
  }

  /** @param {Line} line */
  hear(line) {
    // A plate may be stepped on again and again.
    const repeated = !line.askedAt && this.#lines.some(({ text }) => text === line.text);
    if (!repeated) this.#lines.push(line);
  }

  /** The player turns to someone else. Only asides that have not been shown yet are kept. */
  interrupt() {
    this.#lines = this.#lines.filter((it) => !it.askedAt && it !== this.line);
  }

  /**
   * @param {Situation} situation
   * @param {number} now
   */
  update(situation, now) {
    const { place, busy, question } = (this.#situation = situation);
    if (question?.id !== this.#putOff) this.#putOff = undefined;
    for (const it of this.#lines) it.heardAt ??= it.askedAt ?? place;
    this.#shown.disturbed ||= busy || place !== this.#shown.place;
    const { line: old } = this;
    if (old && old === this.#lines[0] && this.#shown.disturbed) {
      const readingMs = Math.max(READING.leastMs, READING.letterMs * old.text.length);
      if (now > this.#shown.at + readingMs) this.#lines.shift();
    }
    const line = this.#lines.at(0);
    const asked = line || busy || this.putOff ? undefined : (question ?? undefined);
    const talking = Boolean(asked) || (!busy && this.#lines.some(({ askedAt }) => askedAt === place));
    const changed = line !== old || asked?.id !== this.question?.id;
    if (changed) this.#shown = { at: now, place, disturbed: busy || (line?.heardAt ?? place) !== place };
    if (talking) this.#shown.disturbed = false;
    if ((changed || talking !== this.talking) && (line || asked)) this.#deafUntil = now + GUARD_MS;
    [this.line, this.question, this.talking] = [line, asked, talking];
  }

  /** @param {number} now */
  advance(now) {
    if (this.line && this.#takesPress(now)) this.#lines.shift();
  }

  /**
   * @param {number} choice
   * @param {number} now
   * @returns the command to send, if the press counts
   */
  answer(choice, now) {
    const { question } = this;
    if (question && choice < question.answers.length && this.#takesPress(now))
      return { type: "answer", choice, question: question.id };
  }

  /**
   * Skip the lines, or else put the question off.
   * @param {number} now
   */
  skip(now) {
    if (!(this.line || this.question) || !this.#takesPress(now)) return;
    [this.#lines, this.#putOff] = [[], this.question?.id];
  }

  askAgain() {
    this.#putOff = undefined;
  }

  /** @param {number} now */
  #takesPress(now) {
    if (now < this.#deafUntil) return false;
    this.#deafUntil = now + GUARD_MS;
    return true;
  }
}
