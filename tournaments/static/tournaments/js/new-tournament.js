// The form for a new tournament.

import { api, ApiError } from "../../frontend/js/api.js";
import { _ } from "../../frontend/js/i18n.js";
import { GameOptions } from "../../frontend/js/new-table/game-options.js";
import { sameOptions } from "../../frontend/js/new-table/games.js";
import { byId, pageData } from "../../frontend/js/page.js";
import { attempt } from "../../frontend/js/toast.js";

/** @import { Game } from "../../frontend/js/new-table/games.js" */

const DAY = 86400;
/** @type {Record<string, Game>} */
const games = pageData("games");
const form = /** @type {HTMLFormElement} */ (byId("new-tournament"));
/** @type {GameOptions} */
let settings;

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * @param {Game} game
 * @returns {Game} The same with only the sizes of a tournament's tables.
 */
function withTournamentSizes(game) {
  const sizes = (/** @type {number[]} */ seats) => seats.filter((count) => count === 2 || count === 4);
  const presets = game.presets.map((one) => ({ ...one, seats: sizes(one.seats), usual_seats: Math.max(...sizes(one.seats)) }));
  return { ...game, seats: sizes(game.seats), presets };
}

function setGame() {
  settings = new GameOptions(withTournamentSizes(games[field("game").value]), undefined, {}, _("Players at a table"));
  byId("game-options").replaceChildren(settings.element);
  byId("game-options").hidden = !settings.element.children.length;
}

function setClub() {
  const hasClub = Boolean(field("club")?.value);
  byId("members-only").hidden = !hasClub;
  if (hasClub) field("access").value = "club";
  else if (field("access").value === "club") field("access").value = "link";
}

function whyNotRated() {
  if (field("clock").value === "custom") return _("A rated game needs the quick, standard or daily clock.");
  const { game, options, count } = settings;
  const isRated = game.ladders.some((one) => sameOptions(game, one.options, options) && one.seats.includes(count));
  return isRated ? null : _("There is no ladder for these rules and this number of players.");
}

/**
 * @param {string} id
 * @param {boolean} shown
 */
function showFields(id, shown) {
  Object.assign(byId(id), { hidden: !shown, disabled: !shown });
}

function refresh() {
  const clock = field("clock").value;
  showFields("custom-clock", clock === "custom");
  showFields("live-settings", clock === "custom" ? !(field("move").valueAsNumber >= DAY) : clock !== "daily");
  const obstacle = whyNotRated();
  field("rated").disabled = Boolean(obstacle);
  if (obstacle) field("rated").checked = false;
  byId("rated-help").textContent = obstacle ?? _("Every match moves its players’ ratings. Guests cannot enter.");
  field("play").disabled = field("for_bots").checked !== field("for_bots").defaultChecked;
  if (field("play").disabled) field("play").checked = false;
}

function request() {
  const clock = field("clock").value;
  const custom = { move: field("move").valueAsNumber, reserve: Math.round(field("reserve").valueAsNumber * 60) };
  const live = {
    break_seconds: Math.round(field("break_minutes").valueAsNumber * 60),
    round_minutes: field("round_minutes").valueAsNumber || null,
  };
  return {
    ...Object.fromEntries(["name", "description", "access", "club"].map((name) => [name, field(name)?.value])),
    ...Object.fromEntries(["final", "rated", "for_bots"].map((name) => [name, field(name).checked])),
    ...(byId("live-settings").hidden ? {} : live),
    game: settings.game.name,
    options: settings.options,
    seats: settings.count,
    clock: clock === "custom" ? custom : clock,
    rounds: field("rounds").valueAsNumber,
    max_players: field("max_players").valueAsNumber,
    starts_at: field("starts_at").value ? new Date(field("starts_at").value) : null,
  };
}

async function submit() {
  byId("form-error").hidden = true;
  try {
    const { id } = await api("POST", "tournaments/", request());
    byId("create").setAttribute("disabled", "");
    // If this is refused, the tournament's page says why.
    if (field("play").checked) await api("POST", `tournaments/${id}/join/`).catch(() => null);
    location.assign(`/tournaments/${id}/`);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    Object.assign(byId("form-error"), { textContent: error.message, hidden: false });
  }
}

setGame();
setClub();
refresh();
byId("game-choice").addEventListener("change", setGame);
field("club")?.addEventListener("change", setClub);
form.addEventListener("change", refresh);
form.addEventListener("submit", attempt(submit));
// Open the <details> around an invalid field, or the browser cannot show its error.
form.addEventListener("invalid", ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", ""), true);
byId("create").removeAttribute("disabled");
