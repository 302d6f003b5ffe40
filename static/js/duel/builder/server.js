// The builder's requests. See game/duel/builder_views.py.
import { gettext } from "../../shared/i18n.js";
import { csrfHeader } from "../../shared/requests.js";

const PATIENCE_MS = 15_000;

/** Its message is for the player. */
export class Failure extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * The server's answer, or a Failure.
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @returns {Promise<any>}
 */
export async function ask(path, body) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json", ...csrfHeader() },
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new Failure("unreachable", gettext("The server cannot be reached."));
  });
  const answer = await response.json().catch(() => null);
  if (answer && response.ok) return answer;
  if (response.type === "opaqueredirect" || [401, 403].includes(response.status))
    throw new Failure("not_logged_in", gettext("You are logged out. Log in again, in another tab."));
  if (answer?.code) throw new Failure(answer.code, answer.message);
  throw new Failure("failed", gettext("The server failed (%(status)s).", { status: response.status }));
}

/** Any other error is a bug, and is thrown on. @param {unknown} error */
export function failureOf(error) {
  if (error instanceof Failure) return error;
  throw error;
}
