"""What each legal move would do to the board, so that the browser needs no rules of its own."""

from games.rules import Json
from ravens.engine.actions import finish, flight
from ravens.engine.actions.loki import board_after, play_loki
from ravens.engine.actions.phases import legal
from ravens.engine.board.runs import runs_in
from ravens.engine.board.spaces import NORTH, SOUTH, space_name
from ravens.engine.moves import Move
from ravens.engine.notation.move_text import write_move
from ravens.engine.state import SEATS, State

_SHOWN = frozenset(("fly", "forward", "back", "rotate", "remove", "swap", "slide", "lay"))


def previews(state: State, seat: int) -> Json:
    moves = (move for move in legal(state, seat) if move.action in _SHOWN)
    return {write_move(move): _preview(state, seat, move) for move in moves}


def _preview(state: State, seat: int, move: Move) -> Json:
    layout, after = state.board.layout, board_after(state.board, seat, move)
    first = b"" if state.players[0].home else after.ahead(0)
    second = b"" if state.players[1].home else after.ahead(1)
    preview: Json = {"runs": [len(runs_in(first)), len(runs_in(second))]}
    if move.action in ("rotate", "swap"):
        return preview
    preview["left"] = [len(first), len(second)]
    if arriving := [other for other in SEATS if not (preview["left"][other] or state.players[other].home)]:
        preview["home"] = arriving
        preview["result"] = _result(state, seat, move, arriving)
    match move.action:
        case "fly" | "forward":
            preview["to"] = after.raven_name(seat)
        case "back":
            preview["to"] = after.raven_name(1 - seat)
        case "slide":
            preview["drops"] = [space_name(1 - move.side, move.column, 0)]
        case "remove":
            lanes = (space_name(side, move.column, 0) for side in (NORTH, SOUTH))
            preview["drops"] = [name for name in lanes if name in layout.names]
            preview["gap"] = layout.carries_loop(move.column)
        case "lay":
            path, near = after.layout.path, len(after.halves) - 2
            at = min(path.index(near), path.index(near + 1))
            preview["at"] = at
            preview["adds"] = [space_name(*after.layout.space_at(index)) for index in (at, at + 1)]
    return preview


def _result(state: State, seat: int, move: Move, arriving: list[int]) -> str:
    """What a move that brings a raven home means for the seat that makes it."""
    after = state.copy()
    (flight.fly if move.action == "fly" else play_loki)(after, seat, move, None)
    for other in arriving:
        after.players[other].home = True
    if finish.has_last_turn(after):
        return "last_turn"
    leader = finish.leader_at_home(after)
    return "tie" if leader is None else "win" if leader == seat else "loss"
