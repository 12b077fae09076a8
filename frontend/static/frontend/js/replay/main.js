// The entry point of the replay page, for a match on this site or a record from a file.

import { api, ApiError } from "../api.js";
import { copyLink } from "../clipboard.js";
import { showPrompt } from "../match/board-host.js";
import "../match/sidebar/tabs.js";
import { connectToolbar } from "../match/toolbar/buttons.js";
import { pageData, byId } from "../page.js";
import { connectControls, syncUrl, listMoves } from "./controls.js";
import { chooseRecord } from "./file.js";
import { connectRecord } from "./record.js";
import { ReplayPlayer } from "./replay-player.js";
import { connectReview } from "./review.js";

/** @type {{id: string | null, reviewed: boolean, max_bytes?: number}} */
const page = pageData("replay-page");
/** @type {ReplayPlayer | undefined} */
let replay;

/** @param {string} id */
async function replayMatch(id) {
  const [match, { frames }] = await Promise.all([api("GET", `matches/${id}/`), api("GET", `matches/${id}/replay/`)]);
  const mounted = await ReplayPlayer.mount({ ...match, seat: null, legal: [] }, frames);
  syncUrl(mounted);
  connectRecord(mounted, () => api("GET", `matches/${id}/verify/`));
  if (page.reviewed) connectReview(mounted);
  byId("copy-link").addEventListener("click", () =>
    copyLink(`${location.origin}${location.pathname}?move=${mounted.at}`),
  );
  return mounted;
}

async function replayFile() {
  const { file, match, frames } = await chooseRecord(page.max_bytes ?? Infinity);
  document.body.classList.remove("no-board");
  byId("file-room").hidden = true;
  const mounted = await ReplayPlayer.mount(match, frames);
  connectRecord(mounted, () => api("POST", "records/verify/", file));
  return mounted;
}

async function start() {
  try {
    replay = await (page.id ? replayMatch(page.id) : replayFile());
    connectControls(replay);
    listMoves(replay);
    await replay.goTo(Number.parseInt(new URLSearchParams(location.search).get("move") ?? "") || 0);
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
