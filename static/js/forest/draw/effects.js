// What shows for a moment and is gone.
import { calm } from "../../shared/device.js";
import { along, TURN } from "./painter.js";

/** @import { Point } from "../state.js" */
/** @import { Painter } from "./painter.js" */
/** @typedef {"low" | "high" | "words" | "news"} Layer */
/** @typedef {(share: number, eased: number) => void} Draw given how much of its life is gone */

/** In a flood, what is only ornament is left out. */
const MOST = { low: 40, high: 90, words: 30, news: 20 };

export class Effects {
  /** @type {Record<Layer, {born: number, life: number, draw: Draw}[]>} */
  #layers = { low: [], high: [], words: [], news: [] };
  #now = 0;
  #shake = 0;

  /** @param {Painter} painter */
  constructor(painter) {
    this.painter = painter;
  }

  /**
   * @param {number} passed
   * @returns {Point} how far the view is shaken
   */
  advance(passed) {
    this.#now += passed;
    this.#shake *= Math.exp(-passed * 11);
    return { x: Math.sin(this.#now * 71) * this.#shake, y: Math.cos(this.#now * 53) * this.#shake };
  }

  clear() {
    this.#layers = { low: [], high: [], words: [], news: [] };
  }

  /** @param {Layer} layer */
  draw(layer) {
    this.#layers[layer] = this.#layers[layer].filter(({ born, life, draw }) => {
      const share = (this.#now - born) / life;
      if (share < 1) draw(share, 1 - (1 - share) ** 3);
      return share < 1;
    });
  }

  /**
   * @param {Layer} layer
   * @param {number} life in seconds
   * @param {Draw} draw
   */
  add(layer, life, draw, vital = false) {
    if (vital || this.#layers[layer].length < MOST[layer])
      this.#layers[layer].push({ born: this.#now, life, draw });
  }

  /** @param {number} force */
  shake(force) {
    if (!calm.matches) this.#shake = Math.max(this.#shake, force);
  }

  /**
   * @param {Point} at
   * @param {string} colour
   * @param {number} radius
   */
  ring({ x, y }, colour, radius, life = 0.4, width = 9) {
    this.add("high", life, (share, eased) =>
      this.painter.circle(x, y, radius * eased, colour, { width: 1 + width * (1 - share), alpha: 1 - share }),
    );
  }

  /**
   * @param {Point} at
   * @param {string} colour
   * @param {number} radius
   */
  flare({ x, y }, colour, radius, life = 0.3) {
    const { painter } = this;
    this.add("high", life, (share, eased) => {
      const how = {
        grow: (radius / 48) * (0.6 + 0.6 * eased),
        alpha: (1 - share) * (calm.matches ? 0.4 : 0.9),
      };
      painter.turned(painter.haze(colour, 48), x, y, how);
    });
  }

  /**
   * @param {Point} at
   * @param {string} colour
   * @param {{count: number, far: number, size: number, life?: number, rise?: number}} how
   */
  puffs(at, colour, { count, far, size, life = 0.4, rise = 10 }) {
    const picture = this.painter.haze(colour, size);
    this.#fling(at, count, far, life, ({ x, y }, share) =>
      this.painter.stamp(picture, x, y - rise * share, 0.8 * (1 - share)),
    );
  }

  /**
   * @param {Point} at
   * @param {string} colour
   * @param {{count: number, far: number, width?: number, life?: number}} how
   */
  sparks(at, colour, { count, far, width = 3, life = 0.3 }) {
    this.#fling(at, count, far, life, (point, share, angle) =>
      this.painter.line([point, along(point, angle, width * 4 * (1 - share))], colour, {
        width: width * (1 - share / 2),
        alpha: 2 - 2 * share,
      }),
    );
  }

  /**
   * @param {Point} at
   * @param {string} name of a picture
   * @param {{count: number, far: number, size: number, life?: number}} how
   */
  confetti(at, name, { count, far, size, life = 0.8 }) {
    const picture = this.painter.art(name, size);
    this.#fling(at, count, far, life, ({ x, y }, share) =>
      this.painter.stamp(picture, x, y - 30 * share, 2 - 2 * share),
    );
  }

  /**
   * @param {Point} at
   * @param {string} text
   * @param {string} colour
   * @param {{size: number, life?: number, vital?: boolean}} how
   */
  words({ x, y }, text, colour, { size, life = 0.65, vital = false }) {
    const { painter } = this;
    const aside = (Math.random() - 0.5) * 36;
    // On a small screen the figures are smaller, and would be buried.
    const fitted = Math.round(size * Math.min(1, painter.scale / painter.density));
    /** @type {Draw} */
    const draw = (share, eased) => {
      const [picture, rise] = [painter.label(text, colour, fitted), calm.matches ? 1 : eased];
      const [view, half] = [painter.bounds, (picture?.width ?? 0) / 2 / painter.scale];
      const wanted = x + aside * rise;
      const left =
        wanted > view.left && wanted < view.right
          ? Math.min(view.right - half, Math.max(view.left + half, wanted))
          : wanted;
      const top = y - 34 - 30 * rise;
      if (share > 0.15 || calm.matches) painter.stamp(picture, left, top, 3.5 * (1 - share));
      else painter.turned(picture, left, top, { grow: 1.6 - 4 * share });
    };
    this.add(vital ? "news" : "words", life, draw);
  }

  /**
   * @param {Point} from
   * @param {number} count
   * @param {number} far
   * @param {number} life
   * @param {(at: Point, share: number, angle: number) => void} draw
   */
  #fling(from, count, far, life, draw) {
    const ways = Array.from({ length: calm.matches ? Math.ceil(count / 3) : count }, (_, index) => [
      ((index + Math.random()) / count) * TURN * (calm.matches ? 3 : 1),
      far * (0.4 + 0.6 * Math.random()),
    ]);
    this.add("high", life, (share, eased) => {
      for (const [angle, length] of ways) draw(along(from, angle, length * eased), share, angle);
    });
  }
}
