// The organiser's dialogs. A refused form stays open with what was typed.

import { ApiError } from "../../../frontend/js/api.js";
import { confirmed, openDialog } from "../../../frontend/js/dialog.js";
import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { pageData } from "../../../frontend/js/page.js";
import { attempt } from "../../../frontend/js/toast.js";
import { announcementOf, hasEnded, nameOf, roundTitle, tableTitle } from "../labels.js";

/** @import { LiveTournament } from "../live-tournament.js" */

/** @type {Record<string, number>} */
const limits = pageData("limits");

/**
 * @param {string} title
 * @param {(Node | false)[]} content
 * @param {string} yes The label of the button that sends it.
 * @param {() => Promise<false | void>} send Gives `false` to keep the form open.
 */
function openForm(title, content, yes, send) {
  const problem = html("p", { class: "message error", role: "alert", hidden: true });
  const onsubmit = attempt(async () => {
    try {
      if ((await send()) !== false) dialog.close();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      Object.assign(problem, { textContent: error.message, hidden: false });
    }
  });
  const actions = html(
    "div",
    { class: "actions" },
    html("button", { class: "button", type: "button", onclick: () => dialog.close() }, _("Go back")),
    html("button", { class: "button primary" }, yes),
  );
  const dialog = openDialog(title, [html("form", { class: "form", onsubmit }, content, problem, actions)]);
  return dialog;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
const field = (label, control) => html("label", { class: "field" }, label, control);

/** @param {boolean} required */
const reasonInput = (required) => html("input", { maxlength: limits.text, required });

/** @param {string} moment As a `datetime-local` field wants it: in the visitor's zone, without naming it. */
function localValue(moment) {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {LiveTournament} live */
export function askForAnnouncement(live) {
  const text = html("textarea", { rows: 3, maxlength: limits.text, required: true, autofocus: true });
  const help = html("p", { class: "help" }, _("Every player is told, on whichever page they are."));
  const onclick = attempt(async () => (await live.act("take-down/"), dialog.close()));
  const takeDown = !!announcementOf(live.data) && html("button", { class: "button", type: "button", onclick }, _("Take the last one down"));
  const content = [field(_("Announcement"), text), help, takeDown];
  const dialog = openForm(_("Announce"), content, _("Send"), () => live.act("announce/", { text: text.value }));
}

/** @param {LiveTournament} live */
export function askForCancellation(live) {
  const reason = reasonInput(false);
  const consequence = _("It then has no winner, and this cannot be undone. To end it early with a winner, edit it to have fewer rounds.");
  const matches = live.data.rounds.at(-1)?.over === false && html("p", {}, _("The running matches go on, and count like any others."));
  const content = [html("p", {}, consequence), matches, field(_("Reason (optional)"), reason)];
  openForm(_("Call the tournament off?"), content, _("Call it off"), () => live.act("cancel/", { reason: reason.value }));
}

/**
 * @param {LiveTournament} live
 * @param {string} name
 */
export function askForRemoval(live, name) {
  const reason = reasonInput(false);
  const consequence = _("They get no further table and are ranked last. Their opponents keep their results. You can take this back in the log.");
  const content = [html("p", {}, consequence), field(_("Reason (optional)"), reason)];
  openForm(_("Remove %(name)s?", { name }), content, _("Remove"), () => live.act("remove/", { name, reason: reason.value }));
}

/** @param {LiveTournament} live */
export function askForChanges(live) {
  const { data } = live;
  const number = { type: "number", required: true };
  const name = html("input", { value: data.name, maxlength: limits.name, required: true });
  const description = html("textarea", { rows: 3, maxlength: limits.description }, data.description);
  const start = html("input", { type: "datetime-local", value: data.starts_at && localValue(data.starts_at) });
  const rounds = html("input", { ...number, min: 1, max: limits.rounds, value: data.planned_rounds });
  const players = html("input", { ...number, min: data.min_players, max: limits.players, value: data.max_players });
  const final = html("input", { type: "checkbox", checked: data.final });
  const rest = html("input", { ...number, min: 0.05, max: 60, step: "any", value: Number((data.break_seconds / 60).toFixed(2)) });
  const limit = html("input", { type: "number", min: 1, max: 600, value: data.round_minutes, placeholder: _("No limit") });
  const goesOn = !hasEnded(data);
  const content = [
    field(_("Name"), name),
    field(_("Description"), description),
    data.status === "open" && field(_("Start time (optional)"), start),
    goesOn && html("div", { class: "field-pair" }, field(_("Rounds"), rounds), field(_("Players, at most"), players)),
    goesOn && data.break_seconds > 0 && html("div", { class: "field-pair" }, field(_("Break (minutes)"), rest), field(_("Time limit (minutes)"), limit)),
    goesOn && html("label", { class: "check" }, final, _("Final table")),
  ];
  // Only what was changed is sent, so that another organiser's edit of something else stays.
  const changed = (/** @type {HTMLInputElement | HTMLTextAreaElement} */ input) => input.value !== input.defaultValue;
  openForm(_("Edit the tournament"), content, _("Save"), async () => {
    const plan = {
      ...(changed(rounds) && { rounds: rounds.valueAsNumber }),
      ...(final.checked !== final.defaultChecked && { final: final.checked }),
    };
    const endsIt = Object.keys(plan).length > 0 && !final.checked && rounds.valueAsNumber === live.data.rounds.length;
    const consequence = _("No further round is then played. Once the tournament is over, that cannot be undone.");
    if (endsIt && !(await confirmed(_("End the tournament early?"), consequence, _("End it")))) return false;
    return live.act("", {
      ...plan,
      ...(changed(name) && { name: name.value }),
      ...(changed(description) && { description: description.value }),
      ...(changed(start) && { starts_at: start.value ? new Date(start.value) : null }),
      ...(changed(players) && { max_players: players.valueAsNumber }),
      ...(changed(rest) && { break_seconds: Math.round(rest.valueAsNumber * 60) }),
      ...(changed(limit) && { round_minutes: limit.value ? limit.valueAsNumber : null }),
    });
  });
}

/**
 * @param {LiveTournament} live
 * @param {number} round
 * @param {number} table
 */
export function askForCorrection(live, round, table) {
  const played = live.data.rounds[round - 1];
  const seated = played.tables[table - 1];
  const hasPoints = live.data.tie_breaks.includes("points");
  /**
   * @param {string} label
   * @param {number | null} value
   * @param {number} min
   * @param {number} max
   */
  const number = (label, value, min, max) => html("input", { type: "number", required: true, "aria-label": label, value, min, max });
  const places = seated.players.map(({ name, place }) => number(_("Place of %(name)s", { name }), place, 1, seated.players.length));
  const points = seated.players.map(({ name, points }) => number(_("Points of %(name)s", { name }), points ?? 0, 0, 99));
  const rows = seated.players.map(({ name }, seat) =>
    html("tr", {}, html("th", { scope: "row" }, nameOf(name)), html("td", {}, places[seat]), hasPoints && html("td", {}, points[seat])),
  );
  const heads = [_("Player"), _("Place"), ...(hasPoints ? [_("Points")] : [])].map((title) => html("th", { scope: "col" }, title));
  const came = seated.players.map(({ left }) => html("input", { type: "checkbox", checked: left !== "no_show" }));
  const noShows = seated.players.map(
    ({ name, left }, seat) => left === "no_show" && html("label", { class: "check" }, came[seat], _("%(name)s came after all", { name })),
  );
  const reason = reasonInput(true);
  const content = [
    html("table", { class: "correction" }, html("thead", {}, html("tr", {}, heads)), html("tbody", {}, rows)),
    ...noShows,
    field(_("Reason"), reason),
    html("p", { class: "help" }, _("Everybody can read the reason. The match’s record and the ratings stay as they are.")),
  ];
  const values = (/** @type {HTMLInputElement[]} */ inputs) => inputs.map((input) => input.valueAsNumber);
  const was = {
    places: seated.players.map(({ place }) => place),
    ...(hasPoints && { points: seated.players.map(({ points }) => points ?? 0) }),
  };
  openForm(`${roundTitle(played)} · ${tableTitle(seated)}`, content, _("Correct the result"), () =>
    live.act("correct/", {
      round,
      table,
      was,
      places: values(places),
      ...(hasPoints && { points: values(points) }),
      came: came.map(({ checked }) => checked),
      reason: reason.value,
    }),
  );
}
