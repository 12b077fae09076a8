import pytest
from celery import current_app
from django.db.models import F

from accounts import presence
from games import background
from games.matches import deadlines, site_time, store
from games.matches.actions import make_move
from games.models import Heartbeat
from tests.harness.prepared import make_match, make_user

ROW = ["forest/snow", "wheat/mountain", "snow/river", "mountain/wheat"]


class Table:
    """A table with a running match, driven without HTTP. Seat 0 is astrid, then bjorn, carl and dagny."""

    NAMES = ("astrid", "bjorn", "carl", "dagny")

    def __init__(self, game, position, seats=None, **settings):
        seats = seats or self.NAMES[: len(position["players"])]
        self.users = [None if name.startswith("bot:") else make_user(name) for name in seats]
        self.id = make_match(game, seats, position, **settings)
        self.url = f"/api/v1/matches/{self.id}/"

    @property
    def match(self):
        return store.load(self.id)

    def play(self, seat, move, **extra):
        request = {"move": move, "version": self.match.version, **extra}
        return make_move(match_id=self.id, user_id=self.users[seat].pk, request=request)

    def enforce(self):
        return deadlines.enforce(match_id=self.id)


def present(table):
    for user in filter(None, table.users):
        presence.touch(user)
    return table


@pytest.fixture
def race(db):
    def make(
        first=("forest", "wheat"), second=("snow",), ravens=("start", "start"), phase="play", **settings
    ):
        players = [{"hand": list(h), "raven": r} for h, r in zip((first, second), ravens, strict=True)]
        return Table("ravens", {"row": ROW, "players": players, "phase": phase}, **settings)

    return make


@pytest.fixture
def island(db):
    def make(hands=({"wood": 2}, {"ore": 1}, {}), phase="build", **settings):
        corners = ("D4:12", "D4:4", "D4:8", "D5:2")
        players = [
            {"hand": hand, "settlements": [corner]} for hand, corner in zip(hands, corners, strict=False)
        ]
        position = {"hexes": {"D4": "forest 8", "D5": "hills 6"}, "players": players, "phase": phase}
        return Table("catan", position, **settings)

    return make


class Time:
    def __init__(self):
        self.now = 1_800_000_000.0
        self.step = 0

    def passes(self, seconds):
        """With the site up all the while."""
        self.now += seconds
        Heartbeat.objects.update(site_time=F("site_time") + seconds)
        site_time.refresh()

    def passes_in_an_outage(self, seconds):
        self.now += seconds

    def time(self):
        return self.now + self.step

    def monotonic(self):
        return self.now - 1_800_000_000


@pytest.fixture
def wall(db, monkeypatch):
    fake = Time()
    monkeypatch.setattr(site_time, "time", fake)
    site_time.refresh()
    return fake


@pytest.fixture
def queued():
    """`queued("bots")` empties that queue of the broker, and returns each task's short name and arguments."""

    def take(queue):
        with current_app.connection_for_write() as broker:
            messages = iter(lambda: broker.default_channel.basic_get(queue, no_ack=True), None)
            return [(message.headers["task"].split(".")[-1], *message.decode()[0]) for message in messages]

    for queue in background.MAX_WAITING:
        take(queue)
    yield take
    for queue in background.MAX_WAITING:
        take(queue)
