// The dialog in which a player ignores or reports another. Its markup is parts/complaints.html.
import { byId, setText } from "./dom.js";
import { gettext } from "./i18n.js";
import { complaintRefusal } from "./sanctions.js";

/** @import { Frame } from "./connection.js" */

export class Complaints {
  /** Names. @type {Set<string>} */
  ignored = new Set();
  #dialog = byId("complaints", HTMLDialogElement);
  #reason = byId("complaint-reason", HTMLInputElement);
  #name = "";
  #send;
  #done;

  /**
   * @param {(command: Frame) => Promise<Frame>} send
   * @param {(sentence: string) => void} done
   */
  constructor(send, done) {
    this.#send = send;
    this.#done = done;
    byId("ignore", HTMLElement).onclick = () => void this.#toggleIgnoring();
    byId("report", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      void this.#report();
    };
  }

  /** @param {string} name */
  open(name) {
    if (name !== this.#name) this.#reason.value = "";
    this.#name = name;
    setText(byId("complaints-title", HTMLElement), name);
    setText(
      byId("ignore-label", HTMLElement),
      this.ignored.has(name) ? gettext("Stop ignoring") : gettext("Ignore"),
    );
    setText(byId("complaint-error", HTMLElement), "");
    this.#dialog.showModal();
  }

  async #toggleIgnoring() {
    const name = this.#name;
    const stop = this.ignored.has(name);
    if (!(await this.#ask({ type: stop ? "unignore" : "ignore", name }))) return;
    if (stop) this.ignored.delete(name);
    else this.ignored.add(name);
    this.#done(
      stop ? gettext("You hear %(name)s again.", { name }) : gettext("You ignore %(name)s.", { name }),
    );
  }

  async #report() {
    const name = this.#name;
    if (!(await this.#ask({ type: "report", name, reason: this.#reason.value }))) return;
    this.#reason.value = "";
    this.#done(gettext("Your report about %(name)s is with the admins.", { name }));
  }

  /** @param {Frame} command */
  async #ask(command) {
    if (this.#dialog.ariaBusy) return false;
    this.#dialog.ariaBusy = "true";
    const reply = await this.#send(command);
    this.#dialog.ariaBusy = null;
    if (reply.type === "ok") this.#dialog.close();
    else {
      const sentence = complaintRefusal(reply) ?? gettext("That did not go through. Try again.");
      setText(byId("complaint-error", HTMLElement), sentence);
    }
    return reply.type === "ok";
  }
}
