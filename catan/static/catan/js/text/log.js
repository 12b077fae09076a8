// The lines of the log.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { icon } from "../art.js";
import { plus, sum } from "../cards.js";
import { catastropheSentences, changesAnything, damageSentences, isHarmless } from "./catastrophes.js";
import { tileName } from "./names.js";
import { offerSentence } from "./offers.js";
import { cardTag, cardsTag, diceTag, rich, seatTag } from "./rich.js";

/** @import { Cards, GameEvent, Host } from "../types.js" */
/** @typedef {{seat: number, resource: string, count: number}} Claim */

/** @param {Claim[]} claims */
function bySeat(claims) {
  /** @type {Map<number, Cards>} */
  const totals = new Map();
  for (const { seat, resource, count } of claims) totals.set(seat, plus(totals.get(seat) ?? {}, { [resource]: count }));
  return [...totals].map(([seat, cards]) => ({ name: seatTag(seat), cards: cardsTag(cards) }));
}

/** @param {GameEvent} event */
function production({ number, gains, blocked, short, gold }) {
  const lines = [
    ...bySeat(gains).map((values) => _("%(name)s collects %(cards)s.", values)),
    ...bySeat(gold).map(({ name }) => _("%(name)s strikes gold.", { name })),
    ...bySeat(blocked).map(({ name, cards }) =>
      cards
        ? _("The robber keeps %(cards)s from %(name)s.", { name, cards })
        : _("The robber keeps gold from %(name)s.", { name }),
    ),
    ...bySeat(short).map((values) => _("The bank is too short to pay %(name)s %(cards)s.", values)),
  ];
  return lines.length || number === null ? lines : [_("Nobody collects anything.")];
}

/** @param {GameEvent} event */
const terms = ({ seat, give, get }) => ({ name: seatTag(seat), give: cardsTag(give), get: cardsTag(get) });

/** @type {Record<string, (name: string) => string>} */
const BUILT = {
  road: (name) => _("%(name)s builds a road.", { name }),
  settlement: (name) => _("%(name)s builds a settlement.", { name }),
  city: (name) => _("%(name)s builds a city.", { name }),
  dike: (name) => _("%(name)s builds a dike.", { name }),
  vaccination: (name) => _("%(name)s vaccinates a city.", { name }),
};

/** @type {Record<string, (event: GameEvent, name: string) => string | string[]>} */
const SENTENCES = {
  roll: ({ dice, reshuffled }, name) => [
    _("%(name)s rolls %(dice)s.", { name, dice: diceTag(dice) }),
    ...(reshuffled ? [_("The deck of dice is shuffled: all 36 rolls are back in it.")] : []),
  ],
  produce: production,
  take: (event, name) => _("%(name)s takes %(cards)s for gold.", { name, cards: cardsTag(event.cards) }),
  seven: ({ owed }) =>
    owed.flatMap((/** @type {number} */ count, /** @type {number} */ seat) =>
      count
        ? ngettext("%(name)s must discard %(count)s card.", "%(name)s must discard %(count)s cards.", count, {
            name: seatTag(seat),
          })
        : [],
    ),
  discard: (event, name) => _("%(name)s discards %(cards)s.", { name, cards: cardsTag(event.cards) }),
  robber: (_event, name) => _("%(name)s moves the robber.", { name }),
  steal: ({ victim, resource }, name) =>
    resource
      ? _("%(name)s steals %(cards)s from %(victim)s.", {
          name,
          cards: cardsTag({ [resource]: 1 }),
          victim: seatTag(victim),
        })
      : _("%(name)s steals a card from %(victim)s.", { name, victim: seatTag(victim) }),
  build: (event, name) => BUILT[event.piece](name),
  buy: ({ card }, name) =>
    card
      ? _("%(name)s buys a development card: %(card)s.", { name, card: cardTag(card) })
      : _("%(name)s buys a development card.", { name }),
  play: (event, name) => _("%(name)s plays %(card)s.", { name, card: cardTag(event.card) }),
  plenty: (event, name) => _("%(name)s takes %(cards)s from the bank.", { name, cards: cardsTag(event.cards) }),
  monopoly: ({ resource, taken }, name) =>
    sum(taken)
      ? taken.flatMap((/** @type {number} */ count, /** @type {number} */ seat) =>
          count
            ? _("%(name)s takes %(cards)s from %(victim)s.", {
                name,
                cards: cardsTag({ [resource]: count }),
                victim: seatTag(seat),
              })
            : [],
        )
      : _("%(name)s asks for %(resource)s, but nobody has any.", { name, resource: cardTag(resource) }),
  bank: (event) => _("%(name)s gives the bank %(give)s for %(get)s.", terms(event)),
  offer: (event) => offerSentence(event.seat, { give: event.give, get: event.get }),
  counter: (event) => _("%(name)s counters with %(give)s for %(get)s.", terms(event)),
  accept: (_event, name) => _("%(name)s accepts.", { name }),
  decline: (_event, name) => _("%(name)s declines.", { name }),
  withdraw: (_event, name) => _("%(name)s withdraws the offer.", { name }),
  lapse: () => _("Nobody takes the offer."),
  trade: (event) =>
    _("%(name)s gives %(partner)s %(give)s for %(get)s.", { ...terms(event), partner: seatTag(event.partner) }),
  longest_road: ({ seat, previous, length }, name) =>
    seat === null
      ? _("%(name)s no longer has the longest road.", { name: seatTag(previous) })
      : _("%(name)s now has the longest road, of length %(length)s.", { name, length }),
  largest_army: ({ knights }, name) =>
    _("%(name)s now has the largest army, of %(knights)s knights.", { name, knights }),
  irrigate: ({ cost, after }, name) =>
    _("%(name)s irrigates for %(cards)s. The hex is now %(hex)s.", {
      name,
      cards: cardsTag(cost),
      hex: tileName(after),
    }),
  afforest: ({ cost, before }, name) =>
    _("%(name)s plants a forest on %(hex)s for %(cards)s.", { name, cards: cardsTag(cost), hex: tileName(before) }),
  reclaim: ({ after, harbours }, name) => [
    _("%(name)s reclaims land from the sea: %(hex)s.", { name, hex: tileName(after) }),
    ...(harbours.length ? [ngettext("A harbour is lost.", "%(count)s harbours are lost.", harbours.length)] : []),
  ],
  catastrophe: catastropheSentences,
  damage: (event) => (changesAnything(event) ? damageSentences(event) : []),
  // The shell says who has won, because a player who left is placed last whatever their seat scores.
  over: ({ winner, points }) =>
    winner === null
      ? _("The last round is over.")
      : _("%(name)s reaches %(points)s points, which ends the game.", { name: seatTag(winner), points: points[winner] }),
  turn: ({ round, paired }, name) =>
    paired ? _("Paired turn: %(name)s", { name }) : _("Round %(round)s: %(name)s", { round, name }),
};

/** @param {GameEvent} event @param {Host} host */
export function logLine(event, host) {
  const sentences = [SENTENCES[event.type]?.(event, seatTag(event.seat)) ?? []].flat();
  if (!sentences.length) return null;
  const lines = sentences.flatMap((sentence, index) => [index > 0 && " ", rich(sentence, host)]);
  const emblem = event.type === "catastrophe" ? icon(event.catastrophe, "ct-emblem") : event.paired && icon("paired");
  const peril = event.catastrophe && !isHarmless(event);
  return html(
    "span",
    { class: `ct-log ct-log-${event.type}${peril ? " ct-log-peril" : ""}` },
    emblem,
    lines,
  );
}
