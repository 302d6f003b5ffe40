import { img } from "../../../shared/art.js";
import { byId, el, show } from "../../../shared/dom.js";
import { distance } from "../ground.js";
import { thingName } from "../words.js";

/** @import { Thing } from "protocol/dungeon" */
/** @import { Tile } from "../../state.js" */

const EARSHOT = 2.5;

/** What a person or a sign says. It stays until the hero walks away. */
export class Speech {
  #box = byId("speech", HTMLElement);
  /** @type {{thing: Thing, text: string} | null} */
  #said = null;

  /**
   * @param {Thing} thing
   * @param {string} text
   * @returns {string} its line for the log
   */
  say(thing, text) {
    this.#said = { thing, text };
    return `${thingName(thing)}: ${text}`;
  }

  /** @param {Thing} thing */
  of(thing) {
    return this.#said?.thing.id === thing.id ? this.#said.text : "";
  }

  clear() {
    this.#said = null;
  }

  /** @param {Tile | null} tile */
  show(tile) {
    if (this.#said && (!tile || distance(tile, this.#said.thing) > EARSHOT)) this.clear();
    this.#box.hidden = !this.#said;
    if (!this.#said) return;
    const { thing, text } = this.#said;
    const picture = thing.type === "person" ? `people/${thing.picture}` : "things/sign";
    show(this.#box, img(picture), el("p", {}, el("b", {}, thingName(thing)), text));
  }
}
