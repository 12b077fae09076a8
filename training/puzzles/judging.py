"""Plays a solver's moves, and says whether the goal can still be reached. Pure Python."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import orjson

from games.catalogue import Game
from games.chance import RecordedChance
from games.core.lessons import Played, play_lines
from games.core.notation import Line, read_line
from games.rules import Event, IllegalMove, Json, Rules
from training.frames import frames_of, table_of

MAX_MOVES = 60
MAX_OUTCOMES = 12
"""Of the ways in which a move with chance can turn out, at most this many are compared."""


def opening_table(game: Game, line: bytes) -> Json:
    return table_of(game.rules, *_start(game, line))


def judge(game: Game, line: bytes, moves: Sequence[str]) -> Json:
    """The `frames` of the last move, and the shortest way on as `rest`: empty if solved, `None` if missed."""
    assert game.course
    state, seat = _start(game, line)
    played: list[Played] = []
    for text in moves:
        if game.course.is_solved(state, seat) or game.rules.whose_turn(state) != seat:
            raise IllegalMove("This puzzle's turn is over.")
        played = [_with_worst_luck(game, state, seat, text)]
        played += _declines(game.rules, played[0].state)
        state = played[-1].state
    return {"frames": frames_of(game.rules, played, seat), "rest": game.course.solve(state, seat)}


def solution_frames(game: Game, line: bytes) -> list[Json]:
    state, seat = _start(game, line)
    played = play_lines(game.rules, state, map(read_line, orjson.loads(line)["solution"]))
    return frames_of(game.rules, played, seat)


def _start(game: Game, line: bytes) -> tuple[Any, int]:
    state = game.rules.read_position(orjson.loads(line)["position"])
    return state, game.rules.to_act(state)[0]


def _with_worst_luck(game: Game, state: Any, seat: int, text: str) -> Played:
    """A line that wins only with luck must not count, so chance takes the side against the solver."""
    assert game.course
    results = list(islice(_results(game.rules, state, seat, text), MAX_OUTCOMES))
    for result in results[:-1]:
        if game.course.solve(result.state, seat) is None:
            return result
    return results[-1]


class _ListedChance(RecordedChance):
    """Follows the given choices and then takes the first, and notes the choices that it passed over."""

    def __init__(self, given: Sequence[int]) -> None:
        super().__init__()
        self._given, self._taken = given, list[int]()
        self.passed_over: list[list[int]] = []

    def choose(self, names: Sequence[str], counts: Sequence[int]) -> int:
        if len(self._taken) < len(self._given):
            index = self._given[len(self._taken)]
        else:
            index, *others = (index for index, count in enumerate(counts) if count)
            self.passed_over += [[*self._taken, other] for other in others]
        self._taken.append(index)
        return index


def _results(rules: Rules[Any, Any], state: Any, seat: int, text: str) -> Iterator[Played]:
    """Each way in which a move can turn out."""
    move = rules.read_move_for(state, text)
    waiting: list[list[int]] = [[]]
    for given in waiting:
        after, chance, events = rules.copy(state), _ListedChance(given), list[Event]()
        rules.apply(after, seat, move, chance, events)
        waiting += chance.passed_over
        yield Played(Line(seat, rules.write_move(move), chance.outcomes), events, after)


def _declines(rules: Rules[Any, Any], state: Any) -> list[Played]:
    """The rivals give no help: whoever is asked something makes the default move."""
    played = []
    while asked := [other for other in rules.to_act(state) if rules.is_answering(state, other)]:
        text = rules.write_move(rules.default_move(state, asked[0]))
        played.append(next(_results(rules, state, asked[0], text)))
        state = played[-1].state
    return played
