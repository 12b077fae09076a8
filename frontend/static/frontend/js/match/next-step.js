// The result screen's line on the player's practice rating, and its suggestion of what to do next.

import { api } from "../api.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { openTable } from "../new-table/games.js";
import { attempt } from "../toast.js";
import { signed } from "./labels.js";
import { hasPlayed } from "./rematch.js";

/** @import { Match } from "./contract.js" */

/** @param {{uncounted: "hints" | "position" | null, rating: number, change: number}} practice */
function practiceSentence({ uncounted, rating, change }) {
  if (uncounted === "hints") return _("You took a hint, so this game does not count for your practice rating.");
  if (uncounted) return _("A game from a given position does not count for your practice rating.");
  return _("Practice rating: %(rating)s (%(change)s)", { rating, change: signed(change) });
}

export class NextStep {
  element = html("div", { class: "next-step", hidden: true });

  /** @param {Match} match */
  async load(match) {
    // In a tournament, the next step is the next round.
    if (!hasPlayed(match) || match.status !== "over" || match.source === "tournament") return;
    // The result screen is whole without it.
    const answer = await api("GET", `matches/${match.id}/next-step/`).catch(() => null);
    if (!answer) return;
    const { text, url, table } = answer.next;
    const onclick = table && attempt(() => openTable(table));
    this.element.replaceChildren(
      html("span", { class: "grow" }, answer.practice ? practiceSentence(answer.practice) : _("What next?")),
      html("a", { class: "button small", href: url, onclick }, text, icon("next")),
    );
    this.element.hidden = false;
  }
}
