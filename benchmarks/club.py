"""A club evening: people each play Catan against three `hard` bots, with hints, replays and reviews."""

import argparse
import asyncio
import gc
import os
import sys
import tempfile
import time
from random import Random
from statistics import fmean
from typing import Any

import django
import psutil
import uvloop

from benchmarks.club_player import Club, ClubPlayer, Figures
from benchmarks.delays import spread
from benchmarks.profiling import add_profile_option, profiled
from benchmarks.resource_usage import cpu_seconds, resident_bytes
from config.operations.file_limit import raise_file_limit
from tests.harness.site import Site

DAWDLERS_ONE_IN = 10
HEAD_START, NEARLY_WON = (20, 400), 8
"""A first match is played ahead by a number of moves in this range, or until somebody has these points."""
ARRIVALS_A_SECOND = 5
SETTLING_SECONDS = 6
"""Clocks stand still for a moment after a site has started."""
MEMORY_READINGS = 6
OUTAGE_LINE = "The site was down"


def seat_person(user_id: int, seed: int, dawdles: bool) -> tuple[str, str | None]:
    """Runs in the site's database. Gives the person's name, and any match that awaits their move."""
    from accounts.models import User
    from games.catalogue import GAMES, Observation
    from games.core.clocks import PRESETS
    from games.matches import store
    from tests.harness.playing import start_match

    game, random, user = GAMES["catan"], Random(seed), User.objects.get(pk=user_id)
    if dawdles:  # A short clock would run out while the others are being seated.
        return user.username, None
    head_start = random.randrange(*HEAD_START)

    def play_ahead(draft: Any) -> None:
        while True:
            match, rules = draft.match, game.rules
            seat = rules.ready_seats(match.state)[0]
            far_enough = match.version >= head_start or max(rules.points(match.state)) >= NEARLY_WON
            if far_enough and match.seat_list[seat].user_id:
                return
            text = game.bots["baseline"](Observation.of(rules, match.state, seat, ()), random)
            state = match.state
            draft.play(
                seat, rules.default_move(state, seat) if far_enough else rules.read_move_for(state, text)
            )
            draft.earlier_steps.clear()  # Nobody is listening yet.
            if draft.match.has_ended:
                return

    match = start_match(game=game, options={}, clock=PRESETS["standard"], players=[user, *["hard"] * 3])
    return user.username, store.change(match.id, play_ahead).id


async def run(site: Site, arguments: argparse.Namespace) -> bool:
    """Prints the figures, and returns whether every request and move was served or rightly refused."""
    from benchmarks import fixtures
    from games.matches import site_time

    club, seated = Club(site.url, arguments.pace, arguments.only_moves), []
    for seed, (user_id, session) in enumerate(site.call(fixtures.make_players, arguments.people)):
        dawdles = seed % DAWDLERS_ONE_IN == 1 and not club.only_moves
        name, match_id = site.call(seat_person, user_id, seed, dawdles)
        seated.append((ClubPlayer(club, name, session, seed, dawdles=dawdles), match_id))
    gc.freeze()  # A long pause of this process would be counted as the site's.
    outages_before, tasks = site.logs().count(OUTAGE_LINE), []
    for player, match_id in seated:
        tasks.append(asyncio.create_task(player.spend_the_evening(match_id)))
        await asyncio.sleep(1 / ARRIVALS_A_SECOND)
    await asyncio.wait_for(asyncio.gather(*(player.has_arrived.wait() for player, _ in seated)), 120)
    await asyncio.sleep(SETTLING_SECONDS)
    print(f"{len(tasks)} people have arrived.", flush=True)
    figures = club.figures = Figures(faults=club.figures.faults)
    club.is_measuring, site_began = True, await asyncio.to_thread(site.call, site_time.last_known_up)
    began, before = time.monotonic(), cpu_by_part(site)
    with profiled(site.webs[0].pid, arguments.profile):
        memory = []
        for _ in range(MEMORY_READINGS):
            seconds = arguments.seconds / MEMORY_READINGS
            failed, _ = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            memory.append(resident_bytes(site.webs[0]) // 2**20)
    for task in failed:
        figures.faults[f"a player gave up: {task.exception()!r}"] += 1
    used = {part: seconds - before[part] for part, seconds in cpu_by_part(site).items()}
    took = time.monotonic() - began
    standstill = max(0.0, took - (site.call(site_time.last_known_up) - site_began))
    report(figures, used, took)
    print(f"Memory of the web process, after each sixth of the time: {memory} MiB.")
    outages = site.logs().count(OUTAGE_LINE) - outages_before
    print(
        f"False outages (target: none): {outages}. Clocks stood still for {standstill:.0f} s, give or take 1."
    )
    for task in tasks:
        task.cancel()
    if "Traceback" in (logs := site.logs()):
        figures.faults["the site logged an error"] += logs.count("Traceback")
        print(logs[logs.index("Traceback") :][:6000])
    print(f"Refused with 429: {dict(figures.refusals) or 'nothing'}.")
    print(f"Wrong refusals and errors: {dict(figures.faults) or 'none'}.")
    return not figures.faults


def cpu_by_part(site: Site) -> dict[str, float]:
    web = sum(psutil.Process(site.webs[0].pid).cpu_times()[:2])
    used = {"the web process": web, "its child processes": cpu_seconds(site.webs[0]) - web}
    if site.services:
        used["the worker"] = cpu_seconds(site.worker)
        used["PostgreSQL and Redis"] = cpu_seconds(site.services.postgres, site.services.redis)
    return {**used, "the simulated people": time.process_time()}


def report(figures: Figures, used: dict[str, float], took: float) -> None:
    counts, moves = figures.counts, max(1, figures.counts["moves"])
    print(
        f"{moves / took:.0f} moves a second. " + ", ".join(f"{n} {what}" for what, n in counts.items()) + "."
    )
    print(f"People's moves (target: p99 under 100 ms): {spread(figures.seconds['move'])}")
    print(f"Clocks were late by (target: under 2,000 ms): {spread(figures.seconds['clock'])}")
    print(f"A bot's move: {spread([wait for waits in figures.bot_seconds.values() for wait in waits])}")
    means = [fmean(waits) for waits in figures.bot_seconds.values() if len(waits) >= 20]
    print(f"A match's mean wait for a bot's move: {spread(means)}")
    for kind in ("page", "hint", "replay", "review"):
        print(f"Requests for a {kind}: {spread(figures.seconds[kind])}")
    for part, seconds in used.items():
        print(f"CPU of {part}: {1000 * seconds / moves:.2f} ms a move, {seconds / took:.0%} of a core")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--pace", type=float, default=3, help="mean seconds that a person thinks")
    parser.add_argument("--only-moves", action="store_true", help="no pages, hints, timeouts or replays")
    parser.add_argument("--cluster", action="store_true", help="one web process and one worker")
    add_profile_option(parser)
    arguments = parser.parse_args()
    raise_file_limit()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with tempfile.TemporaryDirectory() as folder, Site(folder, cluster=arguments.cluster) as site:
        served = uvloop.run(run(site, arguments))
    sys.exit(0 if served else "The site refused or failed something that it should have served.")


if __name__ == "__main__":
    main()
