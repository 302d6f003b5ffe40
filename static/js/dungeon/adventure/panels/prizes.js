import { gettext, phrase } from "../../../shared/i18n.js";
import { prizeOf } from "../../gear.js";

/** @import { Item } from "protocol/dungeon" */
/** @import { Notices } from "../../panels/notices.js" */
/** @import { GameEvent } from "../../state.js" */

/** Large words for a legendary item. They wait until no fight or talk is under them. */
export class Prizes {
  /** @type {Item[]} */
  #waiting = [];

  /** @param {GameEvent} event */
  hear(event) {
    const item = prizeOf(event);
    if (item) this.#waiting.push(item);
  }

  /** @param {Notices} notices */
  show(notices) {
    for (const { name, slug } of this.#waiting.splice(0))
      notices.queueFanfare(`★★★ ${phrase(name, slug)}`, gettext("A legendary find!"));
  }
}
