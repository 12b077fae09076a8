"""Who finds which tournament on the front page, the overview and a club's page, and in which order."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from clubs.models import Role
from tests.moderation.factories import make_club, make_tournament
from tournaments import listing


@pytest.fixture
def olga(make_user):
    return make_user("olga")


@pytest.fixture
def club(olga, make_user):
    club = make_club(olga)
    club.memberships.create(user=make_user("astrid"), role=Role.ORGANISER)
    club.memberships.create(user=make_user("bjorn"), role=Role.MEMBER)
    return club


@pytest.fixture
def read(api, make_user):
    return lambda path, name=None: api(name and make_user(name)).get(path).text


def in_days(days):
    return timezone.now() + timedelta(days=days)


def rows_in(page):
    """The name and the badge of each listed tournament."""
    return re.findall(r'<strong><bdi>([^<]*)</bdi></strong>.*?class="badge[^>]*>([^<]*)', page, re.DOTALL)


def names_in(page):
    return [name for name, _ in rows_in(page)]


def test_a_clubs_tournaments_are_listed_by_role(read, olga, club):
    for access in ("link", "club", "open"):
        make_tournament(olga, access, club=club, access=access)
    expected = {
        "astrid": ["open", "club", "link"],
        "bjorn": ["open", "club"],
        "carl": ["open"],
        None: ["open"],
    }
    for path in ("/", "/tournaments/", club.get_absolute_url()):
        assert {name: names_in(read(path, name)) for name in expected} == expected


@pytest.mark.parametrize(
    ("state", "badge", "is_theirs"),
    [
        ("playing", "Entered", True),
        ("paused", "Entered", True),
        ("withdrawn", "Open for entries", False),
        ("removed", "You were removed", False),
    ],
)
def test_only_a_player_in_the_field_has_entered(read, olga, make_user, state, badge, is_theirs):
    make_tournament(olga, "Cup", access="link").entries.create(user=make_user("carl"), state=state)
    page = read("/tournaments/", "carl")
    assert (rows_in(page), "Your events" in page) == ([("Cup", badge)], is_theirs)


def test_outsiders_are_not_told_that_nothing_is_planned(read, olga, club):
    assert "No tournament is planned." in read(club.get_absolute_url(), "bjorn")
    make_tournament(olga, club=club, access="club")
    page = read(club.get_absolute_url(), "carl")
    assert "Members may see more" in page and "No tournament is planned." not in page


def test_running_events_come_first_and_then_the_soonest(read, olga, club, make_user):
    make_tournament(olga, "Later", club=club, starts_at=in_days(14)).entries.create(user=make_user("bjorn"))
    make_tournament(olga, "Running", club=club, status="running")
    make_tournament(olga, "Sooner", club=club, starts_at=in_days(1))
    make_tournament(olga, "Undated", club=club)
    for path in ("/", "/tournaments/", club.get_absolute_url()):
        assert names_in(read(path, "bjorn")) == ["Running", "Sooner", "Later", "Undated"]


def test_the_front_page_puts_ones_own_events_above_the_games(read, olga, club):
    make_tournament(olga, "Ours", club=club, starts_at=in_days(9))
    for _ in range(listing.ON_FRONT_PAGE):
        make_tournament(olga, "Theirs", status="running")
    above, below = read("/", "bjorn").split("quick-start-grid")
    assert (names_in(above), set(names_in(below))) == (["Ours"], {"Theirs"})
    assert names_in(read("/").split("quick-start-grid")[0]) == []


def test_a_cancelled_event_stays_for_a_week_or_until_its_start(read, olga, club):
    for name, ended, start in (("Fresh", -6, None), ("Ahead", -8, in_days(1)), ("Old", -9, in_days(-1))):
        make_tournament(olga, name, club=club, status="cancelled", ended_at=in_days(ended), starts_at=start)
    page = read(club.get_absolute_url())
    assert rows_in(page) == [("Fresh", "Cancelled"), ("Ahead", "Cancelled")] and "All past events" in page
    assert names_in(read(f"/tournaments/?club={club.id}")) == ["Fresh", "Ahead", "Old"]


def finish(olga, club, weeks, ranks):
    for week in weeks:
        ended = {"status": "over", "ended_at": in_days(-7 * week)}
        tournament = make_tournament(olga, f"Week {week}", club=club, access="club", **ended)
        for user, rank in ranks.items():
            tournament.entries.create(user=user, rank=rank)


def test_past_events_name_their_winners_and_lead_to_older_ones(read, olga, club, make_user):
    dagny, eira = make_user("dagny"), make_user("eira")
    finish(olga, club, [1], {dagny: 1, eira: 1})
    finish(olga, club, range(2, 6), {dagny: 2, eira: 1})
    page, older = read(club.get_absolute_url(), "bjorn"), f"/tournaments/?club={club.id}"
    assert rows_in(page.split("Past events")[1]) == [(f"Week {week}", "Over") for week in range(1, 6)]
    assert re.search(r"Joint winners:\s*<bdi>dagny</bdi>, <bdi>eira</bdi>", page) and older not in page
    assert len(re.findall(r"Winner:\s*<bdi>eira</bdi>\s*</small>", page)) == 4
    finish(olga, club, range(6, 18), {dagny: 1})
    assert older in read(club.get_absolute_url(), "bjorn")
    assert f"?club={club.id}&amp;page=2" in read(older, "bjorn")
    assert names_in(read(f"{older}&page=2", "bjorn")) == ["Week 16", "Week 17"]
    assert names_in(read(older, "carl")) == []
    assert "There is no such club" in read("/tournaments/?club=a%00b")


def test_more_events_need_no_more_queries(api, olga, club):
    client = api(olga)

    def grow_and_count(weeks):
        finish(olga, club, weeks, {olga: 1})
        for _ in weeks:
            make_tournament(olga, club=club)
        with CaptureQueriesContext(connection) as queries:
            for path in ("/tournaments/", club.get_absolute_url(), f"/tournaments/?club={club.id}"):
                assert client.get(path).status_code == 200
        return sum(
            '"tournaments_' in query["sql"] or '"accounts_user"' in query["sql"]
            for query in queries
            if query["sql"].startswith("SELECT")
        )

    assert grow_and_count([1]) == grow_and_count(range(2, 8))
