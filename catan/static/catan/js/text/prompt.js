// The prompt: one sentence that says what the player must do, or what the others are doing.

import { _, listOf, ngettext } from "../../../frontend/js/i18n.js";
import { USELESS_VACCINATION, buildFor, isUseless } from "../builds.js";
import { closedHexes } from "../map/friendly-robber.js";

/** @import { BoardState } from "../state/board-state.js" */

/** @param {BoardState} state */
function buildTask({ view, intent, match }) {
  if (view.paired && match.order_pending) return _("You can do nothing more in your paired turn, so it ends by itself.");
  const build = buildFor(intent ?? "");
  if (build) return isUseless(build, view) ? USELESS_VACCINATION : build.prompt;
  return view.paired ? _("Your paired turn: build, trade with the bank or end it.") : _("Build, trade or end your turn.");
}

/** @param {BoardState} state */
function myTask(state) {
  const { view, intent, seat, legal, host, match } = state;
  const owed = view.owed[seat ?? 0];
  switch (view.phase) {
    case "setup":
      if (view.setup?.piece === "road") return _("Place a road next to your new settlement.");
      return view.setup?.second
        ? _("Place your second settlement: it collects your first cards.")
        : _("Place your first settlement on a glowing corner.");
    case "refuge":
      return _("You have no building left: place a free settlement.");
    case "roll":
      if (match.order_pending) return _("Your turn: the dice are rolled for you.");
      return legal.length > 1 ? _("Roll the dice, or play a development card first.") : _("Your turn: roll the dice.");
    case "discard":
      return ngettext("A seven! Discard %(count)s card.", "A seven! Discard %(count)s cards.", owed);
    case "robber":
      return closedHexes(state).length
        ? _("Move the robber to a hex without a shield.")
        : _("Move the robber to another hex.");
    case "gold":
      return ngettext("Gold! Choose %(count)s resource.", "Gold! Choose %(count)s resources.", owed);
    case "roadbuilding":
      return ngettext("Place %(count)s free road.", "Place %(count)s free roads.", view.free_roads);
    case "trade":
      if (intent === "counter") return _("Choose the cards of your counter-offer.");
      if (view.turn !== seat) {
        const name = host.name(view.turn);
        return view.offer?.open
          ? _("%(name)s asks you for a counter-offer.", { name })
          : _("%(name)s offers you a trade.", { name });
      }
      return legal.length > 1 ? _("Choose whom to trade with, or withdraw.") : _("Waiting for answers to your offer.");
    default:
      return buildTask(state);
  }
}

/** @param {BoardState} state */
function theirTask({ view, match, host, seat }) {
  const name = host.name(view.phase === "gold" ? match.to_act[0] : view.turn);
  switch (view.phase) {
    case "setup":
    case "refuge":
    case "roadbuilding":
      return view.phase === "roadbuilding" || view.setup?.piece === "road"
        ? _("%(name)s is placing a road.", { name })
        : _("%(name)s is placing a settlement.", { name });
    case "roll":
      return _("%(name)s is about to roll.", { name });
    case "discard":
      if (match.to_act.length > 2) return _("%(count)s players have yet to discard.", { count: match.to_act.length });
      return _("Waiting for discards from %(names)s.", { names: listOf(match.to_act.map(host.name)) });
    case "robber":
      return _("%(name)s is moving the robber.", { name });
    case "gold":
      return _("%(name)s is choosing resources for gold.", { name });
    case "trade":
      return _("%(name)s is offering a trade.", { name });
    default:
      if (view.paired)
        return _("%(name)s has the paired turn after the roll of %(roller)s.", { name, roller: host.name(view.roller) });
      return seat !== null && seat === view.paired_seat
        ? _("%(name)s is building; your paired turn is next.", { name })
        : _("%(name)s is building and trading.", { name });
  }
}

/** @param {BoardState} state */
export function promptOf(state) {
  const { match } = state;
  if (match.paused) return _("The match is paused");
  if (match.status === "aborted" || !match.to_act.length) return _("The game is over.");
  const declinedByOrder = state.legal.includes("decline") && !state.asked;
  return state.legal.length && !declinedByOrder ? myTask(state) : theirTask(state);
}
