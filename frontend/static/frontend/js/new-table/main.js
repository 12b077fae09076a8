// The new-table form. The URL's query may set `game`, `preset`, `players`, `opponent` and `against=bots`,
// which go before the choice that the browser remembers. The server preselects `club`.

import { api, ApiError } from "../api.js";
import { _ } from "../i18n.js";
import { pageData, byId, visitor } from "../page.js";
import { attempt } from "../toast.js";
import { GameOptions } from "./game-options.js";
import { openTable, sameOptions } from "./games.js";
import { lastSettings, restoreFields, saveChoice } from "./last-choice.js";
import { SeatRow } from "./seat-row.js";

/** @type {Record<string, import("./games.js").Game>} */
const games = pageData("games");
const form = /** @type {HTMLFormElement} */ (byId("new-table"));
const query = new URLSearchParams(location.search);
const againstBots = query.get("against") === "bots";
const [linkedGame, linkedPreset] = ["game", "preset"].map((name) => query.get(name)?.trim().toLowerCase());

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** Only the members of a club have this field. */
const club = () => field("club")?.value ?? "";

/** @type {GameOptions} */
let settings;
/** @type {SeatRow[]} Those that a smaller table hides are kept, with what was typed in them. */
const allRows = [];
/** @type {SeatRow[]} */
let rows = [];

/** @param {number} index */
function firstSpec(index) {
  const [earlier, opponent] = [history.state?.seats?.[index], query.get("opponent")];
  return earlier ?? (opponent && !index ? `@${opponent}` : againstBots ? "bot:easy" : "open");
}

/** @param {number} count */
function setSeats(count) {
  if (rows.length === count - 1) return;
  while (allRows.length < count - 1)
    allRows.push(new SeatRow(allRows.length + 2, firstSpec(allRows.length), settings.game.levels));
  rows = allRows.slice(0, count - 1);
  byId("seat-rows").replaceChildren(...rows.map((row) => row.element));
}

function setGame() {
  const game = games[field("game").value];
  const saved = lastSettings(game.name);
  const count = Number(query.get("players")) || (saved.count ?? (query.has("opponent") ? 2 : null));
  settings = new GameOptions(game, query.get("preset")?.trim().toLowerCase(), { ...saved, count });
  byId("game-options").replaceChildren(settings.element);
  byId("game-options").hidden = !settings.element.children.length;
  for (const row of allRows) row.offerLevels(game.levels);
}

function remember() {
  saveChoice(form, settings.game.name, settings.state);
  // What the link asked for is now among the saved choices, and must not undo later ones after a reload.
  for (const name of ["game", "preset", "players"]) query.delete(name);
  if (club()) query.set("club", club());
  else query.delete("club");
  history.replaceState({ seats: allRows.map((row) => row.spec) }, "", query.size ? `?${query}` : location.pathname);
}

function whyNotRated() {
  if (visitor()?.guest !== false) return _("Rated games need an account.");
  if (rows.some((row) => row.spec.startsWith("bot:"))) return _("Games with bots are never rated.");
  if (["none", "custom"].includes(field("clock").value))
    return _("A rated game needs the quick, standard or daily clock.");
  const { game, options, count } = settings;
  const ladders = game.ladders.filter((ladder) => sameOptions(game, ladder.options, options));
  if (!ladders.length) return _("There is no ladder for these rules and this number of players.");
  if (!ladders.some(({ seats }) => seats.includes(count))) {
    const [fewest, most] = [ladders[0].seats[0], ladders[0].seats.at(-1)];
    return _("With these rules, a rated game is for %(count)s players.", {
      count: fewest === most ? fewest : `${fewest}–${most}`,
    });
  }
  return null;
}

function refresh() {
  setSeats(settings.count);
  const custom = /** @type {HTMLFieldSetElement} */ (byId("custom-clock"));
  custom.hidden = custom.disabled = field("clock").value !== "custom";
  /** @type {HTMLElement} */ (field("listed").closest("label")).hidden = Boolean(club());
  const obstacle = whyNotRated();
  field("rated").disabled = Boolean(obstacle);
  if (obstacle) field("rated").checked = false;
  byId("rated-help").textContent = obstacle ?? _("The result moves everybody's rating.");
  const specs = rows.map((row) => row.spec);
  const allBots = specs.every((spec) => spec.startsWith("bot:"));
  byId("open-table").textContent = allBots
    ? _("Start the game")
    : specs.includes("open")
      ? _("Open the table")
      : _("Send the challenge");
}

async function submit() {
  byId("form-error").hidden = true;
  remember();
  const clock = field("clock").value;
  const custom = { move: field("move").valueAsNumber, reserve: Math.round(field("reserve").valueAsNumber * 60) };
  const table = {
    game: settings.game.name,
    options: settings.options,
    seats: ["me", ...rows.map((row) => row.spec)],
    clock: clock === "custom" ? custom : clock,
    rated: field("rated").checked,
    spectators: field("spectators").checked,
  };
  try {
    if (club()) location.assign(`/matches/${(await api("POST", `clubs/${club()}/tables/`, table)).id}/`);
    else await openTable({ ...table, listed: field("listed").checked });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    Object.assign(byId("form-error"), { textContent: error.message, hidden: false });
  }
}

if (againstBots) field("clock").value = "none";
restoreFields(form);
const linked =
  Object.values(games).find(({ name }) => name === linkedGame) ??
  Object.values(games).find(({ presets }) => presets.some(({ name }) => name === linkedPreset));
if (linked) field("game").value = linked.name;
setGame();
refresh();
byId("game-choice").addEventListener("change", setGame);
form.addEventListener("change", refresh);
form.addEventListener("change", remember);
form.addEventListener("submit", attempt(submit));
// Open the <details> around an invalid field, or the browser cannot show its error.
form.addEventListener(
  "invalid",
  ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", ""),
  true,
);
byId("open-table").removeAttribute("disabled");
