// The build bar, which shows what each thing costs and whether the player can build it now.

import { html } from "../../../frontend/js/dom.js";
import { _, listOf } from "../../../frontend/js/i18n.js";
import { card } from "../art.js";
import { USELESS_VACCINATION, buildIcon, buildsOf, effectOf, isUseless, priceOf } from "../builds.js";
import { button } from "../button.js";
import { sizeOf, tally } from "../cards.js";
import { ONE_CLICK } from "../settings.js";
import { whyNotBuild } from "../text/reasons.js";
import { cardWords } from "../text/rich.js";

/** @import { Build } from "../builds.js" */
/** @import { BoardState } from "../state/board-state.js" */
/** @import { Cards } from "../types.js" */

/**
 * Draws the cards of a price. Those that the player does not have are drawn hollow.
 * @param {string[]} price
 * @param {Cards} hand
 */
function priceTag(price, hand) {
  /** @type {Cards} */
  const left = { ...hand };
  let spare = sizeOf(hand) - sizeOf(Object.fromEntries(price.map((name) => [name, hand[name] ?? 0])));
  const cards = price.map((name) => {
    const held = name === "any" ? spare-- > 0 : left[name]-- > 0;
    const picture = card(name);
    picture.classList.toggle("ct-lacking", !held);
    return picture;
  });
  return html("span", { class: "ct-cards" }, cards);
}

/** @param {Build} build @param {BoardState} state */
function buildButton(build, state) {
  const { view } = state;
  const seat = state.seat ?? 0;
  const price = priceOf(build, view);
  const left = build.verb === "buy" ? view.deck_size : view.players[seat].pieces[build.supply ?? ""];
  const possible = () => state.view.phase === "build" && state.movesFor(build.verb).length > 0;
  const press = () => {
    if (state.intent === build.verb) state.begin(null);
    else if (!possible()) state.host.explain(whyNotBuild(build, state));
    else if (build.verb === "buy" && state.host.setting(ONE_CLICK)) state.play("buy");
    else state.begin(build.verb);
  };
  const useless = isUseless(build, view) && _("no use for now");
  const cost = listOf(Object.entries(tally(price)).map(([name, count]) => cardWords(name, count)));
  const thing = useless ? `${build.name}: ${useless}` : build.name;
  const label = [
    _("%(thing)s, for %(cost)s.", { thing, cost }),
    left !== undefined && _("%(count)s left.", { count: left }),
    useless && USELESS_VACCINATION,
  ];
  return button(
    build.verb,
    {
      class: `ct-build${state.isHinted(build.verb) && view.phase === "build" ? " ct-hinted" : ""}`,
      "aria-disabled": !possible(),
      "aria-pressed": state.intent === build.verb,
      "aria-label": label.filter(Boolean).join(" "),
      title: effectOf(build, view),
    },
    () => state.whenReady(press),
    html("span", { class: "ct-build-art", "data-left": left }, buildIcon(build, seat)),
    html("span", { class: "ct-build-name" }, build.name),
    useless ? html("small", { class: "ct-useless" }, " ", useless) : priceTag(price, view.you?.hand ?? {}),
  );
}

/** @param {BoardState} state */
export function buildBar(state) {
  const buttons = buildsOf(state.view).map((build) => buildButton(build, state));
  return [
    html("div", { role: "group", "aria-label": _("Building") }, html("h2", {}, _("Building")), buttons.slice(0, 4)),
    buttons.length > 4 &&
      html("div", { role: "group", "aria-label": _("Prevention") }, html("h2", {}, _("Prevention")), buttons.slice(4)),
  ];
}
