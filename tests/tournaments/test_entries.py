import pytest
from django.utils import timezone

from accounts.models import User
from accounts.privacy.deletion import IDLE_GUESTS_STAY, delete_account, delete_idle_guests
from accounts.relations import relate
from games.matches import actions, store
from moderation.actions import build_act, perform
from tests.accounts.sessions import log_in
from tests.harness.playing import SHORT, play_on
from tests.tournaments.event import inbox_of, names_at
from tournaments.models import Entry


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


def play_for_bot(match_id):
    def edit(draft):
        draft.play(0, draft.match.rules.default_move(draft.match.state, 0))

    store.change(match_id, edit)


def seated(cup):
    played = cup.read()["rounds"][-1]
    return sorted([*played["byes"], *(name for table in played["tables"] for name in names_at(table))])


def test_a_second_click_changes_nothing(event):
    cup = event(1)
    assert cup.do("join", "player0")["players"] == 1
    for _ in range(2):
        assert cup.do("withdraw", "player0")["standings"] == []


def test_late_entry_and_withdrawal_count_from_the_next_round(event):
    cup = event(4)
    cup.start()
    cup.do("join", "late")
    cup.do("withdraw", "player0")
    assert [table["status"] for table in cup.tables] == ["running", "running"]
    cup.finish_round()
    assert seated(cup) == ["late", "player1", "player2", "player3"]
    assert (cup.line("player0")["state"], cup.line("player0")["score"]) == ("withdrawn", 1)
    cup.do("join", "player0")
    cup.finish_round()
    assert "player0" in seated(cup)
    assert cup.refusal("join", "later") == (409, "It is too late to enter: the last round has begun.")
    cup.finish_round()
    assert (
        cup.refusal("join", "later") == cup.refusal("withdraw", "late") == (409, "This tournament has ended.")
    )


def test_who_may_enter(event, make_user):
    guest, bot, foe = make_user("Guest-1", is_guest=True), make_user("robo", is_bot=True), make_user("foe")
    casual, rated, bots = event(1, max_players=2), event(rated=True), event(organiser=bot.username)
    relate(user=make_user("olga"), other=foe, kind="block")
    assert casual.refusal("join", "foe") == (403, "You cannot enter this tournament.")
    assert casual.refusal("join", "robo") == (403, "Bot accounts can enter only tournaments for bots.")
    assert bots.refusal("join", "foe") == (403, "This tournament is for bot accounts.")
    assert (
        bots.do("join", "robo")["you"]["state"]
        == casual.do("join", guest.username)["you"]["state"]
        == "playing"
    )
    assert "need an account" in rated.read(guest.username)["you"]["obstacle"]
    assert casual.refusal("join", "third") == (409, "This tournament is full at 2 players.")


def test_a_no_show_forfeits_and_sits_out_until_they_are_back(event):
    cup = event(4, clock="quick")
    cup.start()
    match = cup.miss(cup.tables[0]["match"])
    absent, present = (seat.name for seat in sorted(match.seat_list, key=lambda seat: not seat.left))
    assert (cup.line(absent)["state"], cup.line(present)["score"]) == ("paused", 1)
    assert [player["left"] for player in cup.tables[0]["players"]].count("no_show") == 1
    assert "Say that you are back" in inbox_of(absent)[0]
    cup.miss(cup.tables[1]["match"])
    cup.advance()
    cup.advance(30)
    assert absent not in seated(cup)
    cup.do("join", absent)
    assert inbox_of(absent) == []
    cup.finish_round()
    cup.advance(30)
    assert absent in seated(cup)


def test_if_nobody_comes_nobody_wins_and_both_are_paused(event):
    cup = event(2, clock="quick")
    cup.start()
    cup.let_time_run_out(cup.tables[0]["match"])
    assert [(line["state"], line["score"]) for line in cup.read()["standings"]] == [("paused", 0)] * 2
    cup.advance()
    shown = cup.advance(30) and cup.advance(120)
    assert (shown["status"], [line["placed"] for line in shown["standings"]]) == ("over", [False] * 2)
    assert not Entry.objects.exclude(rank=None)


@pytest.mark.parametrize("is_online", [True, False])
def test_the_last_seat_of_catan_wins_unmoved_only_if_its_player_is_there(event, is_online):
    cup = event(3, game="catan", options=SHORT["catan"], clock="quick")
    cup.start()
    match_id, last = cup.tables[0]["match"], names_at(cup.tables[0])[-1]
    cup.let_time_run_out(match_id)
    while not store.load(match_id).clocks[1].to_act:
        play_for_bot(match_id)
    User.objects.update(seen_at=timezone.now() if is_online else None)
    assert cup.let_time_run_out(match_id).has_ended
    line = cup.line(last)
    assert (line["score"], line["state"]) == ((1, "playing") if is_online else (0, "paused"))
    assert [one["placed"] for one in cup.read()["standings"]] == [is_online, False, False]


def test_a_guest_who_logs_in_is_entered_once_and_one_who_logs_out_not_at_all(event, client, make_user):
    cup = event()
    make_user("lars")
    for leave in (lambda: client.post("/accounts/logout/"), lambda: log_in(client, "lars")):
        client.post("/api/v1/guest/", content_type="application/json")
        assert client.post(f"{cup.url}join/").json()["players"] == 1
        leave()
    assert [line["name"] for line in cup.read()["standings"]] == ["lars"]


def test_in_catan_a_bot_takes_the_seat_and_coming_back_holds(event):
    cup = event(4, game="catan", options=SHORT["catan"], clock="quick")
    cup.start()
    match = cup.miss(cup.tables[0]["match"])
    absent = match.seat_list[0]
    assert (match.status, absent.level, cup.line(absent.name)["state"]) == ("running", "normal", "paused")
    cup.do("join", absent.name)
    cup.finish_round()
    assert cup.line(absent.name)["state"] == "playing"
    assert cup.tables[0]["players"][0] == {"name": absent.name, "place": 4, "points": 0, "left": "no_show"}


@pytest.mark.parametrize("returns", [True, False])
def test_too_few_players_wait_a_while_for_paused_ones(event, returns):
    cup = event(2, clock="quick")
    cup.start()
    absent = next(seat.name for seat in cup.miss(cup.tables[0]["match"]).seat_list if seat.left)
    cup.advance()
    shown = cup.advance(30)
    assert (shown["status"], shown["short_of_players"], shown["next_round_in"]) == ("running", True, 120)
    if returns:
        assert cup.do("join", absent)["next_round_in"] == 10
    shown = cup.advance(120)
    assert (shown["status"], len(shown["rounds"])) == (("running", 2) if returns else ("over", 1))


def test_it_ends_when_too_many_withdraw(event):
    cup, unplayed = event(2), event(2, clock="quick")
    cup.start()
    cup.do("withdraw", "player1")
    assert cup.finish_round()["status"] == "over"
    unplayed.do("start")
    unplayed.do("withdraw", "player1")
    assert unplayed.advance(10)["status"] == "cancelled"


def test_a_banned_leader_is_ranked_last_and_not_paired(event, make_user, committed):
    cup = event(4)
    cup.start()
    cup.finish_round()
    with committed():
        perform(
            build_act(
                moderator=make_user("root", is_superuser=True),
                kind="ban",
                user=make_user("player0"),
                note="x",
            )
        )
    shown = cup.finish_round()
    assert [shown["standings"][-1][key] for key in ("name", "rank", "score", "state")] == [
        "player0",
        4,
        1,
        "removed",
    ]
    assert seated(cup) == cup.names[1:]
    cup.finish_round()
    assert Entry.objects.get(user__username="player0").rank is None


def test_a_deleted_account_keeps_its_results_without_its_name(event, make_user, committed):
    cup, later = event(4), event(2)
    cup.start()
    cup.do("chat", "player0", text="hello")
    cup.finish_round()
    with committed():
        delete_account(user_id=make_user("player0").pk)
    shown = cup.finish_round()
    assert "player0" not in str(shown)
    (gone,) = [line for line in shown["standings"] if line["name"].startswith("Deleted")]
    assert (gone["state"], gone["score"], len(seated(cup))) == ("withdrawn", 1, 3)
    assert later.read()["players"] == 1
    assert cup.api().get(f"{cup.url}chat/").json()["messages"] == []


def test_without_its_organiser_a_tournament_is_cancelled_or_runs_on(event, make_user, committed):
    planned, running = event(2), event(2, description="Ring me on 555")
    running.start()
    running.do("pause")
    running.do("announce", text="Pizza")
    running.finish_round()
    with committed():
        delete_account(user_id=make_user("olga").pk)
    shown = running.advance()
    assert (planned.read()["status"], len(shown["rounds"]), shown["description"]) == ("cancelled", 2, "")
    assert "Pizza" not in str(shown)
    assert "“Winter cup” has been cancelled." in inbox_of("player0")


def test_annulled_and_aborted_matches_count_for_nobody(event):
    cup = event(4, rounds=1)
    cup.start()
    played, aborted = (table["match"] for table in cup.tables)
    winner = next(seat.name for seat in store.load(play_on(played)).seat_list if seat.place == 1)
    actions.abort(match_id=aborted)
    assert [line["rank"] for line in cup.advance()["standings"]] == [1, 2, 3, 3]
    actions.annul(match_id=played)
    assert [table["status"] for table in cup.tables] == ["annulled", "aborted"]
    assert {(line["rank"], line["score"]) for line in cup.read()["standings"]} == {(1, 0)}
    assert set(Entry.objects.values_list("rank", flat=True)) == {1}
    actions.reinstate(match_id=played)
    assert Entry.objects.get(rank=1).user.username == winner


def test_an_idle_guest_is_kept_while_a_tournament_names_them(event, make_user):
    cup = event()
    for name in ("Guest-1", "Guest-2", "Guest-3"):
        cup.do("join", make_user(name, is_guest=True).username)
    cup.do("remove", name="Guest-2")
    cup.do("readmit", name="Guest-2")
    cup.do("withdraw", "Guest-2")
    cup.do("withdraw", "Guest-3")
    User.objects.update(seen_at=None, date_joined=timezone.now() - 2 * IDLE_GUESTS_STAY)
    delete_idle_guests()
    assert sorted(User.objects.filter(is_guest=True).values_list("username", flat=True)) == [
        "Guest-1",
        "Guest-2",
    ]
