// The host's choices for the seats that are not taken: decide on a held seat, add bots, or start without.

import { api } from "../api.js";
import { confirmed, openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _, listOf, ngettext } from "../i18n.js";
import { SeatRow } from "../new-table/seat-row.js";
import { pageData } from "../page.js";
import { attempt } from "../toast.js";
import { botTitle, levelsFor } from "./labels.js";

/** @import { Match } from "./contract.js" */

/**
 * @param {string} label
 * @param {string} kind
 * @param {() => Promise<unknown>} work
 */
export function action(label, kind, work) {
  return html("button", { class: `button ${kind}`, onclick: attempt(work) }, label);
}

/** @param {Match} match */
export function invitedNames(match) {
  return match.seats.flatMap(({ kind, name }) => (kind === "invited" && name ? [name] : []));
}

/**
 * @param {Match} match An open or a closed table.
 * @returns {string[]} A sentence for each player who gave up a seat that was kept for them, or closed the table.
 */
export function departures(match) {
  const isRematch = Boolean(match.rematch_of);
  return match.seats.flatMap(({ vacated }) => {
    if (!vacated?.name) return [];
    const { name, how } = vacated;
    if (how === "removed") return match.status === "open" ? _("%(name)s is no longer at the table.", { name }) : [];
    if (how === "declined")
      return isRematch
        ? _("%(name)s declined the rematch.", { name })
        : _("%(name)s declined the invitation.", { name });
    if (name !== match.host) return _("%(name)s left the table.", { name });
    return isRematch
      ? _("%(name)s withdrew the offer of a rematch.", { name })
      : _("%(name)s closed the table.", { name });
  });
}

/**
 * @param {Match} match
 * @param {number} number
 */
function chooseForSeat(match, number) {
  const { kind, name } = match.seats[number];
  const row = new SeatRow(number + 1, "@", match.ladder ? [] : levelsFor(match));
  row.name.autofocus = true;
  const submit = attempt(async () => {
    await api("POST", `matches/${match.id}/seats/`, { number, seat: row.spec });
    dialog.close();
  });
  const form = html(
    "form",
    { class: "form seat-form", onsubmit: submit },
    row.element,
    kind === "invited" &&
      html("p", {}, _("This withdraws the invitation of %(name)s, who will be told.", { name: name ?? "" })),
    html("div", { class: "actions" }, html("button", { class: "button primary" }, _("Confirm"))),
  );
  const dialog = openDialog(_("Who gets this seat?"), [form]);
}

export function closeSeatChoice() {
  document.querySelector(".seat-form")?.closest("dialog")?.close();
}

/**
 * @param {Match} match
 * @param {number} number A seat that is not taken.
 */
export function seatButton(match, number) {
  const { held, kind } = match.seats[number];
  const label = held ? _("Decide") : kind === "invited" ? _("Change") : _("Invite");
  const attributes = {
    class: `button small ${held ? "primary" : "quiet"}`,
    "aria-label": `${label}: ${_("Seat %(number)s", { number: number + 1 })}`,
    onclick: () => chooseForSeat(match, number),
  };
  return html("button", attributes, label);
}

/**
 * @param {string[]} names
 * @param {string} title
 * @param {string} yes
 */
function confirmLossOfSeats(names, title, yes) {
  const consequence = ngettext(
    "%(names)s has not answered yet. They will lose their seat, and will be told.",
    "%(names)s have not answered yet. They will lose their seats, and will be told.",
    names.length,
    { names: listOf(names) },
  );
  return confirmed(title, consequence, yes);
}

/** @param {Match} match */
export function botChoice(match) {
  const replaced = match.seats.some((seat) => seat.kind === "open") ? [] : invitedNames(match);
  const fill = async (/** @type {string} */ level) => {
    if (replaced.length && !(await confirmLossOfSeats(replaced, _("Play with bots instead?"), _("Fill with bots"))))
      return;
    // The last empty seat may have been taken meanwhile, and the bots must not then take a friend's unasked.
    await api("POST", `matches/${match.id}/bots/`, { level, keep_invited: !replaced.length });
  };
  const legend = replaced.length
    ? _("Or play with bots in place of %(names)s", { names: listOf(replaced) })
    : _("Or fill the empty seats with bots");
  const buttons = levelsFor(match).map((level) => action(botTitle(level), "small", () => fill(level)));
  return html("fieldset", {}, html("legend", {}, legend), html("div", { class: "row levels" }, buttons));
}

/**
 * Offers to begin with the seats that are taken, if that is possible.
 * @param {Match} match
 */
export function startButton(match) {
  const invited = invitedNames(match);
  const count = match.seats.filter(({ kind }) => kind !== "open" && kind !== "invited").length;
  /** @type {string | undefined} */
  const change = pageData("match-page").resized_starts[count];
  if (!match.can_start && !change) return false;
  const start = ngettext("Start with %(count)s player", "Start with %(count)s players", count);
  const label = change ? `${start} (${change})` : start;
  return action(label, "primary", async () => {
    if (invited.length && !(await confirmLossOfSeats(invited, _("Start now?"), label))) return;
    await api("POST", `matches/${match.id}/start/`, { resize: Boolean(change) });
  });
}
