// The maker's tabs. Each is built when it is first opened.
import { byId } from "../shared/dom.js";
import { showContent } from "./content/tab.js";
import { showGraph } from "./graph/tab.js";
import { showQuests } from "./story/quests.js";
import { showStory } from "./story/tab.js";
import { showTranslations } from "./translations/tab.js";

/** @import { Maker, Tab } from "./maker.js" */

/** @type {Partial<Record<Tab, (maker: Maker, element: HTMLElement) => void>>} */
const BUILDERS = {
  story: showStory,
  quests: showQuests,
  graph: showGraph,
  content: showContent,
  translations: showTranslations,
};

/** @param {Maker} maker */
export function showTabs(maker) {
  const buttons = [...byId("maker-tabs", HTMLElement).querySelectorAll("button")];
  const unbuilt = new Map(Object.entries(BUILDERS));
  for (const button of buttons) button.onclick = () => maker.set({ tab: /** @type {Tab} */ (button.value) });
  maker.watch(
    () => [maker.tab],
    () => {
      for (const button of buttons) {
        button.setAttribute("aria-pressed", String(button.value === maker.tab));
        byId(`pane-${button.value}`, HTMLElement).hidden = button.value !== maker.tab;
      }
      const build = unbuilt.get(maker.tab);
      unbuilt.delete(maker.tab);
      build?.(maker, byId(`pane-${maker.tab}`, HTMLElement));
    },
  );
}
