// Saves the draft by itself, one request at a time.
import { same } from "../editor/blueprint.js";
import { clearNotice, report, tell } from "../editor/notices.js";
import { ask, failureOf } from "../editor/server.js";
import { el } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { recall, remember } from "../shared/memory.js";
import { settleConflict } from "./conflict.js";
import { usable } from "./usable.js";

/** @import { Campaign } from "./document.js" */
/** @import { Maker } from "./maker.js" */
/** @typedef {{campaign: Campaign, saved: Campaign, sent: Campaign | null, stamp: number}} Copy */

const [PAUSE_MS, RETRY_MS] = [700, 5000];

export class Saver {
  #maker;
  #key;
  #timer = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** What a request with no answer carried, and so what the server may have. @type {Campaign | null} */
  #sent = null;
  #copied = false;

  /** @param {Maker} maker @param {number} admin */
  constructor(maker, admin) {
    this.#maker = maker;
    this.#key = `maker.${admin}.${maker.standing.slug}`;
    if (!maker.editable) return;
    this.#rescue();
    maker.watch(
      () => [maker.campaign],
      () => maker.stalled === "conflict" || this.#saveIn(PAUSE_MS),
    );
    document.addEventListener("visibilitychange", () => this.#keepCopy());
    addEventListener("beforeunload", (event) => {
      this.#keepCopy();
      if (maker.unsaved) event.preventDefault();
    });
  }

  /** @returns {Promise<boolean>} whether the server has it */
  save() {
    return this.#inTurn(() => this.#store());
  }

  /**
   * A step that can be undone. It rejects with a `Failure`, unless the draft is in the history first.
   * @param {Campaign} campaign
   */
  async replace(campaign) {
    const { standing, unsaved, campaign: draft } = this.#maker;
    if (standing.draft || unsaved) await ask("set-aside", { slug: standing.slug, campaign: draft });
    this.#maker.change(campaign);
    await this.save();
  }

  /** The server's answer, or nothing if the draft could not be saved first. It rejects with a `Failure`. */
  publish() {
    return this.#inTurn(async () => {
      const { timeline } = this.#maker;
      if (!(await this.#store())) return null;
      try {
        // A merge starts a new timeline, and nobody has seen its result yet.
        if (timeline === this.#maker.timeline) return await this.#send("publish");
      } catch (error) {
        const { theirs } = failureOf(error);
        if (!theirs) throw error;
        if (!(await this.#meet(theirs))) return null;
      }
      tell("server", gettext("It was saved elsewhere meanwhile. Look it over, then publish."));
      return null;
    });
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {number} delay */
  #saveIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), delay);
  }

  /** @returns {Promise<boolean>} */
  async #store() {
    const maker = this.#maker;
    try {
      if (maker.unsaved || this.#sent) await this.#send("save");
    } catch (error) {
      const { theirs } = failureOf(error);
      if (theirs) return (await this.#meet(theirs)) && this.#store();
      if (maker.stalled !== "failed") report(error);
      maker.set({ stalled: "failed" });
      this.#keepCopy();
      this.#saveIn(RETRY_MS);
      return false;
    }
    if (maker.stalled) clearNotice("server");
    maker.set({ stalled: "" });
    if (this.#copied) this.#keepCopy();
    return true;
  }

  /** @param {"save" | "publish"} route */
  async #send(route) {
    const { campaign, standing } = this.#maker;
    const unanswered = this.#sent;
    this.#sent ??= campaign;
    try {
      const answer = await ask(route, { slug: standing.slug, stamp: standing.stamp, campaign });
      this.#sent = null;
      this.#maker.set({ saved: campaign, standing: answer.standing });
      return answer;
    } catch (error) {
      const { theirs, report } = failureOf(error);
      if (theirs || report) this.#sent = unanswered;
      throw error;
    }
  }

  /** Whether the work can go on from the other save. @param {import("./conflict.js").Theirs} theirs */
  async #meet(theirs) {
    const maker = this.#maker;
    const campaign = usable(theirs.campaign, maker.standing.slug, maker.catalogue);
    const own = [this.#sent, maker.campaign, maker.saved].some((it) => same(campaign, it));
    this.#sent = null;
    if (own) maker.set({ saved: campaign, standing: theirs.standing });
    else {
      maker.set({ stalled: "conflict" });
      if (!(await settleConflict(maker, { ...theirs, campaign }))) {
        const decide = el("button", { type: "button", onclick: () => this.save() }, gettext("Decide now"));
        tell("server", gettext("Nothing is saved until you decide whose changes to keep."), decide);
        return false;
      }
    }
    clearNotice("server");
    maker.set({ stalled: "" });
    return true;
  }

  /** In the browser, for what a reload or a dead server would lose. Another tab's copy is left alone. */
  #keepCopy() {
    const { campaign, saved, standing, unsaved } = this.#maker;
    if (unsaved || this.#copied)
      remember(this.#key, unsaved ? { campaign, saved, sent: this.#sent, stamp: standing.stamp } : null);
    this.#copied = unsaved;
  }

  #rescue() {
    const maker = this.#maker;
    const copy = recall(this.#key, /** @type {Copy | {}} */ ({}));
    if (!("campaign" in copy)) return;
    const [campaign, saved] = [copy.campaign, copy.saved].map((it) =>
      usable(it, maker.standing.slug, maker.catalogue),
    );
    this.#copied = true;
    if (same(campaign, maker.saved)) return;
    // With its old stamp, saving it meets whatever was saved since as a conflict.
    if (!same(copy.sent, maker.saved))
      maker.set({ saved, standing: { ...maker.standing, stamp: copy.stamp } });
    maker.change(campaign);
  }
}
