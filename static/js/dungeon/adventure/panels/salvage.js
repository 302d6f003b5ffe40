import { byId, el, show } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { itemCard } from "../../panels/items.js";
import { Sheet } from "./sheet.js";

/** @import { Frame } from "../../../shared/connection.js" */
/** @import { Item } from "protocol/dungeon" */
/** @import { Play } from "../../play.js" */
/** @import { State } from "../../state.js" */

/** Asks before a piece that is rare or better is destroyed. */
export class SalvageSheet extends Sheet {
  /** @type {Item | undefined} */
  #item;
  #play;

  /** @param {Play} play */
  constructor(play) {
    super("salvage", play);
    this.#play = play;
  }

  /**
   * @param {Item} item
   * @param {Frame} command
   */
  ask(item, command) {
    this.#item = item;
    byId("salvage-now", HTMLElement).onclick = () => this.#play.take({ command });
    this.open();
  }

  /** @param {State} state */
  show(state) {
    const item = this.#item;
    if (!this.isOpen || !item) return;
    const terms = gettext("It is gone for good, and gives %(scrap)s gold. A shop would pay %(worth)s.", item);
    show(
      byId("salvage-body", HTMLElement),
      el("div", { class: "detail" }, itemCard(state, item)),
      el("p", {}, terms),
    );
  }
}
