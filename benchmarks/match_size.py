"""Measures what a finished Catan match takes in SQLite and in PostgreSQL, before and after packing."""

import argparse
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from benchmarks.site_process import call_in, site_environment, site_process
from tests.harness import services

MOST_BYTES = 20_000
STAGES = ("a row for each move", "packed", "packed, with a review")

Sizes = dict[str, float]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6, help="played to the end in each database")
    parser.add_argument(
        "--copies", type=int, default=20, help="of each, so that part-filled pages average out"
    )
    arguments = parser.parse_args()
    if arguments.games < 1 or arguments.copies < 1:
        parser.error("It takes one game and one copy at least.")
    if reason := services.missing():
        sys.exit(reason)
    results = {}
    with services.Services() as pair:
        for name, servers in (("SQLite", None), ("PostgreSQL", pair)):
            with (
                tempfile.TemporaryDirectory() as folder,
                site_process(site_environment(folder, servers)) as site,
            ):
                results[name] = _measure(name, site, arguments.games, arguments.copies)
    _print_sizes(results)
    packed = {name: sum(stages[1].values()) for name, stages in results.items()}
    if missed := [name for name, size in packed.items() if size >= MOST_BYTES]:
        sys.exit(f"A packed match takes {MOST_BYTES // 1000} KB or more in {' and '.join(missed)}.")


def _measure(name: str, site: ProcessPoolExecutor, games: int, copies: int) -> list[Sizes]:
    """For each of `STAGES`, the bytes that a match adds to each database table and its indexes."""

    def call(function: str, *arguments: object) -> Any:
        return call_in(site, f"benchmarks.stored_matches.{function}", *arguments)

    def growth() -> Sizes:
        return {part: (size - before[part]) / (games * copies) for part, size in call("sizes").items()}

    call("migrate")
    played = [call("play_match", seed) for seed in range(games)]
    reviews = call("review_matches", played)
    before = call("sizes")
    copied = call("copy_matches", played, copies)
    stages = [growth()]
    print(f"{name}: {call('pack_matches', copied)}", flush=True)
    stages.append(growth())
    call("copy_reviews", copied, reviews)
    return [*stages, growth()]


def _print_sizes(results: dict[str, list[Sizes]]) -> None:
    print(f"\n| KB a match | {' | '.join(results)} |\n|---|{'---|' * len(results)}")
    for index, stage in enumerate(STAGES):
        totals = (f"{sum(stages[index].values()) / 1000:.1f}" for stages in results.values())
        print(f"| {stage} | {' | '.join(totals)} |")
    for name, stages in results.items():
        parts = (f"{part} {size / 1000:.1f}" for part, size in sorted(stages[-1].items()) if size)
        print(f"\n{name}, by database table: {', '.join(parts)}.")


if __name__ == "__main__":
    main()
