"""What the drill does to a site: it kills processes, freezes them, and steps their wall clock."""

import itertools
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from email.utils import parsedate_to_datetime
from functools import partial

import httpx

from tests.drill.audit import MOVE_SECONDS
from tests.harness.processes import wait_for
from tests.harness.services import Services
from tests.harness.site import Site, is_healthy
from tests.harness.stepped_clock import SteppedClock

LONG_OUTAGE = MOVE_SECONDS + 1
LONG_KILL_EVERY = 8
VERY_LONG_FREEZE, VERY_LONG_FREEZE_EVERY = 35, 11
"""Longer than the site waits for a silent web process, and than a bot's time limit."""
STEP_SECONDS = 600
STEPS = [("back", "while running"), ("back", "across a restart")]
STEPS += [("forward", "while running"), ("forward", "across a restart")]
SERVICES = ("postgresql", "redis")


@contextmanager
def drill_site(folder, *, cluster):
    """A site, and the wall clock of all its processes."""
    with SteppedClock() as clock:
        services = partial(Services, clock.environment)
        with Site(
            folder, cluster=cluster, webs=1 + cluster, settings=clock.environment, services=services
        ) as site:
            yield site, clock


class Faults:
    def __init__(self, site, clock, random):
        self.site, self.clock, self.random = site, clock, random
        self.done = {"kills": Counter(), "freezes": Counter(), "steps": Counter()}
        self.victims = {"embedded": site.webs}
        if site.services:
            self.victims = {
                "postgresql": [site.services.postgres],
                "redis": [site.services.redis],
                "one web": site.webs[:1],
                "every web": site.webs,
                "worker": [site.worker],
                "beat": [site.beat],
            }

    def plan(self, *, kills, freezes, steps):
        """Functions in random order. Each waits until the site is whole, and says if the clock stepped."""
        faults = [
            *(partial(self._kill, *fault) for fault in zip(range(kills), itertools.cycle(self.victims))),
            *(partial(self._freeze, *fault) for fault in zip(range(freezes), itertools.cycle(self.victims))),
            *(partial(self._step, *step) for step in itertools.islice(itertools.cycle(STEPS), steps)),
        ]
        return self.random.sample(faults, len(faults))

    def _kill(self, number, name):
        # The round's number is added, so that the long outages go to each kind of process in turn.
        is_long = (number % len(self.victims) + number // len(self.victims)) % LONG_KILL_EVERY == 0
        with self._dead(self.victims[name]):
            time.sleep(LONG_OUTAGE if is_long else self.random.uniform(0, 0.5))
        self.done["kills"][name] += 1
        return False

    def _freeze(self, number, name):
        with ExitStack() as frozen:
            for victim in self.victims[name]:
                frozen.enter_context(victim.frozen())
            time.sleep(LONG_OUTAGE if (number + 1) % VERY_LONG_FREEZE_EVERY else VERY_LONG_FREEZE)
            if name in SERVICES:
                statuses = [_health(url).status_code for url in self.site.urls]
                assert set(statuses) == {503}, f"/healthz said {statuses} while {name} was frozen"
        self._wait_until_whole()
        self.done["freezes"][name] += 1
        return False

    def _step(self, direction, when):
        everything = dict.fromkeys(itertools.chain(*self.victims.values()))
        with self._dead(list(everything) if when == "across a restart" else []):
            self.clock.step(STEP_SECONDS if direction == "forward" else -STEP_SECONDS)
        wait_for(self._site_has_stepped, "the site's wall clock to step", 30)
        self.done["steps"][f"{direction} {when}"] += 1
        return True

    def _site_has_stepped(self):
        shown = parsedate_to_datetime(_health(self.site.url).headers["Date"]).timestamp()
        return abs(shown - time.time() - self.clock.offset) < STEP_SECONDS / 10

    @contextmanager
    def _dead(self, victims):
        for victim in victims:
            victim.kill()
        yield
        services = [self.victims[name][0] for name in SERVICES if name in self.victims]
        # A web process refuses to start without the services.
        for group in ([v for v in victims if v in services], [v for v in victims if v not in services]):
            for victim in group:
                victim.start(wait=False)
            for victim in group:
                victim.wait_until_ready()
        self._wait_until_whole()

    def _wait_until_whole(self):
        wait_for(lambda: all(map(is_healthy, self.site.urls)), "the site to be whole")


def _health(url):
    return httpx.get(f"{url}/healthz", trust_env=False, verify=False, timeout=30)
