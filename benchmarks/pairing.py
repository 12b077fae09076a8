"""How long pairing a round takes, and how often tables of four repeat opponents.

Run `python -m benchmarks.pairing`. Results are random wins from fixed seeds.
"""

import time
from math import comb
from statistics import mean

from tests.tournaments.pairing.field import Field

ROUNDS = 9
SEEDS = 10


def slowest_round(counts: range, seats: int, seeds: int) -> float:
    """In seconds. The first round of two seats includes importing networkx."""
    slowest = 0.0
    for count in counts:
        for seed in range(seeds):
            field = Field(count, seats, seed)
            for later_rounds in reversed(range(ROUNDS)):
                started = time.perf_counter()
                pairing = field.pair(later_rounds=later_rounds)
                slowest = max(slowest, time.perf_counter() - started)
                field.play(pairing)
    return slowest


def fewest_repeats(count: int, rounds: int) -> int:
    """A lower bound for full tables, which need not be reachable."""
    tables = count // 4
    # With fewer than four tables, each new table has players from one table of the round before.
    per_round = tables * max(0, 4 - tables)
    return max(per_round * (rounds - 1), rounds * tables * comb(4, 2) - comb(count, 2))


def main() -> None:
    for seats in (2, 4):
        large, small = slowest_round(range(199, 201), seats, 3), slowest_round(range(6, 41), seats, 1)
        print(f"{seats} seats, slowest round: {large:.2f} s for 199–200 players, {small:.2f} s for 6–40")
    print(f"players rounds  repeats in {SEEDS} tournaments: mean worst  lower bound")
    for count in (12, 16, 20, 24):
        for rounds in (3, 4):
            repeats = [Field(count, 4, seed).play_rounds(rounds) for seed in range(SEEDS)]
            bound = fewest_repeats(count, rounds)
            print(f"{count:7} {rounds:6} {mean(repeats):32.1f} {max(repeats):5} {bound:12}")


if __name__ == "__main__":
    main()
