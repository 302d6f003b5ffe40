import { img } from "../../shared/art.js";
import { byId, el } from "../../shared/dom.js";
import { creatureAbilities } from "../abilities.js";
import { effectGlossary } from "../card-notes.js";

/**
 * @param {() => void} [opened]
 * @returns {() => void} opens it
 */
export function wireHelp(opened) {
  const glossary = Object.entries(creatureAbilities()).map(([slug, [name, effect]]) =>
    el("li", {}, img(`abilities/${slug}`), el("span", {}, el("b", {}, name), " ", effect)),
  );
  byId("glossary", HTMLElement).replaceChildren(...glossary);
  const terms = effectGlossary().map(([picture, name, meaning]) =>
    el("li", {}, img(picture), el("span", {}, el("b", {}, name), " ", meaning)),
  );
  byId("effect-glossary", HTMLElement).replaceChildren(...terms);
  const open = () => {
    opened?.();
    byId("help", HTMLDialogElement).showModal();
  };
  byId("help-button", HTMLElement).onclick = open;
  return open;
}
