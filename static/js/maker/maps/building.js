// Adding several parts to a campaign, as one change.
import { inOrder, tidy } from "../../editor/things.js";
import { gettext } from "../../shared/i18n.js";
import { freshId, freshSlug, withMap } from "../document.js";
import { digRoom, freeSpot } from "./ground.js";

/** @import { Stamp, Thing, Tile } from "../../editor/blueprint.js" */
/** @import { Action, Campaign, Catalogue, Condition } from "../document.js" */

const LONGEST_NAME = 60;

/** Its message says why the parts cannot be added. */
export class CannotBuild extends Error {}

export class Building {
  /** @param {Campaign} campaign @param {string} map where things go @param {Catalogue} catalogue the site's */
  constructor(campaign, map, catalogue) {
    this.campaign = campaign;
    this.map = map;
    this.catalogue = catalogue;
  }

  /** @param {Stamp} stamp @param {Tile | import("./ground.js").Wish} where @returns {Thing} */
  place(stamp, where, map = this.map) {
    const { x, y } =
      typeof where !== "string"
        ? where
        : (freeSpot(this.campaign, map, this.catalogue, where) ?? this.#dig(map, 3, 1, false).at(3));
    const thing = tidy({ id: freshId(stamp.type, this.campaign), ...stamp, x, y }, this.catalogue);
    const things = inOrder([...(this.campaign.maps[map].things ?? []), thing]);
    this.campaign = withMap(this.campaign, map, { things });
    return thing;
  }

  /** As `digRoom`. It lies behind another room only if there is no other place. @param {number} depth @param {number} half */
  room(depth, half) {
    return this.#dig(this.map, depth, half, true);
  }

  /** @param {string} map @param {number} depth @param {number} half @param {boolean} mayHide */
  #dig(map, depth, half, mayHide) {
    /** @param {boolean} throughDoors */
    const dig = (throughDoors) => digRoom(this.campaign, map, this.catalogue, depth, half, throughDoors);
    const room = dig(false) ?? (mayHide && dig(true));
    const { name } = this.campaign.maps[map];
    if (!room)
      throw new CannotBuild(gettext("“%(name)s” has no room for it. Paint more floor first.", { name }));
    this.campaign = withMap(this.campaign, map, { rows: room.rows });
    return room;
  }

  /**
   * @param {"flags" | "keys" | "quests" | "quest_items" | "shops" | "monsters"} table
   * @param {string} name
   * @param {object} [fields] without them the entry is only its name
   * @returns {string} its slug
   */
  enter(table, name, fields) {
    const { campaign } = this;
    // A flag needs no entry, and a quest item must not hide an item.
    const mentioned = JSON.stringify([campaign.triggers, campaign.quests]).match(/(?<=:")[\w-]+(?=")/g) ?? [];
    const site = this.catalogue.tables[table === "quest_items" ? "items" : table] ?? [];
    const own = Object.keys({ ...campaign[table], ...(table === "quest_items" && campaign.items) });
    const slug = freshSlug(name, [
      ...own,
      ...site.map((it) => it.slug),
      ...(table === "flags" ? mentioned : []),
    ]);
    const short = [...name].slice(0, LONGEST_NAME).join("");
    this.campaign = {
      ...campaign,
      [table]: { ...campaign[table], [slug]: fields ? { name: short, ...fields } : short },
    };
    return slug;
  }

  /** @param {Record<string, string>} when @param {Condition[]} conditions @param {Action[]} then */
  trigger(when, conditions, then) {
    const trigger = { when, ...(conditions.length > 0 && { if: conditions }), then };
    this.campaign = { ...this.campaign, triggers: [...(this.campaign.triggers ?? []), trigger] };
  }

  /** Only one trigger runs as a hero enters, so all flags that are set then share one. @param {string} flag */
  setOnEntering(flag) {
    const { triggers = [] } = this.campaign;
    const n = triggers.findIndex(
      ({ when, if: [only, ...more] = [], then }) =>
        when.enter === this.map &&
        !more.length &&
        then.every((it) => it.set) &&
        only?.not_flag &&
        only.not_flag === then.at(-1)?.set,
    );
    if (n < 0) return this.trigger({ enter: this.map }, [{ not_flag: flag }], [{ set: flag }]);
    const joined = { ...triggers[n], if: [{ not_flag: flag }], then: [...triggers[n].then, { set: flag }] };
    this.campaign = { ...this.campaign, triggers: triggers.with(n, joined) };
  }
}
