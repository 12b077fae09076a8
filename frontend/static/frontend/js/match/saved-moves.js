// Keeps unanswered moves in the browser's storage, so that a reload or a closed tab does not lose them.
//
// Each page saves its moves under a key of its own, so that two tabs do not overwrite each other. Several pages may
// send the same saved move. That is harmless, because it keeps its version and the server accepts it only once.

const PREFIX = "longhouse.unanswered.";
const KEEP_MS = 30 * 24 * 3600 * 1000;

/**
 * @typedef {object} SavedMoves
 * @property {string} match
 * @property {number} seat A seat has one player, so this also says whose moves they are.
 * @property {string[]} moves In order. Each is sent with the version that the one before it led to.
 * @property {number} version The version of the first move.
 * @property {boolean} sent Whether any page has sent the first move.
 * @property {number} [date]
 */

/**
 * @param {string} key
 * @returns {SavedMoves | null} Null if there are none, or if the storage is blocked or damaged.
 */
export function readMoves(key) {
  try {
    const saved = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return Array.isArray(saved?.moves) && Date.now() - saved.date < KEEP_MS ? saved : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {SavedMoves | null} saved Null removes the entry.
 */
export function saveMoves(key, saved) {
  try {
    if (saved) localStorage.setItem(PREFIX + key, JSON.stringify({ ...saved, date: Date.now() }));
    else localStorage.removeItem(PREFIX + key);
  } catch {
    // Without storage, the moves last as long as the page.
  }
}

function savedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}

/**
 * Returns the moves that earlier pages saved for a seat, oldest first. Expired entries of any match are removed.
 * @param {string} match
 * @param {number | null} seat
 */
export function savedMovesOf(match, seat) {
  const found = [];
  for (const key of savedKeys()) {
    const saved = readMoves(key);
    if (!saved) saveMoves(key, null);
    else if (saved.match === match && saved.seat === seat) found.push({ key, ...saved });
  }
  return found.sort((a, b) => (a.date ?? 0) - (b.date ?? 0));
}
