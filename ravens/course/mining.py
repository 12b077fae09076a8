"""Mines the puzzles from races between bots: `python -m ravens.course.mining`."""

import argparse
import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from games.rules import Json
from ravens.bots.levels import NORMAL
from ravens.bots.planner import Effort
from ravens.bots.planning_bot import PlanningBot
from ravens.bots.tuning.self_play import race
from ravens.course.course import PUZZLE_FILE
from ravens.course.difficulty import EASIEST, HARDEST, Tree, Unsuitable, obvious_line_wins, rating_of
from ravens.course.solver import solve
from ravens.engine.board.runs import runs_in
from ravens.engine.cards import EXTRA_LOOP, ROTATE_REMOVE, SWAP_SLIDE
from ravens.engine.rules import RULES
from ravens.engine.state import State

# They plan as little as the normal bot, but draw more Loki cards near the end, which makes harder puzzles.
TWO_LOKI, THREE_LOKI = (PlanningBot(Effort(depth=1, width=1), loki_wanted=(n, 1, 0)) for n in (2, 3))
PAIRINGS = ((NORMAL, NORMAL), (NORMAL, TWO_LOKI), (TWO_LOKI, THREE_LOKI))
BAND = 200
PER_BAND = 50
PER_THEME = 12
"""Within a band of ratings. A theme is the set of Loki actions in a solution."""
SPARE_FLIGHTS = 3
"""A position with this many more flights to go than cards in hand is not worth searching."""
ROTATIONS, SWAPS, MOST_COMBINATIONS = 25, 100, 5000
"""Roughly how many moves each of those cards offers. With more combinations, the tree would be too large."""


def turn_starts(seed: int) -> Iterator[State]:
    turn = None
    for state, _ in race(PAIRINGS[seed % len(PAIRINGS)], Random(seed)):
        if state.phase == "play" and state.turn != turn:
            turn = state.turn
            yield state


def puzzle_from(state: State) -> Json | None:
    seat = state.turn
    hand = state.players[seat].hand
    # Without extra/loop in hand, no line that a player tries can depend on luck.
    if hand[EXTRA_LOOP] or len(runs_in(state.ahead(seat))) >= sum(hand) + SPARE_FLIGHTS:
        return None
    if ROTATIONS ** hand[ROTATE_REMOVE] * SWAPS ** hand[SWAP_SLIDE] > MOST_COMBINATIONS:
        return None
    if obvious_line_wins(state, seat):
        return None
    try:
        tree = Tree(state, seat)
    except Unsuitable:
        return None
    if not (tree.wins(state) and (solution := solve(state, seat))):
        return None
    position = RULES.write_position(state)
    return {
        "id": "r" + hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:7],
        "position": position,
        "solution": [f"{seat} {RULES.write_move(move)}" for move in solution],
        "rating": rating_of(state, solution, tree),
        "ladder": "ravens",
    }


def mine(seeds: range) -> list[Json]:
    """At most one puzzle from each race, from easy to hard."""
    puzzles: list[Json] = []
    bands: Counter[int] = Counter()
    themes: Counter[tuple[int, frozenset[str]]] = Counter()
    for seed in seeds:
        for puzzle in filter(None, map(puzzle_from, turn_starts(seed))):
            band = (min(puzzle["rating"], HARDEST - 1) - EASIEST) // BAND
            theme = band, frozenset(line.split()[1] for line in puzzle["solution"]) - {"fly"}
            if bands[band] < PER_BAND and themes[theme] < PER_THEME:
                bands[band] += 1
                themes[theme] += 1
                puzzles.append(puzzle)
                break
    return sorted(puzzles, key=lambda puzzle: (puzzle["rating"], puzzle["id"]))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="how many races to play")
    parser.add_argument("--seed", type=int, default=0, help="of the first race; the others count up")
    parser.add_argument("--output", type=Path, default=PUZZLE_FILE)
    options = parser.parse_args(arguments)
    puzzles = mine(range(options.seed, options.seed + options.games))
    options.output.write_text("".join(json.dumps(puzzle) + "\n" for puzzle in puzzles), encoding="utf-8")
    print(f"{len(puzzles)} puzzles from {options.games} races are in {options.output}.")


if __name__ == "__main__":
    main()
