"""The reason for any move: what speaks for it, and then what speaks against the move played instead."""

from collections.abc import Callable

from catan.bots.phases.turn import COSTS
from catan.bots.planning_bot import CARD_MOVES
from catan.bots.reasons import builds, corners, development, trades
from catan.bots.reasons.hands import (
    compare_hands,
    contrast_hands,
    other_outlook,
    outlook,
    purchases,
    seven_risk,
)
from catan.bots.reasons.plans import PlannedDecision
from catan.bots.reasons.robber import robbery
from catan.bots.reasons.sites import despite_dots
from catan.bots.reasons.words import cards, dots, roads
from catan.engine.cards import KINDS, Cards, count, pack, size
from catan.engine.moves import END, Move
from games.core.reasons import FALLBACK, drawback, drawbacks_in, phrase, sentences
from games.rules import Json, Term

_MERITS: dict[str, Callable[[PlannedDecision, Move], Json | None]] = {
    "road": builds.road,
    "dike": builds.dike,
    "vaccinate": builds.vaccination,
    "irrigate": builds.irrigation,
    "afforest": builds.afforestation,
    "buy": development.buying,
    "knight": development.knight,
    "monopoly": development.monopoly,
    "roadbuilding": development.road_building,
}


def reason_for(decision: PlannedDecision, move: Move, other: Move | None) -> Json:
    return _reason(decision, move, other) or phrase(FALLBACK)


def drawback_of(decision: PlannedDecision, played: Move, best: Move) -> Json:
    if found := drawbacks_in(_reason(decision, best, played)):
        return found
    if played == END:
        return phrase(Term("Ending the turn leaves something useful undone."))
    if played.kind != best.kind:
        return phrase(Term("Another kind of move gains more here."))
    if played.kind in ("settle", "city"):
        return corners.lesser_corner(decision, played)
    return phrase(Term("It is the right kind of move, but another choice gains more."))


def _reason(decision: PlannedDecision, move: Move, other: Move | None) -> Json | None:
    seen = decision.seen
    if move.kind in ("offer", "counter"):
        return trades.proposal(decision, move)
    match seen.phase:
        case "setup" | "refuge":
            explain = corners.settlement if move.kind == "settle" else corners.starting_road
            return explain(decision, move, other)
        case "robber":
            return robbery(decision, move, other)
        case "trade":
            return trades.answer(decision, move, other)
        case "discard" | "gold":
            spend = seen.phase == "gold" and seen.state.turn == seen.seat
            return compare_hands(
                decision, _hand_after(decision, move), other and _hand_after(decision, other), spend
            )
    if move.kind == "roll":
        if len(seen.legal) == 1:
            return phrase(Term("Every turn begins with a roll."))
        return phrase(Term("A development card can wait until you know what the dice bring."))
    plan, wins = decision.plan_from(move, _hand_after(decision, move))
    if wins:
        return phrase(Term("You can win this turn, with %(plan)s."), plan=purchases(plan))
    merit = _merit(decision, move, other)
    if len(plan) > 1 and (other is None or other.kind != move.kind):
        merit = sentences(merit, phrase(Term("In all, this turn can bring %(plan)s."), plan=purchases(plan)))
    return sentences(merit, _against(decision, move, other) if other else None)


def _merit(decision: PlannedDecision, move: Move, other: Move | None) -> Json | None:
    hand = _hand_after(decision, move)
    match move.kind:
        case "settle":
            return corners.settlement(decision, move, other)
        case "city":
            return corners.city(decision, move, other)
        case "end":
            first = Term("Your cards are worth more kept than spent now.")
            if len(decision.seen.legal) == 1:
                first = Term("There is nothing that you can pay for now.")
            return sentences(phrase(first), outlook(decision, hand, spend=False))
        case "bank" | "plenty":
            limit = decision.seen.state.options.discard_limit
            if size(hand) <= limit < size(decision.seen.hand) and not (other or decision.plan_with(hand)):
                key = Term("It brings your hand down to %(cards)s, which a seven leaves alone.")
                return sentences(phrase(key, cards=cards(size(hand))), outlook(decision, hand))
            alike = other and other.kind == move.kind
            return compare_hands(decision, hand, _hand_after(decision, other) if other and alike else None)
    merit = _MERITS[move.kind](decision, move)
    if (
        other
        and (other.kind, other.place) == (move.kind, move.place)
        and move.kind in ("irrigate", "afforest")
    ):
        return compare_hands(decision, hand, _hand_after(decision, other))
    return merit


def _against(decision: PlannedDecision, move: Move, other: Move) -> Json | None:
    hand = _hand_after(decision, other)
    if other == END:
        if move.kind in CARD_MOVES:
            return drawback(Term("You can play only one card a turn, and this turn's chance went unused."))
        return seven_risk(decision, hand) or phrase(Term("Ending the turn puts that off for a whole round."))
    if other.kind == "road":
        if not (builds.goal_of(decision, other) or builds.site_ahead(decision, other)):
            return drawback(Term("The road played leads to none of your best free corners."))
        if move.kind == "road":
            return _lesser_site(decision, move, other)
    if other.kind == "monopoly":
        haul = development.expected_haul(decision, other)
        if not haul:
            return drawback(Term("The monopoly played could expect no cards."))
        if move.kind != "monopoly" or haul < development.expected_haul(decision, move):
            return drawback(Term("The monopoly played could expect only about %(cards)s."), cards=cards(haul))
    if other.kind in CARD_MOVES and move.kind not in CARD_MOVES:
        return drawback(Term("The development card is worth more at a better moment."))
    if other.kind in (move.kind, "offer", "roll", *CARD_MOVES):
        return None
    if other.kind == "bank":
        if move == END:
            return contrast_hands(decision, decision.seen.hand, hand, spend=bool(decision.plan_with(hand)))
        return other_outlook(decision, hand)
    plan, _ = decision.plan_from(other, hand)
    if not plan:
        return drawback(Term("The move played gains too little for the cards that it costs."))
    return drawback(
        Term("The move played spends your cards on %(plan)s, which gains less."), plan=purchases(plan)
    )


def _lesser_site(decision: PlannedDecision, move: Move, other: Move) -> Json | None:
    better = builds.site_of(decision, move)
    played = builds.site_of(decision, other) or builds.site_ahead(decision, other)
    if not played:
        return drawback(Term("The road played heads for no new settlement.")) if better else None
    around = decision.seen.state.board.dots_around
    corner, distance = played
    if not better or better == played:
        return drawback(Term("The road played heads for a free corner, but does less beyond that."))
    if around(corner) >= around(better[0]) and distance <= better[1]:
        return despite_dots(decision, better[0], corner, dots(around(corner)))
    key = Term("The road played heads for a worse site for you: %(dots)s, after %(roads)s.")
    return drawback(key, dots=dots(around(corner)), roads=roads(distance))


def _hand_after(decision: PlannedDecision, move: Move) -> Cards:
    hand = decision.seen.hand
    if move.kind == "bank":
        rates = decision.economy.rates
        return hand + move.wanted - pack(rates[kind] * count(move.cards, kind) for kind in KINDS)
    if move.kind in ("plenty", "take"):
        return hand + move.cards
    if move.kind == "discard":
        return hand - move.cards
    return (
        hand - COSTS[move.kind] - move.cards
        if move.kind in COSTS and decision.seen.phase == "build"
        else hand
    )
