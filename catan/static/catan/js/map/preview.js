// The preview of a move on the map, and the buttons that confirm it.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { card, cardRow, chipIcon, icon } from "../art.js";
import { USELESS_VACCINATION, buildFor, isUseless, priceOf } from "../builds.js";
import { button } from "../button.js";
import { YIELDS, sum } from "../cards.js";
import { dotsOf, gridOf } from "../geometry.js";
import { placeName } from "../text/moves.js";
import { harbourName, tileName } from "../text/names.js";
import { rich, seatTag } from "../text/rich.js";
import { dikeSentences } from "./dikes.js";
import { advice, buildingSentences } from "./hex-info.js";

/** @import { BoardState } from "../state/board-state.js" */
/** @import { View } from "../types.js" */
/** @import { Target } from "./targets.js" */

/** @param {View} view @param {string} corner */
function harboursAt(view, corner) {
  const grid = gridOf(view);
  return Object.values(view.harbours).filter(({ corners }) => corners.some((other) => grid.isSamePlace(other, corner)));
}

/**
 * @param {View} view
 * @param {string} corner
 * @param {number} share How many cards the building collects from each hex.
 */
function cornerYield(view, corner, share) {
  const land = gridOf(view).hexesAt(corner).flatMap((hex) => (view.hexes[hex] ? { hex, ...view.hexes[hex] } : []));
  const paying = land.flatMap(({ hex, terrain, chip }) =>
    chip && YIELDS[terrain] ? { hex, resource: YIELDS[terrain], chip } : [],
  );
  const cards = (/** @type {typeof paying} */ hexes) => share * sum(hexes.map(({ chip }) => dotsOf(chip)));
  const blocked = cards(paying.filter(({ hex }) => hex === view.robber));
  const sinkable = land.every(({ threats }) => threats.includes("flood"));
  return [
    html(
      "p",
      { class: "ct-yields" },
      paying.map(({ resource, chip }) => html("span", {}, card(resource), chipIcon(chip))),
    ),
    html("p", {}, ngettext("About %(count)s card in 36 rolls", "About %(count)s cards in 36 rolls", cards(paying))),
    blocked > 0 && advice("robber", _("The robber blocks %(count)s of them for now.", { count: blocked })),
    ...harboursAt(view, corner).map((harbour) => advice(harbour.kind, harbourName(harbour))),
    sinkable && advice("flood", _("Floods can sink all the land at this corner.")),
  ];
}

/** @param {Target} target @param {View} view */
export function targetLabel({ verb, place }, view) {
  const harbours = verb === "settle" ? harboursAt(view, place).map(harbourName) : [];
  const dike = verb === "dike" ? dikeSentences(view, place).map(([, sentence]) => sentence) : [];
  const name = buildFor(verb)?.name ?? _("Robber");
  return [`${name}, ${place}: ${placeName(view, place)}`, ...harbours, ...dike].join("; ");
}

/** @param {Target} target @param {BoardState} state */
export function preview({ verb, place }, { view, host }) {
  const build = buildFor(verb);
  if (!build) {
    const people = buildingSentences(view, place);
    return [
      html("h3", {}, icon("robber"), tileName(view.hexes[place])),
      ...(people.length ? people : [_("Nobody has built here.")]).map((sentence) =>
        html("p", {}, rich(sentence, host)),
      ),
    ];
  }
  const price =
    verb === "irrigate" ? Array.from({ length: view.hexes[place].irrigation ?? 0 }, () => "any") : priceOf(build, view);
  const heading = html("h3", {}, build.name, view.phase === "build" && cardRow(price));
  if (verb === "settle" || verb === "city")
    return [heading, ...cornerYield(view, place, verb === "city" ? view.constants.city_yield : 1)];
  if (verb === "dike") return [heading, ...dikeSentences(view, place).map(([art, sentence]) => advice(art, sentence))];
  const safe = verb === "vaccinate" && !gridOf(view).hexesAt(place).some((hex) => view.hexes[hex]?.threats.includes("epidemic"));
  const needless = isUseless(build, view)
    ? USELESS_VACCINATION
    : _("No epidemic can reach this city, so vaccinating it is of no use for now.");
  return [
    heading,
    verb !== "road" && html("p", {}, build.effect),
    safe && advice("epidemic", needless),
  ];
}

/**
 * Returns a confirm button, or one button for each player who could be robbed, and a cancel button.
 * @param {Target} target
 * @param {BoardState} state
 */
export function confirmation({ verb, place }, state) {
  const choices = state.movesFor(`${verb} ${place}`).map((move) => {
    const victim = move.split(" ")[2];
    const play = () => state.play(move);
    if (!victim)
      return button(
        "confirm",
        { class: "button primary" },
        play,
        icon("tick"),
        verb === "robber" ? _("Move here") : _("Build"),
      );
    const { hand_size, points } = state.view.players[Number(victim)];
    return button(
      `rob ${victim}`,
      { class: "button ct-victim" },
      play,
      rich(_("Rob %(name)s", { name: seatTag(Number(victim)) }), state.host),
      html(
        "small",
        {},
        ngettext("%(count)s card", "%(count)s cards", hand_size),
        " · ",
        ngettext("%(count)s point", "%(count)s points", points),
      ),
    );
  });
  return html(
    "div",
    { class: "ct-buttons" },
    choices,
    button("cancel", { class: "button" }, () => state.cancel(), _("Cancel")),
  );
}
