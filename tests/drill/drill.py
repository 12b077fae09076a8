"""Plays matches through real sockets while the site suffers one fault after another."""

import asyncio
import itertools
import time
from random import Random

import httpx

from tests.drill import audit
from tests.drill.faults import Faults
from tests.drill.players import Seated
from tests.harness.players import fresh_name
from tests.harness.playing import usual_seats
from tests.harness.processes import wait_for

KINDS = [("ravens", False), ("catan", False), ("ravens", True), ("catan", True)]


class Drill:
    def __init__(self, site, clock, seed, matches=8):
        self.site, self.random, self.size = site, Random(seed), matches
        self.faults = Faults(site, clock, Random(seed))
        self.seated, self.tables = [], []
        self._kinds = itertools.cycle(KINDS)

    def run(self, *, kills, freezes, steps):
        asyncio.run(self._run(self.faults.plan(kills=kills, freezes=freezes, steps=steps)))
        figures, ratings = self.site.call(audit.audit, self.seated)
        with httpx.Client(trust_env=False, verify=False) as http:
            for name, (ladder, rating) in ratings.items():
                shown = http.get(f"{self.site.url}/api/v1/players/{name}/").json()["ratings"][ladder]
                assert (shown["games"], shown["rating"]) == (1, rating), name
        return {
            **self.faults.done,
            **figures,
            "acknowledged": sum(bool(d.stored_as) for player in self.seated for d in player.decisions),
            "reconnections": sum(player.reconnections for player in self.seated),
            "ratings": len(ratings),
        }

    async def _run(self, plan):
        for number, fault in enumerate(plan, 1):
            while sum(not table.done() for table in self.tables) < self.size:
                await self._begin(*next(self._kinds))
            await asyncio.sleep(self.random.uniform(0.3, 1))
            began = time.monotonic()
            if await asyncio.to_thread(fault):
                await self._see_a_clock_run_out()
            what = " ".join([fault.func.__name__.strip("_"), *(a for a in fault.args if isinstance(a, str))])
            print(
                f"{time.strftime('%X')} {number} of {len(plan)}: {what}, {time.monotonic() - began:.0f} s",
                flush=True,
            )
            for table in self.tables:
                if table.done():
                    table.result()  # A player who has failed ends the drill at once.
        if not any(player.walks_away for player in self.seated):
            await self._see_a_clock_run_out()
        try:
            await asyncio.wait_for(asyncio.gather(*self.tables), 400)
        except TimeoutError:
            raise AssertionError(f"Some players still wait: {self.site.call(audit.unfinished)}") from None

    async def _see_a_clock_run_out(self):
        """Shows that site time runs and beat sweeps. The pause also lets the other clocks run."""
        player = await self._begin("ravens", False, walks_away=True)
        await asyncio.to_thread(wait_for, lambda: player.saw_a_timeout, "a clock to run out", 90)

    async def _begin(self, game, with_bot, walks_away=False):
        names = [fresh_name() for _ in range(usual_seats(game) - with_bot)]
        match_id, sessions = await asyncio.to_thread(
            self.site.call, audit.begin, game, names, with_bot, walks_away
        )
        players = [Seated(name, key, match_id, walks_away) for name, key in zip(names, sessions, strict=True)]
        self.seated += players
        self.tables.append(
            asyncio.gather(*(p.play(self.site.urls, Random(self.random.random())) for p in players))
        )
        return players[0]
