from datetime import timedelta
from random import Random

import pytest
from django.db.models import F
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.generators import SchemaGenerator

from accounts.privacy.deletion import delete_account
from games.catalogue import GAMES
from ladder import tasks
from ladder.models import Rating
from ladder.standings.ranking import Standings, with_ranks
from tests.ladder.factories import assert_buckets_match_ratings, rated, result

pytestmark = pytest.mark.django_db


def listed(api, ladder="ravens"):
    return [(row["name"], row["rank"]) for row in api().get(f"/api/v1/ladders/{ladder}/").json()["results"]]


def test_the_ranked_come_first_and_equal_ratings_share_a_rank(api):
    rated("newcomer", 1900, games=9)
    for name, value in (("astrid", 1600), ("bjorn", 1700), ("carl", 1600), ("dagny", 1400)):
        rated(name, value)
    rated("sleeper", 2000, days_ago=31)
    rated("settler", 2100, ladder="catan")
    assert listed(api) == [("bjorn", 1), ("astrid", 2), ("carl", 2), ("dagny", 4), ("newcomer", None)]
    assert api().get("/api/v1/ladders/Ravens/").json()["results"][-1] == {
        "name": "newcomer",
        "rating": 1900,
        "games": 9,
        "wins": 4,
        "provisional": True,
        "rank": None,
    }


def test_every_page_and_rank_agrees_with_plain_sorting():
    random = Random(7)
    for number in range(40):
        rated(f"p{number}", random.randrange(1495, 1503), games=random.choice([3, 10, 10]))
    ordered = sorted(Rating.objects.all(), key=lambda rating: (rating.provisional, -rating.value, rating.pk))
    ranked = [rating.value for rating in ordered if not rating.provisional]
    expected = [
        (rating, None if rating.provisional else ranked.index(rating.value) + 1) for rating in ordered
    ]
    assert with_ranks(ordered) == expected
    for size in (1, 3, 7, len(ranked), 40, 50):
        standings = Standings("ravens", size)
        assert [line for page in range(standings.pages) for line in standings.page(page + 1)] == expected
    assert [Standings("ravens", 7).page_of(rating) for rating in ordered] == [n // 7 + 1 for n in range(40)]


def test_pages_link_to_each_other_and_carry_the_callers_own_line(api):
    users = [rated(f"p{number}", 1600 - number) for number in range(5)]
    first = api(users[4]).get("/api/v1/ladders/ravens/?page_size=3").json()
    assert (first["count"], first["previous"], first["you"]["rank"]) == (5, None, 5)
    second = api().get(first["next"]).json()
    assert ([row["rank"] for row in second["results"]], second["next"], second["you"]) == ([4, 5], None, None)
    assert api().get(second["previous"]).json()["results"] == first["results"]


@pytest.mark.parametrize(
    ("route", "status", "words"),
    [
        ("ladders/chess/", 404, "The ladders are: ravens"),
        ("ladders/ravens/?page=2", 404, "The last is 1"),
        ("ladders/ravens/?page=first", 400, "page"),
        ("ladders/ravens/?page_size=201", 400, "page_size"),
        ("players/nobody/", 404, "“nobody”"),
        ("players/no%00body/", 404, "no player"),
        ("players/bot:mighty/", 404, "no player"),
    ],
)
def test_refusals_name_their_cause(api, route, status, words):
    reply = api().get(f"/api/v1/{route}")
    assert reply.status_code == status
    assert words in reply.json()["detail"]


def test_the_inactive_leave_the_list_and_one_game_brings_them_back(api):
    astrid, bjorn = rated("astrid", 1700, days_ago=29), rated("bjorn", 1500)
    Rating.objects.update(played_at=F("played_at") - timedelta(days=2))
    tasks.tidy_ladders()
    assert listed(api) == [("bjorn", 1)]
    result(bjorn, astrid)
    assert listed(api) == [("astrid", 1), ("bjorn", 2)]
    assert_buckets_match_ratings()


def test_banned_and_deleted_players_are_off_the_list(api, django_capture_on_commit_callbacks):
    cheat, gone, honest = rated("cheat", 1900), rated("gone", 1800), rated("honest", 1500)
    with django_capture_on_commit_callbacks(execute=True):
        cheat.is_active = False
        cheat.save(update_fields=["is_active"])
        delete_account(user_id=gone.pk)
    result(cheat, honest)
    assert listed(api) == [("honest", 1)]
    assert api().get("/api/v1/players/cheat/").json()["closed"]
    with django_capture_on_commit_callbacks(execute=True):
        cheat.is_active = True
        cheat.save()
    assert listed(api) == [("cheat", 1), ("honest", 2)]
    assert_buckets_match_ratings()


def test_the_house_bots_stand_on_the_bots_ladders_alone(api):
    tasks.tidy_ladders()
    tasks.tidy_ladders()
    assert {name for name, _ in listed(api, "catan-bots")} == {
        f"bot:{level}" for level in GAMES["catan"].levels
    }
    assert listed(api, "catan") == []
    assert api().get("/api/v1/players/bot:hard/").json()["ratings"]["ravens-bots"]["rating"] == 1500
    assert_buckets_match_ratings()


def test_a_player_has_a_rating_on_every_ladder_open_to_them(api, make_user):
    astrid = make_user("Åstrid")
    result(astrid, make_user("bjorn"))
    result("easy", astrid, rated=False)
    player = api().get("/api/v1/players/åSTRID/").json()
    assert player["name"] == "Åstrid"
    assert {name: (row["rating"], row["games"]) for name, row in player["ratings"].items()} == {
        "ravens": (1520, 1),
        "catan": (1500, 0),
        "catastrophes": (1500, 0),
        "catan-duel": (1500, 0),
    }
    assert player["record"] == {"ravens": {"played": 2, "won": 1, "drawn": 0, "lost": 1}}


def test_the_list_of_ladders(api, make_user):
    api(make_user("astrid")).post("/api/v1/queue/", {"ladder": "catan"})
    ladders = {row["name"]: row for row in api().get("/api/v1/ladders/").json()["results"]}
    assert {name: row["waiting"] for name, row in ladders.items() if not row["bots"]} == {
        "ravens": 0,
        "catan": 1,
        "catastrophes": 0,
        "catan-duel": 0,
    }
    assert [ladders[name]["seat_counts"] for name in ("catan", "catan-duel-bots")] == [[3, 4], [2]]
    assert ladders["catastrophes-bots"]["options"]["catastrophes"]


def test_the_schema_describes_the_routes_with_no_warning():
    GENERATOR_STATS.reset()
    paths = SchemaGenerator(urlconf="ladder.urls").get_schema(public=True)["paths"]
    assert not GENERATOR_STATS
    assert set(paths["/api/v1/queue/"]) == {"get", "post", "delete"}
    assert {"/api/v1/ladders/", "/api/v1/ladders/{ladder}/", "/api/v1/players/{name}/"} < set(paths)
