// The tray, where the player chooses a Loki card's action, previews a move, and confirms or cancels it. This module
// also draws the buttons beside the hand.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { actionPicture, chip, ravenPicture } from "../art.js";
import { actionOf } from "../moves.js";
import { ACTIONS, moveInWords } from "../text/names.js";

/** @import { Choice, Host, View } from "../types.js" */

/**
 * @param {string} handler The key of the button's handler in `CLICK_HANDLERS`.
 * @param {string} label
 * @param {Record<string, unknown>} [attributes]
 */
export function button(handler, label, attributes = {}) {
  return html(
    "button",
    { type: "button", class: "button", "data-key": handler, "data-do": handler, ...attributes },
    label,
  );
}

/**
 * Shows how many spaces and flights each raven has left, before and after a move.
 * @param {Host} host
 * @param {View} view
 * @param {string | undefined} move
 */
function outcome(host, view, move) {
  const preview = move ? view.you?.previews[move] : undefined;
  /** @param {number} seat @param {number} now @param {number} after */
  const figure = (seat, now, after = now) =>
    after === now
      ? html("td", {}, now)
      : html("td", { class: after < now === (seat === view.turn) ? "good" : "bad" }, html("s", {}, now), ` → ${after}`);
  return html(
    "table",
    { class: "rv-outcome" },
    html("tr", {}, html("td"), html("th", { scope: "col" }, _("Spaces")), html("th", { scope: "col" }, _("Flights"))),
    [view.turn, 1 - view.turn].map((seat) =>
      html(
        "tr",
        { "data-seat": seat },
        html(
          "th",
          { scope: "row" },
          ravenPicture(seat),
          html("span", {}, seat === view.turn ? _("You") : host.name(seat)),
        ),
        figure(seat, view.players[seat].left, preview?.left?.[seat]),
        figure(seat, view.players[seat].runs, preview?.runs[seat]),
      ),
    ),
  );
}

/**
 * Says whose raven a move brings home, and what follows from that.
 * @param {Host} host
 * @param {View} view
 * @param {string | undefined} move
 */
function homecoming(host, view, move) {
  const { home, result } = (move && view.you?.previews[move]) || {};
  if (!home || !result) return null;
  const values = { name: host.name(1 - view.turn) };
  const mine = home.includes(view.turn);
  let who = mine ? _("This brings your raven home.") : _("This brings %(name)s home!", values);
  if (home.length > 1) who = _("This brings both ravens home.");
  const follows = {
    win: _("You win the race."),
    loss: _("You lose the race."),
    tie: _("The hands are equal, so a new race begins."),
    last_turn: mine ? _("%(name)s has one last turn.", values) : _("This is then your last turn."),
  };
  const harmful = result === "loss" || (!mine && result === "last_turn");
  return html("strong", { class: `rv-homecoming${harmful ? " harmful" : ""}` }, `${who} ${follows[result]}`);
}

/**
 * @param {string[]} legal
 * @param {string} action
 */
function actionButton(legal, action) {
  const offered = legal.some((move) => actionOf(move) === action);
  return html(
    "button",
    { type: "button", class: "rv-action", "data-key": action, "data-do": "action", "aria-disabled": !offered },
    actionPicture(action),
    html("span", {}, html("b", {}, ACTIONS[action].name), html("small", {}, ACTIONS[action].effect)),
  );
}

/**
 * @param {Host} host
 * @param {View} view
 * @param {string[]} legal
 * @param {Choice} choice
 * @param {string | undefined} previewed The chosen move, or else the one pointed at.
 */
export function tray(host, view, legal, choice, previewed) {
  const laying = view.phase === "loop" && legal.length > 0;
  const action = laying ? "lay" : choice.action;
  const cancel = button("cancel", _("Cancel"));
  if (!action) {
    const actions = choice.held?.split("#")[0].split("/") ?? [];
    return actions.length ? [...actions.map((name) => actionButton(legal, name)), cancel] : [];
  }
  const drawn = (previewed?.split(" ")[3] ?? view.you?.drawn ?? "").split("/");
  let words = previewed
    ? moveInWords(view, previewed, view.turn)
    : (ACTIONS[action]?.effect ?? _("Choose a place for this loop."));
  if (action === "end") words = _("If you end this turn, you lose the race.");
  return [
    laying && html("span", { class: "rv-drawn", "data-key": "drawn" }, drawn.map(chip)),
    action in ACTIONS && actionPicture(action),
    html("p", { "aria-live": "polite" }, words, " ", homecoming(host, view, previewed)),
    !["extra", "loop", "end", "discard"].includes(action) && outcome(host, view, previewed),
    laying && button("turn", _("Turn it round"), { "aria-disabled": !choice.move }),
    button("confirm", action === "fly" ? _("Fly") : _("Confirm"), {
      class: "button primary",
      "aria-disabled": !choice.move,
    }),
    !laying && cancel,
  ];
}

/**
 * Draws the "End turn" button, or the buttons that make all draws with one click.
 * @param {View} view
 * @param {number} seat
 * @param {string[]} legal
 * @param {{stuck: boolean, hinted?: string}} state `stuck` is true when no flight is left to play.
 */
export function controls(view, seat, legal, { stuck, hinted }) {
  const count = view.players[seat].to_draw;
  if (!legal.includes("draw flight")) {
    const offered = legal.includes("end");
    const classes = `button${offered && stuck ? " primary" : ""}${hinted === "end" ? " raised" : ""}`;
    return [button("end", _("End turn"), { class: classes, "aria-disabled": !offered })];
  }
  const mixed = ngettext("%(count)s flight + 1 Loki", "%(count)s flight + 1 Loki", count - 1);
  return [
    html("small", { "data-key": "draw" }, _("Quick draw")),
    button("flights", ngettext("%(count)s flight card", "%(count)s flight cards", count), { class: "button primary" }),
    count > 1 && legal.includes("draw loki") && button("mixed", mixed),
  ];
}
