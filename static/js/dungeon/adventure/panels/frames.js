// The heroes and followers whom the player has to look after, over the corner of the map.
import { img } from "../../../shared/art.js";
import { byId, el, show } from "../../../shared/dom.js";
import { gettext, pgettext } from "../../../shared/i18n.js";
import { fillBars, isStale } from "../../panels/stale.js";
import { statusIcons, statusKinds } from "../../panels/statuses.js";
import { ownHero } from "../../state.js";
import { nameOf } from "../../words.js";
import { isFollower, matesOf } from "../ground.js";

/** @import { Hero, Minion } from "protocol/dungeon" */
/** @import { State } from "../../state.js" */

/**
 * The party, and anyone else who fights or is down. A lone hero has a frame only for its statuses.
 * @param {State} state
 */
export function showFrames(state) {
  const [own, mates] = [ownHero(state), matesOf(state)];
  const others = state.heroes.filter((it) => it !== own && (mates.includes(it) || it.fighting || !it.health));
  const framed = own && (others.length || own.statuses?.length) ? [own, ...others] : others;
  const box = byId("frames", HTMLElement);
  const facts = framed.map((it) => [
    it === own,
    it.name,
    it.class,
    !it.health,
    !it.rises_at,
    it.away,
    statusKinds(it),
  ]);
  const followers = state.minions.filter(isFollower);
  if (isStale(box, [facts, followers.map(({ id }) => id)]))
    show(box, ...frames(framed, own), ...followers.map(followerFrame));
  fillBars(box, [...framed.filter(({ health }) => health), ...followers]);
}

/** @param {Minion} follower */
function followerFrame(follower) {
  return el(
    "li",
    { class: "follower" },
    img(`minions/${follower.picture}`, "", "face"),
    el("bdi", {}, nameOf(follower)),
    el("progress", { max: follower.max_health, value: follower.health, "aria-label": gettext("Health") }),
  );
}

/**
 * @param {Hero[]} heroes
 * @param {Hero | undefined} own
 */
function frames(heroes, own) {
  return heroes.map((hero) => {
    const plight = hero.rises_at ? gettext("Rising") : pgettext("at 0 health", "Down");
    return el(
      "li",
      { class: [hero === own && "own", !hero.health && "fallen"].filter(Boolean).join(" ") },
      img(`heroes/${hero.class ?? hero.look}`, "", "face"),
      el("bdi", {}, hero.name),
      hero.health
        ? el("progress", { max: hero.max_health, value: hero.health, "aria-label": gettext("Health") })
        : el("b", {}, plight),
      el(
        "span",
        {},
        hero.away && img("icons/away", gettext("Connection lost"), "status-icon"),
        ...statusIcons(hero),
      ),
    );
  });
}
