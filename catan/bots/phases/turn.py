"""Scoring the moves of a turn, each by the best plan that begins with it."""

from catan.bots.decision import Decision, MoveScores
from catan.bots.evaluation.routes import corners_by_distance, free_sides
from catan.bots.evaluation.yields import shares_of
from catan.bots.planning.development_cards import knight_advantage, takes_army, time_to_spare
from catan.bots.planning.planner import WIN
from catan.engine import costs
from catan.engine.actions.building import open_corners, roads_left
from catan.engine.actions.development import FREE_ROADS
from catan.engine.actions.longest_road import longest_trail
from catan.engine.board.geometry import SIDE_CORNERS
from catan.engine.cards import Cards, kind_of
from catan.engine.moves import PLAY_KNIGHT, ROLL, Move
from catan.engine.scoring import AWARD_POINTS

COSTS = {
    "road": costs.ROAD_COST,
    "settle": costs.SETTLEMENT_COST,
    "city": costs.CITY_COST,
    "buy": costs.CARD_COST,
    "vaccinate": costs.VACCINATION_COST,
    "dike": costs.DIKE_COST,
    "afforest": costs.AFFORESTATION_WOOD,
    "irrigate": 0,
}
TIE_BREAK = 1e-4
"""Subtracted from bank trades, so that the bot first builds what it can already afford."""


def score_builds(decision: Decision) -> MoveScores:
    return {move: _score(decision, move, decision.seen.hand) for move in decision.seen.legal}


def _score(decision: Decision, move: Move, hand: Cards) -> float:
    planner, weights, economy = decision.planner, decision.weights, decision.economy
    match move.kind:
        case "end":
            return planner.hand_evaluator.value(hand)
        case "bank":
            return (
                planner.value(hand + move.wanted - economy.rates[kind_of(move.cards)] * move.cards)
                - TIE_BREAK
            )
        case "knight":
            if takes_army(economy) and economy.points_needed <= AWARD_POINTS:
                return WIN
            return planner.value(hand) + knight_advantage(economy)
        case "plenty":
            return planner.value(hand + move.cards) - weights.plenty_kept * time_to_spare(economy)
        case "monopoly":
            expected_cards = sum(decision.hands[seat][kind_of(move.cards)] for seat in decision.seen.rivals)
            theirs = expected_cards * economy.price(move.cards) / len(decision.seen.rivals)
            value = planner.value(hand + round(expected_cards) * move.cards) + theirs
            return value - weights.monopoly_kept * time_to_spare(economy)
        case "roadbuilding":
            roads = min(FREE_ROADS, roads_left(economy.state, economy.seat))
            return planner.value_with_free_roads(hand, roads) - weights.roadbuilding_kept * time_to_spare(
                economy
            )
    purchase = planner.purchases.by_move.get((move.kind, move.place))
    return planner.value_of_buying(purchase, hand - COSTS[move.kind] - move.cards)


def score_before_roll(decision: Decision) -> MoveScores:
    """Before the roll, only a knight is considered, and only if the robber blocks the seat's own hex."""
    state, scores = decision.seen.state, {ROLL: 0.0}
    if PLAY_KNIGHT in decision.seen.legal and state.robber is not None:
        blocked = state.board.chips[state.robber] and shares_of(state, decision.seen.seat, state.robber)
        if blocked:
            scores[PLAY_KNIGHT] = knight_advantage(decision.economy)
    return scores


def score_free_roads(decision: Decision) -> MoveScores:
    seen, planner, state = decision.seen, decision.planner, decision.seen.state
    later = seen.view["free_roads"] - 1
    scores = {}
    for move in seen.legal:
        purchase = planner.purchases.by_move.get((move.kind, move.place))
        gain, bit = (purchase.gain, purchase.bit) if purchase else (0.0, 0)
        # A road that no plan needs should at least lengthen the trail or lead somewhere.
        trail = longest_trail(state.roads[seen.seat] | 1 << move.place, state.rival_buildings(seen.seat))
        ahead = sum(corners_by_distance(SIDE_CORNERS[move.place], free_sides(state), state.built_corners, 2))
        prospects = trail + (ahead & open_corners(state)).bit_count() / 2
        scores[move] = gain + planner.value_with_free_roads(seen.hand, later, bit) + prospects / 100
    return scores


def score_discards(decision: Decision) -> MoveScores:
    return {
        move: decision.planner.hand_evaluator.value(decision.seen.hand - move.cards)
        for move in decision.seen.legal
    }


def score_gold(decision: Decision) -> MoveScores:
    seen = decision.seen
    value = (
        decision.planner.value if seen.view["turn"] == seen.seat else decision.planner.hand_evaluator.value
    )
    return {move: value(seen.hand + move.cards) for move in seen.legal}
