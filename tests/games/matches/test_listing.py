import orjson

from games.catalogue import GAMES
from games.core.clocks import PRESETS
from games.matches import leaving, seating, store
from games.matches.presentation import summary
from tests.harness.playing import begin, play_on


def test_a_list_shows_each_match_as_its_own_route_does_in_a_few_queries(
    api, race, make_user, django_assert_max_num_queries
):
    host, invited = make_user("astrid"), make_user("bjorn")
    make_user("robot", is_bot=True), make_user("visitor", is_guest=True)
    seats = ["me", "@bjorn", "bot:easy", "open"]
    table = seating.open_table(host=host, game=GAMES["catan"], options={}, clock=PRESETS["none"], seats=seats)
    leaving.leave(match_id=table.id, user_id=invited.pk)
    ended = play_on(begin("ravens"), moves=12)
    api(host).post(f"/api/v1/matches/{ended}/resign/")
    ids = [table.id, ended, race(seats=["robot", "visitor"]).id, race(seats=["astrid", "bot:hard"]).id]

    client = api(host)
    with django_assert_max_num_queries(6):
        listed = client.get("/api/v1/matches/").json()["results"]
    assert listed == [orjson.loads(orjson.dumps(summary(store.load(id_), host.pk))) for id_ in ids[::-1]]
    assert listed[-1]["seats"][1]["vacated"] == {"name": "bjorn", "how": "declined"}

    first = client.get("/api/v1/matches/?page_size=3").json()
    assert first["results"] + client.get(first["next"]).json()["results"] == listed
