from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.relations import relate
from clubs import joining
from clubs.models import Club, Membership
from clubs.signals import member_left
from games.matches import actions, store
from tests.harness.playing import SHORT
from tests.tournaments.event import SETTINGS, inbox_of, names_at
from tournaments.models import Entry


@pytest.fixture
def club(make_user):
    club = Club.objects.create(name="Hall", written_by=make_user("olga"))
    for name, role in (
        ("olga", "organiser"),
        ("otto", "organiser"),
        ("player0", "member"),
        ("player1", "member"),
    ):
        Membership.objects.create(club=club, user=make_user(name), role=role)
    return club


@pytest.mark.parametrize(
    ("action", "body"),
    [
        *((action, {}) for action in ("pause", "resume", "take-down", "cancel", "shorten-break")),
        ("announce", {"text": "x"}),
        ("attendance", {"name": "player1", "present": False}),
        ("remove", {"name": "player1"}),
        ("readmit", {"name": "player1"}),
        ("correct", {"round": 1, "table": 1, "places": [1, 2], "reason": "x"}),
    ],
)
def test_only_the_organiser_organises(event, action, body):
    cup = event(2)
    cup.start()
    assert cup.refusal(action, "player0", **body) == (403, "Only the organiser can do this.")


def test_a_pause_holds_the_next_round_but_not_this_one(event):
    cup = event(2, clock="quick")
    cup.start()
    for _ in range(2):
        assert len(cup.do("pause")["log"]) == 1
    assert inbox_of("player0") == ["olga paused “Winter cup”. The next round waits."]
    cup.finish_round()
    shown = cup.advance(3600)
    assert (len(shown["rounds"]), shown["next_round_in"]) == (1, None)
    assert cup.do("resume")["next_round_in"] == 30
    assert len(cup.advance(30)["rounds"]) == 2


def test_an_announcement_reaches_the_field_once_unless_muted(event, make_user):
    cup = event(2)
    relate(user=make_user("player1"), other=make_user("olga"), kind="mute")
    for _ in range(2):
        shown = cup.do("announce", text=" Pizza is 100% here\r\n%(name)s ")
    assert [entry["text"] for entry in shown["log"]] == ["Pizza is 100% here\n%(name)s"]
    assert inbox_of("player0") == ["olga announces in “Winter cup”: Pizza is 100% here %(name)s"]
    assert inbox_of("player1") == inbox_of("olga") == []
    assert cup.refusal("announce", text="x" * 501)[0] == cup.refusal("announce", text="\u200b")[0] == 400


def test_a_removed_player_finishes_the_match_and_stays_out_until_readmitted(event):
    cup = event(4, rated=True)
    cup.start()
    for _ in range(2):
        shown = cup.do("remove", name=" PLAYER0 ", reason="Rude")
    assert [(entry["subject"], entry["text"]) for entry in shown["log"]] == [("player0", "Rude")]
    assert inbox_of("player0") == ["olga removed you from “Winter cup”."]
    assert {table["status"] for table in cup.tables} == {"running"}
    cup.do("withdraw", "player0")
    assert cup.refusal("join", "player0") == (403, "You have been removed from this tournament.")
    assert cup.refusal("chat", "player0", text="hey")[0] == 403
    assert cup.finish_round()["standings"][-1]["name"] == "player0"
    cup.do("readmit", name="player0")
    assert cup.line("player0")["rank"] < 4
    assert cup.line("player0")["state"] == "playing"
    assert cup.refusal("remove", name="nobody") == (404, "“nobody” is not in this tournament.")


def test_a_correction_changes_the_standings_but_not_the_match(event):
    cup = event(2, rounds=1, rated=True)
    cup.start()
    where = {"round": 1, "table": 1, "reason": "The wifi failed"}
    assert cup.refusal("correct", **where, places=[1, 2])[0] == 409
    cup.finish_round()
    (table,) = cup.tables
    places = [3 - player["place"] for player in table["players"]]
    assert cup.refusal("correct", **where | {"reason": "\u200b"}, places=places) == (
        400,
        "A correction needs a reason.",
    )
    assert cup.refusal("correct", **where, places=[1])[0] == 400
    assert cup.refusal("correct", **where | {"table": 2}, places=places)[0] == 404
    for _ in range(2):
        shown = cup.do("correct", **where, places=places)
    (entry,) = shown["log"]
    assert (entry["text"], entry["details"]["after"]["places"]) == ("The wifi failed", places)
    assert shown["standings"][0]["name"] == Entry.objects.get(rank=1).user.username == "player1"
    assert "olga corrected your result in round 1 of “Winter cup”." in inbox_of("player0")
    assert [seat.name for seat in store.load(table["match"]).seat_list if seat.place == 1] == ["player0"]
    actions.annul(match_id=table["match"])
    assert "annulled" in cup.refusal("correct", **where, places=[1, 1])[1]


def test_an_aborted_table_of_catan_can_be_given_a_result(event):
    cup = event(3, game="catan", options=SHORT["catan"])
    cup.start()
    actions.abort(match_id=cup.tables[0]["match"])
    shown = cup.do("correct", round=1, table=1, places=[4, 1, 4], points=[5, 10, 5], reason="Played on wood")
    assert [player["place"] for player in cup.tables[0]["players"]] == [2, 1, 2]
    leader = shown["standings"][0]
    assert (leader["name"], leader["tie_breaks"]) == (names_at(cup.tables[0])[1], {"points": 10, "share": 50})


def test_cancelling_cannot_undo_a_rated_match(event):
    cup = event(2, rated=True)
    cup.start()
    assert cup.do("cancel", reason="Snow")["status"] == "cancelled"
    assert inbox_of("player0") == ["olga cancelled “Winter cup”."]
    assert store.load(cup.tables[0]["match"]).status == "running"
    shown = cup.finish_round()
    assert (shown["status"], len(shown["rounds"]), Entry.objects.filter(rank=1).count()) == (
        "cancelled",
        1,
        0,
    )


def test_a_clubs_tournament_is_for_its_members_and_run_by_its_organisers(event, club, api, make_user):
    assert (
        api(make_user("player0")).post("/api/v1/tournaments/", SETTINGS | {"club": club.id}).status_code
        == 403
    )
    cup = event(2, club=club.id)
    assert cup.refusal("join", "stranger") == (403, "This tournament is for the club’s members.")
    cup.do("chat", "player0", text="Members only")
    assert api(make_user("stranger")).get(f"{cup.url}chat/").status_code == 403
    assert cup.do("start", "otto")["status"] == "running"
    member_left.send(Club, club_id=club.id, user_id=make_user("player1").pk)
    assert (cup.read()["players"], "for the club’s members" in inbox_of("player1")[0]) == (1, True)
    club.delete()
    assert (cup.read()["club"], cup.read()["access"]) == (None, "link")
    assert api().get(f"{cup.url}chat/").json()["messages"] == []


def test_the_chat(event, api, make_user):
    cup = event(2)
    first, again = (cup.do("chat", "player0", text=" Good  luck ", key="k") for _ in range(2))
    assert (first, first["text"]) == (again, "Good luck")
    cup.do("chat", text="Welcome")
    assert cup.refusal("chat", "stranger", text="Buy gold")[0] == 403
    assert cup.refusal("chat", "player0", text="x" * 301)[0] == 400
    relate(user=make_user("player1"), other=make_user("player0"), kind="mute")

    def read(name=None, query=""):
        return [
            one["text"]
            for one in api(name and make_user(name)).get(f"{cup.url}chat/{query}").json()["messages"]
        ]

    assert read() == ["Good luck", "Welcome"]
    assert read("player1") == read(query=f"?after={first['id']}") == ["Welcome"]


def test_a_player_who_went_home_sits_out_and_keeps_their_placing(event):
    cup = event(4, rounds=1, final=True)
    cup.start()
    for _ in range(2):
        assert len(cup.do("attendance", name=" Player0", present=False)["log"]) == 1
    assert "olga marked you as away" in inbox_of("player0")[0]
    cup.finish_round()
    assert "player0" not in names_at(cup.tables[0])
    cup.do("withdraw", "player1")
    assert cup.refusal("attendance", name="player1", present=True)[0] == 409
    cup.finish_round()
    assert Entry.objects.get(user__username="player0").rank == 3


def test_the_organiser_can_say_that_a_player_is_back(event):
    cup = event(2, clock="quick")
    cup.start()
    cup.do("attendance", name="player1", present=False)
    cup.finish_round()
    assert cup.advance(30)["short_of_players"]
    assert cup.do("attendance", name="player1", present=True)["next_round_in"] == 10
    assert len(cup.advance(10)["rounds"]) == 2


def test_a_correction_from_an_outdated_form_is_refused(event):
    cup = event(2, rounds=1)
    cup.start()
    cup.finish_round()
    seen = [player["place"] for player in cup.tables[0]["players"]]
    form = {"round": 1, "table": 1, "reason": "x", "was": {"places": seen}}
    assert cup.refusal("correct", **form, places=[2, 2]) == (400, "At least one player must have place 1.")
    for _ in range(2):
        cup.do("correct", **form, places=seen[::-1])
    assert cup.refusal("correct", **form, places=[1, 1])[0] == 409


def test_after_the_end_a_cheat_can_be_removed_and_the_name_mended(event):
    cup = event(2, rounds=1)
    cup.start()
    cup.finish_round()

    def ranks():
        return list(Entry.objects.order_by("user__username").values_list("rank", flat=True))

    cup.do("remove", name="player0")
    assert ranks() == [None, 1]
    cup.do("readmit", name="player0")
    assert ranks() == [1, 2]
    assert cup.do("", name="Yule cup")["name"] == "Yule cup"
    assert cup.refusal("", rounds=2) == (409, "This tournament has ended.")


def test_the_break_and_the_time_limit_change_from_the_next_one_on(event):
    cup = event(3, clock="quick", round_minutes=60)
    cup.start()
    assert cup.do("", round_minutes=20, break_seconds=5)["time_left"] == 3600
    assert "changed the break or the time limit" in inbox_of("player0")[0]
    assert cup.finish_round()["next_round_in"] == 5
    assert cup.advance(5)["time_left"] == 1200
    assert cup.refusal("", max_players=2) == (409, "3 players have entered already.")
    assert event().refusal("", round_minutes=20) == (400, "A league has no breaks and no time limit.")


def test_a_creator_who_leaves_the_club_leaves_its_tournament_to_it(
    event, club, api, make_user, django_capture_on_commit_callbacks
):
    cup = event(2, club=club.id)
    cup.do("remove", name="player1")
    with django_capture_on_commit_callbacks(execute=True):
        for name in ("olga", "player1"):
            joining.leave(club_id=club.id, user=make_user(name))
    assert cup.refusal("announce", text="Mine") == (403, "Only the organiser can do this.")
    assert api(make_user("olga")).get(f"{cup.url}chat/").status_code == 403
    shown = cup.do("readmit", "otto", name="player1")
    assert (shown["organiser"], shown["players"]) == ("otto", 1)


def test_a_deleted_clubs_tournament_keeps_an_organiser_and_says_that_it_is_open(event, club):
    cup = event(2, club=club.id)
    Membership.objects.filter(user__username="olga").update(role="member")
    club.delete()
    assert "open to whoever has its link" in inbox_of("player0")[0]
    assert cup.do("start", "otto")["status"] == "running"


def test_members_hear_of_a_clubs_tournament_and_of_its_cancellation(event, club):
    event(club=club.id, access="link")
    cup = event(1, club=club.id)
    assert inbox_of("player1") == ["olga plans the tournament “Winter cup” for your club."]
    cup.do("cancel")
    assert inbox_of("player1") == inbox_of("player0")[:1] == ["olga cancelled “Winter cup”."]


def test_members_hear_of_a_new_start_and_organisers_hear_of_it_once(event, club):
    cup = event(club=club.id)
    cup.do("", starts_at=(timezone.now() + timedelta(days=2)).isoformat())
    moved = "olga changed the start of “Winter cup”."
    assert inbox_of("player1") == [moved]
    assert inbox_of("otto").count(moved) == 1


def test_all_of_a_clubs_organisers_hear_what_the_field_hears(event, club):
    cup = event(2, club=club.id)
    cup.start()
    cup.do("announce", "otto", text="Pizza")
    assert inbox_of("olga") == ["otto announces in “Winter cup”: Pizza"]
    cup.do("announce", text="Mead")
    cup.do("take-down")
    cup.do("cancel")
    assert inbox_of("otto")[0] == "olga cancelled “Winter cup”."
    assert not [text for text in inbox_of("otto") if "Mead" in text]


def test_a_no_show_can_be_taken_back_for_the_loser_too(event):
    cup = event(2, rounds=1)
    cup.start()
    cup.miss(cup.tables[0]["match"])
    cup.advance()
    loser = names_at(cup.tables[0])[0]
    result = {"round": 1, "table": 1, "places": [2, 1], "reason": "Played with real cards"}
    assert cup.refusal("correct", **result, came=[True])[0] == 400
    assert (cup.do("correct", **result)["log"], cup.line(loser)["placed"]) == ([], False)
    for _ in range(2):
        (entry,) = cup.do("correct", **result, came=[True, True])["log"]
    assert [entry["details"][when]["came"] for when in ("before", "after")] == [[False, True], [True, True]]
    assert Entry.objects.get(user__username=loser).rank == 2


@pytest.mark.parametrize(
    ("action", "body", "typo"),
    [
        ("cancel", {}, "Reason"),
        ("remove", {"name": "player0"}, "reasn"),
        ("announce", {"text": "Pizza"}, "title"),
        ("correct", {"round": 1, "table": 1, "places": [1, 2], "reason": "Wifi"}, "point"),
    ],
)
def test_a_mistyped_key_is_refused_and_nothing_happens(event, action, body, typo):
    cup = event(2)
    status, detail = cup.refusal(action, **body, **{typo: "text"})
    assert (status, f"“{typo}”" in detail, cup.read()["log"]) == (400, True, [])
