"""The scenarios of `benchmarks.heavy_requests`."""

import json
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from random import Random
from typing import Any

import httpx
import psutil

from benchmarks import fixtures
from benchmarks.delays import spread
from benchmarks.snapshot_flood import WAYS, snapshot_flood
from games.catalogue import GAMES
from games.core.clocks import PRESETS
from games.core.notation import MAX_DOCUMENT_BYTES
from games.core.uptime import RECONNECT_SECONDS
from games.matches import site_time
from tests.catan.scenario import RESOURCES, position
from tests.harness import playing, prepared
from tests.harness.long_records import idle_catan_record
from tests.harness.players import Player
from tests.harness.site import Site

LIST = "/api/v1/matches/?page_size=200"
MOVES_A_SECOND = 20
REPLAYS = 40
WATCHED_MATCHES = 90
MIB = 2**20


def begin_match(names: list[str]) -> str:
    players = [prepared.make_user(name) for name in names]
    return str(
        playing.start_match(game=GAMES["catan"], options={}, clock=PRESETS["none"], players=players).id
    )


def fill_list() -> None:
    for table in range(200):
        begin_match([f"listed{table}x{seat}" for seat in range(4)])


def finished_match() -> str:
    return str(playing.play_on(playing.begin("catan", options={})))


def move_delays(site: Site, seconds: float) -> list[float]:
    """Three people play Catan. A delay runs from sending a move until every seat has it."""
    players, random, end = [Player(site) for _ in range(3)], Random(1), time.monotonic() + seconds
    delays = []
    while time.monotonic() < end:
        match_id = site.call(begin_match, [player.name for player in players])
        with ExitStack() as stack:
            sockets = [stack.enter_context(player.table(match_id)) for player in players]
            seen = [socket.receive("state")["match"] for socket in sockets]
            while time.monotonic() < end and seen[0]["status"] == "running":
                time.sleep(random.expovariate(MOVES_A_SECOND))
                mover, match = next(pair for pair in zip(sockets, seen, strict=True) if pair[1]["legal"])
                began = time.perf_counter()
                mover.send(type="move", move=random.choice(match["legal"]), version=match["version"])
                seen = [socket.receive("state")["match"] for socket in sockets]
                delays.append(time.perf_counter() - began)
    return delays


@contextmanager
def flood(site: Site, rate: int) -> Iterator[Counter[int | str]]:
    """A visitor asks for the longest list `rate` times a second, without waiting for the replies."""
    statuses: Counter[int | str] = Counter()
    done = threading.Event()

    def ask() -> None:
        reply = client.get(LIST)
        is_explained = reply.is_success or "Retry-After" in reply.headers
        statuses[reply.status_code if is_explained else "failed"] += 1

    def keep_asking() -> None:
        while rate and not done.wait(1 / rate):
            asked.append(threads.submit(ask))

    asked: list[Any] = []
    unlimited = httpx.Limits(max_connections=None)
    with (
        httpx.Client(base_url=site.url, timeout=60, trust_env=False, limits=unlimited) as client,
        ThreadPoolExecutor(256) as threads,
    ):
        asker = threads.submit(keep_asking)
        try:
            yield statuses
        finally:
            done.set()
            asker.result()
    for request in asked:
        request.result()
    check("failed" not in statuses, f"lists failed: {statuses}")


def measure_lists(site: Site, seconds: float) -> None:
    site.call(fill_list)
    reader = Player(site)
    size = len(reader.http.get(site.url + LIST).raise_for_status().content)
    cost = cpu_ms(site, partial(reader.http.get, site.url + LIST), 20)
    print(f"A list of 200 matches: {size / 1000:.0f} KB, {cost:.0f} ms of CPU")
    for rate in (0, 4, 40):
        with flood(site, rate) as statuses:
            delays = move_delays(site, seconds)
        print(f"With {rate} lists a second {dict(statuses)}: {spread(delays)}")


def measure_snapshots(site: Site, seconds: float) -> None:
    matches = site.call(fixtures.matches_under_way, 8 * WATCHED_MATCHES)
    watched = [match_id for match_id, seats in matches if len(seats) == 4]
    for way in WAYS:
        [(_, session)] = site.call(fixtures.make_players, 1)
        time.sleep(2 * RECONNECT_SECONDS)  # Seeding can block the heartbeat, which stops the clocks.
        with snapshot_flood(site.url, session, watched, way) as snapshots:
            began, site_began = time.monotonic(), site.call(site_time.last_known_up)
            delays = move_delays(site, seconds)
            took, ran = time.monotonic() - began, site.call(site_time.last_known_up) - site_began
        print(
            f"With {snapshots.value / took:.0f} snapshots a second by {way}: {spread(delays)}; "
            f"the clocks ran for {ran:.0f} s of {took:.0f}"
        )


def measure_record(site: Site) -> None:
    record = idle_catan_record(GAMES["catan"].rules.move_limit)
    body, reader = json.dumps(record).encode().ljust(MAX_DOCUMENT_BYTES), Player(site)
    for name, query, encoding in (
        ("first part", "?count=200", "gzip"),
        ("whole, gzip", "", "gzip"),
        ("whole, plain", "", "identity"),
    ):
        headers = {"Content-Type": "application/json", "Accept-Encoding": encoding}
        began = time.perf_counter()
        with (
            memory_samples(site) as memory,
            reader.http.stream("POST", f"records/replay/{query}", content=body, headers=headers) as reply,
        ):
            size = sum(map(len, reply.raise_for_status().iter_bytes()))
        print(
            f"The longest record, {name}: {size / 1e6:.1f} MB of JSON, "
            f"{reply.num_bytes_downloaded / 1e6:.2f} MB sent, {time.perf_counter() - began:.1f} s; "
            f"web process {memory[0] / MIB:.0f} MiB before, {max(memory) / MIB:.0f} MiB at most"
        )


def measure_replays(site: Site) -> None:
    route, readers = f"matches/{site.call(finished_match)}/replay/", [Player(site) for _ in range(REPLAYS)]
    began = time.perf_counter()
    with ThreadPoolExecutor(REPLAYS) as threads:
        replies = list(threads.map(lambda reader: reader.http.get(route), readers))
    statuses = Counter(reply.status_code for reply in replies)
    print(f"{REPLAYS} replays at once: {dict(statuses)} in {time.perf_counter() - began:.1f} s")
    check(set(statuses) == {200}, f"replays were refused: {[r.text for r in replies if r.is_error][:1]}")


def measure_hand(site: Site) -> None:
    hoarder = Player(site)
    hoard = position({"hand": dict.fromkeys(RESOURCES, 19)}, phase="discard")
    route = f"matches/{site.call(prepared.make_match, 'catan', [hoarder.name, 'other1', 'other2'], hoard)}/"
    reply = hoarder.http.get(route).raise_for_status()
    listed, cost = reply.json()["legal"], cpu_ms(site, partial(hoarder.http.get, route), 20)
    print(f"95 cards: {len(listed)} discards, {len(reply.content) / 1000:.0f} KB, {cost:.0f} ms of CPU")
    move = " ".join(["discard", *["wood"] * 19, *["brick"] * 19, *["wool"] * 9])
    check(move not in listed, "the unusual discard is listed")
    hoarder.post(f"{route}moves/", move=move, version=0)


def cpu_ms(site: Site, ask: Callable[[], httpx.Response], times: int) -> float:
    web = psutil.Process(site.webs[0].pid)
    before = sum(web.cpu_times()[:2])
    for _ in range(times):
        ask().raise_for_status()
    return float(1000 * (sum(web.cpu_times()[:2]) - before) / times)


@contextmanager
def memory_samples(site: Site) -> Iterator[list[int]]:
    web, done = psutil.Process(site.webs[0].pid), threading.Event()
    samples = [web.memory_info().rss]

    def sample() -> None:
        while not done.wait(0.01):
            samples.append(web.memory_info().rss)

    threading.Thread(target=sample).start()
    try:
        yield samples
    finally:
        done.set()


def check(condition: bool, fault: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {fault}")
