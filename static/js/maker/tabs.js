// The maker's tabs. Each is built when it is first opened.
import { byId } from "../shared/dom.js";

/** @import { Maker, Tab } from "./maker.js" */

/** @type {Partial<Record<Tab, (maker: Maker, element: HTMLElement) => void>>} */
const BUILDERS = {};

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
