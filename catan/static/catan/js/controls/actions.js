// The dice, and the buttons to trade and to end the turn.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { dice, icon } from "../art.js";
import { button } from "../button.js";
import { sum } from "../cards.js";
import { whyNotNow } from "../text/reasons.js";

/** @import { BoardState } from "../state/board-state.js" */

/** @param {BoardState} state */
export function actions(state) {
  const faces = state.view.dice;
  const total = faces ? _("Last roll: %(total)s", { total: sum(faces) }) : _("No roll yet");
  if (!state.playing)
    return [
      html(
        "div",
        { class: "ct-roll", role: "img", "aria-label": total },
        dice(faces ?? [3, 4]),
        faces && html("b", {}, sum(faces)),
      ),
    ];

  const mayRoll = state.legal.includes("roll") && !state.match.order_pending;
  const mayBuild = state.legal.includes("end");
  const bankOnly = state.view.paired && state.view.turn === state.seat;
  const sent = state.pending[0]?.move;
  /** @param {string} needs The move that must be legal. @param {() => void} action */
  const when = (needs, action) => () => {
    // Ignore the second click of a double click while the first is still being played.
    if (needs === "roll" && state.match.order_pending && state.view.phase === "roll") return;
    if (sent === needs || (needs === "roll" && state.busy && state.view.turn === state.seat && state.view.rolled))
      return;
    state.whenReady(() => (state.legal.includes(needs) ? action() : state.host.explain(whyNotNow(state))));
  };
  const hinted = (/** @type {string[]} */ ...verbs) => (state.isHinted(...verbs) ? " ct-hinted" : "");
  return [
    button(
      "roll",
      {
        class: `ct-roll${sent === "roll" ? " ct-rolling" : ""}${hinted("roll")}`,
        "aria-disabled": !mayRoll,
        "aria-label": mayRoll ? _("Roll") : total,
      },
      when("roll", () => state.play("roll")),
      dice(faces ?? [3, 4]),
      html("b", {}, mayRoll ? _("Roll") : faces && sent !== "roll" && sum(faces)),
    ),
    button(
      "trade",
      {
        class: `button ct-action${state.host.coached ? "" : hinted("bank", "offer")}`,
        "aria-disabled": !mayBuild,
        "aria-pressed": state.intent === "trade",
      },
      when("end", () => state.begin(state.intent === "trade" ? null : "trade")),
      icon(bankOnly ? "bank" : "trade"),
      bankOnly ? _("Bank") : _("Trade"),
    ),
    button(
      "end",
      { class: `button ct-action${mayBuild ? " primary" : ""}${hinted("end")}`, "aria-disabled": !mayBuild },
      when("end", () => state.play("end")),
      icon("arrow"),
      _("End turn"),
    ),
  ];
}
