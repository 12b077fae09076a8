"""Seeded matches between bots, for any game. Pure Python."""

import signal
import time
from array import array
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from games.catalogue import BOT_MEMORY, Analyst, Bot, Observation
from games.chance import QuickChance
from games.rules import Event, Json, Rules

FORECAST_EVERY = 10
"""Moves between two forecasts of a contest's analyst."""

Watcher = Callable[[Any], None]


@dataclass(frozen=True)
class Contest:
    """Who plays what. `entrants` has a name and a bot for each seat; entrants of one name are pooled."""

    rules: Rules[Any, Any]
    options: Json
    entrants: Sequence[tuple[str, Bot]]
    analyst: Analyst | None = None


@dataclass
class Result:
    """One match. Every list is by seat."""

    seed: int
    names: list[str]
    seconds: list["array[float]"]
    """The CPU time of each decision that offered a choice."""
    places: list[int] = field(default_factory=list)
    points: list[int] = field(default_factory=list)
    moves: int = 0
    forecasts: list[list[float]] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    def wins(self) -> list[float]:
        """A first place shared by k seats is 1/k of a win for each."""
        return [(place == 1) / self.places.count(1) for place in self.places]


class Memory:
    """What each seat saw of the latest moves, updated after each move."""

    def __init__(self, seats: int) -> None:
        self._sizes: deque[int] = deque()
        self._seen: list[list[Json]] = [[] for _ in range(seats)]

    def add(self, events: Sequence[Event]) -> None:
        self._sizes.append(len(events))
        forgotten = self._sizes.popleft() if len(self._sizes) > BOT_MEMORY else 0
        for seat, seen in enumerate(self._seen):
            seen += [event.seen_by(seat) for event in events]
            del seen[:forgotten]

    def of(self, seat: int) -> list[Json]:
        return self._seen[seat].copy()


def play_match(contest: Contest, seed: int, watch: Watcher | None = None) -> Result:
    """The seed decides the deal, the dice, the bots' choices and the seats. `watch` sees every state."""
    rules, seats = contest.rules, len(contest.entrants)
    seated = [contest.entrants[(seat - seed) % seats] for seat in range(seats)]
    result = Result(seed, [name for name, _ in seated], [array("d") for _ in seated])
    chance = QuickChance(Random(f"chance {seed}"))
    rngs = [Random(f"seat {seat} {seed}") for seat in range(seats)]
    memory = Memory(seats)
    state = rules.start(seats, contest.options, chance)
    while result.moves < rules.move_limit and (ready := rules.ready_seats(state)):
        if watch:
            watch(state)
        if contest.analyst and result.moves % FORECAST_EVERY == 0:
            result.forecasts.append(contest.analyst.chances(state))
        seat = ready[0]
        name, bot = seated[seat]
        seen = Observation(
            seat, rules.view(state, seat), rules.listed_moves(state, seat).texts, memory.of(seat)
        )
        events: list[Event] = []
        try:
            started = time.process_time()
            text = bot(seen, rngs[seat])
            if len(seen.legal) > 1 or text not in seen.legal:
                result.seconds[seat].append(time.process_time() - started)
            rules.apply(state, seat, rules.read_move_for(state, text), chance, events)
        except Exception as error:
            # As on the site, a bot that fails plays the default move.
            result.failures.append(f"{name}, seed {seed}, move {result.moves}: {error!r}")
            rules.apply(state, seat, rules.default_move(state, seat), chance, events)
        memory.add(events)
        result.moves += 1
    result.places = rules.places(state) or rules.standing(state)
    result.points = rules.points(state)
    return result


def play_matches(contest: Contest, seeds: Sequence[int], jobs: int = 1) -> Iterator[Result]:
    """Results in the order of their seeds, the same for any number of `jobs`."""
    play = partial(play_match, contest)
    if jobs == 1:
        yield from map(play, seeds)
        return
    # Ctrl-C is for the parent alone, which then drops the matches that have not begun.
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(play, seeds)
    finally:
        pool.shutdown(cancel_futures=True)
