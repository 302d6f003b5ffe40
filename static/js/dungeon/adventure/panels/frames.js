// The heroes whom the player has to look after, over the corner of the map.
import { img } from "../../../shared/art.js";
import { byId, el, show } from "../../../shared/dom.js";
import { gettext, pgettext } from "../../../shared/i18n.js";
import { ownHero } from "../../state.js";
import { matesOf } from "../ground.js";
import { statusName } from "../words.js";

/** @import { State } from "../../state.js" */
/** @import { Foe } from "../ground.js" */

/** @param {Foe} it */
export function statusIcons({ statuses = [] }) {
  return statuses.map(({ kind }) => img(`statuses/${kind}`, statusName(kind), "status-icon"));
}

/**
 * The party, and anyone else who fights or is down. A lone hero has a frame only for its statuses.
 * @param {State} state
 */
export function showFrames(state) {
  const [own, mates] = [ownHero(state), matesOf(state)];
  const others = state.heroes.filter((it) => it !== own && (mates.includes(it) || it.fighting || !it.health));
  const framed = own && (others.length || own.statuses?.length) ? [own, ...others] : others;
  const frames = framed.map((hero) => {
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
  show(byId("frames", HTMLElement), ...frames);
}
