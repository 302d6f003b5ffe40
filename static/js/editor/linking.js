// Ways into a map. They are made in the map that they start from, opened with ?link=SLUG.
import { byId, el, show } from "../shared/dom.js";
import { gettext, listed } from "../shared/i18n.js";
import { DOWN, marked } from "./blueprint.js";
import { named } from "./catalogue.js";
import { tell } from "./notices.js";

/** @import { Editor } from "./editor.js" */

const START = "default";

/** @param {Editor} editor */
export function showWaysIn(editor) {
  editor.watch(
    () => [editor.standing, editor.catalogue],
    () => show(byId("ways-in", HTMLElement), waysIn(editor)),
  );
}

/** @param {Editor} editor */
function waysIn({ standing: { slug }, catalogue, editable }) {
  /** @param {string} text */
  const aside = (text) => el("p", { class: "aside" }, text);
  if (!slug) return aside(gettext("Once it is saved, you can link it from another map here."));
  if (slug === START) return aside(gettext("New heroes start here."));
  const others = catalogue.maps.filter((it) => it.slug !== slug && it.published);
  const names = others.filter((it) => it.leads_to.includes(slug)).map((it) => it.name);
  if (names.length) return aside(gettext("Reached from: %(names)s.", { names: listed(names) }));
  if (!editable) return aside(gettext("No map leads here."));
  const links = others.map((it) => el("li", {}, el("a", { href: `${it.url}?link=${slug}` }, it.name)));
  return el(
    "div",
    { class: "unlinked" },
    aside(gettext("No map leads here, so players need its link. Add a way here from:")),
    el("ul", {}, ...links),
  );
}

/** @param {Editor} editor */
export function linkIfAsked(editor) {
  const to = named(editor.catalogue.maps, new URLSearchParams(location.search).get("link"));
  if (!to || !editor.editable) return;
  const { blueprint } = editor;
  if (blueprint.rules === "adventure") {
    editor.take({ type: "portal", to: to.slug });
    tell("link", gettext("Click where the portal to %(name)s should be, then publish.", to));
  } else if (blueprint.down_to) {
    editor.load({ mark: DOWN, fixture: { to: to.slug } });
    tell("link", gettext("Click where the stairs to %(name)s should be, then publish.", to));
  } else if (marked(blueprint, DOWN).length) {
    editor.change({ down_to: to.slug });
    tell("link", gettext("The stairs down now lead to %(name)s. Publish to open them.", to));
  } else {
    editor.change({ down_to: to.slug, descend: true });
    editor.load({ mark: DOWN, fixture: null });
    tell("link", gettext("“Descend” now leads to %(name)s. Paint stairs too if you like, then publish.", to));
  }
}
