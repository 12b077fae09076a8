// Calls the site's own API with the visitor's session.

import { _ } from "./i18n.js";

const TIMEOUT_MS = 30_000;

/** A request that failed; its `message` is a sentence to show. */
export class ApiError extends Error {
  /**
   * @param {string} detail
   * @param {string} code
   * @param {number} status 0 if no answer came.
   */
  constructor(detail, code, status) {
    super(detail);
    this.code = code;
    this.status = status;
  }
}

// The token is read for each request, because logging in changes it, for guests too.
function csrfToken() {
  return document.cookie.match(/(?:^|; )(?:__Host-)?csrftoken=([^;]+)/)?.[1] ?? "";
}

/**
 * @example await api("POST", `matches/${id}/join/`)
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} route Under /api/v1/.
 * @param {unknown} [body] Sent as JSON; a Blob is sent as it is.
 * @returns {Promise<any>} The answer, or null if it is empty. Rejects with an `ApiError`.
 */
export async function api(method, route, body) {
  const response = await fetch(`/api/v1/${route}`, {
    method,
    headers: { Accept: "application/json", "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new ApiError(_("The site can't be reached. Check your connection and try again."), "offline", 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  const detail = answer?.detail ?? _("The site is having trouble. Please try again in a moment.");
  throw new ApiError(detail, answer?.code ?? "unavailable", response.status);
}
