"""The public view of a state, and each seat's private view.

Views leave out the cards in the bank and in the deck, because a player could deduce hands from them.
"""

from functools import lru_cache

from catan.engine import costs
from catan.engine.actions.bank import BANK_RATE
from catan.engine.actions.building import cities_left, roads_left, settlements_left
from catan.engine.actions.dice_deck import DRAWS_PER_DECK, pairs_left
from catan.engine.actions.production import CITY_YIELD, pending_double
from catan.engine.actions.robber import is_protected
from catan.engine.actions.setup import roadless_settlement
from catan.engine.actions.trading import offers_left
from catan.engine.actions.turns import paired_seat, roller
from catan.engine.availability import unavailable_builds, unplayable_cards
from catan.engine.board.board import HARBOUR_KINDS, HILLS, TERRAINS, Board
from catan.engine.board.geometry import CACHE_SIZE, HEX_NAMES, corner_names, hex_names, indices_in
from catan.engine.cards import as_counts, size
from catan.engine.catastrophes.effects import CATASTROPHES
from catan.engine.catastrophes.irrigation import irrigable_hexes, irrigation_price, watered_hexes
from catan.engine.catastrophes.reclamation import dikes_needed
from catan.engine.notation.position_writing import write_pieces, write_progress, write_secrets, write_stock
from catan.engine.options import Options
from catan.engine.scoring import AWARD_POINTS, CITY_POINTS, points, public_points, winner
from catan.engine.state import Dice, State
from games.rules import Json

_BASE_COSTS = {
    "road": as_counts(costs.ROAD_COST),
    "settlement": as_counts(costs.SETTLEMENT_COST),
    "city": as_counts(costs.CITY_COST),
    "card": as_counts(costs.CARD_COST),
}
_PREVENTION_COSTS = {"vaccination": as_counts(costs.VACCINATION_COST), "dike": as_counts(costs.DIKE_COST)}
_CONSTANTS = {
    "bank_rate": BANK_RATE,
    "city_yield": CITY_YIELD,
    "city_points": CITY_POINTS,
    "award_points": AWARD_POINTS,
    "flexible_costs": {
        "irrigation": {"any": costs.IRRIGATION_CARDS},
        "afforestation": {**as_counts(costs.AFFORESTATION_WOOD), "any": 1},
    },
}


def public_view(state: State) -> Json:
    board, options = state.board, state.options
    if options not in board.json_cache:
        board.json_cache[options] = _board(board, options)
    face = pending_double(state)
    return {
        **board.json_cache[options],
        "players": [_player(state, seat) for seat in state.seats],
        **write_progress(state),
        "roller": roller(state),
        "paired_seat": paired_seat(state),
        "dice_left": _dice_left(state.dice_drawn) if options.dice == "deck" else None,
        "setup": _setup(state) if state.phase == "setup" else None,
        "threat": face and CATASTROPHES[face - 1].name,
        "dikes_needed": dikes_needed(state) if options.catastrophes else {},
        "offers_left": offers_left(state),
        "deck_size": size(state.deck),
        "winner": winner(state),
    }


def private_view(state: State, seat: int) -> Json:
    watered = watered_hexes(state, seat) if state.options.catastrophes else 0
    return {
        "seat": seat,
        **write_secrets(state, seat),
        "points": points(state, seat),
        "rates": as_counts(state.rates[seat]),
        "watered": hex_names(watered),
        "unavailable": unavailable_builds(state, seat, watered),
        "unplayable": unplayable_cards(state, seat),
    }


def _player(state: State, seat: int) -> Json:
    return {
        **write_pieces(state, seat),
        "hand_size": size(state.hands[seat]),
        "card_count": size(state.cards[seat] + state.fresh[seat]),
        "road_length": state.road_lengths[seat],
        "points": public_points(state, seat),
        "protected": is_protected(state, seat),
        "pieces": {
            "roads": roads_left(state, seat),
            "settlements": settlements_left(state, seat),
            "cities": cities_left(state, seat),
        },
    }


def _setup(state: State) -> Json:
    settlement = roadless_settlement(state)
    return {
        "piece": "road" if settlement else "settlement",
        "second": bool(state.roads[state.turn]),
        "from": corner_names(settlement)[0] if settlement else None,
    }


@lru_cache(CACHE_SIZE // 4)
def _dice_left(drawn: tuple[Dice, ...]) -> Json:
    left = pairs_left(drawn)
    totals = list(map(sum, left))
    return {
        "totals": {str(total): totals.count(total) for total in range(2, 13)},
        "doubles": [first for first, second in left if first == second],
        "until_shuffle": DRAWS_PER_DECK - len(drawn),
    }


def _board(board: Board, options: Options) -> Json:
    """The part of a view that changes only with the land."""
    variant = options.catastrophes
    threats = [(threat.name, threat.exposed(board) & ~board.chipless) for threat in CATASTROPHES if variant]
    return {
        "options": options._asdict(),
        "rows": list(board.grid.rows),
        "hexes": {
            HEX_NAMES[hex_]: {
                "terrain": TERRAINS[board.terrains[hex_]],
                "chip": board.chips[hex_] or None,
                "coastal": bool(board.coastal >> hex_ & 1),
                "threats": [name for name, exposed in threats if exposed >> hex_ & 1],
                "irrigation": irrigation_price(board, hex_) if variant and not board.chips[hex_] else None,
                "afforest": variant and board.terrains[hex_] == HILLS,
            }
            for hex_ in indices_in(board.land)
        },
        "harbours": {
            harbour.name: {
                "kind": HARBOUR_KINDS[harbour.kind],
                "rate": harbour.rate,
                "corners": corner_names(harbour.corners),
            }
            for harbour in board.harbours
        },
        **write_stock(board),
        "irrigable": hex_names(irrigable_hexes(board) if variant else 0),
        "costs": _BASE_COSTS | _PREVENTION_COSTS if variant else _BASE_COSTS,
        "constants": {
            "safe_hand": options.discard_limit,
            "cards_per_resource": options.supplies.cards_per_resource,
            **_CONSTANTS,
        },
    }
