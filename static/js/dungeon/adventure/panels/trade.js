import { byId, el, setText } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { heroIn } from "../../state.js";
import { Sheet } from "./sheet.js";
import { Shelves, purse } from "./shelves.js";

/** @import { Item, TradeSide } from "protocol/dungeon" */
/** @import { Play } from "../../play.js" */
/** @import { GameEvent, State } from "../../state.js" */

/** After the other side changes, a press on Agree was meant for what was there before. */
const SETTLE_MS = 1000;
const TYPING_MS = 300;

export class TradeSheet extends Sheet {
  #gold = byId("trade-gold", HTMLInputElement);
  #agree = byId("trade-agree", HTMLButtonElement);
  /** The ids that the player has put in, which the server may not have heard of yet. @type {string[] | null} */
  #draft = null;
  #theirs = { terms: "", since: 0 };
  #typing = 0;
  #play;
  #shelves;

  /** @param {Play} play */
  constructor(play) {
    super("trade", play);
    this.#play = play;
    this.#shelves = new Shelves(
      byId("trade-body", HTMLElement),
      (offer) => play.take(offer),
      () => this.redraw(),
    );
    this.#gold.oninput = () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.#offer(this.#items), TYPING_MS);
    };
    this.#agree.onclick = () => this.#sendAgreement();
    byId("trade-cancel", HTMLElement).onclick = () => play.take({ command: { type: "cancel_trade" } });
  }

  /**
   * Call before the event is applied.
   * @param {State} state
   * @param {GameEvent} event
   */
  hear({ you, heroes }, event) {
    const { notices, log } = this.#play;
    /** @param {string} news */
    const tell = (news) => {
      notices.announce(news);
      log.write(news, "great");
    };
    if (event.kind === "trade_ended") {
      this.close();
      const endings = {
        done: gettext("The trade is made."),
        cancelled: gettext("The trade is cancelled."),
        lapsed: gettext("The trade has lapsed."),
      };
      tell(endings[event.reason]);
    } else if (event.kind === "you_changed" && event.changes.trade && !you?.trade) {
      const maker = heroes.find(({ slot }) => slot === event.changes.trade?.sides[0].slot);
      [this.#gold.value, this.#draft] = ["0", null];
      this.#shelves.forget();
      // Once the event has been applied.
      if (maker?.slot === you?.slot) queueMicrotask(() => this.open());
      else tell(gettext("%(name)s wants to trade.", maker));
    }
  }

  /** @param {State} state */
  show(state) {
    const [{ you }, own, other] = [state, this.#side(true), this.#side(false)];
    if (!you || !own || !other) return this.close();
    const terms = JSON.stringify([other.gold, other.items.map(({ id }) => id)]);
    if (terms !== this.#theirs.terms) this.#theirs = { terms, since: performance.now() };
    if (!this.isOpen) return;
    const name = heroIn(state, other.slot)?.name;
    const items = this.#items;
    /** @type {(item: Item, label: string, ids: string[]) => import("./shelves.js").Entry} */
    const entry = (item, label, ids) => ({
      item,
      offers: [{ label, command: { type: "set_trade" }, run: () => this.#offer(ids) }],
    });
    const side = (/** @type {TradeSide} */ { gold, agreed }) =>
      el("span", {}, purse(gold), agreed && el("b", { class: "up" }, gettext("✓ Agreed")));
    const [given, kept] = [true, false].map((offered) =>
      you.backpack.filter(({ id }) => items.includes(id) === offered),
    );
    this.#shelves.show(state, [
      {
        title: gettext("%(name)s gives", { name }),
        entries: other.items.map((item) => ({ item, offers: [] })),
        empty: gettext("No items"),
        extra: side(other),
      },
      {
        title: gettext("You give"),
        entries: given.map((item) =>
          entry(
            item,
            gettext("Take back"),
            items.filter((id) => id !== item.id),
          ),
        ),
        empty: gettext("No items"),
        extra: side(own),
      },
      {
        title: gettext("Your backpack"),
        entries: kept.map((item) => entry(item, gettext("Add to the trade"), [...items, item.id])),
        empty: gettext("It is empty."),
        extra: purse(you.gold),
      },
    ]);
    setText(byId("trade-title", HTMLElement), gettext("Trade with %(name)s", { name }));
    setText(this.#agree, own.agreed ? gettext("Waiting for %(name)s…", { name }) : gettext("Agree"));
    this.#agree.ariaDisabled = String(own.agreed || this.#unsettled);
    this.#gold.max = String(you.gold);
    // A reload, or gold that was spent meanwhile.
    if (document.activeElement !== this.#gold && !this.#draft && !this.#typing)
      this.#gold.value = String(own.gold);
  }

  /** @param {boolean} own */
  #side(own) {
    const you = this.#play.state?.you;
    return you?.trade?.sides.find(({ slot }) => (slot === you.slot) === own);
  }

  get #items() {
    return this.#draft ?? this.#side(true)?.items.map(({ id }) => id) ?? [];
  }

  get #unsettled() {
    return Boolean(this.#draft || this.#typing) || performance.now() < this.#theirs.since + SETTLE_MS;
  }

  /** @param {string[]} items */
  #offer(items) {
    const play = this.#play;
    const most = play.state?.you?.gold ?? 0;
    const typed = Math.floor(this.#gold.valueAsNumber || 0);
    const gold = Math.max(0, Math.min(most, typed));
    if (typed > most) play.refuse(gettext("You have only %(gold)s gold.", { gold }));
    if (typed !== gold) this.#gold.value = String(gold);
    clearTimeout(this.#typing);
    [this.#draft, this.#typing] = [items, 0];
    const command = { type: "set_trade", items, gold };
    // Not by `take`, which would drop a change back to terms that are still on their way.
    void play.connection.send(command).then((reply) => {
      if (this.#draft === items) this.#draft = null;
      if (reply.type === "error") play.refuse(play.wordRefusal(reply, command));
      this.redraw();
    });
    this.redraw();
  }

  #sendAgreement() {
    this.redraw();
    const revision = this.#play.state?.you?.trade?.revision;
    const hindrance = this.#unsettled ? gettext("The trade has changed. Look at it again.") : undefined;
    this.#play.take({ command: { type: "agree_trade", revision }, hindrance });
  }
}
