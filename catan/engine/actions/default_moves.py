"""The harmless moves that are made for a seat that is out of time."""

from catan.engine.actions.building import open_corners
from catan.engine.actions.legal import MOVES_BY_PHASE
from catan.engine.board.board import DOTS
from catan.engine.board.geometry import CORNER_HEXES, HEX_CORNERS, SIDE_CORNERS, corners_next_to, indices_in
from catan.engine.cards import KINDS, ONE, Cards, count, counts, kinds_in
from catan.engine.moves import DECLINE, END, ROLL, WITHDRAW, Move
from catan.engine.state import State


def default_move(state: State, seat: int) -> Move:
    match state.phase:
        case "roll":
            return ROLL
        case "build":
            return END
        case "trade":
            return WITHDRAW if seat == state.turn else DECLINE
        case "discard":
            return Move("discard", cards=_from_largest_piles(state.hands[seat], state.owed[seat]))
        case "gold":
            return Move("take", cards=_scarcest(state.hands[seat], state.bank, state.owed[seat]))
    moves = MOVES_BY_PHASE[state.phase](state, seat)
    if state.phase == "robber":
        return min(moves, key=lambda move: _robber_harm(state, seat, move.place))
    value = _corner_value if moves[0].kind == "settle" else _road_value
    return max(moves, key=lambda move: value(state, move.place))


def _from_largest_piles(hand: Cards, number: int) -> Cards:
    kept = hand
    for _ in range(number):
        kept -= ONE[max(KINDS, key=counts(kept).__getitem__)]
    return hand - kept


def _scarcest(hand: Cards, bank: Cards, number: int) -> Cards:
    taken = 0
    for _ in range(number):
        taken += ONE[min((count(hand + taken, kind), kind) for kind in kinds_in(bank - taken))[1]]
    return taken


def _robber_harm(state: State, seat: int, hex_: int) -> tuple[int, int, int]:
    """A sort key: the harm to the seat itself counts first, then the harm to everybody."""
    corners = HEX_CORNERS[hex_]
    buildings = (state.built_corners & corners).bit_count()
    return (state.buildings(seat) & corners).bit_count(), buildings * DOTS[state.board.chips[hex_]], buildings


def _corner_value(state: State, corner: int) -> tuple[int, int]:
    """A sort key: the corner's dots, then its number of different terrains."""
    terrains = {state.board.terrains[hex_] for hex_ in indices_in(CORNER_HEXES[corner] & state.board.land)}
    return state.board.dots_around(corner), len(terrains)


def _road_value(state: State, side: int) -> tuple[int, int]:
    """The value of the best open corner that this road leads towards."""
    ends = SIDE_CORNERS[side] & ~state.built_corners
    ahead = (ends | corners_next_to(ends)) & open_corners(state)
    return max((_corner_value(state, corner) for corner in indices_in(ahead)), default=(-1, 0))
