// The card pickers for discards, gold, year of plenty, monopoly and payments in any resource. What may be picked comes
// from the legal moves, unless there are too many to list.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { fixedAfforestationCards } from "../builds.js";
import { lacking, plus, sizeOf, spread, tally } from "../cards.js";
import { CARD_EFFECTS, CARD_NAMES, tileName } from "../text/names.js";
import { cardChooser, panel, submit } from "./components.js";

/** @import { BoardState } from "../state/board-state.js" */
/**
 * @typedef {{words: string, side: "give" | "get", art: string, title: string, text: string, action: string, forced?: boolean}} Question
 */

/** @param {BoardState} state @returns {Question | null} */
function questionOf({ view, intent, chosen }) {
  if (view.phase === "discard") {
    const text = _("You hold more than %(limit)s cards, so the robber takes half.", { limit: view.constants.safe_hand });
    return {
      words: "discard",
      side: "give",
      art: "robber",
      title: _("Discard"),
      text,
      action: _("Discard"),
      forced: true,
    };
  }
  if (view.phase === "gold") {
    const text = _("Your gold field pays whatever you choose.");
    return { words: "take", side: "get", art: "any", title: _("Gold"), text, action: _("Take"), forced: true };
  }
  if (intent === "plenty" || intent === "monopoly") {
    return {
      words: intent,
      side: "get",
      art: intent,
      title: CARD_NAMES[intent],
      text: CARD_EFFECTS[intent],
      action: _("Play this card"),
    };
  }
  if (!chosen || (intent !== "irrigate" && intent !== "afforest")) return null;
  const hex = tileName(view.hexes[chosen]);
  const common = /** @type {const} */ ({ words: `${intent} ${chosen}`, side: "give", art: intent, action: _("Pay") });
  if (intent === "afforest") {
    const text = _("Pay 2 wood and one other card. %(hex)s becomes a forest without a number chip.", { hex });
    return { ...common, title: _("Afforestation"), text };
  }
  const text =
    view.hexes[chosen].terrain === "desert"
      ? _("Pay any cards. The desert becomes a random terrain with a random number chip.")
      : _("Pay any cards. %(hex)s gets a random number chip from the stock.", { hex });
  return { ...common, title: _("Irrigation"), text };
}

/**
 * Returns the open card picker, or null.
 * @param {BoardState} state
 */
export function pickerOf(state) {
  const question = questionOf(state);
  const moves = question ? state.movesFor(question.words) : [];
  if (!question || !moves.length) return null;
  const { words, side } = question;
  const relevant = state.match.legal_cut ? moves.slice(0, 1) : moves;
  const choices = relevant.map((move) => tally(move.slice(words.length + 1).split(" ")));
  const needed = sizeOf(choices[0]);
  const picked = state.draft[side];
  /**
   * When only one card is needed, a new pick replaces the previous one.
   * @param {string} name
   */
  const withOne = (name) => plus(needed === 1 ? {} : picked, { [name]: 1 });
  /** @param {string} name */
  const mayAdd = (name) => {
    const wanted = withOne(name);
    if (!state.match.legal_cut) return choices.some((choice) => !sizeOf(lacking(choice, wanted)));
    // The bank's cards are not in the view, so the site has to refuse gold that it cannot pay.
    return sizeOf(wanted) <= needed && (side === "get" || !sizeOf(lacking(state.view.you?.hand ?? {}, wanted)));
  };
  /** @param {string} name */
  const whyNot = (name) => {
    if (needed > 1 && sizeOf(picked) === needed) return _("That is enough cards. Take one back to change your choice.");
    if (words.startsWith("afforest") && fixedAfforestationCards(state.view).includes(name))
      return _("The third card must be something other than wood.");
    const values = { resource: CARD_NAMES[name] };
    return side === "give"
      ? _("You have no more %(resource)s.", values)
      : _("The bank has no more %(resource)s.", values);
  };
  return {
    ...question,
    needed,
    picked,
    mayAdd,
    add: (/** @type {string} */ name) =>
      mayAdd(name) ? state.edit({ [side]: withOne(name) }) : state.host.explain(whyNot(name)),
    remove: (/** @type {string} */ name) => state.edit({ [side]: plus(picked, { [name]: 1 }, -1) }),
  };
}

/** @param {BoardState} state */
export function pickerPanel(state) {
  const picker = pickerOf(state);
  if (!picker) return null;
  const { words, side, art, title, text, action, forced, needed, picked } = picker;
  const missing = needed - sizeOf(picked);
  const obstacle = missing ? ngettext("Choose %(count)s more card.", "Choose %(count)s more cards.", missing) : null;
  const below = (/** @type {string} */ name) =>
    html("small", {}, _("have %(count)s", { count: state.view.you?.hand[name] ?? 0 }));
  return panel(
    words.split(" ")[0],
    { art, title, close: !forced && (() => state.begin(null)) },
    html("p", {}, text),
    cardChooser(side, title, picked, { ...picker, below }),
    html(
      "div",
      { class: "ct-buttons" },
      html("output", {}, _("%(count)s of %(needed)s chosen", { count: sizeOf(picked), needed })),
      submit("confirm", state, obstacle, () => state.play([words, ...spread(picked)].join(" ")), action),
    ),
  );
}
