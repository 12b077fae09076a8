"""The expected gains from irrigation, afforestation and vaccination. Dikes are in `reclamation`."""

from catan.bots.evaluation.economy import Economy
from catan.bots.evaluation.land import dots_change_value, new_chip_value
from catan.bots.planning.purchases import Purchase, Purchases
from catan.bots.planning.reclamation import add_bays_in_reach, add_reclamation
from catan.engine.board.board import DESERT, FOREST, HILLS
from catan.engine.board.geometry import indices_in
from catan.engine.cards import KINDS, ONE, WOOD, Cards, counts
from catan.engine.catastrophes.irrigation import irrigable_hexes, irrigation_price, watered_hexes
from catan.engine.catastrophes.vaccination import vaccination_sites
from catan.engine.costs import AFFORESTATION_WOOD, IRRIGATION_CARDS, VACCINATION_COST


def add_prevention(purchases: Purchases, economy: Economy, forbidden: str = "") -> None:
    """`forbidden` is the first word of a move to leave out."""
    board, watered = economy.state.board, watered_hexes(economy.state, economy.seat)
    if forbidden != "vaccinate":
        _add_vaccinations(purchases, economy)
    if forbidden != "irrigate":
        _add_irrigation(purchases, economy, watered & irrigable_hexes(board))
    if forbidden != "afforest" and board.stock_tiles[FOREST]:
        plans_chip = economy.plans_prevention and forbidden != "irrigate" and bool(board.stock_chips)
        _add_afforestation(purchases, economy, watered & board.hexes_by_terrain[HILLS], plans_chip)
    if forbidden != "dike" and board.stock_chips and any(board.stock_tiles):
        (add_reclamation if economy.plans_prevention else add_bays_in_reach)(purchases, economy)


def _add_irrigation(purchases: Purchases, economy: Economy, hexes: int) -> None:
    board, weights = economy.state.board, economy.weights
    for hex_ in indices_in(hexes):
        tiles = {board.terrains[hex_]: 1}
        if DESERT in tiles:
            tiles = {terrain: spare for terrain, spare in enumerate(board.stock_tiles) if terrain != DESERT}
        gain = weights.irrigation * new_chip_value(economy, hex_, tiles)
        purchases.add(Purchase("irrigate", hex_, 0, gain, any_cards=irrigation_price(board, hex_)))


def _add_vaccinations(purchases: Purchases, economy: Economy) -> None:
    cities = indices_in(vaccination_sites(economy.state, economy.seat))
    if economy.plans_prevention:
        # The planner tries only the first that is left, so the most urgent must come first.
        losses = sorted([(economy.vaccination(corner), corner) for corner in cities], reverse=True)
    else:
        losses = [(economy.epidemic_loss(corner), corner) for corner in cities]
    for loss, corner in losses:
        if loss:
            purchases.add(Purchase("vaccinate", corner, VACCINATION_COST, economy.weights.vaccination * loss))


def _add_afforestation(purchases: Purchases, economy: Economy, hills: int, plans_chip: bool) -> None:
    """Afforesting removes the chip. That hurts the rivals on the hills, or makes room for a better chip."""
    board, weights = economy.state.board, economy.weights
    for hex_ in indices_in(hills):
        gain = dots_change_value(economy, hex_, HILLS, -economy.yields.dots[hex_])
        chip = profit = 0.0
        if plans_chip:
            chip = (
                weights.forest_chip
                * weights.irrigation
                * new_chip_value(economy, hex_, {FOREST: 1}, board.chips[hex_])
            )
            profit = chip - IRRIGATION_CARDS * sum(economy.prices) / len(KINDS)
        if profit > 0 and gain + profit > 0:
            _add_forest_and_chip(purchases, economy, hex_, gain, chip, profit)
        elif gain > 0:
            purchases.add(Purchase("afforest", hex_, _afforestation_cost(economy), gain))


def _add_forest_and_chip(
    purchases: Purchases, economy: Economy, hex_: int, gain: float, chip: float, profit: float
) -> None:
    """The forest gains a part of the chip's profit in advance, so that the chip can wait for a later turn."""
    credit = min(1.0, economy.weights.forest_credit) * profit
    as_hills = purchases.by_move.get(("irrigate", hex_))
    if as_hills:
        # Dry hills could simply get a chip, so the forest must earn its price by the better resource.
        if chip - as_hills.gain <= economy.price(_afforestation_cost(economy)):
            return
        credit = min(credit, chip - as_hills.gain)
    forest = purchases.add(Purchase("afforest", hex_, _afforestation_cost(economy), gain + credit))
    if as_hills:
        as_hills.excludes |= forest.bit
        forest.excludes |= as_hills.bit
    purchases.add(
        Purchase(
            "irrigate",
            hex_,
            0,
            chip - credit,
            forest.bit,
            any_cards=IRRIGATION_CARDS,
            excludes=forest.excludes,
        )
    )


def _afforestation_cost(economy: Economy) -> Cards:
    held = counts(economy.seen.hand)
    return AFFORESTATION_WOOD + ONE[max((kind for kind in KINDS if kind != WOOD), key=held.__getitem__)]
