// Calls the site's own API with the visitor's session.

import { _ } from "./i18n.js";

const TIMEOUT_MS = 30_000;
/** How long a request is tried again while the site asks for patience. */
const PATIENCE_MS = 30_000;

/** A request that failed; its `message` is a sentence to show. */
export class ApiError extends Error {
  /**
   * @param {string} detail
   * @param {string} code
   * @param {number} status 0 if no answer came.
   * @param {number | null} [retryAfter] The seconds that the site asked to wait.
   */
  constructor(detail, code, status, retryAfter = null) {
    super(detail);
    this.code = code;
    this.status = status;
    this.retryAfter = retryAfter;
  }
}

// The token is read for each request, because logging in changes it, for guests too.
function csrfToken() {
  return document.cookie.match(/(?:^|; )(?:__Host-)?csrftoken=([^;]+)/)?.[1] ?? "";
}

/**
 * A request that the site was too busy to run is sent again, as is a GET that came too fast.
 * @example await api("POST", `matches/${id}/join/`)
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} route Under /api/v1/.
 * @param {unknown} [body] Sent as JSON; a Blob is sent as it is.
 * @returns {Promise<any>} The answer, or null if it is empty. Rejects with an `ApiError`.
 */
export async function api(method, route, body) {
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await request(method, route, body);
    } catch (error) {
      if (!(error instanceof ApiError) || error.retryAfter === null) throw error;
      const repeatable = error.code === "busy" || (error.status === 429 && method === "GET");
      if (!repeatable || performance.now() + error.retryAfter * 1000 > giveUpAt) throw error;
      await waitToRetry(error.retryAfter);
    }
  }
}

/**
 * Waits a little longer than asked, so that those who were refused together do not return together.
 * @param {number} seconds
 */
export function waitToRetry(seconds) {
  return new Promise((resolve) => setTimeout(resolve, seconds * (1000 + 500 * Math.random())));
}

/**
 * One attempt of `api`.
 * @param {string} method
 * @param {string} route
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function request(method, route, body) {
  const response = await fetch(`/api/v1/${route}`, {
    method,
    headers: { Accept: "application/json", "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unreachable);
  const text = await response.text().catch(unreachable);
  const answer = parsed(text);
  if (response.ok) return answer;
  const detail = answer?.detail ?? _("The site is having trouble. Please try again in a moment.");
  const retryAfter = Number(response.headers.get("Retry-After")) || null;
  throw new ApiError(detail, answer?.code ?? "unavailable", response.status, retryAfter);
}

/**
 * @param {Error} error
 * @returns {never}
 */
function unreachable(error) {
  if (error.name === "TimeoutError")
    throw new ApiError(_("The site did not answer in time. It may be busy. Please try again."), "timeout", 0);
  throw new ApiError(_("The site can't be reached. Check your connection and try again."), "offline", 0);
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
