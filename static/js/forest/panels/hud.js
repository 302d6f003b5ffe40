// What is always on the screen: health, the way, the score and the party.
import { calm } from "../../shared/device.js";
import { byId, el, setText, show } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { HOODS } from "../draw/figures.js";
import { LEVELS, TICK } from "../state.js";
import { clock, figure, levelName } from "../words.js";

/** @import { Member, Point, State } from "../state.js" */
/** @import { Tick } from "../stream.js" */

const LOW_HEALTH = 0.3;
const part = (/** @type {string} */ id) => byId(id, HTMLElement);

/**
 * @param {HTMLElement} element
 * @param {number} share
 */
export function fill(element, share) {
  const value = share.toFixed(3);
  if (element.style.getPropertyValue("--share") !== value) element.style.setProperty("--share", value);
}

/**
 * @param {HTMLElement} element
 * @param {Keyframe[]} frames
 * @param {number} duration
 */
export function flourish(element, frames, duration) {
  if (!calm.matches) element.animate(frames, duration);
}

/** @param {Member} member */
export function nameplate({ index, name }) {
  const hood = el("i", { class: "hood" });
  hood.style.background = HOODS[index];
  return [hood, el("bdi", {}, name)];
}

export class Hud {
  #health = Infinity;
  #bannerTimer = 0;

  /** @param {State} state */
  adopt(state) {
    part("game").dataset.level = String(state.level);
    part("hud").hidden = state.phase !== "running";
    setText(part("level"), gettext("Level %(level)s of %(levels)s", { level: state.level, levels: LEVELS }));
    part("way").classList.toggle("home", state.level === LEVELS);
    const friends = state.party.filter(({ index }) => index !== state.you?.index);
    part("friends").replaceChildren(
      ...friends.map((it) =>
        el(
          "li",
          { "data-index": it.index, class: it.away ? "away" : undefined },
          ...nameplate(it),
          el("span", { class: "meter" }),
        ),
      ),
    );
    part("health").hidden = !state.you;
  }

  /**
   * @param {State} state
   * @param {Tick} tick
   * @param {Point} at
   * @returns {boolean} whether her health is low
   */
  update(state, tick, at) {
    const her = state.you && tick.heroines[state.you.index];
    const low = Boolean(her && her.health && her.health < her.most * LOW_HEALTH && state.phase === "running");
    if (her) {
      fill(part("health"), her.health / her.most);
      setText(part("health-text"), `${her.health} / ${her.most}`);
      if (her.health < this.#health && this.#health <= her.most)
        flourish(
          part("danger"),
          [{ opacity: Math.min(1, 0.3 + (3 * (this.#health - her.health)) / her.most) }, {}],
          400,
        );
      this.#health = her.health;
    }
    part("game").classList.toggle("low", low);
    for (const row of part("friends").querySelectorAll("li")) {
      const friend = tick.heroines[Number(row.dataset.index)];
      if (friend) fill(row, friend.health / friend.most);
      row.classList.toggle("fallen", !friend?.health);
    }
    const [{ goal }, [x, y]] = [state, state.ground.trail[0]];
    const left = Math.hypot(goal.x - at.x, goal.y - at.y) / Math.hypot(goal.x - x, goal.y - y);
    fill(part("way"), Math.max(0, 1 - left));
    part("boss").hidden = !tick.boss;
    part("journey").hidden = Boolean(tick.boss);
    fill(part("boss"), tick.boss);
    setText(part("score"), figure(tick.score));
    setText(part("kills"), figure(tick.kills));
    setText(part("time"), clock(state.seconds + Math.max(0, tick.tick - state.tick) * TICK));
    return low;
  }

  /** @param {number} level */
  announceLevel(level) {
    this.announce(levelName(level), gettext("Level %(level)s", { level }));
  }

  /**
   * @param {string} title
   * @param {string} over
   */
  announce(title, over, seconds = 3.2) {
    const banner = part("title");
    show(banner, el("small", {}, over), el("b", {}, title));
    banner.hidden = false;
    const frames = [
      { opacity: 0 },
      { opacity: 1, offset: 0.15 },
      { opacity: 1, offset: 0.85 },
      { opacity: 0 },
    ];
    flourish(banner, frames, seconds * 1000 + 50);
    clearTimeout(this.#bannerTimer);
    this.#bannerTimer = setTimeout(() => this.hideBanner(), seconds * 1000);
  }

  hideBanner() {
    part("title").hidden = true;
  }
}
