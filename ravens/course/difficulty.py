"""Whether a position is a puzzle at all, and an estimate of how hard it is."""

from collections.abc import Hashable, Sequence
from math import log2

from ravens.course.solver import is_solved, key_of, successors
from ravens.engine.board.runs import runs_in
from ravens.engine.moves import Move
from ravens.engine.state import State

MOST_MOVES = 25_000
"""The largest tree of a puzzle. It keeps `solve` quick from every state that a player can reach."""
EASIEST, HARDEST = 800, 2200


class Unsuitable(Exception):
    pass


class Tree:
    """Every state that the seat can reach in this turn, and whether it can still get home from there."""

    def __init__(self, state: State, seat: int) -> None:
        self.seat, self.size = seat, 0
        self._wins: dict[Hashable, bool] = {}
        self.wins(state)

    def wins(self, state: State) -> bool:
        key = key_of(state, self.seat)
        if key not in self._wins:
            # A move that brings the rival home would raise the question of what "home" is worth.
            if state.players[1 - self.seat].home or state.phase == "deal":
                raise Unsuitable
            following = [after for _, after in successors(state, self.seat)]
            self.size += len(following)
            if self.size > MOST_MOVES:
                raise Unsuitable
            self._wins[key] = sum(map(self.wins, following)) > 0 or is_solved(state, self.seat)
        return self._wins[key]


def obvious_line_wins(state: State, seat: int) -> bool:
    """Fly while you can. When stuck, play `forward` or the Loki move that saves the most flights.

    Every choice that this leaves open, among pairs or equally good Loki moves, is tried.
    """
    if is_solved(state, seat):
        return True
    options = list(successors(state, seat))
    following = [after for move, after in options if move.action == "fly"]
    if options and not following:
        flights = [len(runs_in(after.ahead(seat))) for _, after in options]
        wanted = min(*flights, len(runs_in(state.ahead(seat))) - 1)
        following = [
            after
            for (move, after), left in zip(options, flights, strict=True)
            if left == wanted or move.action == "forward"
        ]
    return any(obvious_line_wins(after, seat) for after in following)


def rating_of(state: State, solution: Sequence[Move], tree: Tree) -> int:
    """An estimate from counted features. docs/ravens.md explains it."""
    rarity, flying_fails = 0.0, False
    for played in solution:
        options = dict(successors(state, tree.seat))
        flights = [after for move, after in options.items() if move.action == "fly"]
        if played.action != "fly":
            rarity += log2(len(options) / sum(map(tree.wins, options.values())))
            flying_fails |= bool(flights) and not any(map(tree.wins, flights))
        state = options[played]
    tricks = sum(move.action != "fly" for move in solution)
    pairs = sum(move.copies == 2 for move in solution)
    rating = 80 * len(solution) + 200 * tricks + 60 * pairs + 80 * rarity + 250 * flying_fails - 100
    return min(HARDEST, max(EASIEST, int(round(rating, -1))))
