// Opens a record from a file that the user chooses or drops.

import { ApiError, request } from "../api.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { showPrompt } from "../match/board-host.js";
import { byId } from "../page.js";
import { ReplayParts } from "./parts.js";

/** @import { Absence, Frame, Match, Seat } from "../match/contract.js" */
/**
 * @typedef {Pick<Match, "game" | "places" | "ending" | "annulled"> &
 *   {players: string[] | null, characters: (string | null)[] | null} &
 *   {absences: (Absence & {seat: number})[], frames: Frame[], total: number}} Replay
 */

/**
 * @param {Replay} replay
 * @param {number} number
 * @returns {Seat}
 */
function seatOf(replay, number) {
  const name = replay.players?.[number];
  const level = name?.match(/^bot:(\w+)$/)?.[1] ?? null;
  const absences = replay.absences.filter(({ seat }) => seat === number);
  const gone = absences.find(({ until }) => until === null);
  const isReplaced = gone && (gone.after ?? 0) < replay.total - 1;
  return {
    name: name || _("Seat %(number)s", { number: number + 1 }),
    kind: level ? "house" : "player",
    level: isReplaced ? "normal" : level,
    character: replay.characters?.[number] ?? null,
    ...{ left: gone?.how ?? null, absences, rating: null, provisional: false, rating_change: null },
  };
}

/**
 * Builds a `Match` from a record, which may come from another site.
 * @param {Replay} replay
 * @returns {Match}
 */
function matchOf(replay) {
  const { game, places, ending, annulled } = replay;
  const [{ points, view }] = replay.frames;
  return {
    ...{ id: "", game, options: view.options ?? {}, ladder: null, status: places ? "over" : "aborted" },
    ...{ version: 0, revision: 0, seat: null, view, legal: [], to_act: [], places, ending, annulled },
    ...{ commitment: "", host: null, spectators: true, hints: false, rematch: null },
    seats: points.map((_points, number) => seatOf(replay, number)),
    clock: { name: "none", move: null, reserve: null },
    clocks: [],
  };
}

/** @param {string} game */
function loadStyles(game) {
  const href = new URL(`../../../${game}/board.css`, import.meta.url).pathname;
  return new Promise((settle) =>
    document.head.append(html("link", { rel: "stylesheet", href, onload: settle, onerror: settle })),
  );
}

/** @param {File} file It may be a folder, or gone. */
function contentOf(file) {
  return file.arrayBuffer().catch(() => {
    throw new ApiError(_("It could not be read."), "unreadable", 400);
  });
}

/**
 * @param {number} maxBytes
 * @returns {Promise<{file: File, match: Match, parts: ReplayParts}>} Resolves once a valid file has been read. An invalid
 *   one shows an error, and the user can choose again.
 */
export function chooseRecord(maxBytes) {
  return new Promise((resolve) => {
    const input = /** @type {HTMLInputElement} */ (byId("record-file"));
    const title = byId("prompt").textContent ?? "";
    /** @param {File | undefined} file */
    const open = async (file) => {
      if (!file) return;
      byId("file-error").hidden = true;
      try {
        if (file.size > maxBytes) throw new ApiError(_("It is far too large to be a record."), "too_large", 413);
        // Each part sends the record again, and by then the file may have been moved.
        const copy = new File([await contentOf(file)], file.name, { type: file.type });
        const parts = await ReplayParts.open(
          (query) => request("POST", `records/replay/?${query}`, copy),
          () => showPrompt(_("The replay is waiting its turn, and will open as soon as it can.")),
        );
        await loadStyles(parts.about.game);
        resolve({ file: copy, match: matchOf(parts.about), parts });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        showPrompt(title);
        const advice = [400, 413].includes(error.status) && _("A record is the file that “Download the record” saves from a replay.");
        const failure = _("“%(file)s” could not be opened.", { file: file.name });
        byId("file-error").replaceChildren(
          html("span", {}, html("strong", {}, failure), " ", error.message, " ", advice),
        );
        byId("file-error").hidden = false;
        // Clear the input, so that choosing the same file after fixing it fires `change` again.
        input.value = "";
      }
    };
    input.addEventListener("change", () => open(input.files?.[0]));
    byId("file-room").addEventListener("dragover", (event) => event.preventDefault());
    byId("file-room").addEventListener("drop", (event) => {
      event.preventDefault();
      void open(event.dataTransfer?.files[0]);
    });
    input.disabled = false;
  });
}
