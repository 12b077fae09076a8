"""Plays matches through real sockets while the site's processes are killed with SIGKILL and started again."""

import asyncio
import itertools
import time
from collections import Counter
from random import Random

import httpx

from games.catalogue import GAMES
from tests.drill import audit
from tests.drill.players import Seated
from tests.harness.players import fresh_name
from tests.harness.processes import wait_for
from tests.harness.site import is_healthy

LONG_OUTAGE = audit.MOVE_SECONDS + 1
KINDS = [("ravens", False), ("catan", False), ("ravens", True), ("catan", True)]


class Drill:
    def __init__(self, site, seed, matches=8):
        self.site, self.random, self.size = site, Random(seed), matches
        self.seated, self.tables, self.killed = [], [], Counter()
        self._kinds = itertools.cycle(KINDS)

    def run(self, kills):
        asyncio.run(self._run(kills))
        figures, ratings = self.site.call(audit.audit, self.seated)
        with httpx.Client(trust_env=False, verify=False) as http:
            for name, (ladder, rating) in ratings.items():
                shown = http.get(f"{self.site.url}/api/v1/players/{name}/").json()["ratings"][ladder]
                assert (shown["games"], shown["rating"]) == (1, rating), name
        return {
            "kills": dict(self.killed),
            **figures,
            "acknowledged": sum(bool(d.stored_as) for player in self.seated for d in player.decisions),
            "reconnections": sum(player.reconnections for player in self.seated),
            "ratings": len(ratings),
        }

    async def _run(self, kills):
        await self._begin("ravens", False, walks_away=True)
        for number, (name, victims) in enumerate(itertools.islice(self._victims(), kills)):
            while sum(not table.done() for table in self.tables) < self.size:
                await self._begin(*next(self._kinds))
            await asyncio.sleep(self.random.uniform(0.5, 2))
            pause = LONG_OUTAGE if number % 4 == 0 else self.random.uniform(0, 2)
            await asyncio.to_thread(self._kill_and_restart, victims, pause)
            self.killed[name] += 1
        try:
            await asyncio.wait_for(asyncio.gather(*self.tables), 400)
        except TimeoutError:
            raise AssertionError(f"Some players still wait: {self.site.call(audit.unfinished)}") from None

    def _victims(self):
        """Shuffled rounds, so that even a short drill kills each kind of process."""
        site = self.site
        kinds = {"embedded": site.webs}
        if site.services:
            kinds = {
                "one web": site.webs[:1],
                "every web": site.webs,
                "worker": [site.worker],
                "beat": [site.beat],
                "redis": [site.services.redis],
                "postgresql": [site.services.postgres],
            }
        while True:
            yield from self.random.sample(list(kinds.items()), len(kinds))

    def _kill_and_restart(self, victims, pause):
        for victim in victims:
            victim.kill()
        time.sleep(pause)
        for victim in victims:
            victim.start(wait=False)
        for victim in victims:
            victim.wait_until_ready()
        wait_for(lambda: all(map(is_healthy, self.site.urls)), "the site to be whole")

    async def _begin(self, game, with_bot, walks_away=False):
        names = [fresh_name() for _ in range(GAMES[game].rules.seat_counts[-1] - with_bot)]
        match_id, sessions = await asyncio.to_thread(self.site.call, audit.begin, game, names, with_bot)
        players = [Seated(name, key, match_id, walks_away) for name, key in zip(names, sessions, strict=True)]
        self.seated += players
        self.tables.append(
            asyncio.gather(*(p.play(self.site.urls, Random(self.random.random())) for p in players))
        )
