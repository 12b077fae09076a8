// The tournament that this page shows, kept up to date.

import { api } from "../../frontend/js/api.js";
import { pageData } from "../../frontend/js/page.js";
import { onNotice } from "../../frontend/js/site/notices.js";
import { onWake } from "../../frontend/js/wake.js";
import { hasEnded } from "./labels.js";

/** @import { Tournament } from "./types.js" */

/** Nothing announces who is online, or that site time has stood still. */
const POLL_MS = 30_000;
/** The pages of a whole field together ask about this often in a second, however much happens. */
const REQUESTS_A_SECOND = 10;
const MIN_GAP_MS = 300;
/** For the few pages that must not lag behind: the organiser's and the projector. */
const PROMPT_GAP_MS = 1500;

export class LiveTournament {
  /** @type {Tournament} */
  data = pageData("tournament");
  #receivedAt = performance.now();
  /** @type {((tournament: Tournament) => void)[]} */
  #listeners = [];
  #isProjected;

  constructor({ projected = false } = {}) {
    this.#isProjected = projected;
    const refresh = this.onChange("", async () => this.#take(await api("GET", this.route(""))));
    onWake(refresh);
    // The club does not tell this page that the visitor has been let in or removed, but it tells the visitor.
    onNotice(({ type }) => type === "inbox" && this.data.club && this.data.you.state !== "playing" && refresh());
    setInterval(() => document.hidden || hasEnded(this.data) || refresh(), POLL_MS);
  }

  /** The seconds since `data` was true, which its countdowns must be reduced by. */
  get elapsed() {
    return (performance.now() - this.#receivedAt) / 1000;
  }

  /** @param {string} action */
  route(action) {
    return `tournaments/${this.data.id}/${action}`;
  }

  /** @param {(tournament: Tournament) => void} listener Called now, and after each change. */
  watch(listener) {
    this.#listeners.push(listener);
    listener(this.data);
  }

  /**
   * @param {string} action A route such as "join/", or "" to change the settings.
   * @param {object} [body]
   */
  async act(action, body) {
    this.#take(await api(action ? "POST" : "PATCH", this.route(action), body));
  }

  /**
   * Runs `fetchAgain` when a part of the page has changed or may have. A burst of changes causes one request.
   * @param {string} part
   * @param {() => Promise<void>} fetchAgain
   * @returns {() => void} Asks for a run.
   */
  onChange(part, fetchAgain) {
    let [isBusy, isStale] = [false, false];
    const refresh = async () => {
      isStale = true;
      if (isBusy) return;
      isBusy = true;
      while (isStale) {
        await new Promise((resolve) => setTimeout(resolve, this.#gap * (0.2 + Math.random())));
        isStale = false;
        // After a failure, the socket's next "ready" or the poll asks again.
        await fetchAgain().catch(() => null);
      }
      isBusy = false;
    };
    onNotice((notice) => (notice.type === "ready" || (notice.type === "page" && notice.part === part)) && refresh());
    return refresh;
  }

  get #gap() {
    const shared = Math.max(MIN_GAP_MS, (1000 * this.data.players) / REQUESTS_A_SECOND);
    return this.#isProjected || this.data.you.organiser ? Math.min(shared, PROMPT_GAP_MS) : shared;
  }

  /** @param {Tournament} data */
  #take(data) {
    if (data.revision < this.data.revision) return;
    [this.data, this.#receivedAt] = [data, performance.now()];
    for (const listener of this.#listeners) listener(data);
  }
}
