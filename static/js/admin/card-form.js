// The form of a card. The server works out the preview, and the game's own component draws it.
import { abilitiesOf } from "../duel/abilities.js";
import { cardElement } from "../duel/card.js";
import { byId, el, setText, show } from "../shared/dom.js";
import { gettext, language } from "../shared/i18n.js";
import { offerTrial } from "./card-trial.js";
import { EffectRows } from "./effect-rows.js";
import { follow, inputs, previewer } from "./previewed.js";

/**
 * @typedef {object} Preview
 * @property {import("../duel/card.js").Face} face
 * @property {[part: string, mana: number][]} sum
 * @property {number} suggested
 * @property {string[]} faults
 * @property {string[][]} effect_faults by row
 * @property {string[]} warnings of decks that saving would make illegal
 */

const stage = byId("card-preview", HTMLElement);
const verdict = byId("card-verdict", HTMLElement);
const form = /** @type {HTMLFormElement} */ (stage.closest("form"));
const [cost] = inputs("[name=cost]");
const [emoji] = inputs("[name=emoji]");
// Someone who may only look has no inputs.
const effects = cost ? new EffectRows() : null;
const PLAYED = /^(type|family|rarity|cost|attack|health|abilities|effect\d_.*)$/;
const SHOWN = /^(name|description|picture|emoji|status)$/;

function showFieldsOfType() {
  const type = inputs("[name=type]:checked")[0]?.value;
  form.querySelector(".field-health")?.toggleAttribute("hidden", type === "spell");
  for (const box of inputs("[name=abilities]")) {
    const meaning = /** @type {HTMLElement} */ (form.querySelector(`[data-ability=${box.value}]`));
    setText(meaning, abilitiesOf({ type, abilities: [box.value] })[0].effect);
    // Disabled, it is not sent, but is still ticked if the card becomes a creature again.
    box.disabled = type === "spell" && !("spells" in meaning.dataset);
    box.closest("div")?.toggleAttribute("hidden", box.disabled);
  }
}

/** Choosing a picture clears the emoji, and the other way round. @param {Event} event */
function keepOnePicture({ target }) {
  if (target === emoji && emoji.value) inputs("[name=picture][value='']")[0].checked = true;
  else if (target instanceof HTMLInputElement && target.name === "picture" && target.value) emoji.value = "";
}

/** @param {RegExp[]} names of the fields that are wanted */
function typed(...names) {
  const query = new URLSearchParams({ slug: String(stage.dataset.slug) });
  for (const [name, value] of new FormData(form)) {
    if (typeof value === "string" && names.some((it) => it.test(name))) query.append(name, value);
  }
  return query;
}

function previewAddress() {
  return `${stage.dataset.address}?${typed(PLAYED, SHOWN)}`;
}

/** @param {Preview | null} preview */
function showPreview(preview) {
  if (!preview) {
    show(verdict, el("p", {}, gettext("The server did not answer, so the preview may be out of date.")));
    return;
  }
  const { face, sum, suggested, faults, warnings } = preview;
  effects?.read(face, preview.effect_faults);
  const whole = Math.round(suggested);
  /** @type {(part: string, mana: string) => HTMLElement} */
  const line = (part, mana) => el("div", {}, el("dt", {}, part), el("dd", {}, mana));
  show(stage, cardElement(face));
  show(
    verdict,
    ...faults.map((fault) => el("p", { class: "fault" }, fault)),
    ...warnings.map((warning) => el("p", { class: "caution" }, warning)),
    el(
      "dl",
      { class: "sum" },
      ...sum.map(([part, mana], index) =>
        line(part, `${index && mana >= 0 ? "+" : ""}${mana.toLocaleString(language)}`),
      ),
      line(gettext("Suggested cost"), suggested.toLocaleString(language)),
    ),
    el(
      "p",
      { class: "help" },
      gettext("A hint: measured balance decides."),
      cost &&
        face.cost !== whole &&
        el(
          "button",
          { type: "button", class: "button", onclick: () => setCost(whole) },
          gettext("Make it %(cost)s", { cost: whole }),
        ),
    ),
  );
}

/** @param {number} mana */
function setCost(mana) {
  cost.value = String(mana);
  cost.focus({ preventScroll: true });
  cost.dispatchEvent(new Event("input", { bubbles: true }));
}

showPreview(JSON.parse(byId("first-preview", HTMLScriptElement).text));
if (effects) {
  showFieldsOfType();
  effects.arrange();
  const preview = previewer(showPreview, previewAddress());
  form.addEventListener("input", keepOnePicture);
  form.addEventListener("input", ({ target }) => effects.arrange(target));
  addEventListener("pageshow", () => effects.arrange());
  follow(() => {
    showFieldsOfType();
    void preview(previewAddress());
  });
  offerTrial(() => typed(PLAYED));
  const picture = form.querySelector(".picker :checked")?.closest("label");
  if (picture?.parentElement) picture.parentElement.scrollTop = picture.offsetTop - picture.offsetHeight;
}
