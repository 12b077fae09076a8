"""Kills a whole cluster under playing people, starts it again, and times their way back to the tables."""

import argparse
import asyncio
import gc
import os
import tempfile
import time
import zlib
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from statistics import median
from typing import Any

import django
import uvloop

from benchmarks.cpu_limit import limited_children
from benchmarks.delays import spread
from benchmarks.profiling import add_profile_option, profiled
from benchmarks.reconnecting_page import ReconnectingPage, Tally
from benchmarks.resource_usage import cpu_seconds
from config.operations.file_limit import raise_file_limit
from tests.harness.site import Site

REPORT_SECONDS = 10
GIVE_UP_SECONDS = 900
BEHIND_A_PROXY = {"LONGHOUSE_PROXIES": "127.0.0.1"}


def seat(site: Any, players: int, tally: Tally) -> list[ReconnectingPage]:
    from benchmarks import fixtures

    pages: list[ReconnectingPage] = []
    for match_id, seats in site.call(fixtures.matches_under_way, players):
        match_url = site.urls[zlib.crc32(match_id.encode()) % len(site.urls)]
        for name, session in seats:
            urls = [match_url, site.urls[len(pages) % len(site.urls)]]
            pages.append(ReconnectingPage(tally, urls, match_id, name, session))
    return pages


def start_again(site: Any) -> float:
    """Returns the site time."""
    from benchmarks import fixtures

    site.services.redis.start(wait=False)
    site.services.postgres.start()
    site_time: float = site.call(fixtures.shorten_clocks)
    for process in (*site.webs, site.worker, site.beat):
        process.start(wait=False)
    return site_time


async def report_until(
    done: Callable[[], bool], site: Any, pages: Sequence[ReconnectingPage], began: float
) -> None:
    tally, reported = pages[0].tally, time.monotonic()
    while not done():
        await asyncio.sleep(0.25)
        if time.monotonic() - began > GIVE_UP_SECONDS:
            raise TimeoutError("The players did not get back.")
        if time.monotonic() - reported >= REPORT_SECONDS:
            reported, (moves, tally.move_seconds) = time.monotonic(), (tally.move_seconds, [])
            back = sum(page.back_at is not None for page in pages)
            print(
                f"{reported - began:4.0f} s: {back} at their tables; "
                f"web CPU {cpu_seconds(*site.webs):.0f} s; {tally.counts['sockets opened']} sockets opened; "
                f"moves: {spread(moves)}",
                flush=True,
            )


async def run(site: Any, arguments: argparse.Namespace) -> None:
    from benchmarks import fixtures

    tally = Tally()
    pages = seat(site, arguments.players, tally)
    tasks = [asyncio.create_task(page.run()) for page in pages]
    gc.disable()  # A pause of this process would be counted as the site's.

    def all_are_in() -> bool:
        return all(page.back_at is not None for page in pages)

    print(f"{len(pages)} players sit down.", flush=True)
    await report_until(
        lambda: all_are_in() and all(p.has_site_socket for p in pages), site, pages, time.monotonic()
    )
    for process in (*site.webs, site.worker, site.beat, site.services.redis, site.services.postgres):
        await asyncio.to_thread(process.kill)
    await asyncio.sleep(arguments.down)
    tally.counts.clear()
    tally.pace = arguments.pace

    print("Everything was killed, and starts again.", flush=True)
    with limited_children(arguments.cores) if arguments.cores else nullcontext():
        began = time.monotonic()
        stopped_at = await asyncio.to_thread(start_again, site)
        with profiled(site.webs[0].pid, arguments.profile):
            await report_until(all_are_in, site, pages, began)
        took, cpu = time.monotonic() - began, cpu_seconds(*site.webs)
        waits = [(page.was_to_act, page.back_at - began) for page in pages if page.back_at]
        await report_until(lambda: time.monotonic() - began > took + arguments.after, site, pages, began)
    timeouts, ended, now = await asyncio.to_thread(site.call, fixtures.timeouts)
    for task in tasks:
        if task.done():
            task.result()

    first, others = ([wait for acts, wait in waits if acts == wanted] for wanted in (True, False))
    print(f"The first player was back after {min(first):.1f} s, and all {len(pages)} after {took:.1f} s.")
    print(f"Median: {median(first):.1f} s for those to act, {median(others):.1f} s for the others.")
    print(f"Web CPU until then, with start-up and moves: {cpu / len(pages) * 1000:.1f} ms a player.")
    print(
        f"In {took + arguments.after:.0f} s the clocks ran for {now - stopped_at:.0f} s. {dict(tally.counts)}"
    )
    print(f"Moves made for players out of time: {timeouts}. Matches lost on time: {ended}.")
    if timeouts or ended or tally.counts["HTTP 500"]:
        raise SystemExit("A player was flagged, or a request failed.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=5000)
    parser.add_argument("--webs", type=int, default=2, help="web processes of the cluster")
    parser.add_argument("--cores", type=float, help="restart on this share of one core, at most 1")
    parser.add_argument("--pace", type=float, default=5, help="mean seconds that a player thinks")
    parser.add_argument("--down", type=float, default=10, help="seconds before the restart")
    parser.add_argument("--after", type=float, default=60, help="seconds of play once all are back")
    add_profile_option(parser)
    arguments = parser.parse_args()
    raise_file_limit()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(folder, cluster=True, webs=arguments.webs, settings=BEHIND_A_PROXY) as site,
    ):
        uvloop.run(run(site, arguments))


if __name__ == "__main__":
    main()
