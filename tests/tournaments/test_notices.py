from datetime import timedelta

from django.utils import timezone

from accounts.privacy.deletion import delete_account
from tests.tournaments.event import inbox_of
from tournaments import tasks
from tournaments.models import Tournament


def test_a_long_break_is_named_and_so_is_its_shortening(event):
    cup = event(2, clock="quick", break_seconds=300)
    cup.start()
    cup.finish_round()
    assert inbox_of("player0") == ["“Winter cup” goes on after a break of 5 min."]
    assert cup.do("shorten-break")["next_round_in"] == 10
    assert inbox_of("player0") == ["Round 2 of “Winter cup” is about to begin."]
    cup.advance(4)
    assert cup.do("shorten-break")["next_round_in"] == 6


def test_whoever_sits_out_is_not_told_to_expect_a_table(event):
    cup = event(3, clock="quick")
    cup.do("attendance", name="player2", present=False)
    cup.do("start")
    assert inbox_of("player2") == ["“Winter cup” goes on without you, until you say that you are back."]
    cup.do("join", "player2")
    assert inbox_of("player2") == []


def test_players_are_reminded_once_of_a_start_time_and_again_if_it_moves(event):
    def after(minutes):
        return (timezone.now() + timedelta(minutes=minutes)).isoformat()

    cup = event(1, clock="quick", starts_at=after(6))
    tasks.remind_of_tournaments()
    assert inbox_of("player0") == []
    for _ in range(2):
        cup.do("", starts_at=after(4))
        tasks.remind_of_tournaments()
        assert inbox_of("player0") == ["“Winter cup” begins in a few minutes. Keep a page of this site open."]
    cup.do("join", "late")
    tasks.remind_of_tournaments()
    assert (inbox_of("late"), Tournament.objects.get().reminded) == ([], True)


def test_an_announcement_can_be_taken_down_and_made_again(event):
    cup = event(1)
    cup.do("announce", text="Pizza")
    for _ in range(2):
        assert [entry["details"] for entry in cup.do("take-down")["log"]] == [{"taken_down": True}]
    assert inbox_of("player0") == []
    assert len(cup.do("announce", text="Pizza")["log"]) == 2


def test_a_deleted_organisers_announcement_leaves_no_empty_notice(event, make_user):
    event(1).do("announce", text="Pizza")
    delete_account(user_id=make_user("olga").pk)
    assert not [text for text in inbox_of("player0") if "announces" in text]


def test_an_announcement_reaches_a_player_who_withdrew_only_while_their_match_runs(event):
    cup = event(4)
    cup.start()
    cup.do("withdraw", "player0")
    cup.do("announce", text="Pizza")
    cup.finish_round()
    cup.do("announce", text="Mead")
    assert inbox_of("player0") == ["olga announces in “Winter cup”: Pizza"]


def test_the_podium_is_told_when_it_changes_after_the_end(event):
    def news(name):
        return [text for text in inbox_of(name) if "have changed" in text]

    cup = event(2, rounds=1)
    cup.start()
    cup.finish_round()
    assert news("player1") == []
    cup.do("remove", name="player0")
    assert news("player1") == ["The standings of “Winter cup” have changed. You now have rank 1."]
    cup.do("readmit", name="player0")
    assert news("player1") == ["The standings of “Winter cup” have changed. You now have rank 2."]
