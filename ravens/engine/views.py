"""The public view of a state, and each seat's private view."""

from games.rules import Json
from ravens.engine.actions import finish, turns
from ravens.engine.actions.locks import lock_on
from ravens.engine.board.board import Board
from ravens.engine.board.runs import first_run_length, runs_in
from ravens.engine.board.spaces import SIDES, space_name
from ravens.engine.cards import (
    FLIGHT_CARDS,
    LOKI_CARDS,
    PILE_CARDS,
    PILE_NAMES,
    TERRAINS,
    card_names,
    land_name,
)
from ravens.engine.previews import previews
from ravens.engine.state import SEATS, State

_CONSTANTS = {"turn_draws": turns.TURN_DRAWS, "extra_draws": turns.EXTRA_DRAWS}


def public_view(state: State) -> Json:
    board, layout = state.board, state.board.layout
    locks = {card: lock_on(board, card) for card in board.raven_cards() | layout.covered}
    columns = len(layout.columns)
    return {
        "phase": state.phase,
        "turn": state.turn,
        "starter": state.starter,
        "race": state.race,
        "extra": state.extra,
        "last_turn": state.is_last_turn(),
        "winner": finish.winner(state),
        "row": [_row_card(board, card, locks.get(card)) for card in range(columns)],
        "loops": [
            _loop_card(board, card, locks.get(card)) for card in range(columns, len(board.halves) // 2)
        ],
        "spaces": {name: TERRAINS[at] for name, at in zip(layout.names, board.terrain, strict=True)},
        "removed": [land_name(land) for land in state.removed],
        "land_pile": sum(state.land_pile()),
        "players": [_player(state, seat) for seat in SEATS],
        "constants": _CONSTANTS,
    }


def private_view(state: State, seat: int) -> Json:
    return {
        "seat": seat,
        "hand": card_names(state.players[seat].hand),
        "drawn": land_name(state.drawn) if state.drawn and seat == state.turn else None,
        "previews": previews(state, seat),
    }


def _row_card(board: Board, card: int, lock: str | None) -> Json | None:
    placement, (north, south) = board.layout.columns[card], board.land(card)
    if placement.gap:
        return None
    slid = None if placement.slid is None else SIDES[placement.slid]
    return {
        "north": TERRAINS[north],
        "south": TERRAINS[south],
        "slid": slid,
        "under": placement.under,
        "lock": lock,
    }


def _loop_card(board: Board, card: int, lock: str | None) -> Json:
    space, (near, far) = board.layout.loops[card - len(board.layout.columns)], board.land(card)
    return {
        "name": space_name(*space),
        "side": SIDES[space.side],
        "column": space.column,
        "level": space.level,
        "near": TERRAINS[near],
        "far": TERRAINS[far],
        "lock": lock,
    }


def _player(state: State, seat: int) -> Json:
    player, ahead = state.players[seat], state.ahead(seat)
    path, flown = list(state.board.path_names(seat)), state.board.flown[seat]
    piles = list(enumerate(PILE_NAMES))
    return {
        "raven": state.board.raven_name(seat),
        "home": player.home,
        "path": path,
        "flown": flown,
        "left": len(ahead),
        "runs": len(runs_in(ahead)),
        "next_run": path[flown : flown + first_run_length(ahead)],
        "hand": {name: sum(player.hand[card] for card in PILE_CARDS[pile]) for pile, name in piles},
        "piles": {name: sum(player.pile(pile)) for pile, name in piles},
        "discards": card_names(player.used, FLIGHT_CARDS),
        "spent": card_names(player.used, LOKI_CARDS),
        "to_draw": turns.cards_to_draw(state, seat),
        "to_discard": turns.cards_to_discard(state, seat),
    }
