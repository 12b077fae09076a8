"""The expected gains from irrigation, afforestation, vaccination and dikes."""

from statistics import fmean

from catan.bots.evaluation.economy import Economy
from catan.bots.evaluation.routes import Route, network_corners
from catan.bots.evaluation.yields import NO_INCOME, kind_yielded, shares_of
from catan.bots.planning.purchases import Purchase, Purchases
from catan.engine.actions.building import open_corners, roads_left, sides_joining
from catan.engine.board.board import DESERT, DOTS, FOREST, HILLS
from catan.engine.board.geometry import (
    HEX_CORNERS,
    HEX_SIDES,
    corners_next_to,
    corners_of_sides,
    hexes_at_corners,
    indices_in,
)
from catan.engine.cards import KINDS, ONE, WOOD, counts
from catan.engine.catastrophes.irrigation import irrigable_hexes, irrigation_price, watered_hexes
from catan.engine.catastrophes.vaccination import vaccination_sites
from catan.engine.costs import AFFORESTATION_WOOD, DIKE_COST, VACCINATION_COST

MOST_DIKES = 3


def add_prevention(purchases: Purchases, economy: Economy) -> None:
    state, seat, weights = economy.state, economy.seat, economy.weights
    board, watered = state.board, watered_hexes(state, seat)
    for corner in indices_in(vaccination_sites(state, seat)):
        if loss := economy.epidemic_loss(corner):
            purchases.add(Purchase("vaccinate", corner, VACCINATION_COST, weights.vaccination * loss))
    for hex_ in indices_in(watered & irrigable_hexes(board)):
        tiles = {board.terrains[hex_]: 1}
        if DESERT in tiles:
            tiles = {terrain: spare for terrain, spare in enumerate(board.stock_tiles) if terrain != DESERT}
        gain = weights.irrigation * _new_chip_value(economy, hex_, tiles)
        purchases.add(Purchase("irrigate", hex_, 0, gain, any_cards=irrigation_price(board, hex_)))
    if board.stock_tiles[FOREST]:
        _add_afforestation(purchases, economy, watered & board.hexes_by_terrain[HILLS] & ~board.chipless)
    if board.stock_chips and any(board.stock_tiles):
        _add_reclamation(purchases, economy)


def _dots_change_value(economy: Economy, hex_: int, terrain: int, dots: float) -> float:
    """The value of adding or removing dots on a hex, less what the rivals on that hex gain from it."""
    state, more = economy.state, list(NO_INCOME)
    more[kind_yielded(terrain)] = dots * shares_of(state, economy.seat, hex_)
    theirs = sum([economy.threats[seat] * shares_of(state, seat, hex_) for seat in economy.seen.rivals])
    return economy.gain(more) - economy.weights.shared_land * economy.dot_value * dots * theirs


def _new_chip_value(economy: Economy, hex_: int, tiles: dict[int, int]) -> float:
    """The expected value of a random chip from the stock on a tile drawn from `tiles`."""
    dots = economy.yields.dots_after_hazards(
        hex_, fmean([DOTS[chip] for chip in economy.state.board.stock_chips])
    )
    fertile = [(terrain, spare) for terrain, spare in tiles.items() if spare and terrain != DESERT]
    return sum(
        [spare * _dots_change_value(economy, hex_, terrain, dots) for terrain, spare in fertile]
    ) / sum(tiles.values())


def _add_afforestation(purchases: Purchases, economy: Economy, hills: int) -> None:
    """Afforesting removes the chip, which pays off when the hills mostly produce for a rival."""
    held = counts(economy.seen.hand)
    extra = max((kind for kind in KINDS if kind != WOOD), key=held.__getitem__)
    for hex_ in indices_in(hills):
        if (gain := _dots_change_value(economy, hex_, HILLS, -economy.yields.dots[hex_])) > 0:
            purchases.add(Purchase("afforest", hex_, AFFORESTATION_WOOD + ONE[extra], gain))


def _add_reclamation(purchases: Purchases, economy: Economy) -> None:
    state, seat, weights = economy.state, economy.seat, economy.weights
    board = state.board
    reach = network_corners(state, seat) | corners_of_sides(state.dikes[seat])
    crowded = state.built_corners | corners_next_to(state.built_corners)
    sites = (open_corners(state) & (reach | corners_next_to(reach))).bit_count()
    tiles = dict(enumerate(board.stock_tiles))
    plans = []
    for hex_ in indices_in(hexes_at_corners(reach) & ~board.land):
        if route := _dikes_closing(economy, hex_):
            gain = weights.reclamation * _new_chip_value(economy, hex_, tiles)
            fresh_corners = (HEX_CORNERS[hex_] & ~crowded & ~board.land_corners).bit_count()
            gain += weights.new_corners * min(fresh_corners, 2) / (1 + sites)
            plans.append((gain / len(route), gain, hex_, route))
    for each, gain, hex_, route in sorted(plans, reverse=True)[:2]:
        credit = min(weights.dike_credit * economy.price(DIKE_COST), each)
        needs, credited = purchases.add_chain("dike", route, DIKE_COST, credit)
        purchases.add(Purchase("reward", hex_, 0, gain - credited, needs))


def _dikes_closing(economy: Economy, hex_: int) -> Route:
    """The dikes that would enclose a hex; empty if it takes too many, or some are out of reach."""
    state, seat = economy.state, economy.seat
    gaps = HEX_SIDES[hex_] & ~state.board.land_sides & ~state.built_sides
    if gaps.bit_count() > min(MOST_DIKES, roads_left(state, seat)):
        return ()
    pieces, route = state.roads[seat] | state.dikes[seat], []
    while joined := gaps & sides_joining(state, seat, pieces):
        route += indices_in(joined)
        pieces, gaps = pieces | joined, gaps ^ joined
    return () if gaps else tuple(route)
