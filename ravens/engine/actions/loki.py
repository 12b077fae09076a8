"""The Loki actions that move a raven or a land card."""

from collections.abc import Iterator

from games.rules import Event, IllegalMove, Json
from ravens.engine.actions.locks import (
    check_row_card,
    check_unlocked,
    rotations_and_removals,
    swaps_and_slides,
)
from ravens.engine.board.board import Board
from ravens.engine.board.runs import first_run_length
from ravens.engine.board.spaces import SIDES, Space, space_name
from ravens.engine.cards import (
    CARD_TERMS,
    CARDS,
    EXTRA_LOOP,
    FORWARD_BACK,
    ROTATE_REMOVE,
    SWAP_SLIDE,
    alphabetical,
    land_name,
)
from ravens.engine.moves import BACK, FORWARD, Move
from ravens.engine.state import Events, Player, State

CARD_FOR = {
    "forward": FORWARD_BACK,
    "back": FORWARD_BACK,
    "rotate": ROTATE_REMOVE,
    "remove": ROTATE_REMOVE,
    "swap": SWAP_SLIDE,
    "slide": SWAP_SLIDE,
    "extra": EXTRA_LOOP,
    "loop": EXTRA_LOOP,
}


def loki_moves(state: State, seat: int) -> Iterator[Move]:
    hand, board = state.players[seat].hand, state.board
    if hand[FORWARD_BACK]:
        yield FORWARD
        if board.flown[1 - seat] and not state.players[1 - seat].home:
            yield BACK
    if hand[ROTATE_REMOVE]:
        yield from rotations_and_removals(board)
    if hand[SWAP_SLIDE]:
        yield from swaps_and_slides(board)


def board_after(board: Board, seat: int, move: Move) -> Board:
    """The board after a legal move of any kind."""
    action = move.action
    if action == "swap":
        return board.swapped(move.column, move.other_column)
    if action == "slide":
        return board.slid(move.column, move.side)
    if action == "rotate":
        return board.rotated(_rotated_card(board, move))
    if action == "remove":
        return board.without(move.column)
    if action == "lay":
        return board.with_loop(move.side, move.column, move.land)
    if action == "fly":
        return board.moved(seat, first_run_length(board.ahead(seat)))
    if action == "forward":
        return board.moved(seat, 1)
    return board.moved(1 - seat, -1) if action == "back" else board


def play_loki(state: State, seat: int, move: Move, events: Events) -> None:
    before, card = state.board, CARD_FOR[move.action]
    check_held(state.players[seat], card)
    _check(state, seat, move)
    state.players[seat].use(card)
    state.board = board_after(before, seat, move)
    if move.action == "remove":
        state.removed += (alphabetical(before.land(move.column - 1)),)
    if events is not None:
        details = _details(before, state.board, seat, move)
        events.append(Event(move.action, {"seat": seat, "card": CARDS[card], **details}))


def check_held(player: Player, card: int) -> None:
    if not player.hand[card]:
        raise IllegalMove("You don't hold this card: %(card)s.", card=CARD_TERMS[card])


def _rotated_card(board: Board, move: Move) -> int:
    return board.layout.stacks[move.side, move.column][move.level - 1] if move.level else move.column - 1


def _check(state: State, seat: int, move: Move) -> None:
    board = state.board
    match move.action:
        case "back" if state.players[1 - seat].home:
            raise IllegalMove("A raven that is home can't be moved back.")
        case "back" if not board.flown[1 - seat]:
            raise IllegalMove("The other raven is still at the start.")
        case "rotate" if move.level:
            if Space(move.side, move.column, move.level) not in board.layout.loops:
                raise IllegalMove(
                    "No loop card is called %(name)s. A loop card is named by its space nearer home.",
                    name=space_name(move.side, move.column, move.level),
                )
            check_unlocked(board, _rotated_card(board, move))
        case "rotate" | "remove":
            check_row_card(board, move.column)
        case "swap":
            if move.column == move.other_column:
                raise IllegalMove("A swap needs two different cards.")
            check_row_card(board, move.column)
            check_row_card(board, move.other_column)
        case "slide":
            check_row_card(board, move.column)
            if board.layout.columns[move.column - 1].slid is not None:
                raise IllegalMove("That card has been slid already, and a card slides only once.")
            if Space(move.side, move.column, 1) in board.raven_spaces():
                raise IllegalMove("No card may be slid onto a raven.")


def _details(before: Board, after: Board, seat: int, move: Move) -> Json:
    column = move.column
    match move.action:
        case "forward":
            return {"from": before.raven_name(seat), "to": after.raven_name(seat)}
        case "back":
            return {"raven": 1 - seat, "from": before.raven_name(1 - seat), "to": after.raven_name(1 - seat)}
        case "rotate":
            loop = space_name(move.side, column, move.level) if move.level else None
            land = land_name(before.land(_rotated_card(before, move)))
            return {"column": column, "loop": loop, "land": land}
        case "swap":
            columns = [column, move.other_column]
            return {"columns": columns, "lands": [land_name(before.land(at - 1)) for at in columns]}
    card = {"column": column, "land": land_name(before.land(column - 1))}
    if move.action == "remove":
        return {**card, "gap": before.layout.carries_loop(column)}
    return {**card, "side": SIDES[move.side], "covers": (move.side, column) in before.layout.looped}
