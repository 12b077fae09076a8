"""Times pages and tasks on a large site and on one of a tenth its size, each on throw-away PostgreSQL."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.site_process import Environment, call_in, site_environment, site_process
from tests.harness import services

MOST_MS = 50
MOST_RATIO = 2
WARM_UP = 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000, help="of the large site; ten matches each")
    parser.add_argument("--rounds", type=int, default=11)
    parser.add_argument("--only", default="", help="time only the rows that this regular expression finds")
    parser.add_argument("--keep", type=Path, help="a folder in which seeded sites are kept for later runs")
    parser.add_argument("--profile", type=Path, help="a file for profiles of the misses, or of --only's rows")
    arguments = parser.parse_args()
    if arguments.players < 5000 or arguments.rounds < 1:
        parser.error("It takes 5000 players and one round at least.")
    if reason := services.missing():
        sys.exit(reason)
    sizes = (arguments.players // 10, arguments.players)
    with ExitStack() as stack:
        seeded = [_seeded_site(stack, players, arguments.keep) for players in sizes]
        sites = [stack.enter_context(site_process(environment)) for environment in seeded]
        names, _ = (call_in(site, "benchmarks.page_requests.request_names") for site in sites)
        names = [name for name in names if re.search(arguments.only, name)]
        if not names:
            sys.exit(f"No row's name has “{arguments.only}”.")
        print(f"\n| ms | CPU, {sizes[0]:,} players | CPU, {sizes[1]:,} | ratio | wall, {sizes[1]:,} |")
        print("|---|---|---|---|---|")
        missed = [name for name in names if not _compare(sites, name, arguments.rounds)]
        if arguments.profile:
            wanted = names if arguments.only else missed
            profiles = (
                call_in(sites[1], "benchmarks.page_requests.profile_request", name) for name in wanted
            )
            arguments.profile.write_text("".join(profiles))
    print(f"\nMissed: {'; '.join(missed)}." if missed else f"\nAll under {MOST_MS} ms and {MOST_RATIO}×.")


def _seeded_site(stack: ExitStack, players: int, keep: Path | None) -> Environment:
    pair, began = stack.enter_context(services.Services()), time.monotonic()
    environment = site_environment(stack.enter_context(tempfile.TemporaryDirectory()), pair)
    data, kept = pair.folder / "data", keep and keep / f"players-{players}"
    if kept and kept.exists():
        _copy_database(pair, kept, data)
    else:
        with site_process(environment) as site:
            call_in(site, "benchmarks.population.seed_history", players)
        if kept:
            _copy_database(pair, data, kept)
    with site_process(environment) as site:
        call_in(site, "benchmarks.population.add_current_activity")
    print(f"The site of {players:,} players was ready in {time.monotonic() - began:.0f} s.", flush=True)
    return environment


def _copy_database(pair: services.Services, source: Path, target: Path) -> None:
    pair.postgres.stop()
    target.parent.mkdir(parents=True, exist_ok=True)
    copy = target.with_suffix(".partial")
    shutil.rmtree(copy, ignore_errors=True)
    subprocess.run(["cp", "--archive", source, copy], check=True)  # PostgreSQL needs the owner kept.
    shutil.rmtree(target, ignore_errors=True)
    copy.rename(target)
    pair.postgres.start()


def _compare(sites: list[ProcessPoolExecutor], name: str, rounds: int) -> bool:
    """Prints a row of the Markdown table. The sites take turns, so that the machine's noise falls on both."""
    timer = "benchmarks.page_requests.time_request"
    turns = [[call_in(site, timer, name) for site in sites] for _ in range(WARM_UP + rounds)][WARM_UP:]
    small, large = (median(turn[index][0] for turn in turns) for index in (0, 1))
    wall = median(turn[1][1] for turn in turns)
    is_quick, is_flat = large < MOST_MS, large <= MOST_RATIO * small
    figures = _bold_unless(is_quick, f"{large:.1f}"), _bold_unless(is_flat, f"{large / small:.2f}")
    print(f"| {name} | {small:.1f} | {' | '.join(figures)} | {wall:.1f} |", flush=True)
    return bool(is_quick and is_flat)


def _bold_unless(is_met: bool, figure: str) -> str:
    return figure if is_met else f"**{figure}**"


if __name__ == "__main__":
    main()
