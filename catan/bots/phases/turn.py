"""Rates the listed moves of a turn by the best plan that begins with each."""

from catan.bots.decision import Mind, Ratings
from catan.bots.evaluation.routes import free_sides, rings
from catan.bots.evaluation.yields import shares_of
from catan.bots.planning.development_cards import knight_advantage, patience, takes_army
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
NUDGE = 1e-4
"""Orders the steps of one plan: building comes before trading for what is built later."""


def rate_builds(mind: Mind) -> Ratings:
    return {move: _rate(mind, move, mind.table.hand) for move in mind.table.legal}


def _rate(mind: Mind, move: Move, hand: Cards) -> float:
    planner, weights, economy = mind.planner, mind.weights, mind.economy
    match move.kind:
        case "end":
            return planner.savings.worth(hand)
        case "bank":
            return planner.worth(hand + move.wanted - economy.rates[kind_of(move.cards)] * move.cards) - NUDGE
        case "knight":
            if takes_army(economy) and economy.needed <= AWARD_POINTS:
                return WIN
            return planner.worth(hand) + knight_advantage(economy)
        case "plenty":
            return planner.worth(hand + move.cards) - weights.plenty_kept * patience(economy)
        case "monopoly":
            haul = sum(mind.hands[seat][kind_of(move.cards)] for seat in mind.table.rivals)
            theirs = haul * economy.price(move.cards) / len(mind.table.rivals)
            worth = planner.worth(hand + round(haul) * move.cards) + theirs
            return worth - weights.monopoly_kept * patience(economy)
        case "roadbuilding":
            roads = min(FREE_ROADS, roads_left(economy.state, economy.seat))
            return planner.worth_with_free_roads(hand, roads) - weights.roadbuilding_kept * patience(economy)
    item = planner.menu.by_move.get((move.kind, move.place))
    return planner.worth_buying(item, hand - COSTS[move.kind] - move.cards)


def rate_before_roll(mind: Mind) -> Ratings:
    """Only a knight can't wait for the dice, and only if the robber sits on the seat's own land."""
    state, ratings = mind.table.state, {ROLL: 0.0}
    if PLAY_KNIGHT in mind.table.legal and state.robber is not None:
        blocked = state.board.chips[state.robber] and shares_of(state, mind.table.seat, state.robber)
        if blocked:
            ratings[PLAY_KNIGHT] = knight_advantage(mind.economy)
    return ratings


def rate_free_roads(mind: Mind) -> Ratings:
    table, planner, state = mind.table, mind.planner, mind.table.state
    later = table.view["free_roads"] - 1
    ratings = {}
    for move in table.legal:
        item = planner.menu.by_move.get((move.kind, move.place))
        gain, bit = (item.gain, item.bit) if item else (0.0, 0)
        # A road that no plan needs should at least lengthen the trail or lead somewhere.
        trail = longest_trail(state.roads[table.seat] | 1 << move.place, state.rival_buildings(table.seat))
        ahead = sum(rings(SIDE_CORNERS[move.place], free_sides(state), state.built_corners, 2))
        promise = trail + (ahead & open_corners(state)).bit_count() / 2
        ratings[move] = gain + planner.worth_with_free_roads(table.hand, later, bit) + promise / 100
    return ratings


def rate_discards(mind: Mind) -> Ratings:
    return {move: mind.planner.savings.worth(mind.table.hand - move.cards) for move in mind.table.legal}


def rate_gold(mind: Mind) -> Ratings:
    table = mind.table
    worth = mind.planner.worth if table.view["turn"] == table.seat else mind.planner.savings.worth
    return {move: worth(table.hand + move.cards) for move in table.legal}
