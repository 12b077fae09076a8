from datetime import UTC, date, datetime

import pytest
from celery import current_app
from django.utils import timezone

from accounts.models import User
from ladder import tasks
from ladder.models import Placing, Season
from ladder.standings import seasons
from ladder.templatetags.standings import badge
from tests.ladder.factories import rated, rating_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def turn_to(monkeypatch):
    return lambda *moment: monkeypatch.setattr(timezone, "now", lambda: datetime(*moment, tzinfo=UTC))


def archive():
    return list(
        Placing.objects.order_by("ladder", "line").values_list("ladder", "rating__user__username", "rank")
    )


@pytest.mark.parametrize(
    ("moment", "slug", "last_day"),
    [
        ((2027, 1, 1), "2027-1", date(2027, 3, 31)),
        ((2027, 6, 30, 23, 59), "2027-2", date(2027, 6, 30)),
        ((2027, 7, 1), "2027-3", date(2027, 9, 30)),
        ((2027, 12, 31), "2027-4", date(2027, 12, 31)),
    ],
)
def test_seasons_are_quarters(turn_to, moment, slug, last_day):
    turn_to(*moment)
    assert (seasons.current().slug, seasons.current().last_day) == (slug, last_day)


def test_the_ranked_list_is_archived_once_at_the_seasons_end(turn_to, api):
    turn_to(2027, 12, 31, 23, 59)
    astrid = rated("astrid", 1700)
    rated("bjorn", 1700, days_ago=29)
    rated("carl", 1600)
    rated("settler", 1400, ladder="catan")
    rated("newcomer", 1800, games=9)
    rated("sleeper", 1800, days_ago=31)
    rated("cheat", 1800, is_active=False)
    tasks.roll_over_seasons()
    assert archive() == []

    turn_to(2028, 1, 1)
    tasks.roll_over_seasons()
    rated("carl", 1900)
    tasks.roll_over_seasons()
    assert archive() == [
        ("catan", "settler", 1),
        ("ravens", "astrid", 1),
        ("ravens", "bjorn", 1),
        ("ravens", "carl", 3),
    ]
    assert [season.slug for season in seasons.archived()] == ["2027-4"]
    assert rating_of(astrid) == (1700, 10)
    assert api().get("/api/v1/players/carl/").json()["seasons"] == [
        {"season": "2027-4", "ladder": "ravens", "rank": 3, "rating": 1600}
    ]


def test_a_site_that_was_off_for_months_archives_the_season_as_it_ended(turn_to):
    turn_to(2027, 3, 20)
    rated("astrid", 1700)
    tasks.roll_over_seasons()
    turn_to(2027, 11, 1)
    tasks.tidy_ladders()
    tasks.roll_over_seasons()
    assert archive() == [("ravens", "astrid", 1)]
    assert sorted(season.slug for season in Season.objects.all()) == ["2027-1", "2027-4"]


def test_the_archive_and_the_badge_are_shown_but_not_for_the_banned(turn_to, client):
    turn_to(2027, 3, 20)
    for number in range(52):
        rated(f"player{number:02}", 1700 - number)
    tasks.roll_over_seasons()
    assert client.get("/ladders/ravens/seasons/2027-1/").status_code == 404
    turn_to(2027, 4, 1)
    tasks.roll_over_seasons()
    User.objects.filter(username="player50").update(is_active=False)
    second = client.get("/ladders/ravens/seasons/2027-1/?page=2").text
    assert [f"player{number}" in second for number in (49, 50, 51)] == [False, False, True]
    assert "Champion" in client.get("/players/player00/").text
    assert "season-badge ten" in client.get("/players/player03/").text


def test_badges_go_to_the_best_hundred():
    earned = [badge(rank) for rank in (1, 2, 3, 4, 10, 11, 100, 101)]
    assert earned == ["gold", "silver", "bronze", "ten", "ten", "hundred", "hundred", None]


def test_beat_knows_the_periodic_tasks():
    periodic = (tasks.pair_queue, tasks.tidy_ladders, tasks.roll_over_seasons)
    assert {task.name for task in periodic} <= set(current_app.conf.beat_schedule)
