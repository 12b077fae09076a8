"""Times pages and tasks on a large site and on one of a tenth its size, each on throw-away PostgreSQL."""

import argparse
import logging
import multiprocessing
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from statistics import median

import django
from django.core.management import call_command
from django.db import connection

from tests.harness import services

MOST_MS = 50
MOST_RATIO = 2
WARM_UP = 2

Environment = dict[str, str]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000, help="of the large site; ten matches each")
    parser.add_argument("--rounds", type=int, default=11)
    arguments = parser.parse_args()
    if arguments.players < 5000 or arguments.rounds < 1:
        parser.error("It takes 5000 players and one round at least.")
    if reason := services.missing():
        sys.exit(reason)
    with ExitStack() as stack:
        sizes = (arguments.players // 10, arguments.players)
        _report({players: _seeded_site(stack, players) for players in sizes}, arguments.rounds)


def _seeded_site(stack: ExitStack, players: int) -> Environment:
    pair, began = stack.enter_context(services.Services()), time.monotonic()
    environment = {
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "LONGHOUSE_DATA": stack.enter_context(tempfile.TemporaryDirectory()),
        "DATABASE_URL": pair.database_url,
        "REDIS_URL": pair.redis_url,
    }
    with _process_of(environment) as site:
        site.submit(_seed, players).result()
    print(f"Seeded {players:,} players in {time.monotonic() - began:.0f} s.", flush=True)
    return environment


def _process_of(environment: Environment) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up_django, (environment,))


def _report(seeded: dict[int, Environment], rounds: int) -> None:
    with ExitStack() as stack:
        sites = [stack.enter_context(_process_of(environment)) for environment in seeded.values()]
        names, _ = (site.submit(_request_names).result() for site in sites)
        print(f"{'median ms of CPU':34}{min(seeded):>9,}{max(seeded):>9,}{'ratio':>7}{'wall':>8}")
        missed = [name for name in names if not _compare(sites, name, rounds)]
    print(f"Missed: {'; '.join(missed)}." if missed else f"All under {MOST_MS} ms and within {MOST_RATIO}×.")


def _compare(sites: list[ProcessPoolExecutor], name: str, rounds: int) -> bool:
    """The sites take turns, so that the machine's noise falls on both."""
    turns = [[site.submit(_time, name).result() for site in sites] for _ in range(WARM_UP + rounds)][WARM_UP:]
    small, large = (median(turn[index][0] for turn in turns) for index in (0, 1))
    wall = median(turn[1][1] for turn in turns)
    print(f"{name:34}{small:9.1f}{large:9.1f}{large / small:7.2f}{wall:8.1f}", flush=True)
    return large < MOST_MS and large <= MOST_RATIO * small


# These run in a site's own process, which can import models only once Django is set up.


def _set_up_django(environment: Environment) -> None:
    os.environ.update(environment)
    django.setup()
    logging.disable(logging.INFO)
    with connection.cursor() as cursor:
        # CPU time spent in PostgreSQL's parallel workers would not be counted.
        cursor.execute("SET max_parallel_workers_per_gather = 0; SET max_parallel_maintenance_workers = 0")


def _seed(players: int) -> None:
    from benchmarks import population

    call_command("migrate", verbosity=0)
    population.seed(players)


def _request_names() -> list[str]:
    from benchmarks.page_requests import timed_requests

    return list(timed_requests())


def _time(name: str) -> tuple[float, float]:
    from benchmarks.page_requests import time_request

    return time_request(name)


if __name__ == "__main__":
    main()
