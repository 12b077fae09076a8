"""Decides whether a position makes a puzzle, and estimates how hard it is."""

import hashlib
import json
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from catan.course.solver import Line, after, has_won, search, solve, useful_moves
from catan.engine import RULES
from catan.engine.actions.bank import BANK_RATE
from catan.engine.actions.building import settlements_left
from catan.engine.actions.development import PLENTY_CARDS
from catan.engine.cards import KINDS, KNIGHT, MONOPOLY, ONE, POINT, count, kinds_in, size
from catan.engine.costs import CARD_COST
from catan.engine.moves import PLAY_KNIGHT, Move
from catan.engine.scoring import points
from catan.engine.state import State
from games.rules import IllegalMove, Json

MOST_TRIED_MOVES = 12_000
"""The limit for a puzzle's whole search tree, which keeps each answer to a player quick."""
RATINGS = range(800, 2201)
THEME_RATINGS = {
    "bank": 0,
    "harbour": 40,
    "plenty": 30,
    "roadbuilding": 30,
    "largest army": 60,
    "longest road": 80,
    "joined roads": 100,
    "cut road": 250,
    "freed settlement": 120,
    "new harbour": 250,
}
"""What each idea in a solution adds to its rating."""


class Puzzle(NamedTuple):
    state: State
    solution: Line
    themes: frozenset[str]
    rating: int

    def as_json(self) -> Json:
        position = RULES.write_position(self.state)
        return {
            "id": hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:8],
            "ladder": "catastrophes" if self.state.options.catastrophes else "catan",
            "rating": self.rating,
            "solution": [f"{self.state.turn} {RULES.write_move(move)}" for move in self.solution],
            "position": position,
        }


def puzzle_at(state: State) -> Puzzle | None:
    if state.phase != "build" or _holds_monopoly(state) or _deck_is_nearly_all_points(state):
        return None
    tried = islice(search(state, state.turn), MOST_TRIED_MOVES)
    solution = next((line for line, reached in tried if has_won(reached, state.turn)), None)
    if not solution or obvious_line_wins(state):
        return None
    if not _needs_no_outcome(state, solution) or not _bank_surely_pays(state, solution):
        return None
    if not all(map(_is_small, _largest_trees(state))) or _stealing_surely_wins(state):
        return None
    themes = themes_of(state, solution)
    return Puzzle(state, solution, themes, _rating(state, solution, themes))


def obvious_line_wins(state: State) -> bool:
    """The obvious line plays whatever scores most at once, or else lengthens the longest own road.

    It stops when no move does either. Where several moves are equally good, each is followed.
    """
    seat = state.turn

    def progress(state: State) -> tuple[int, int]:
        return points(state, seat), state.road_lengths[seat]

    if has_won(state, seat):
        return True
    reached = [after(state, move) for move in useful_moves(state)]
    best = max(map(progress, reached), default=progress(state))
    if state.phase != "robber" and best <= progress(state):
        return False
    return any(obvious_line_wins(other) for other in reached if progress(other) == best)


def themes_of(state: State, solution: Line) -> frozenset[str]:
    seat, themes = state.turn, set()
    for before, move, reached in _steps(state, solution):
        if move.kind == "bank":
            rate = count(before.rates[seat], kinds_in(move.cards)[0])
            themes.add("bank" if rate == BANK_RATE else "harbour")
            if rate < count(state.rates[seat], kinds_in(move.cards)[0]):
                themes.add("new harbour")
        if move.kind in ("plenty", "roadbuilding"):
            themes.add(move.kind)
        if move.kind == "settle" and not settlements_left(state, seat):
            themes.add("freed settlement")
        if reached.largest_army != before.largest_army:
            themes.add("largest army")
    if reached.longest_road == seat != state.longest_road:
        themes.add("longest road")
        roads = sum(move.kind == "road" for move in solution)
        if reached.road_lengths[seat] - state.road_lengths[seat] > roads:
            themes.add("joined roads")
        if max(state.road_lengths) >= reached.road_lengths[seat]:
            themes.add("cut road")
    return frozenset(themes)


def _rating(state: State, solution: Line, themes: frozenset[str]) -> int:
    seat = state.turn
    openings = [after(state, move) for move in useful_moves(state)]
    losing = [reached for reached in openings if solve(reached, seat) is None]
    trap = any(points(reached, seat) > points(state, seat) for reached in losing)
    rating = (
        700
        + 220 * (len(solution) - 2)
        + sum(THEME_RATINGS[theme] for theme in themes)
        + 150 * len(losing) / len(openings)
        + 200 * trap
    )
    return min(max(int(round(rating, -1)), RATINGS[0]), RATINGS[-1])


def _steps(state: State, line: Line) -> Iterator[tuple[State, Move, State]]:
    for move in line:
        before, state = state, after(state, move)
        yield before, move, state


def _holds_monopoly(state: State) -> bool:
    return bool(count(state.cards[state.turn], MONOPOLY)) and not state.card_played


def _deck_is_nearly_all_points(state: State) -> bool:
    """Then a purchase could score without luck, which the player has no way to know."""
    purchases = (size(state.hands[state.turn]) + PLENTY_CARDS) // size(CARD_COST)
    point_cards = count(state.deck, POINT)
    return point_cards > 0 and size(state.deck) - point_cards < purchases


def _after_stealing(state: State) -> dict[int, State]:
    """For each resource that a rival holds, the state once a knight has stolen it."""
    if state.card_played or not count(state.cards[state.turn], KNIGHT):
        return {}
    played = after(state, PLAY_KNIGHT)
    states = {}
    for kind in KINDS:
        if any(count(hand, kind) for seat, hand in enumerate(state.hands) if seat != state.turn):
            states[kind] = played.copy()
            states[kind].hands[state.turn] += ONE[kind]
    return states


def _largest_trees(state: State) -> list[State]:
    """A stolen card is the only way for a player to reach more than the search does."""
    return [state, *_after_stealing(state).values()]


def _is_small(state: State) -> bool:
    return next(islice(search(state, state.turn), MOST_TRIED_MOVES, None), None) is None


def _stealing_surely_wins(state: State) -> bool:
    """Whether a knight wins only by stealing, but with any card of some rival. `solve` would miss that."""
    seat, stolen = state.turn, _after_stealing(state)
    if not stolen or solve(after(state, PLAY_KNIGHT), seat) is not None:
        return False
    winning = {kind for kind, reached in stolen.items() if solve(reached, seat) is not None}
    return any(
        hand and winning >= set(kinds_in(hand)) for hand in state.hands[:seat] + state.hands[seat + 1 :]
    )


def _needs_no_outcome(state: State, solution: Line) -> bool:
    return all(
        move.seat is None and reached.board is before.board
        for before, move, reached in _steps(state, solution)
    )


def _bank_surely_pays(state: State, solution: Line) -> bool:
    """Whether the solution works even if the rivals hold nothing but the resource that it asks for."""
    own = state.hands[state.turn]
    hidden = sum(map(size, state.hands)) - size(own)
    poorest = state.copy()
    poorest.bank = sum(
        max(count(state.options.supplies.bank - own, kind) - hidden, 0) * ONE[kind] for kind in KINDS
    )
    try:
        list(_steps(poorest, solution))
    except IllegalMove:
        return False
    return True
