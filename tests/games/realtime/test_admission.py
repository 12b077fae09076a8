"""Real consumers in the queue, with a line of our own in place of the network."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from django.utils import timezone

from accounts.models import User
from games.realtime import admission as admitting
from games.realtime import base_consumer, database_threads, snapshot_limit
from games.realtime.hub import Hub
from games.realtime.identity import Caller, identify
from games.realtime.match_consumer import MatchSocket
from games.realtime.site_consumer import SiteSocket
from tests.harness.prepared import session_key

pytestmark = pytest.mark.django_db(transaction=True)


class Process:
    """A web process that lets nobody in until `open` is called."""

    def __init__(self):
        self.hub, self.admission = Hub(), admitting.Admission()
        self.lines, self.frames = [], []

    async def connect(self, name, session, match_id=None, query=b""):
        async def send(message):
            if message["type"] != "websocket.accept":
                self.frames.append(
                    (name, json.loads(message["text"]) if "text" in message else message["code"])
                )

        scope = {
            "headers": [(b"host", b"localhost"), (b"cookie", f"sessionid={session}".encode())],
            "query_string": query,
            "url_route": {"kwargs": {"match_id": match_id}},
        }
        line = asyncio.Queue()
        self.lines.append(line)
        line.put_nowait({"type": "websocket.connect"})
        line.task = asyncio.create_task((MatchSocket if match_id else SiteSocket)()(scope, line.get, send))
        await asyncio.sleep(0)
        return line

    async def open(self):
        self.tasks = [
            asyncio.create_task(job()) for job in (self.hub.stay_connected, self.admission.keep_admitting)
        ]
        await self.until(lambda: not len(self.admission))

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await asyncio.sleep(0.01)
        await asyncio.sleep(0)

    def types(self):
        return [(name, frame if isinstance(frame, int) else frame["type"]) for name, frame in self.frames]


@pytest.fixture
def process(monkeypatch):
    made = Process()
    monkeypatch.setattr(admitting, "hub", made.hub)
    monkeypatch.setattr(base_consumer, "hub", made.hub)
    monkeypatch.setattr(base_consumer, "admission", made.admission)
    with ThreadPoolExecutor(1) as thread:
        monkeypatch.setattr(database_threads, "READS", thread)
        yield made
        thread.submit(lambda: connection.close()).result()


@pytest.fixture
def sessions():
    return {name: session_key(name) for name in ("astrid", "bjorn", "carl", "dagny", "erik")}


def test_those_to_act_go_first_with_their_table_and_who_has_gone_loses_their_place(
    process, race, sessions, monkeypatch
):
    monkeypatch.setattr(admitting, "SNAPSHOT_BATCH", 1)
    waiting, called = race(seats=["astrid", "bjorn"]), race(seats=["carl", "dagny"])

    async def storm():
        await process.connect("site", sessions["carl"])
        await process.connect("spectator", sessions["erik"], called.id)
        gone = await process.connect("gone", sessions["astrid"], waiting.id)
        await process.connect("seated", sessions["bjorn"], waiting.id)
        await process.connect("opponent", sessions["dagny"], called.id)
        await process.connect("to act", sessions["carl"], called.id)
        gone.put_nowait({"type": "websocket.disconnect"})
        await gone.task
        assert len(process.admission) == 5
        await process.open()

    asyncio.run(storm())
    assert [name for name, _ in process.frames] == ["to act", "opponent", "seated", "spectator", "site"]
    hands = {name: frame["match"]["view"]["you"] for name, frame in process.frames if name != "site"}
    assert {name: you and you["seat"] for name, you in hands.items()} == {
        "to act": 0,
        "opponent": 1,
        "seated": 1,
        "spectator": None,
    }
    assert not base_consumer.open_sockets and not process.hub.groups


def test_a_long_wait_is_announced_stops_the_clocks_and_loses_no_frame(process, race, sessions, monkeypatch):
    table = race()
    monkeypatch.setattr(admitting, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(base_consumer, "MAX_WAITING", 2)

    async def storm():
        await process.connect("site", sessions["astrid"])
        assert not process.admission.keeps_players_waiting()
        player = await process.connect("player", sessions["astrid"], table.id, b"status=1")
        assert process.admission.keeps_players_waiting()
        await process.connect("too many", sessions["bjorn"], table.id)
        for text in ('{"type":"ping"}', '{"type":"dance"}'):
            player.put_nowait({"type": "websocket.receive", "text": text})
        await process.until(player.empty)
        await process.open()
        await process.until(lambda: ("player", "error") in process.types())
        assert not process.admission.keeps_players_waiting()

    asyncio.run(storm())
    assert [kind for name, kind in process.types() if name == "player"] == [
        "wait",
        "wait",
        "pong",
        "state",
        "error",
    ]
    assert [kind for name, kind in process.types() if name == "too many"] == [1013]  # It asked for no status.


def test_a_database_that_fails_costs_nobody_their_place_and_a_bad_match_only_its_own(
    process, race, sessions, monkeypatch
):
    good, broken = race(), race()
    type(broken.match).objects.filter(pk=broken.id).update(position="{}")
    failures, read_snapshots = [OperationalError("The pool is busy.")], admitting.read_snapshots

    def fail_once(viewers):
        if failures:
            raise failures.pop()
        return read_snapshots(viewers)

    monkeypatch.setattr(admitting, "read_snapshots", fail_once)
    monkeypatch.setattr(admitting, "RETRY_SECONDS", 0)

    async def storm():
        for name, match_id in {"broken": broken.id, "missing": "nothing", "good": good.id}.items():
            await process.connect(name, sessions["astrid"], match_id)
        await process.open()

    asyncio.run(storm())
    assert not failures
    assert [pair for pair in process.types() if pair[0] != "broken"] == [
        ("missing", "error"),
        ("missing", 4404),
        ("good", "state"),
    ]
    assert [kind for name, kind in process.types() if name == "broken"][-1] in (1013, 4400)


def test_who_asks_for_many_snapshots_waits_alone_and_stops_no_clock(process, race, sessions, monkeypatch):
    table, clock = race(), SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(snapshot_limit, "time", clock)
    monkeypatch.setattr(snapshot_limit, "SNAPSHOTS_A_SECOND", 16)
    monkeypatch.setattr(snapshot_limit, "BURST", 1)
    monkeypatch.setattr(admitting, "PATIENCE_SECONDS", 0)

    def served():
        return [name for name, kind in process.types() if kind == "state"]

    async def flood():
        lines = {n: await process.connect(n, sessions["astrid"], table.id, b"status=1") for n in "abcd"}
        await process.connect("opponent", sessions["bjorn"], table.id)
        await process.connect("site", sessions["astrid"])
        await process.open()
        assert served() == ["a", "opponent"] and ("site", "ready") in process.types()
        assert not process.admission.keeps_players_waiting() and not process.admission.is_behind()

        waits = process.types().count(("c", "wait"))
        for text in ('{"type":"sync"}', '{"type":"sync"}', '{"type":"ping"}'):
            lines["a"].put_nowait({"type": "websocket.receive", "text": text})
        lines["b"].put_nowait({"type": "websocket.disconnect"})
        lines["c"].put_nowait({"type": "websocket.receive", "text": '{"type":"ping"}'})
        await process.until(lambda: {("a", "pong"), ("c", "pong")} <= set(process.types()))
        assert process.types().count(("c", "wait")) == waits  # It would promise that no time is lost.
        for turn, name in enumerate("cda", 1):
            assert len(served()) == 1 + turn
            clock.monotonic = lambda turn=turn: turn / 16
            await process.until(lambda name=name: served()[-1] == name)

    asyncio.run(flood())
    assert served() == ["a", "opponent", "c", "d", "a"]


def test_a_status_says_how_long_clocks_have_run_since_the_last_state(process, race, sessions, monkeypatch):
    table = race()

    def become(status, now):
        monkeypatch.setattr(base_consumer.Socket, "site_status", status)
        monkeypatch.setattr("games.matches.site_time.by_last_reading", lambda: now)
        for socket in base_consumer.open_sockets:
            socket.send_status()

    async def outage():
        become("recovering", 100)
        await process.connect("player", sessions["astrid"], table.id, b"status=1")
        await process.open()
        become("up", 100)
        become("down", 103.5)
        await process.until(lambda: len(process.frames) == 4)

    asyncio.run(outage())
    statuses = [(frame["site"], frame.get("elapsed")) for _, frame in process.frames if "site" in frame]
    assert statuses == [("recovering", None), ("up", 0), ("down", 3.5)]


def test_a_batch_of_sessions_is_judged_as_django_judges_each(sessions, django_assert_num_queries):
    def caller(key):
        return Caller("", "en", key, "")

    users = dict(User.objects.values_list("username", "pk"))
    with django_assert_num_queries(3):
        assert identify([*map(caller, sessions.values())], mark_online=True) == [users[n] for n in sessions]
    User.objects.filter(username="bjorn").update(is_active=False)
    User.objects.filter(username="carl").update(password="changed")
    Session.objects.filter(pk=sessions["dagny"]).update(expire_date=timezone.now())
    Session.objects.filter(pk=sessions["erik"]).update(session_data="forged")
    assert identify([*map(caller, [*sessions.values(), "", "unknown-key"])]) == [users["astrid"], *[None] * 6]


def test_a_returning_socket_gets_only_the_events_that_it_missed(process, race, sessions):
    table = race()
    for move in ("end", "draw flight", "draw flight"):
        table.play(0, move)

    async def storm():
        for since in ("1", "3", "99", "", "-1", "²", "9" * 5000):
            await process.connect(since, sessions["astrid"], table.id, f"since={since}".encode())
        line = await process.connect("syncs", sessions["astrid"], table.id, b"since=2")
        await process.open()
        line.put_nowait({"type": "websocket.receive", "text": '{"type":"sync"}'})
        await process.until(lambda: len(process.frames) == 9)

    asyncio.run(storm())
    moves = [sorted({event["n"] for event in frame["events"]}) for _, frame in process.frames]
    assert moves == [[2, 3], [], [], *[[1, 2, 3]] * 4, [3], [1, 2, 3]]


@pytest.mark.parametrize(
    ("status", "clocks_run", "within"), [("up", True, None), ("up", False, 90), ("down", True, 90)]
)
def test_pages_are_told_to_catch_up_later_unless_all_is_well(
    process, sessions, monkeypatch, status, clocks_run, within
):
    monkeypatch.setattr(base_consumer, "FEW_SOCKETS", 0)
    monkeypatch.setattr(base_consumer.Socket, "site_status", status)
    monkeypatch.setattr("games.matches.site_time.is_running", lambda: clocks_run)

    async def arrive():
        await process.connect("site", sessions["carl"])
        await process.open()

    asyncio.run(arrive())
    assert [frame.get("refresh_within") for _, frame in process.frames] == [within]
