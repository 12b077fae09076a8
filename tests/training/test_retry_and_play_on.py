"""Trying a decision of an ended match again, and playing on from a match or a record."""

from itertools import islice

import orjson
import pytest

from games.catalogue import GAMES
from games.core.records import steps
from games.core.review import review_record
from games.matches import archive, store
from games.models import Match
from tests.harness.playing import begin, play_on
from tests.training.matches import play
from training.models import PracticeRating


@pytest.fixture(params=["ravens", "catan"])
def record(request, db):
    return archive.record_of(store.load(play_on(begin(request.param))))


def state_after(record, moves):
    return next(islice(steps(GAMES[record["game"]], record), moves, None)).state


def test_a_mistake_is_shown_as_its_player_saw_it_and_judged_as_in_the_review(api, record):
    game, visitor = GAMES[record["game"]], api()
    mistake = max(review_record(game, record)["mistakes"], key=lambda found: found["cost"])
    number, seat = mistake["number"], mistake["seat"]
    route = f"/api/v1/matches/{record['id']}/retry/{number}/"
    shown = visitor.get(route).json()
    view = game.rules.view(state_after(record, number - 1), seat)
    assert (shown["seat"], shown["start"]["view"]) == (seat, orjson.loads(orjson.dumps(view)))
    seen = [
        {**event.seen_by(seat), "n": n}
        for n, step in enumerate(islice(steps(game, record), number))
        for event in step.events
        if n >= number - 300
    ]
    assert shown["start"]["events"] == orjson.loads(orjson.dumps(seen))
    assert (shown["played"]["cost"], shown["played"]["better"]) == (mistake["cost"], mistake["better"])
    assert visitor.post(route, {"move": mistake["played"].upper()}).json() == shown["played"]
    best = visitor.post(route, {"move": mistake["better"]}).json()
    assert (best["judged"], best["cost"], best["better"]) == (True, 0, None)
    assert (best["grade"], best["drawback"]) == ("best", None)
    assert shown["played"]["grade"] in ("error", "missed_win") and shown["played"]["drawback"]
    assert shown["played"]["reason"] and best["reason"]
    assert visitor.post(route, {"move": "dance"}).json()["code"] == "unreadable_move"


def test_there_is_no_retry_beyond_the_record_or_of_an_illegal_move(api, record):
    route, last = f"matches/{record['id']}/retry/", len(record["moves"])
    for prefix in ("/api/v1/", "/"):
        assert [api().get(f"{prefix}{route}{n}/").status_code for n in (0, 1, last, last + 1)] == [
            404,
            200,
            200,
            404,
        ]
    assert api().post(f"/api/v1/{route}1/", {"move": "end"}).json()["code"] == "illegal_move"


def test_neither_works_on_a_running_match(api, make_user):
    match_id = play_on(begin("ravens"), moves=20)
    route, player = f"/api/v1/matches/{match_id}/", api(make_user("astrid"))
    answers = [
        player.get(route + "retry/12/"),
        player.post(route + "retry/12/", {"move": "end"}),
        player.post(route + "play-on/", {"after": 12}),
    ]
    assert [answer.status_code for answer in answers] == [409] * 3
    assert player.get(f"/matches/{match_id}/retry/12/").url == f"/matches/{match_id}/"


def test_playing_on_starts_from_that_move_and_can_be_finished_unrated(api, make_user, record):
    user, rules = make_user("eira"), GAMES[record["game"]].rules
    wish = {"after": 30, "seat": 1, "level": " Easy"}
    started = api(user).post(f"/api/v1/matches/{record['id']}/play-on/", wish).json()
    assert (started["seat"], started["ladder"], started["options"]) == (1, None, record["options"])
    assert {seat["level"] for seat in started["seats"]} == {None, "easy"} and "hands" not in started["view"]
    played = archive.record_of(play(started["id"], user))
    assert played["start"] == "given"
    assert played["position"] == orjson.loads(orjson.dumps(rules.write_position(state_after(record, 30))))
    assert not PracticeRating.objects.exists()
    step = api(user).get(f"/api/v1/matches/{started['id']}/next-step/").json()
    assert step["practice"]["uncounted"] == "position"


def test_playing_on_from_a_saved_file_or_a_bare_position(api, make_user, record):
    client, rules = api(make_user("eira")), GAMES[record["game"]].rules
    saved = orjson.dumps(record, option=orjson.OPT_INDENT_2).decode().replace("\n", "\r\n").encode("utf-16")
    from_file = client.post(
        "/api/v1/records/play-on/?after=20", saved, content_type="application/json"
    ).json()
    position = rules.write_position(state_after(record, 20))
    bare = client.post("/api/v1/records/play-on/", {"game": record["game"], "position": position}).json()
    assert from_file["view"] == bare["view"]
    assert from_file["legal"] and bare["legal"]


def test_a_bad_position_or_wish_is_refused_with_its_cause(api, make_user, record):
    client, last = api(make_user("eira")), len(record["moves"])
    nested = {}
    for _ in range(20):
        nested = {"row": nested}
    cases = [
        ("", record, "The game is over here"),
        (f"after={last + 1}", record, f"its last is move {last}"),
        ("after=3&seat=9", record, "There is no such seat"),
        ("after=3&level=wizard", record, "There is no such level"),
        ("move=3", record, "There is no setting “move”"),
        ("after=3", {**record, "moves": ["0 dance"] * 5}, "Move 1 cannot be played"),
        ("", {"game": record["game"]}, "it has no “position”"),
        ("", {"position": {}}, "it names no “game”"),
        ("", {**record, "position": nested}, "nested more than"),
        ("", {**record, "padding": "x" * 1_000_000}, "larger than the limit"),
    ]
    for query, body, cause in cases:
        assert cause in client.post(f"/api/v1/records/play-on/?{query}", body).json()["detail"]
    malformed = client.post("/api/v1/records/play-on/", {"game": record["game"], "position": {"players": 3}})
    assert malformed.json()["code"] == "bad_position"
    assert api().post("/api/v1/records/play-on/?after=3", record).status_code in (401, 403)
    assert Match.objects.count() == 1
