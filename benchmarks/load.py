"""Plays real matches over real sockets at a human pace, on a throw-away site on this machine."""

import argparse
import asyncio
import gc
import os
import resource
import tempfile
import time
from collections.abc import Sequence
from statistics import quantiles
from typing import Any

import django
import uvloop

from benchmarks.table import Table, open_socket
from benchmarks.usage import cpu_seconds, resident_bytes
from tests.harness.site import Site

SEATS = {"ravens": 2, "catan": 4}
SITTING_DOWN_AT_ONCE = 20
REPORTS = 6


class Load:
    def __init__(self, site: Any, pace: float) -> None:
        self.site, self.pace = site, pace
        self.delays: list[float] = []
        self.moves = self.finished = 0
        self.page_sockets: list[Any] = []

    async def seat(self, count: int) -> list[tuple[Table, str, Sequence[tuple[int, str]]]]:
        """Half of the players play each game. Like a page, each opens the match's socket and the site's."""
        from benchmarks import seating

        players = self.site.call(seating.make_players, count)
        groups = []
        while len(players) >= 2:
            game = "catan" if len(players) > count // 2 + 2 else "ravens"
            groups.append((game, [players.pop() for _ in range(SEATS[game])]))
        ids = self.site.call(seating.begin, [(game, [user for user, _ in group]) for game, group in groups])
        tables, door = [Table(seed) for seed in range(len(ids))], asyncio.Semaphore(SITTING_DOWN_AT_ONCE)

        async def sit_down(table: Table, match_id: str, group: Sequence[tuple[int, str]]) -> None:
            async with door:
                await table.sit_down(match_id, self._addresses(group))
                self.page_sockets += [
                    await open_socket(url, "/ws/site/", key) for url, key in self._addresses(group)
                ]

        await asyncio.gather(*map(sit_down, tables, ids, (group for _, group in groups)))
        return [(table, game, group) for table, (game, group) in zip(tables, groups, strict=True)]

    async def play(self, table: Table, game: str, group: Sequence[tuple[int, str]]) -> None:
        from benchmarks import seating

        while True:
            await asyncio.sleep(table.random.expovariate(1 / self.pace))
            delays = await table.move()
            self.delays += delays
            self.moves += 1
            if table.has_ended:
                self.finished += 1
                [match_id] = await asyncio.to_thread(
                    self.site.call, seating.begin, [(game, [u for u, _ in group])]
                )
                await table.sit_down(match_id, self._addresses(group))

    async def read_notices(self, socket: Any) -> None:
        async for _ in socket:
            pass

    def _addresses(self, group: Sequence[tuple[int, str]]) -> list[tuple[str, str]]:
        # The seats of one match are spread over the web processes: the dearer case.
        return [(self.site.urls[user % len(self.site.urls)], session) for user, session in group]


def spread(delays: Sequence[float]) -> str:
    cuts = quantiles(delays, n=100)
    return f"median {cuts[49] * 1000:.1f} ms, p99 {cuts[98] * 1000:.1f} ms, worst {max(delays) * 1000:.0f} ms"


async def run(site: Any, players: int, pace: float, seconds: float) -> None:
    load, empty = Load(site, pace), resident_bytes(*site.webs)
    tables = await load.seat(players)
    gc.disable()  # A pause of this process would be counted as the site's.
    tasks = [asyncio.create_task(load.play(*table)) for table in tables]
    tasks += [asyncio.create_task(load.read_notices(socket)) for socket in load.page_sockets]
    sockets = 2 * len(load.page_sockets)
    print(f"{len(load.page_sockets)} players, {len(tables)} matches, {sockets} sockets.", flush=True)
    others = [site.services.postgres, site.services.redis] if site.services else []
    for _ in range(REPORTS):
        began, moves, delays = time.monotonic(), load.moves, len(load.delays)
        before = [cpu_seconds(process) for process in (*site.webs, *others)]
        failed, _ = await asyncio.wait(tasks, timeout=seconds / REPORTS, return_when=asyncio.FIRST_COMPLETED)
        for task in failed:
            raise RuntimeError("A player lost their socket.") from task.exception()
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
    print(f"Memory: {(resident_bytes(*site.webs) - empty) / sockets / 1000:.0f} KB a socket.")
    print(f"{load.moves} moves, {load.finished} matches finished. To the other seats: {spread(load.delays)}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=5000)
    parser.add_argument("--webs", type=int, default=2, help="web processes of the cluster")
    parser.add_argument("--embedded", action="store_true")
    parser.add_argument("--pace", type=float, default=5, help="mean seconds between the moves of a match")
    parser.add_argument("--seconds", type=float, default=120)
    arguments = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    webs = 1 if arguments.embedded else arguments.webs
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(folder, cluster=not arguments.embedded, webs=webs) as site,
    ):
        uvloop.run(run(site, arguments.players, arguments.pace, arguments.seconds))


if __name__ == "__main__":
    main()
