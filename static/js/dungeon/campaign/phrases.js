// Fetches the translations of the campaign that the page is in.
import { language, useCampaign } from "../../shared/i18n.js";

/** @import { State } from "../state.js" */

const PATIENCE_MS = 4000;

/** Frames wait while they load, since a line in the log is worded only once. */
export class CampaignPhrases {
  #path = "";
  /** Null unless they are loading. @type {(() => void)[] | null} */
  #waiting = null;

  /**
   * @param {State} state
   * @param {() => void} adopt called once the state can be worded
   */
  adopt(state, adopt) {
    this.inTurn(() => {
      const path = pathFor(state);
      if (path === this.#path) return adopt();
      this.#path = path;
      useCampaign("", {});
      if (!state.campaign) return adopt();
      this.#waiting = [adopt];
      void this.#load(state.campaign.slug, path);
    });
  }

  /** @param {() => void} deed */
  inTurn(deed) {
    if (this.#waiting) this.#waiting.push(deed);
    else deed();
  }

  /**
   * @param {string} slug
   * @param {string} path
   */
  async #load(slug, path) {
    const phrases = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    // The original texts will do until the next state, which tries again.
    if (phrases) useCampaign(slug, phrases);
    else this.#path = "";
    const waiting = this.#waiting ?? [];
    this.#waiting = null;
    for (const deed of waiting) this.inTurn(deed);
  }
}

/** @param {State} state */
function pathFor({ campaign, playtest, realm }) {
  if (!campaign) return "";
  const source = playtest ? `playtest/${realm}` : `campaigns/${campaign.slug}`;
  return `/${source}/phrases.json?language=${language}&edition=${campaign.edition}`;
}
