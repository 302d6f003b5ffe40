import { byId } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { csrfHeader } from "../shared/requests.js";

/** @import { Blueprint } from "./blueprint.js" */
/** @import { Standing } from "./editor.js" */
/** @typedef {{blueprint: Blueprint, standing: Standing, by: string | null, at: string | null}} Theirs */

const PATIENCE_MS = 60_000;
const MOST_BYTES = 4 * 2 ** 20;

/** Its message is for the admin. */
export class Failure extends Error {
  /** @param {string} message @param {{loggedOut?: boolean, theirs?: any, report?: any}} [more] */
  constructor(message, { loggedOut = false, theirs, report } = {}) {
    super(message);
    this.loggedOut = loggedOut;
    /** What another admin has saved meanwhile. */
    this.theirs = theirs;
    /** The check that a campaign has failed. */
    this.report = report;
  }
}

/**
 * The server's answer, or a Failure. See admin/endpoints.py.
 * @param {string} route
 * @param {object} [body] makes it a POST
 * @returns {Promise<any>}
 */
export async function ask(route, body) {
  const sent = body instanceof FormData ? body : JSON.stringify(body);
  // The server would hang up, and the browser would not say why.
  const { list, tooLarge } = byId("editor", HTMLElement).dataset;
  if (typeof sent === "string" && new Blob([sent]).size > MOST_BYTES) throw new Failure(String(tooLarge));
  const response = await fetch(`${list}editor/${route}/`, {
    method: body ? "POST" : "GET",
    body: sent,
    headers: csrfHeader(),
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new Failure(gettext("The server cannot be reached. Your work is still here, so try again."));
  });
  const answer = await response.json().catch(() => null);
  if (answer && response.ok) return answer;
  if (answer?.message) throw new Failure(answer.message, answer);
  const { type, status } = response;
  if (type === "opaqueredirect" || status === 403) {
    const message = gettext("You are logged out. Your work is still here: log in, then try again.");
    throw new Failure(message, { loggedOut: true });
  }
  throw new Failure(
    gettext("The server failed (%(status)s). Your work is still here, so try again.", { status }),
  );
}

/** Any other error is a bug, and is thrown on. @param {unknown} error */
export function failureOf(error) {
  if (error instanceof Failure) return error;
  throw error;
}

/** The server wants a name even for a look at a map. @param {Blueprint} blueprint */
export function withName(blueprint) {
  return blueprint.name.trim() ? blueprint : { ...blueprint, name: gettext("New map") };
}
