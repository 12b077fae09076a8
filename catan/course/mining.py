"""Mines `puzzles.jsonl` from self-play: `python -m catan.course.mining`. Every run gives the same file."""

import argparse
import json
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from statistics import fmean

from catan.bots import BOTS
from catan.course import PUZZLE_FILE
from catan.course.puzzles import Puzzle, puzzle_at
from catan.engine import RULES
from catan.engine.scoring import points
from catan.engine.state import State
from games.catalogue import Observation
from games.chance import QuickChance
from games.rules import Event, Json

GAMES = {"catan": 1500, "catastrophes": 800}
PUZZLES = {"catan": 260, "catastrophes": 140}
# Weak bots overlook wins and hoard cards, so their games hold more puzzles.
LEVELS = ("baseline", "baseline", "baseline", "easy")
MOST_MISSING_POINTS = 4
RATING_BAND = 200
PLAIN = ("plain",)
"""Stands in for the themes of a puzzle that only builds."""


def turns_of(ladder: str, seed: int) -> Iterator[State]:
    """Plays one game, and gives each turn's first state in which its seat may build."""
    random = Random(f"{ladder} {seed}")
    chance = QuickChance(random)
    options: Json = {"deal": "balanced"}
    if ladder == "catastrophes":
        options |= {"catastrophes": True, "layout": random.choice(("island", "scattered"))}
    bots = [BOTS[random.choice(LEVELS)] for _ in range(random.choice((3, 4)))]
    state = RULES.start(len(bots), RULES.check_options(options), chance)
    # These bots count no cards, but they remember which offers were made in the turn.
    history: deque[list[Event]] = deque(maxlen=12)
    latest = None
    while seats := RULES.ready_seats(state):
        if state.phase == "build" and latest != (state.round, state.turn):
            latest = state.round, state.turn
            yield state.copy()
        seat = seats[0]
        text = bots[seat](Observation.of(RULES, state, seat, history), random)
        history.append([])
        RULES.apply(state, seat, RULES.read_move_for(state, text), chance, history[-1])


def best_puzzle_of(ladder: str, seed: int) -> Puzzle | None:
    """A game gives one puzzle at most, so that no two share a board."""
    near_the_end = (
        state
        for state in turns_of(ladder, seed)
        if state.options.target - points(state, state.turn) <= MOST_MISSING_POINTS
    )
    return max(filter(None, map(puzzle_at, near_the_end)), key=lambda puzzle: puzzle.rating, default=None)


def varied(puzzles: Iterable[Puzzle], number: int) -> list[Puzzle]:
    """Takes in turn from each band of ratings the puzzle whose themes have been taken least often."""
    bands: dict[int, list[Puzzle]] = {}
    for puzzle in puzzles:
        bands.setdefault(puzzle.rating // RATING_BAND, []).append(puzzle)
    chosen: list[Puzzle] = []
    taken: Counter[str] = Counter()

    def familiarity(puzzle: Puzzle) -> float:
        return fmean(taken[theme] for theme in puzzle.themes or PLAIN)

    while len(chosen) < number and any(bands.values()):
        for band in filter(None, bands.values()):
            chosen.append(min(band, key=familiarity))
            band.remove(chosen[-1])
            taken.update(chosen[-1].themes or PLAIN)
    return sorted(chosen[:number], key=lambda puzzle: puzzle.rating)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Mines Catan's puzzles from self-play.")
    parser.add_argument("--games", type=int, help="games for each ladder, in place of the usual numbers")
    parser.add_argument("--output", type=Path, default=PUZZLE_FILE)
    given = parser.parse_args(arguments)
    lines = []
    for ladder, usual in GAMES.items():
        games = given.games or usual
        found = [puzzle for seed in range(games) if (puzzle := best_puzzle_of(ladder, seed))]
        chosen = varied(found, PUZZLES[ladder])
        themes = Counter(theme for puzzle in chosen for theme in sorted(puzzle.themes))
        print(f"{ladder}: {games} games, {len(found)} puzzles, {len(chosen)} kept; {dict(themes)}")
        lines += [json.dumps(puzzle.as_json(), separators=(",", ":")) + "\n" for puzzle in chosen]
    given.output.write_text("".join(lines))


if __name__ == "__main__":
    main()
