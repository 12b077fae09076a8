"""The practice rating, the bots beaten, and the result screen's next step."""

import pytest

from accounts.privacy.deletion import delete_account
from games.catalogue import GAMES
from games.core.cast import cast_of
from games.matches import actions, store
from games.signals import match_annulled, match_reinstated
from ladder.models import Rating
from ladder.ratings import rebuild
from tests.harness.playing import begin, play_on
from tests.training.matches import against, finish, play
from training import lessons
from training.models import PracticeGame, PracticeRating


@pytest.fixture
def astrid(make_user):
    return make_user("astrid")


def practice(api):
    return api().get("/api/v1/players/ASTRID/training/").json()["practice"]


def next_step(api, user, match_id):
    return api(user).get(f"/api/v1/matches/{match_id}/next-step/").json()


def test_a_win_raises_the_practice_rating_and_no_ladders(api, astrid):
    match = finish(against(astrid, "skadi"), astrid, 1)
    assert practice(api) == [
        {"game": "ravens", "rating": 1039, "provisional": True, "games": 1, "beaten": {"skadi": 1}}
    ]
    assert next_step(api, astrid, match.id)["practice"] == {"uncounted": None, "rating": 1039, "change": 39}
    assert not Rating.objects.exists()
    profile = api().get("/players/astrid/").text
    assert "1039?" in profile and 'cast/skadi.svg" alt="" width="24"' in profile
    assert "Beaten once" in api(astrid).get("/opponents/").text


def test_only_a_winner_has_beaten_the_bots_at_a_larger_table(api, astrid):
    finish(against(astrid, "easy", "easy", game="catan"), astrid, 2)
    assert [(one["rating"], one["beaten"]) for one in practice(api)] == [(994, {})]
    finish(against(astrid, "easy", "hard", game="catan"), astrid, 1)
    assert practice(api)[0]["beaten"] == {"tofa": 1, "freya": 1}


def test_resigning_loses_and_aborting_does_not_count(api, astrid):
    actions.resign(match_id=against(astrid, "easy"), user_id=astrid.pk)
    assert practice(api) == []
    actions.resign(match_id=play(against(astrid, "easy"), astrid, 1).id, user_id=astrid.pk)
    assert [(one["rating"], one["games"]) for one in practice(api)] == [(974, 1)]


def test_a_game_with_a_hint_does_not_count_and_says_so(api, astrid):
    won, aborted = (play(against(astrid, "easy"), astrid, 0).id for _ in range(2))
    for match_id in (won, won, aborted):
        assert api(astrid).post(f"/api/v1/matches/{match_id}/hint/").status_code == 200
    finish(won, astrid, 1), actions.abort_as_player(match_id=aborted, user_id=astrid.pk)
    assert practice(api) == []
    assert next_step(api, astrid, won)["practice"]["uncounted"] == "hints"
    assert next_step(api, astrid, won)["next"]["text"] == "Beat Tofa without hints"
    assert [game.match_id for game in PracticeGame.objects.all()] == [won]


def test_games_between_people_and_of_bot_accounts_do_not_count(api, make_user, astrid):
    match_id, program = play_on(begin("ravens")), make_user("program", is_bot=True)
    finish(against(program, "easy"), program, 1)
    assert not PracticeRating.objects.exists()
    steps = [next_step(api, seat.user, match_id) for seat in store.load(match_id).seat_list]
    assert sorted((step["next"]["kind"], step["practice"]) for step in steps) == [
        ("puzzle", None),
        ("review", None),
    ]


def test_an_annulled_win_is_taken_back_until_it_is_reinstated(api, astrid):
    finish(against(astrid, "tofa"), astrid, 2)
    before, match = practice(api), finish(against(astrid, "tofa"), astrid, 1)
    after = practice(api)
    match_annulled.send(None, match=match)
    assert practice(api) == before != after
    match_reinstated.send(None, match=match)
    assert practice(api) == after


def test_wins_lead_up_through_the_cast_and_then_to_the_ladders(api, astrid):
    match_id, met = against(astrid, "easy"), []
    while (step := next_step(api, astrid, finish(match_id, astrid, 1).id)["next"])["table"]:
        match = api(astrid).post("/api/v1/matches/", step["table"]).json()
        match_id = match["id"]
        met += [seat["character"] for seat in match["seats"] if seat["character"]]
    *between, strongest = GAMES["ravens"].levels[1:]
    firsts = [cast_of([level])[0] for level in between]
    assert met == [one.name for one in (*firsts, *cast_of([strongest]))]
    assert step["kind"] == "ladder"


def test_a_loss_leads_to_a_lesson_of_that_game_or_else_to_the_review(api, astrid):
    def step_after_losing_to(*bots, **game):
        return next_step(api, astrid, finish(against(astrid, *bots, **game), astrid, 2).id)["next"]

    assert step_after_losing_to("easy", "easy", game="catan")["url"].startswith("/learn/catan/")
    assert step_after_losing_to("hard")["kind"] == "review"
    lessons.store_finished(astrid.pk, [found.key for found in lessons.all_lessons()])
    assert step_after_losing_to("easy")["kind"] == "review"


def test_the_next_step_is_for_the_players_of_a_finished_match(api, make_user, astrid):
    match_id = against(astrid, "easy")
    assert next_step(api, astrid, match_id)["code"] == "conflict"
    finish(match_id, astrid, 1)
    assert next_step(api, make_user("bjorn"), match_id)["code"] == "not_seated"


def test_a_game_that_a_deletion_resigns_leaves_no_rating(astrid, django_capture_on_commit_callbacks):
    match_id = play(against(astrid, "easy"), astrid, 1).id
    with django_capture_on_commit_callbacks(execute=True):
        delete_account(user_id=astrid.pk)
    assert store.load(match_id).status == "over"
    assert not PracticeRating.objects.exists() and not PracticeGame.objects.exists()


def test_a_loss_in_a_variant_leads_to_the_lessons_on_that_variant(api, astrid):
    table = api().get("/opponents/?ladder=catastrophes").context["tables"]["tofa"]
    match_id = api(astrid).post("/api/v1/matches/", table).json()["id"]
    assert next_step(api, astrid, finish(match_id, astrid, 2).id)["next"]["url"] == "/learn/catan/flood/"


def test_a_game_played_on_keeps_its_bots_and_is_marked_but_not_counted_on_the_profile(api, astrid):
    first = finish(against(astrid, "mosi", "orm", game="catan"), astrid, 2)
    wish = {"seat": first.seat_of(astrid.pk).number, "level": "easy"}
    second = finish(api(astrid).post(f"/api/v1/matches/{first.id}/play-on/", wish).json()["id"], astrid, 1)
    assert [seat.character for seat in second.seat_list] == [seat.character for seat in first.seat_list]
    assert list(astrid.game_totals.values_list("played", "won")) == [(1, 0)]
    rebuild.totals_from_matches()
    assert list(astrid.game_totals.values_list("played", "won")) == [(1, 0)]
    assert api().get("/players/astrid/").text.count("From a given position") == 1
