from datetime import timedelta

import pytest
from django.utils import timezone

from catan.game import CLASSIC, DUEL
from tests.tournaments.event import SETTINGS, inbox_of
from tournaments import creation
from tournaments.models import Tournament

URL = "/api/v1/tournaments/"


def soon(**time):
    return (timezone.now() + timedelta(**time)).isoformat()


def test_four_settings_are_enough(event):
    shown = event().read()
    assert (shown["status"], shown["rounds"], shown["standings"]) == ("open", [], [])
    assert (shown["access"], shown["seats"], shown["ladder"], shown["final"]) == ("open", 2, None, False)


def test_settings_are_read_as_people_type_them(event):
    typed = {"name": "\ufeff  Winter \u202e\t cup ", "game": " Catan", "clock": "QUICK ", "access": " Link"}
    shown = event(**typed, rounds="2", description="One\r\n\r\n\r\nTwo \r\n").read()
    assert (shown["name"], shown["description"], shown["access"]) == ("Winter cup", "One\n\nTwo", "link")
    assert (shown["game"], shown["clock"]["name"], shown["planned_rounds"]) == ("catan", "quick", 2)


@pytest.mark.parametrize(
    ("settings", "seats", "ladder"),
    [
        ({}, 2, "ravens"),
        ({"for_bots": True}, 2, "ravens-bots"),
        ({"game": "catan"}, 4, "catan"),
        ({"game": "catan", "options": CLASSIC}, 4, "catan"),
        ({"game": "catan", "options": DUEL}, 2, "catan-duel"),
    ],
)
def test_the_options_give_the_table_size_and_the_ladder(event, settings, seats, ladder):
    shown = event(rated=True, **settings).read()
    assert (shown["seats"], shown["ladder"]) == (seats, ladder)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"name": "\u200b\u2800"}, "name has from 1 to 60"),
        ({"name": "x" * 61}, "name has from 1 to 60"),
        ({"name": "a\0b"}, "not text"),
        ({"description": "x" * 2001}, "at most 2000"),
        ({"game": "chess"}, "no such game"),
        ({"clock": "none"}, "needs a clock"),
        ({"clock": None}, "clock:"),
        ({"clock": "fast"}, "A clock is"),
        *[({"rounds": rounds}, "rounds:") for rounds in (0, 10, 2.5, True, "three", None, [3])],
        ({"max_players": 201}, "max_players:"),
        ({"game": "catan", "max_players": 2}, "at least 3 players"),
        ({"seats": 4}, "“seats” can be: 2."),
        ({"game": "catan", "seats": 3}, "“seats” can be: 2, 4."),
        ({"game": "catan", "options": {"size": "large"}}, "allow neither"),
        ({"game": "catan", "options": {"colour": 1}}, "colour"),
        ({"game": "catan", "options": {"target": 7}, "rated": True}, "These differ"),
        ({"game": "catan", "seats": 2, "rated": True}, "No ladder has this number"),
        ({"clock": {"move": 30}, "rated": True}, "quick, standard or daily"),
        ({"round_minutes": 60}, "cannot have a time limit"),
        ({"break_seconds": 0}, "break_seconds:"),
        ({"starts_at": "2001-01-01T19:00Z"}, "already passed"),
        ({"starts_at": "9999-12-31T19:00Z"}, "at most a year"),
        ({"starts_at": "tonight"}, "starts_at:"),
        ({"name": "  "}, "name has from 1 to 60"),
        ({"access": "members"}, "“access” is one of: open, link, club."),
        ({"access": "club"}, "needs a “club”"),
        ({"final_table": True}, "no setting “final_table”"),
    ],
)
def test_a_wrong_setting_is_named(api, make_user, settings, cause):
    response = api(make_user("olga")).post(URL, SETTINGS | settings)
    assert (response.status_code, Tournament.objects.count()) == (400, 0)
    assert cause in response.json()["detail"]


def test_guests_and_silenced_players_cannot_create_one(api, make_user):
    until = timezone.now() + timedelta(hours=1)
    for user in (make_user("Guest-1", is_guest=True), make_user("loud", silenced_until=until)):
        assert api(user).post(URL, SETTINGS).status_code == 403


def test_an_organiser_has_a_limit_which_a_cancellation_frees(event, api, make_user):
    first, *_ = [event() for _ in range(creation.MAX_UNFINISHED)]
    refused = api(make_user("olga")).post(URL, SETTINGS)
    assert (refused.status_code, "at most 20" in refused.json()["detail"]) == (429, True)
    first.do("cancel")
    assert api(make_user("olga")).post(URL, SETTINGS).status_code == 201


def test_moving_the_start_tells_the_players_once(event):
    cup, moment = event(2, starts_at=soon(hours=1)), soon(hours=2)
    for _ in range(2):
        shown = cup.do("", starts_at=moment, name="Spring cup")
    assert 7100 < shown["starts_in"] <= 7200
    assert [entry["kind"] for entry in shown["log"]] == ["rescheduled"]
    assert inbox_of("player0") == ["olga changed the start of “Spring cup”."]
    assert cup.refusal("", "player0", name="Mine")[0] == 403
    cup.start()
    assert cup.refusal("", starts_at=soon(hours=3)) == (409, "This tournament has already begun.")


def test_fewer_rounds_end_it_early_with_a_winner(event):
    cup = event(2, clock="quick", rounds=5)
    cup.start()
    cup.finish_round()
    cup.advance(30)
    assert cup.refusal("", rounds=1) == (409, "Round 2 has already begun.")
    cup.finish_round()
    shown = cup.do("", rounds=2)
    assert (shown["status"], shown["standings"][0]["name"]) == ("over", "player0")


def test_lists_show_a_tournament_by_link_only_to_its_own_people(event, api, make_user):
    public, private = event(), event(1, access="link")

    def listed(name, query=""):
        return {one["id"] for one in api(name and make_user(name)).get(URL + query).json()["results"]}

    assert listed(None) == listed("stranger") == {public.id}
    assert listed("olga") == listed("player0") == {public.id, private.id}
    assert listed("player0", "?mine=true") == {private.id}
    assert listed("olga", "?status=Over,%20running") == set()
    assert api().get(f"{URL}?status=soon").status_code == 400
    assert api().get(f"{URL}{private.id.upper()}/").status_code == 200
    assert api().get(f"{URL}nothing/").status_code == 404
