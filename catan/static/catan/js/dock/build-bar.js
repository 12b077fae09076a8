// The build bar: what each thing costs, and whether it can be had.

import { html } from "../../../frontend/js/dom.js";
import { _, listOf } from "../../../frontend/js/i18n.js";
import { card } from "../art.js";
import { buildIcon, buildsOf, priceOf } from "../builds.js";
import { sizeOf, tally } from "../cards.js";
import { button } from "../patch.js";
import { whyNotBuild } from "../text/reasons.js";
import { cardWords } from "../text/rich.js";

/** @import {Build} from "../builds.js" */
/** @import {Table} from "../table.js" */
/** @import {Cards} from "../types.js" */

/** The cards of a price, with those that the hand lacks left hollow. @param {string[]} price @param {Cards} hand */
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

/** @param {Build} build @param {Table} table */
function buildButton(build, table) {
  const { view } = table;
  const seat = table.seat ?? 0;
  const price = priceOf(build, view);
  const left = build.verb === "buy" ? view.deck_size : view.players[seat].pieces[build.supply ?? ""];
  const possible = () => table.view.phase === "build" && table.movesFor(build.verb).length > 0;
  const press = () => {
    if (table.intent === build.verb) table.begin(null);
    else if (possible()) table.begin(build.verb);
    else table.host.explain(whyNotBuild(build, table));
  };
  const cost = listOf(Object.entries(tally(price)).map(([name, count]) => cardWords(name, count)));
  const label = [
    _("%(thing)s, for %(cost)s.", { thing: build.name, cost }),
    left !== undefined && _("%(count)s left.", { count: left }),
  ];
  return button(
    build.verb,
    {
      class: `ct-build${table.isHinted(build.verb) && view.phase === "build" ? " ct-hinted" : ""}`,
      "aria-disabled": !possible(),
      "aria-pressed": table.intent === build.verb,
      "aria-label": label.filter(Boolean).join(" "),
      title: build.effect,
    },
    () => table.whenReady(press),
    html("span", { class: "ct-build-art", "data-left": left }, buildIcon(build, seat)),
    html("span", { class: "ct-build-name" }, build.name),
    priceTag(price, view.you?.hand ?? {}),
  );
}

/** @param {Table} table */
export function buildBar(table) {
  const buttons = buildsOf(table.view).map((build) => buildButton(build, table));
  return [
    html("div", { role: "group", "aria-label": _("Building") }, html("h2", {}, _("Building")), buttons.slice(0, 4)),
    buttons.length > 4 &&
      html("div", { role: "group", "aria-label": _("Prevention") }, html("h2", {}, _("Prevention")), buttons.slice(4)),
  ];
}
