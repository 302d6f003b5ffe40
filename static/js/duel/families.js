import { gettext } from "../shared/i18n.js";

/** @param {string} [family] replays of release 0.1.0 have none */
export function familyName(family = "neutral") {
  /** @type {Record<string, string>} */
  const names = {
    neutral: gettext("Neutral"),
    pack: gettext("The Pack"),
    crypt: gettext("The Crypt"),
    forge: gettext("The Forge"),
    grotto: gettext("The Grotto"),
    frost: gettext("The Frost"),
  };
  return names[family];
}
