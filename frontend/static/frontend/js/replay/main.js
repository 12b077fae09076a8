// The page of a replay: of a match on this site, or of a record from a file.

import { api, ApiError } from "../api.js";
import { copyLink } from "../clipboard.js";
import "../match/side.js";
import { showPrompt } from "../match/stage.js";
import { connectTools } from "../match/tools.js";
import { pageData, part } from "../page.js";
import { connectControls, followInAddress, listMoves } from "./controls.js";
import { chooseRecord } from "./file.js";
import { Player } from "./player.js";
import { connectRecord } from "./record.js";
import { offerReview } from "./review.js";

/** @type {{id: string | null, reviewed: boolean}} */
const page = pageData("replay-page");
/** @type {Player | undefined} */
let player;

/** @param {string} id */
async function replayMatch(id) {
  const [match, { frames }] = await Promise.all([api("GET", `matches/${id}/`), api("GET", `matches/${id}/replay/`)]);
  const mounted = await Player.mount({ ...match, seat: null, legal: [] }, frames);
  followInAddress(mounted);
  connectRecord(mounted, () => api("GET", `matches/${id}/verify/`));
  if (page.reviewed) offerReview(mounted);
  part("copy-link").addEventListener("click", () =>
    copyLink(`${location.origin}${location.pathname}?move=${mounted.at}`),
  );
  return mounted;
}

async function replayFile() {
  const { file, match, frames } = await chooseRecord();
  document.body.classList.remove("unseated");
  part("file-room").hidden = true;
  const mounted = await Player.mount(match, frames);
  connectRecord(mounted, () => api("POST", "records/verify/", file));
  return mounted;
}

connectTools(
  () => player?.match.game,
  () => player?.board,
);
try {
  player = await (page.id ? replayMatch(page.id) : replayFile());
  connectControls(player);
  listMoves(player);
  await player.goTo(Number.parseInt(new URLSearchParams(location.search).get("move") ?? "") || 0);
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  showPrompt(error.message);
}
