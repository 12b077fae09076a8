"""Reasons for buying and playing development cards."""

from catan.bots.evaluation.yields import shares_of
from catan.bots.knowledge.card_counting import unseen_cards
from catan.bots.planning.development_cards import takes_army
from catan.bots.reasons.hands import outlook, purchases
from catan.bots.reasons.plans import PlannedDecision
from catan.bots.reasons.words import cards, dots, percent, resources
from catan.engine.actions.development import FREE_ROADS
from catan.engine.board.board import DOTS
from catan.engine.cards import KNIGHT, POINT, kind_of
from catan.engine.costs import ROAD_COST
from catan.engine.moves import Move
from games.core.reasons import phrase, sentences
from games.rules import Json, Term


def buying(decision: PlannedDecision, move: Move) -> Json:
    unseen = unseen_cards(decision.seen)
    point, knight = (percent(unseen[kind] / sum(unseen)) for kind in (POINT, KNIGHT))
    if decision.economy.points_needed == 1:
        key = Term("You need one point, and the chance that the card is one is %(point)d%%.")
        return phrase(key, point=point)
    key = Term("A development card has a %(point)d%% chance of being a point, and %(knight)d%% of a knight.")
    return phrase(key, point=point, knight=knight)


def knight(decision: PlannedDecision, move: Move) -> Json:
    state, seat = decision.seen.state, decision.seen.seat
    if takes_army(decision.economy):
        return phrase(Term("That knight takes the largest army and its 2 points."))
    if blocked := blocked_dots(decision):
        return phrase(
            Term("The knight frees the %(dots)s that the robber blocks for you."), dots=dots(blocked)
        )
    rival = max(state.knights[other] for other in decision.seen.rivals)
    key = Term("The knight can steal a card, and brings your army to %(own)d against %(rival)d.")
    return phrase(key, own=state.knights[seat] + 1, rival=rival)


def blocked_dots(decision: PlannedDecision) -> int:
    state = decision.seen.state
    if state.robber is None:
        return 0
    return DOTS[state.board.chips[state.robber]] * shares_of(state, decision.seen.seat, state.robber)


def expected_haul(decision: PlannedDecision, move: Move) -> int:
    return round(sum(decision.hands[seat][kind_of(move.cards)] for seat in decision.seen.rivals))


def monopoly(decision: PlannedDecision, move: Move) -> Json | None:
    haul = expected_haul(decision, move)
    resource = resources([kind_of(move.cards)])
    if not haul:
        return phrase(
            Term("By what you have seen, there is hardly any %(resource)s to take."), resource=resource
        )
    key = Term("By what you have seen, a monopoly on %(resource)s brings about %(cards)s.")
    first = phrase(key, cards=cards(haul), resource=resource)
    return sentences(first, outlook(decision, decision.seen.hand + haul * move.cards))


def road_building(decision: PlannedDecision, move: Move) -> Json:
    for free in range(FREE_ROADS, 0, -1):
        plan = decision.planner.plan(decision.seen.hand + free * ROAD_COST)
        goals = [item for item in plan if item.needs and item.points]
        if goals and sum(item.kind == "road" for item in plan) >= free:
            return phrase(Term("With the free roads, you get %(plan)s this turn."), plan=purchases(goals))
    return phrase(Term("Two free roads save you 4 cards."))
