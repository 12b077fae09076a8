"""An exhaustive search for the shortest way home in this turn."""

from collections import deque
from collections.abc import Hashable, Iterator
from random import Random

from games.chance import QuickChance
from ravens.engine.actions import finish, phases
from ravens.engine.moves import Move
from ravens.engine.state import State

LEFT_OUT = ("extra", "loop", "end")
"""The first two draw cards, and so need luck."""


def is_solved(state: State, seat: int) -> bool:
    """Coming home behind the rival only counts if it wins the tie-break."""
    return state.players[seat].home and finish.winner(state) in (None, seat)


def successors(state: State, seat: int) -> Iterator[tuple[Move, State]]:
    if state.phase != "play":
        return
    # Only a tie draws anything, and its new race is a dead end whatever is dealt.
    chance = QuickChance(Random(0))
    for move in phases.legal(state, seat):
        if move.action not in LEFT_OUT:
            after = state.copy()
            phases.apply(after, seat, move, chance)
            yield move, after


def key_of(state: State, seat: int) -> Hashable:
    """What can differ between the states of one turn, and matters for the rest of it."""
    board, hand = state.board, state.players[seat].hand
    shape = board.layout.columns, board.layout.loops
    return shape, board.halves, board.flown, bytes(hand), state.players[1 - seat].home, state.phase


def solve(state: State, seat: int) -> list[Move] | None:
    if is_solved(state, seat):
        return []
    waiting: deque[tuple[State, list[Move]]] = deque([(state, [])])
    seen = set()
    while waiting:
        before, line = waiting.popleft()
        for move, after in successors(before, seat):
            if is_solved(after, seat):
                return [*line, move]
            if (key := key_of(after, seat)) not in seen:
                seen.add(key)
                waiting.append((after, [*line, move]))
    return None
