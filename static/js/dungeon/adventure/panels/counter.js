import { img } from "../../../shared/art.js";
import { byId, el, show } from "../../../shared/dom.js";
import { gettext, ngettext, phrase } from "../../../shared/i18n.js";
import { itemName, rankOf } from "../../gear.js";
import { roomHindrance } from "../../offers.js";
import { BACKPACK_SIZE } from "../../state.js";
import { touches } from "../ground.js";
import { Sheet } from "./sheet.js";
import { Shelves, purse } from "./shelves.js";

/** @import { Frame } from "../../../shared/connection.js" */
/** @import { Item, ShopOpened, Thing, You } from "protocol/dungeon" */
/** @import { Offer } from "../../offers.js" */
/** @import { Play } from "../../play.js" */
/** @import { State } from "../../state.js" */
/** @import { Shelf } from "./shelves.js" */

const STASH_SIZE = 40;

/** A person's shop, or the stash that they keep, or both. */
export class Counter extends Sheet {
  /** @type {Thing | undefined} */
  #keeper;
  /** @type {ShopOpened | undefined} */
  #shop;
  #play;
  #shelves;
  #openClasses;

  /**
   * @param {Play} play
   * @param {() => void} openClasses
   */
  constructor(play, openClasses) {
    super("counter", play);
    this.#play = play;
    this.#openClasses = openClasses;
    this.#shelves = new Shelves(
      byId("counter-body", HTMLElement),
      (offer) => play.take(offer),
      () => this.redraw(),
    );
  }

  /** @param {ShopOpened} shop */
  stock(shop) {
    this.#shop = shop;
  }

  /**
   * @param {Thing} keeper
   * @param {string} greeting
   */
  visit(keeper, greeting) {
    this.#keeper = keeper;
    this.#shelves.forget();
    this.open(greeting);
  }

  /** @param {State} state */
  show(state) {
    const [{ you }, keeper, { tile }] = [state, this.#keeper, this.#play];
    if (!this.isOpen) return;
    if (!you || !keeper || !tile || !touches(state, tile, keeper)) return this.close();
    const shop = this.#shop?.thing === keeper.id ? this.#shop : undefined;
    const stashes = Boolean(keeper.offers?.includes("stash"));
    const onclick = () => {
      this.close();
      this.#openClasses();
    };
    show(
      byId("counter-title", HTMLElement),
      img(`people/${keeper.picture}`),
      el("span", {}, phrase(shop?.name ?? keeper.name ?? "")),
      purse(you.gold),
    );
    const carried = [...you.backpack, ...you.waiting].map((item) => ({
      item,
      price: shop && item.worth,
      offers: [...(shop ? [this.#sell(item)] : []), ...(stashes ? [this.#stash(you, item)] : [])],
    }));
    this.#shelves.show(state, [
      ...(shop ? [this.#wares(you, shop)] : []),
      {
        title: gettext("Your backpack: %(count)s of %(most)s", {
          count: you.backpack.length,
          most: BACKPACK_SIZE,
        }),
        entries: carried,
        empty: gettext("It is empty."),
        extra: keeper.offers?.includes("classes") && el("button", { onclick }, gettext("Change class")),
      },
      ...(stashes ? [this.#stashed(you)] : []),
      ...(shop && you.sold.length ? [this.#sold(you)] : []),
    ]);
  }

  /**
   * @param {You} you
   * @param {ShopOpened} shop
   * @returns {Shelf}
   */
  #wares(you, { thing, wares }) {
    const entries = wares.map(({ ware, item, price }) => {
      const buy = this.#purchase(you, item, gettext("Buy for %(price)s gold", { price }), price, {
        type: "buy",
        thing,
        ware,
        price,
      });
      const random = rankOf(item) - (item.affixes?.length ?? 0);
      const note = ngettext(
        "It gets %(count)s random affix when you buy it.",
        "It gets %(count)s random affixes when you buy it.",
        random,
      );
      return { item, price, offers: [buy], note: random > 0 ? note : undefined };
    });
    return { title: gettext("For sale"), entries, empty: gettext("Nothing for your level.") };
  }

  /**
   * @param {You} you
   * @returns {Shelf}
   */
  #sold(you) {
    const entries = you.sold.map((item) => {
      const label = gettext("Buy back for %(worth)s gold", item);
      const offer = this.#purchase(you, item, label, item.worth, { type: "buy_back", item: item.id });
      return { item, price: item.worth, offers: [offer] };
    });
    return { title: gettext("Buy back"), entries, empty: "" };
  }

  /**
   * @param {You} you
   * @returns {Shelf}
   */
  #stashed(you) {
    const entries = you.stash.map((item) => {
      const command = { type: "unstash", item: item.id };
      const answered = this.#tell(gettext("%(item)s arrives in your backpack.", { item: itemName(item) }));
      return {
        item,
        offers: [{ label: gettext("Take out"), command, hindrance: roomHindrance(you), answered }],
      };
    });
    const title = gettext("Your stash: %(count)s of %(most)s", { count: you.stash.length, most: STASH_SIZE });
    return { title, entries, empty: gettext("What you leave here is safe, even if you fall.") };
  }

  /**
   * @param {You} you
   * @param {Item} item
   * @param {string} label
   * @param {number} gold
   * @param {Frame} command
   * @returns {Offer}
   */
  #purchase(you, item, label, gold, command) {
    const lacking = you.gold < gold ? gettext("That needs %(gold)s gold.", { gold }) : undefined;
    const answered = this.#tell(gettext("You buy %(item)s.", { item: itemName(item) }));
    return { label, command, hindrance: lacking ?? roomHindrance(you), answered };
  }

  /**
   * @param {Item} item
   * @returns {Offer}
   */
  #sell(item) {
    const answered = this.#tell(gettext("You sell %(item)s. You can buy it back.", { item: itemName(item) }));
    return {
      label: gettext("Sell for %(worth)s gold", item),
      command: { type: "sell", item: item.id },
      answered,
    };
  }

  /**
   * @param {You} you
   * @param {Item} item
   * @returns {Offer}
   */
  #stash(you, item) {
    return {
      label: gettext("Put in the stash"),
      command: { type: "stash", item: item.id },
      hindrance: you.stash.length >= STASH_SIZE ? gettext("Your stash is full.") : undefined,
      answered: this.#tell(gettext("%(item)s is in your stash.", { item: itemName(item) })),
    };
  }

  /**
   * @param {string} sentence for when the command has worked
   * @returns {Offer["answered"]}
   */
  #tell(sentence) {
    return ({ type, code }) => {
      if (type === "ok") this.#play.notices.announce(sentence);
      // Asking the keeper again brings the shop's present wares.
      else if (code === "price_changed" || code === "no_such_item")
        this.#play.take({ command: { type: "interact", thing: this.#keeper?.id } });
      this.redraw();
    };
  }
}
