"""Writing a state as a position."""

from catan.engine.actions.trading import terms
from catan.engine.board.board import HARBOUR_KINDS, TERRAINS, Board
from catan.engine.board.geometry import HEX_NAMES, corner_names, indices_in, side_names
from catan.engine.cards import DEVELOPMENTS, as_counts, as_words
from catan.engine.moves import Move
from catan.engine.state import State
from games.rules import Json


def write_position(state: State) -> Json:
    board = state.board
    if "position" not in board.json_cache:
        board.json_cache["position"] = _board(board)
    return {
        "options": state.options._asdict(),
        **board.json_cache["position"],
        "players": [_player(state, seat) for seat in state.seats],
        **write_progress(state),
        "deck": as_counts(state.deck, DEVELOPMENTS),
        "offers": state.offers,
    }


def write_progress(state: State) -> Json:
    """The keys that a position and a view have in common. None of them may hold a secret."""
    return {
        "robber": None if state.robber is None else HEX_NAMES[state.robber],
        "turn": state.turn,
        "paired": state.paired,
        "round": state.round,
        "phase": state.phase,
        "longest_road": state.longest_road,
        "largest_army": state.largest_army,
        "dice": state.dice and list(state.dice),
        "dice_drawn": [list(pair) for pair in state.dice_drawn],
        "rolled": state.rolled,
        "card_played": state.card_played,
        "free_roads": state.free_roads,
        "owed": state.owed.copy(),
        "offer": state.offer and {**terms(state.offer), "answers": [_answer(move) for move in state.answers]},
    }


def write_pieces(state: State, seat: int) -> Json:
    return {
        "settlements": corner_names(state.settlements[seat]),
        "cities": corner_names(state.cities[seat]),
        "vaccinated": corner_names(state.cities[seat] & state.vaccinated),
        "roads": side_names(state.roads[seat]),
        "dikes": side_names(state.dikes[seat]),
        "knights": state.knights[seat],
    }


def write_secrets(state: State, seat: int) -> Json:
    return {
        "hand": as_counts(state.hands[seat]),
        "cards": as_words(state.cards[seat], DEVELOPMENTS),
        "fresh": as_words(state.fresh[seat], DEVELOPMENTS),
    }


def write_stock(board: Board) -> Json:
    return {
        "stock_tiles": {
            name: spare for name, spare in zip(TERRAINS, board.stock_tiles, strict=True) if spare
        },
        "stock_chips": list(board.stock_chips),
    }


def _player(state: State, seat: int) -> Json:
    return write_pieces(state, seat) | write_secrets(state, seat)


def _board(board: Board) -> Json:
    return {
        "hexes": {
            HEX_NAMES[hex_]: f"{TERRAINS[board.terrains[hex_]]} {board.chips[hex_] or ''}".strip()
            for hex_ in indices_in(board.land)
        },
        "harbours": {harbour.name: HARBOUR_KINDS[harbour.kind] for harbour in board.harbours},
        **write_stock(board),
    }


def _answer(move: Move | None) -> Json | None:
    return move and {"answer": move.kind, **(terms(move) if move.cards else {})}
