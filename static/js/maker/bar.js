// The bar at the top: the campaign's state, play-testing and publishing.
import { Dialog } from "../editor/dialogs/dialog.js";
import { openPlaytest, share } from "../editor/game-links.js";
import { clearNotice, mention, tell } from "../editor/notices.js";
import { offerUndo } from "../editor/panels/bars.js";
import { byId, el, setText } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { clearAtNextEdit, tellNotes } from "./notes.js";
import { refuser } from "./report.js";

/** @import { Maker } from "./maker.js" */
/** @import { Saver } from "./saver.js" */

/** @param {Maker} maker */
export function showBar(maker) {
  offerUndo(maker);
  const siteTitle = document.title.slice(document.title.lastIndexOf(" | "));
  maker.watch(
    () => [maker.campaign, maker.saved, maker.standing, maker.stalled],
    () => {
      const name = maker.campaign.name.trim() || gettext("New campaign");
      const [state, text] = stateOf(maker);
      document.title = name + siteTitle;
      setText(byId("campaign-title", HTMLElement), name);
      setText(byId("standing", HTMLElement), text);
      byId("standing", HTMLElement).dataset.state = state;
      const { urls, published } = maker.standing;
      for (const link of document.querySelectorAll("a")) {
        if (!link.dataset.url) continue;
        link.href = urls[link.dataset.url] ?? "";
        link.hidden = link.dataset.url === "play" && !published;
      }
    },
  );
}

/** @param {Maker} maker */
function stateOf({ editable, stalled, unsaved, standing }) {
  if (!editable) return ["draft", gettext("View only")];
  if (stalled || !standing.slug) return ["unsaved", gettext("Not saved yet")];
  if (unsaved) return ["unsaved", gettext("Saving…")];
  return standing.draft ? ["draft", gettext("Draft saved")] : ["live", gettext("Published")];
}

/** @param {Maker} maker @param {Saver} saver */
export function offerPublishing(maker, saver) {
  const button = byId("publish", HTMLButtonElement);
  byId("save", HTMLElement).onclick = async () =>
    (await saver.save()) && mention("server", gettext("Draft saved"));
  button.onclick = async () => {
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    clearNotice("notes");
    tell("publishing", gettext("Checking…"));
    const answer = await saver.publish().catch(refuser(maker, gettext("Not published: mend these first")));
    clearNotice("publishing");
    button.ariaDisabled = "false";
    if (!answer) return;
    share(answer.message, answer.standing.urls.play);
    clearAtNextEdit(maker, "server");
    const hidden = gettext(
      "It is hidden, so nobody new can start it. Show it again in the list of campaigns.",
    );
    tellNotes([...answer.notes, ...(answer.standing.hidden ? [hidden] : [])]);
  };
}

/** @param {Maker} maker */
export function offerPlaytest(maker) {
  const dialog = new Dialog("playtest");
  const select = byId("trial-from", HTMLSelectElement);
  byId("playtest", HTMLElement).onclick = () => maker.playtest();
  maker.watch(
    () => [maker.trial],
    async () => {
      if (!maker.trial) return;
      const { quest: asked, step: from = 0 } = maker.trial;
      const wanted = asked ? `${asked}:${from}` : select.value;
      const groups = Object.entries(maker.campaign.quests ?? {}).map(([slug, { name, steps }]) =>
        el(
          "optgroup",
          { label: name },
          ...steps.map((it, n) => new Option(`${n + 1}. ${it.text}`, `${slug}:${n}`)),
        ),
      );
      select.replaceChildren(new Option(gettext("The beginning"), ""), ...groups);
      select.value = wanted;
      select.value ||= "";
      const values = (await dialog.ask()) && dialog.values;
      if (!values) return;
      const [quest, step = 0] = select.value.split(":");
      const trial = {
        campaign: maker.campaign,
        quest,
        step: +step,
        look: values.look,
        level: +values.level || null,
      };
      await openPlaytest(trial, refuser(maker, gettext("Mend these before a play-test")));
    },
  );
}
