"""What is asked of the database does not grow with what it holds. Counts include the session's two."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import presence
from ladder.matchmaking import matchmaker, queue
from ladder.models import Lapse, Ticket
from tests.harness.prepared import make_user
from tests.ladder.factories import archive_last_season, begin, finish, rated, result

pytestmark = pytest.mark.django_db

MOST_FOR_PAGES = {
    "/ladders/": 15,
    "/ladders/ravens/": 13,
    "/ladders/ravens/seasons/SEASON/": 10,
    "/players/p0/": 23,
    "/api/v1/ladders/ravens/": 10,
    "/api/v1/ladders/ravens/?page=2&page_size=1": 9,
    "/api/v1/players/p0/": 9,
    "/api/v1/queue/": 6,
    "/admin/ladder/ticket/": 7,
    "/admin/ladder/rating/": 7,
    "/admin/ladder/ledgerentry/": 8,
    "/admin/ladder/lapse/": 7,
    "/admin/ladder/placing/": 9,
}
MOST_FOR_PLAY = {"round": 3, "wait": 13, "meet": 33, "result": 20}


def add_players(numbers):
    first = rated("p0", 1500)
    for number in numbers:
        user = rated(f"p{number}", 1500 + number)
        Lapse.objects.create(user=user, match_id=result(first, user).id, kind="left")
        begin(first, user)
        result(first, make_user(f"new{number}"))
        Ticket.objects.create(user=user, ladder="ravens", clock="daily", rating=3000 * number)


def queries(work):
    with CaptureQueriesContext(connection) as captured:
        work()
    return len(captured)


def assert_flat(measure, most):
    add_players([1, 2])
    few = measure(1)
    add_players(range(3, 7))
    assert {name: count for name, count in measure(2).items() if count > few[name]} == {}
    assert {name: count for name, count in few.items() if count > most[name]} == {}


def test_pages_and_routes(api, monkeypatch):
    client = api(make_user("operator", is_staff=True, is_superuser=True))
    monkeypatch.setattr(presence, "REFRESH", timedelta(days=1))
    client.get("/api/v1/queue/")

    def measure(turn):
        slug = archive_last_season(turn).slug

        def get(path):
            assert client.get(path.replace("SEASON", slug)).status_code == 200

        return {path: queries(lambda path=path: get(path)) for path in MOST_FOR_PAGES}

    assert_flat(measure, MOST_FOR_PAGES)


def test_pairing_and_booking_a_result():
    def measure(turn):
        astrid, bjorn = make_user(f"astrid{turn}"), make_user(f"bjorn{turn}")
        regulars = make_user("p0"), make_user("p1")
        match = begin(*regulars)
        return {
            "round": queries(matchmaker.pair_everybody),
            "wait": queries(lambda: queue.join(user=astrid, ladder="ravens", clock="daily")),
            "meet": queries(lambda: queue.join(user=bjorn, ladder="ravens", clock="daily")),
            "result": queries(lambda: finish(match, *regulars)),
        }

    assert_flat(measure, MOST_FOR_PLAY)
