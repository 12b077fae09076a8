"""Taking lessons through the API, and whose progress is kept where."""

import pytest
from django.test import Client

from accounts.models import User
from tests.accounts.sessions import log_in, sign_up
from training import lessons

ALL = lessons.all_lessons()
FIRST, SECOND = ALL[:2]


def route(found):
    return "/api/v1/lessons/{}/{}/".format(*found.key)


def send(client, found, moves):
    return client.post(route(found) + "moves/", {"moves": moves}, content_type="application/json")


def finish(client, found):
    return send(client, found, [step.move for step in found.lesson.steps]).json()


def finished(client):
    listed = client.get("/api/v1/lessons/").json()["lessons"]
    return [(one["game"], one["name"]) for one in listed if one["finished"]]


@pytest.mark.parametrize("found", ALL, ids=lambda found: "-".join(found.key))
def test_a_visitor_can_take_each_lesson_by_the_moves_that_it_shows(client, db, found):
    lesson, moves = client.get(route(found)).json(), []
    frame = lesson["start"]
    for step in lesson["steps"]:
        assert lesson["seat"] in frame["to_act"]
        assert finished(client) == []
        moves.append(step["move"])
        answer = send(client, found, moves).json()
        frame = answer["frames"][-1]
        assert answer["frames"][0]["move"] == step["move"]
        assert "hands" not in frame["view"] and frame["view"]["you"]["seat"] == lesson["seat"]
    assert answer["finished"] and finished(client) == [found.key]
    assert not User.objects.exists()


def test_moves_are_read_as_people_type_them(client, db):
    answer = send(client, FIRST, [f"  {FIRST.lesson.steps[0].move.upper().replace(' ', '  ')} "])
    assert answer.json()["frames"][0]["move"] == FIRST.lesson.steps[0].move


def test_a_move_that_is_not_asked_for_is_refused_with_its_own_cause(client, db):
    assert "end" in client.get(route(FIRST)).json()["start"]["legal"]
    codes = [send(client, FIRST, [move]).json()["code"] for move in ("end", "draw loki", "dance")]
    assert codes == ["other_move", "illegal_move", "unreadable_move"]
    too_many = [step.move for step in FIRST.lesson.steps] + ["end"]
    assert send(client, FIRST, too_many).json()["detail"] == "This lesson is over."
    assert [send(client, FIRST, moves).status_code for moves in ([], ["end"] * 61, "end")] == [400] * 3
    assert finished(client) == []


@pytest.mark.parametrize("path", ["/api/v1/lessons/chess/x/", "/learn/ravens/x/", "/learn/chess/x/"])
def test_an_unknown_lesson_is_not_found(client, db, path):
    assert client.get(path).status_code == 404


def test_the_next_lesson_follows_the_last_finished_and_then_goes_back_to_those_skipped(client, db):
    assert client.get("/api/v1/lessons/").json()["next"]["name"] == FIRST.lesson.name
    assert finish(client, SECOND)["next"]["name"] == ALL[2].lesson.name
    assert f'href="/learn/{"/".join(ALL[2].key)}/"' in client.get("/").text
    assert finish(client, ALL[-1])["next"]["name"] == FIRST.lesson.name
    assert lessons.next_lesson([found.key for found in ALL]) is None


def test_finishing_twice_counts_once(api, make_user):
    for client in (api(), api(make_user("astrid"))):
        finish(client, FIRST), finish(client, FIRST)
        assert finished(client) == [FIRST.key]


def test_progress_follows_a_visitor_who_becomes_a_guest_and_signs_up(client, db):
    finish(client, FIRST)
    client.post("/api/v1/guest/", content_type="application/json")
    finish(client, SECOND)
    sign_up(client, "astrid")
    elsewhere = Client()
    log_in(elsewhere, "astrid")
    assert finished(elsewhere) == [FIRST.key, SECOND.key]


@pytest.mark.parametrize("as_guest", [False, True])
def test_progress_joins_that_of_the_account_that_one_logs_in_to(client, api, make_user, as_guest):
    finish(api(make_user("astrid")), FIRST)
    if as_guest:
        client.post("/api/v1/guest/", content_type="application/json")
    finish(client, FIRST), finish(client, SECOND)
    log_in(client, "astrid")
    assert finished(client) == [FIRST.key, SECOND.key]
    client.post("/accounts/logout/")
    assert finished(client) == []
