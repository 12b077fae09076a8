import os
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.bots.arena import Result, play_matches
from games.bots.arena_arguments import BadArguments, read_contest
from games.bots.arena_report import calibration_table, score_table

LIMITS = {"games": 100_000, "jobs": 256}


class Command(BaseCommand):
    help = "Play seeded matches between bots, and report win rates and time per decision."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        cores = min(os.cpu_count() or 1, LIMITS["jobs"])
        parser.add_argument("game", help="a game or a ladder")
        parser.add_argument(
            "bots",
            nargs="+",
            help="one for each seat: a level, baseline or module:function; expert@0.25 sets an effort",
        )
        parser.add_argument("--games", type=int, default=400, help="how many matches (default: 400)")
        parser.add_argument("--seed", type=int, default=0, help="the first match's seed (default: 0)")
        parser.add_argument("--options", default="{}", help="table options, as a JSON object")
        parser.add_argument("--jobs", type=int, default=cores, help="processes (default: one a core)")
        parser.add_argument("--calibrate", action="store_true", help="check the review's winning chances")

    def handle(self, *args: Any, **given: Any) -> None:
        for name, limit in LIMITS.items():
            if not 1 <= given[name] <= limit:
                raise CommandError(f"--{name} must be from 1 to {limit}.")
        try:
            contest = read_contest(given["game"], given["bots"], given["options"], given["calibrate"])
        except BadArguments as error:
            raise CommandError(error) from None
        seeds = range(given["seed"], given["seed"] + given["games"])
        matches = play_matches(contest, seeds, min(given["jobs"], len(seeds)))
        results: list[Result] = []
        try:
            for result in tqdm(matches, total=len(seeds), unit="match", disable=given["verbosity"] == 0):
                results.append(result)
        except KeyboardInterrupt:
            self.stderr.write(f"Stopped after {len(results)} of {len(seeds)} matches.")
        if results:
            self.stdout.write(score_table(results))
        if results and contest.analyst:
            self.stdout.write(f"\n{calibration_table(results)}")
        if failures := [failure for result in results for failure in result.failures]:
            raise CommandError(f"Default moves replaced {len(failures)} failed ones. First: {failures[0]}")
