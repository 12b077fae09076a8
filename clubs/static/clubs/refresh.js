// Decides when a part of a club's page is read again.

import { onNotice } from "../frontend/js/site/notices.js";

/** However many notices arrive, a part is fetched at most this often. */
const MIN_INTERVAL_MS = 1500;
/** The page also polls, because no notice is sent when people come online or go. */
const POLL_MS = 20_000;

/** @param {() => Promise<void>} load */
export function keepFresh(load) {
  let loading = false;
  let outdated = false;

  async function refresh() {
    outdated = true;
    if (loading) return;
    loading = true;
    while (outdated && !document.hidden) {
      outdated = false;
      // If the site is unreachable, the old content stays until the socket reconnects.
      await load().catch((error) => error instanceof TypeError || reportError(error));
      await new Promise((resolve) => setTimeout(resolve, MIN_INTERVAL_MS));
    }
    loading = false;
  }

  onNotice(({ type }) => ["ready", "page", "apart"].includes(type) && refresh());
  setInterval(refresh, POLL_MS);
  document.addEventListener("visibilitychange", refresh);
}
