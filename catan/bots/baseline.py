"""The fixed opponent of the arena. Don't change how it plays: published win rates are measured against it.

It takes the corners with the most dots, saves for the purchase that lacks the fewest cards, uses the bank to
complete it, and robs the others' best hex. It plays development cards as soon as it has rolled, and declines
every trade.
"""

from random import Random

from catan.bots.evaluation.routes import corners_by_distance, free_sides, network_corners, routes_to
from catan.bots.evaluation.yields import shares_of
from catan.bots.knowledge.seat_view import SeatView
from catan.engine.actions.building import (
    cities_left,
    open_corners,
    roads_left,
    settlement_sites,
    settlements_left,
)
from catan.engine.board.board import DOTS
from catan.engine.board.geometry import SIDE_CORNERS, corners_next_to, indices_in
from catan.engine.cards import Cards, count, counts, holds, kind_of, pack, size
from catan.engine.costs import CARD_COST, CITY_COST, ROAD_COST, SETTLEMENT_COST
from catan.engine.moves import BUY, END, Move
from catan.engine.notation.move_text import write_move
from games.catalogue import Observation

FARTHEST_SITE = 5
_ROUTINE = ("roll", "decline", "withdraw")


def baseline(observation: Observation, random: Random) -> str:
    if len(observation.legal) == 1:
        return observation.legal[0]
    for text in _ROUTINE:
        if text in observation.legal:
            return text
    return write_move(_choose(SeatView(observation)))


def _choose(seen: SeatView) -> Move:
    legal, board = seen.legal, seen.state.board
    if seen.phase == "robber":
        return max(legal, key=lambda move: _robbery(seen, move))
    if seen.phase in ("setup", "refuge") and legal[0].kind == "settle":
        return max(legal, key=lambda move: board.dots_around(move.place))
    if seen.phase in ("setup", "roadbuilding"):
        road = _next_road(seen)
        return road if road and road in legal else max(legal, key=lambda move: _dots_ahead(seen, move.place))
    purchase, cost = min(
        _purchases(seen), key=lambda entry: size(_missing(seen.hand, entry[1])), default=(END, 0)
    )
    if seen.phase == "discard":
        return min(legal, key=lambda move: _shortfall(seen.hand - move.cards, cost))
    if seen.phase == "gold":
        return min(legal, key=lambda move: _shortfall(seen.hand + move.cards, cost))
    cards = [move for move in legal if move.kind in ("knight", "roadbuilding", "plenty", "monopoly")]
    if cards:
        return min(cards, key=lambda move: _shortfall(seen.hand + move.cards, cost))
    return purchase if holds(seen.hand, cost) else _bank_trade(seen, cost)


def _purchases(seen: SeatView) -> list[tuple[Move, Cards]]:
    """The possible purchases and their costs, in order of preference for breaking ties."""
    state, seat = seen.state, seen.seat
    dots = state.board.dots_around
    purchases = []
    if state.settlements[seat] and cities_left(state, seat):
        purchases.append((Move("city", max(indices_in(state.settlements[seat]), key=dots)), CITY_COST))
    if settlements_left(state, seat):
        if sites := settlement_sites(state, seat):
            purchases.append((Move("settle", max(indices_in(sites), key=dots)), SETTLEMENT_COST))
        elif road := _next_road(seen):
            purchases.append((road, ROAD_COST))
    if seen.view["deck_size"]:
        purchases.append((BUY, CARD_COST))
    return purchases


def _next_road(seen: SeatView) -> Move | None:
    """The first road towards a free corner: the one with the most dots among the nearest that need a road."""
    state, sides = seen.state, free_sides(seen.state)
    depth = min(FARTHEST_SITE, roads_left(state, seen.seat))
    by_distance = corners_by_distance(network_corners(state, seen.seat), sides, state.built_corners, depth)
    for distance, corners in enumerate(by_distance):
        if distance and (sites := corners & open_corners(state)):
            corner = max(indices_in(sites), key=state.board.dots_around)
            return Move("road", routes_to(corner, by_distance[:distance], sides)[0][0])
    return None


def _dots_ahead(seen: SeatView, side: int) -> int:
    ahead = corners_next_to(SIDE_CORNERS[side]) & open_corners(seen.state)
    return max(map(seen.state.board.dots_around, indices_in(ahead)), default=0)


def _missing(hand: Cards, cost: Cards) -> Cards:
    return pack([max(0, owed - held) for held, owed in zip(counts(hand), counts(cost), strict=True)])


def _shortfall(hand: Cards, cost: Cards) -> tuple[int, int]:
    """A sort key: the number of cards missing, then how uneven the hand is."""
    return size(_missing(hand, cost)), sum([held * held for held in counts(hand)])


def _bank_trade(seen: SeatView, cost: Cards) -> Move:
    """A trade for a missing card if the bank can supply them all, else the end of the turn."""
    missing, spare = _missing(seen.hand, cost), _missing(cost, seen.hand)
    rates = counts(seen.state.rates[seen.seat])
    trades = [held // rate for held, rate in zip(counts(spare), rates, strict=True)]
    if sum(trades) >= size(missing):
        for move in seen.legal:
            if move.kind == "bank" and trades[kind_of(move.cards)] and count(missing, kind_of(move.wanted)):
                return move
    return END


def _robbery(seen: SeatView, move: Move) -> tuple[bool, int, int]:
    """A sort key: avoid the bot's own hexes, block the most production, then rob the leader."""
    state = seen.state
    shares = sum([shares_of(state, seat, move.place) for seat in seen.rivals])
    victim = 0 if move.seat is None else seen.points[move.seat]
    return not shares_of(state, seen.seat, move.place), shares * DOTS[state.board.chips[move.place]], victim
