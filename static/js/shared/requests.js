// What the pages' HTTP requests share.

const RETRY_MS = 2000;

/** The header that a POST needs. Call it for each, since logging in again in another tab changes the token. */
export function csrfHeader() {
  return { "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "" };
}

/**
 * Null if there is none. It retries while the server is down, and when the answer breaks off.
 * @param {string} url
 * @returns {Promise<any>}
 */
export async function fetchRecord(url) {
  for (;;) {
    try {
      const response = await fetch(url);
      if (response.ok) return await response.json();
      if (response.status < 500) return null;
    } catch (error) {
      // A whole answer that is not JSON, such as the login page, would be the same next time.
      if (error instanceof SyntaxError) return null;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
