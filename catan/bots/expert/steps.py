"""The steps that a turn is planned from: a purchase with the bank trades that it needs, or a card."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from catan.bots.evaluation.routes import corners_by_distance, free_sides
from catan.bots.evaluation.yields import shares_of
from catan.bots.expert.features import CACHE_SIZE
from catan.bots.expert.features.expansion import MOST_DIKES, longer_trails
from catan.bots.expert.features.rows import production_for
from catan.engine import costs
from catan.engine.actions.bank import bank_trades
from catan.engine.actions.building import (
    open_corners,
    road_sites,
    roads_left,
    settlement_sites,
    settlements_left,
)
from catan.engine.actions.development import card_moves
from catan.engine.board.board import DOTS, FOREST, HILLS
from catan.engine.board.geometry import (
    CORNER_HEXES,
    HEX_SIDES,
    SIDE_CORNERS,
    SIDE_HEXES,
    corners_of_sides,
    indices_in,
    mask_of,
)
from catan.engine.cards import KINDS, ONE, Cards, counts, holds, one_of_each_held, pack, selections, size
from catan.engine.catastrophes.irrigation import (
    afforestation_extras,
    irrigable_hexes,
    irrigation_price,
    watered_hexes,
)
from catan.engine.catastrophes.reclamation import dike_sites
from catan.engine.catastrophes.vaccination import vaccination_sites
from catan.engine.moves import BUY, PLAY_KNIGHT, PLAY_ROADBUILDING, Move, placements
from catan.engine.state import State

Step = tuple[Move, ...]
"""Its last move is the one that matters, and the others prepare it."""
MOST_PAYMENTS = 3


def steps_from(state: State, thorough: bool) -> Iterator[Step]:
    """Knights are left out, because they can be judged apart from the rest of a turn."""
    seat = state.turn
    if state.phase == "roadbuilding":
        yield from ((move,) for move in _roads(state, thorough))
        return
    hand, rates = state.hands[seat], state.rates[seat]

    def paid(cost: Cards, moves: Sequence[Move], most: int = MOST_PAYMENTS) -> Iterator[Step]:
        for wanted, trades in payments(hand, cost, rates)[:most]:
            if holds(state.bank, wanted):
                yield from ((*trades, move) for move in moves)

    if payments(hand, costs.CITY_COST, rates):
        sites = production_for(state, seat).city_sites
        yield from paid(costs.CITY_COST, [Move("city", corner) for corner in sites[: 5 if thorough else 2]])
    if payments(hand, costs.ROAD_COST, rates) and roads_left(state, seat):
        yield from paid(costs.ROAD_COST, _roads(state, thorough), 2 if thorough else 1)
    if payments(hand, costs.SETTLEMENT_COST, rates) and settlements_left(state, seat):
        yield from paid(costs.SETTLEMENT_COST, placements("settle", settlement_sites(state, seat)))
    if state.deck:
        yield from paid(costs.CARD_COST, [BUY], 2 if thorough else 1)
    if size(hand) >= state.options.discard_limit:
        # Otherwise a trade can wait until it buys something.
        yield from (
            (move,) for move in bank_trades(one_of_each_held(hand, rates), one_of_each_held(state.bank))
        )
    if state.cards[seat] and not state.card_played:
        for move in card_moves(state, seat):
            if move == PLAY_ROADBUILDING:
                yield from ((move, road) for road in _roads(state, thorough))
            elif move != PLAY_KNIGHT:
                yield (move,)
    if state.options.catastrophes and size(hand) >= costs.IRRIGATION_CARDS:
        yield from ((move,) for move in _irrigations(state, seat, thorough))
        if payments(hand, costs.VACCINATION_COST, rates):
            yield from paid(costs.VACCINATION_COST, _vaccinations(state, seat), 1)
        if payments(hand, costs.DIKE_COST, rates) and roads_left(state, seat):
            yield from paid(costs.DIKE_COST, _dikes(state, seat), 1)


@lru_cache(4 * CACHE_SIZE)
def payments(hand: Cards, cost: Cards, rates: Cards) -> list[tuple[Cards, Step]]:
    """The ways to afford a cost, each as the cards wanted from the bank and the trades for them."""
    if holds(hand, cost):
        return [(0, ())]
    spare = [held - owed for held, owed in zip(counts(hand), counts(cost), strict=True)]
    missing = [kind for kind in KINDS for _ in range(-spare[kind])]
    rate = counts(rates)
    ways = selections(pack([max(0, spare[kind]) // rate[kind] for kind in KINDS]), len(missing))
    # The cheapest way comes first, and then the one that takes from the largest piles.
    ways.sort(key=lambda lots: sum([n * (10 * rate[k] - spare[k]) for k, n in enumerate(counts(lots))]))
    found = []
    for lots in ways[:MOST_PAYMENTS]:
        given = [kind for kind, number in enumerate(counts(lots)) for _ in range(number)]
        trades = [Move("bank", cards=ONE[a], wanted=ONE[b]) for a, b in zip(given, missing, strict=True)]
        found.append((sum([ONE[kind] for kind in missing]), tuple(trades)))
    return found


def _roads(state: State, thorough: bool) -> tuple[Move, ...]:
    """A quick search tries only the two roads that lead to the best sites, and those for the longest road."""
    seat = state.turn
    sites = road_sites(state, seat)
    if thorough or sites.bit_count() <= 2:
        return placements("road", sites)
    production, free, sides = production_for(state, seat), open_corners(state), free_sides(state)
    reached = corners_of_sides(state.roads[seat]) | state.built_corners

    def promise(side: int) -> float:
        ahead = corners_by_distance(SIDE_CORNERS[side] & ~reached, sides, reached, 2)
        return sum(
            [
                (5 + production.site_value(corner)) ** 2 / 5**distance
                for distance, corners in enumerate(ahead)
                for corner in indices_in(corners & free)
            ]
        )

    chosen = mask_of(sorted(indices_in(sites), key=promise)[-2:])
    for _, route in longer_trails(state, seat):
        chosen |= mask_of(route[:1]) & sites
    return placements("road", chosen)


def _irrigations(state: State, seat: int, thorough: bool) -> Iterator[Move]:
    board, hand, watered = state.board, state.hands[seat], watered_hexes(state, seat)
    for hex_ in indices_in(watered & irrigable_hexes(board)):
        for cards in _most_spare(hand, irrigation_price(board, hex_))[: 3 if thorough else 1]:
            yield Move("irrigate", hex_, cards)
    if board.stock_tiles[FOREST] and (extras := afforestation_extras(hand)):
        for hex_ in indices_in(watered & board.hexes_by_terrain[HILLS]):
            # It pays only to replace a poor chip, or to take a good one from the rivals.
            theirs = sum([shares_of(state, other, hex_) for other in state.seats if other != seat])
            if DOTS[board.chips[hex_]] <= 2 or theirs > shares_of(state, seat, hex_):
                yield Move("afforest", hex_, _most_spare(extras, 1)[0])


@lru_cache(CACHE_SIZE)
def _most_spare(hand: Cards, number: int) -> list[Cards]:
    """The few ways to pay any `number` cards that leave the most even hand."""
    ways = selections(hand, number)
    return sorted(ways, key=lambda cards: sum([held * held for held in counts(hand - cards)]))[:3]


def _vaccinations(state: State, seat: int) -> list[Move]:
    inland = state.board.land & ~state.board.coastal
    return [
        move
        for move in placements("vaccinate", vaccination_sites(state, seat))
        if CORNER_HEXES[move.place] & inland
    ]


def _dikes(state: State, seat: int) -> list[Move]:
    shut = state.board.land_sides | state.built_sides
    return [
        move
        for move in placements("dike", dike_sites(state, seat))
        if any(
            (HEX_SIDES[hex_] & ~shut).bit_count() <= MOST_DIKES for hex_ in indices_in(SIDE_HEXES[move.place])
        )
    ]
