// The banner that stays on every page while the visitor waits in a ranked queue.

import { api } from "./api.js";
import { _ } from "./i18n.js";
import { duration } from "./match/clocks.js";
import { refreshMyMatches } from "./my-matches.js";
import { onNotice } from "./notices.js";
import { pageData, part, visitor } from "./page.js";
import { attempt } from "./toast.js";

/** A place can also be lost with no notice, by being away. */
const CHECK_MS = 15_000;

/** @type {Record<string, string>} */
const titles = pageData("ladder-titles");
/** @type {number | null} */
let since = null;

/** @param {{waiting: boolean, ladder: string, clock: string, waited: number, match: string | null} | null} place */
function show(place) {
  since = place?.waiting ? performance.now() - place.waited * 1000 : null;
  // A wait for a game by correspondence may last for days, and should not take room from a board.
  part("queue-banner").hidden = !place?.waiting || (place.clock === "daily" && document.body.classList.contains("table-page"));
  if (place?.waiting) part("queue-words").textContent = _("Looking for a ranked game of %(game)s", { game: titles[place.ladder] ?? place.ladder });
  tick();
}

function tick() {
  if (since !== null) part("queue-time").textContent = duration(Math.floor((performance.now() - since) / 1000));
}

async function check() {
  await api("GET", "queue/").then(show, () => {});
}

/**
 * @param {string} ladder
 * @param {string} clock
 */
export async function joinQueue(ladder, clock) {
  const place = await api("POST", "queue/", { ladder, clock });
  if (place.match) location.assign(`/matches/${place.match}/`);
  else show(place);
}

if (visitor()?.guest === false) {
  part("queue-leave").addEventListener(
    "click",
    attempt(async () => {
      await api("DELETE", "queue/");
      show(null);
      // The pairing may have been quicker than the click.
      await refreshMyMatches();
    }),
  );
  onNotice(({ type }) => ["ready", "queue", "started"].includes(type) && check());
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(() => since === null || check(), CHECK_MS);
  setInterval(tick, 1000);
}
