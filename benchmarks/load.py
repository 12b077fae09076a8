"""Plays real matches over real sockets at a human pace, on a throw-away site on this machine."""

import argparse
import asyncio
import gc
import os
import tempfile
import time
import zlib
from collections.abc import Sequence
from typing import Any

import django
import uvloop

from benchmarks.delays import spread
from benchmarks.profiling import add_profile_option, profiled
from benchmarks.resource_usage import cpu_seconds, resident_bytes
from benchmarks.site_sockets import SiteSockets
from benchmarks.socket_match import SocketMatch
from config.operations.file_limit import raise_file_limit
from tests.harness.site import Site

SEATS = {"ravens": 2, "catan": 4}
CONNECTING_AT_ONCE = 50
REPORTS = 6
WARM_UP_SECONDS = 15


class Load:
    def __init__(self, site: Any, pace: float, *, scattered: bool) -> None:
        self.site, self.pace, self.scattered = site, pace, scattered
        self.delays: list[float] = []
        self.moves = self.finished = 0

    async def seat(self, count: int) -> list[tuple[SocketMatch, str, Sequence[tuple[int, str]]]]:
        """Half of the players play each game."""
        from benchmarks import fixtures

        players = self.site.call(fixtures.make_players, count)
        groups = []
        while len(players) >= 2:
            game = "catan" if len(players) > count // 2 + 2 else "ravens"
            groups.append((game, [players.pop() for _ in range(SEATS[game])]))
        ids = self.site.call(fixtures.begin, [(game, [user for user, _ in group]) for game, group in groups])
        tables, slots = [SocketMatch(seed) for seed in range(len(ids))], asyncio.Semaphore(CONNECTING_AT_ONCE)

        async def connect(table: SocketMatch, match_id: str, group: Sequence[tuple[int, str]]) -> None:
            async with slots:
                await table.connect(match_id, self._seats(match_id, group))

        await asyncio.gather(*map(connect, tables, ids, (group for _, group in groups)))
        return [(table, game, group) for table, (game, group) in zip(tables, groups, strict=True)]

    async def play(self, table: SocketMatch, game: str, group: Sequence[tuple[int, str]]) -> None:
        from benchmarks import fixtures

        while True:
            await asyncio.sleep(table.random.expovariate(1 / self.pace))
            delays = await table.move()
            self.delays += delays
            self.moves += 1
            if table.has_ended:
                self.finished += 1
                [match_id] = await asyncio.to_thread(
                    self.site.call, fixtures.begin, [(game, [u for u, _ in group])]
                )
                await table.connect(match_id, self._seats(match_id, group))

    def _seats(self, match_id: str, group: Sequence[tuple[int, str]]) -> list[tuple[str, str]]:
        """As the proxy in `deploy/` does, send all of a match's sockets to one web process."""
        if self.scattered:
            return self.by_player(group)
        url = self.site.urls[zlib.crc32(match_id.encode()) % len(self.site.urls)]
        return [(url, session) for _, session in group]

    def by_player(self, group: Sequence[tuple[int, str]]) -> list[tuple[str, str]]:
        return [(self.site.urls[user % len(self.site.urls)], session) for user, session in group]


async def run(load: Load, players: int, seconds: float, profile: str | None) -> None:
    site, empty = load.site, resident_bytes(*load.site.webs)
    tables = await load.seat(players)
    site_sockets = SiteSockets([seat for _, _, group in tables for seat in load.by_player(group)])
    await asyncio.to_thread(site_sockets.open)
    gc.disable()  # A pause of this process would be counted as the site's.
    tasks = [asyncio.create_task(load.play(*table)) for table in tables]
    sockets = 2 * len(site_sockets.seats)
    print(f"{len(site_sockets.seats)} players, {len(tables)} matches, {sockets} sockets.", flush=True)
    await asyncio.sleep(WARM_UP_SECONDS)
    load.moves, load.delays = 0, []
    with profiled(site.webs[0].pid, profile):
        await report(load, tasks, site_sockets, seconds)
    print(f"Memory: {(resident_bytes(*site.webs) - empty) / sockets / 1000:.0f} KB a socket.")
    print(f"{load.moves} moves, {load.finished} matches finished. To the other seats: {spread(load.delays)}.")


async def report(
    load: Load, tasks: Sequence[asyncio.Task[None]], site_sockets: SiteSockets, seconds: float
) -> None:
    site = load.site
    others = [site.services.postgres, site.services.redis] if site.services else []
    for _ in range(REPORTS):
        began, moves, delays = time.monotonic(), load.moves, len(load.delays)
        before = [cpu_seconds(process) for process in (*site.webs, *others)]
        failed, _ = await asyncio.wait(tasks, timeout=seconds / REPORTS, return_when=asyncio.FIRST_COMPLETED)
        for task in failed:
            raise RuntimeError("A move was refused or did not arrive.") from task.exception()
        if not site_sockets.are_open():
            raise RuntimeError("A player lost their socket.")
        took = time.monotonic() - began
        shares = [
            f"{(cpu_seconds(p) - b) / took:.0%}" for p, b in zip((*site.webs, *others), before, strict=True)
        ]
        print(
            f"{(load.moves - moves) / took:.0f} moves/s; {spread(load.delays[delays:])}; "
            f"web memory {resident_bytes(*site.webs) / 2**20:.0f} MiB; "
            f"CPU (webs{', PostgreSQL, Redis' * bool(others)}) {' '.join(shares)}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=10_000)
    parser.add_argument("--webs", type=int, default=2, help="web processes of the cluster")
    parser.add_argument("--embedded", action="store_true")
    parser.add_argument("--scattered", action="store_true", help="spread each match over the web processes")
    parser.add_argument("--pace", type=float, default=5, help="mean seconds between the moves of a match")
    parser.add_argument("--seconds", type=float, default=120)
    add_profile_option(parser)
    arguments = parser.parse_args()
    raise_file_limit()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    webs = 1 if arguments.embedded else arguments.webs
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(folder, cluster=not arguments.embedded, webs=webs) as site,
    ):
        load = Load(site, arguments.pace, scattered=arguments.scattered)
        uvloop.run(run(load, arguments.players, arguments.seconds, arguments.profile))


if __name__ == "__main__":
    main()
