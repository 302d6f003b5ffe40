// The templates' buttons, and the dialog that asks their questions.
import { Dialog } from "../../editor/dialogs/dialog.js";
import { formFor } from "../../editor/panels/controls.js";
import { img } from "../../shared/art.js";
import { byId, el, setText } from "../../shared/dom.js";
import { blueprintOf, catalogueOf } from "../maps/blueprints.js";
import { Building, CannotBuild } from "../maps/building.js";
import { addPiece, PIECES } from "./pieces.js";

/** @import { Editor } from "../../editor/editor.js" */
/** @import { Stage } from "../../editor/stage.js" */
/** @import { Maker } from "../maker.js" */

/** @param {Maker} maker @param {Editor} editor @param {Stage} stage */
export function offerPieces(maker, editor, stage) {
  const dialog = new Dialog("piece");

  /** @param {string} piece */
  const open = async (piece) => {
    const { title, about, questions } = PIECES[piece];
    let answers = {};
    const build = () => {
      const { campaign, map, catalogue } = maker;
      let [built, why] = [/** @type {ReturnType<typeof addPiece> | null} */ (null), ""];
      try {
        built = addPiece(campaign, map, catalogue, piece, answers);
      } catch (error) {
        if (!(error instanceof CannotBuild)) throw error;
        why = error.message;
      }
      setText(byId("piece-error", HTMLElement), why);
      byId("piece-add", HTMLButtonElement).disabled = !built;
      const shown = built?.campaign ?? campaign;
      dialog.preview(blueprintOf(shown, map), catalogueOf(shown, catalogue));
      return built;
    };
    const form = formFor(
      questions(new Building(maker.campaign, maker.map, maker.catalogue)),
      editor,
      (next, more) => {
        form.show((answers = next), {});
        if (!more?.typed) build();
      },
    );
    form.show(answers, {});
    setText(byId("piece-title", HTMLElement), title);
    setText(byId("piece-about", HTMLElement), about);
    byId("piece-questions", HTMLElement).replaceChildren(form.node);
    build();
    const asked = dialog.ask();
    const first = form.node.querySelector("input, select");
    if (first instanceof HTMLElement) first.focus();
    if (first instanceof HTMLInputElement) first.select();
    const built = (await asked) && build();
    if (!built) return;
    maker.change(built.campaign);
    stage.fit();
    maker.reveal({ tab: "maps", thing: built.thing });
  };

  const buttons = Object.entries(PIECES).map(([piece, { title, picture, about }]) =>
    el(
      "button",
      { type: "button", class: "piece", title: about, onclick: () => open(piece) },
      img(picture),
      title,
    ),
  );
  byId("pieces", HTMLElement).append(...buttons);
}
