// The entry point of the replay page, for a match on this site or a record from a file.

import { api, ApiError, request } from "../api.js";
import { copyLink } from "../clipboard.js";
import { _ } from "../i18n.js";
import { showPrompt } from "../match/board-host.js";
import "../match/sidebar/tabs.js";
import { connectToolbar } from "../match/toolbar/buttons.js";
import { pageData, byId } from "../page.js";
import { connectControls, syncUrl, listMoves } from "./controls.js";
import { chooseRecord } from "./file.js";
import { ReplayParts } from "./parts.js";
import { connectPlayOn } from "./play-on.js";
import { connectRecord } from "./record.js";
import { ReplayPlayer } from "./replay-player.js";
import { connectReview } from "./review.js";

/** @type {{id: string | null, reviewed: boolean, max_bytes?: number}} */
const page = pageData("replay-page");
/** @type {ReplayPlayer | undefined} */
let replay;

/** @param {string} id */
async function replayMatch(id) {
  const [match, parts] = await Promise.all([
    api("GET", `matches/${id}/`),
    ReplayParts.open(
      (query) => request("GET", `matches/${id}/replay/?${query}`),
      () => showPrompt(_("The replay is waiting its turn, and will open as soon as it can.")),
    ),
  ]);
  const mounted = await ReplayPlayer.mount({ ...match, seat: null, legal: [] }, parts);
  syncUrl(mounted);
  connectPlayOn(mounted, (wish) => api("POST", `matches/${id}/play-on/`, wish));
  connectRecord(mounted, () => api("GET", `matches/${id}/verify/`));
  if (page.reviewed) connectReview(mounted, match.seat);
  byId("copy-link").addEventListener("click", () =>
    copyLink(`${location.origin}${location.pathname}?move=${mounted.at}`),
  );
  return mounted;
}

async function replayFile() {
  const { file, match, parts } = await chooseRecord(page.max_bytes ?? Infinity);
  document.body.classList.remove("no-board");
  byId("file-room").hidden = true;
  const mounted = await ReplayPlayer.mount(match, parts);
  connectRecord(mounted, () => api("POST", "records/verify/", file));
  connectPlayOn(mounted, ({ after, seat, level }) =>
    api("POST", `records/play-on/?after=${after}&seat=${seat}&level=${level}`, file),
  );
  return mounted;
}

async function start() {
  try {
    replay = await (page.id ? replayMatch(page.id) : replayFile());
    connectControls(replay);
    listMoves(replay);
    const wanted = Number.parseInt(new URLSearchParams(location.search).get("move") ?? "") || 0;
    // The board should not stay empty while a later part is on its way.
    if (Math.min(wanted, replay.last) >= replay.parts.complete) await replay.goTo(0);
    await replay.goTo(wanted);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    showPrompt(error.message);
  }
}

connectToolbar(
  () => replay?.match.game,
  () => replay?.board,
);
void start();
