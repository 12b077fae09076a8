"""Why a seat can't build something or play a card now. The browser turns these codes into sentences."""

from catan.engine.actions.building import (
    cities_left,
    road_sites,
    roads_left,
    settlement_sites,
    settlements_left,
)
from catan.engine.actions.development import card_moves
from catan.engine.actions.legal import affordability_of
from catan.engine.board.board import DESERT, FOREST, HILLS
from catan.engine.cards import DEVELOPMENTS, POINT, count, kinds_in, size
from catan.engine.catastrophes.irrigation import afforestation_extras, irrigable_hexes
from catan.engine.catastrophes.reclamation import dike_sites, joined_water_sides
from catan.engine.catastrophes.vaccination import vaccination_sites
from catan.engine.costs import DESERT_IRRIGATION_CARDS
from catan.engine.state import State

Reasons = dict[str, str | None]


def unavailable_builds(state: State, seat: int, watered: int) -> Reasons:
    board, hand = state.board, state.hands[seat]
    can_pay, road_pieces = affordability_of(hand), roads_left(state, seat)
    timing = None if state.phase == "build" and state.turn == seat else "phase"

    def reason(supply: str, supplied: int, sites: int, affordable: int) -> str | None:
        return supply if not supplied else "place" if not sites else "cards" if not affordable else timing

    reasons = {
        "road": reason("pieces", road_pieces, road_sites(state, seat), can_pay.road),
        "settlement": reason(
            "pieces", settlements_left(state, seat), settlement_sites(state, seat), can_pay.settlement
        ),
        "city": reason("pieces", cities_left(state, seat), state.settlements[seat], can_pay.city),
        "card": reason("stock", state.deck, True, can_pay.card),
    }
    if state.options.catastrophes:
        dry = watered & irrigable_hexes(board)
        supplied = bool(board.stock_chips and (dry or not watered & board.chipless))
        only_desert = not dry & ~board.hexes_by_terrain[DESERT]
        payable = size(hand) >= DESERT_IRRIGATION_CARDS if only_desert else can_pay.irrigation
        reasons["irrigation"] = reason("stock", supplied, dry, payable)
        hills = watered & board.hexes_by_terrain[HILLS]
        reasons["afforestation"] = reason(
            "stock", board.stock_tiles[FOREST], hills, afforestation_extras(hand)
        )
        reasons["vaccination"] = reason("pieces", True, vaccination_sites(state, seat), can_pay.vaccination)
        sites = dike_sites(state, seat)
        lacks_tiles = road_pieces and not sites and joined_water_sides(state, seat)
        reasons["dike"] = "stock" if lacks_tiles else reason("pieces", road_pieces, sites, can_pay.dike)
    return reasons


def unplayable_cards(state: State, seat: int) -> Reasons:
    held = state.cards[seat] + state.fresh[seat]
    if not held:
        return {}
    own_turn = state.turn == seat
    useful = {move.kind for move in card_moves(state, seat)}

    def reason(kind: int) -> str | None:
        if not count(state.cards[seat], kind):
            return "fresh"
        if own_turn and state.card_played:
            return "played"
        if DEVELOPMENTS[kind] not in useful:
            return "useless"
        return None if own_turn and state.phase in ("roll", "build") else "phase"

    return {DEVELOPMENTS[kind]: reason(kind) for kind in kinds_in(held) if kind != POINT}
