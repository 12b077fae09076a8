import pytest

from games.bots import process_pool, turns
from games.catalogue import GAMES
from games.models import Move

SEATS = ["bot:easy", "bjorn"]


@pytest.fixture(autouse=True)
def _one_move_a_task(monkeypatch):
    monkeypatch.setattr(turns, "MOVES_IN_A_ROW", 1)


def take_turn(table):
    turns.take_turn(match_id=table.id, revision=table.match.revision)


def test_a_task_that_runs_twice_moves_once(race):
    table = race(seats=SEATS)
    revision = table.match.revision
    for _ in range(2):
        turns.take_turn(match_id=table.id, revision=revision)
    assert table.match.version == 1


@pytest.mark.parametrize(
    "bot", [lambda *_: 1 / 0, lambda *_: "fly river", lambda *_: "dance", lambda *_: None]
)
def test_a_bot_that_fails_plays_the_default_move_and_is_logged(race, monkeypatch, caplog, bot):
    monkeypatch.setitem(GAMES["ravens"].bots, "easy", bot)
    table = race(seats=SEATS)
    take_turn(table)
    assert Move.objects.get().text == "end"
    assert table.id in caplog.text


def test_a_bot_is_told_only_what_its_seat_saw(race, monkeypatch):
    table = race(seats=["astrid", "bot:easy"], lines=["0 end", *["0 draw flight = river"] * 3])
    for move in ("end", *["draw flight"] * 3):
        table.play(0, move)
    told, state = [], table.match.state
    monkeypatch.setitem(
        GAMES["ravens"].bots, "easy", lambda observation, _: told.append(observation) or "end"
    )
    take_turn(table)
    assert told[0].view == table.match.rules.view(state, 1)
    assert told[0].events
    assert "river" not in str(told[0].events)


def test_a_bot_that_made_an_offer_waits_for_the_answers(island):
    table = island(seats=["bot:easy", "bjorn", "carl"])
    match = turns.make_bot_move(match_id=table.id, seat=0, text="offer wood for ore", version=0)
    assert match.bot_called is None
    table.play(1, "accept")
    assert table.play(2, "decline").bot_called is not None


def test_a_second_call_does_not_start_a_decision_again_even_after_another_seat_has_moved(race, monkeypatch):
    table, started = race(seats=SEATS, first=(), second=(), phase="deal"), []

    def slow_bot(observation, _):
        started.append(observation.seat)
        take_turn(table)
        table.play(1, "draw loki")
        take_turn(table)
        return "draw flight"

    monkeypatch.setitem(GAMES["ravens"].bots, "easy", slow_bot)
    take_turn(table)
    assert started == [0]
    assert [str(move) for move in Move.objects.order_by("number")] == ["1 draw loki", "0 draw flight"]


def test_a_bot_whose_choice_was_overtaken_is_called_again(race, monkeypatch):
    table, calls = race(seats=SEATS, first=(), second=(), phase="deal"), []
    monkeypatch.setitem(GAMES["ravens"].bots, "easy", lambda *_: table.play(1, "draw loki") and "end")
    monkeypatch.setattr(turns, "call_bot", lambda *call: calls.append(call))
    take_turn(table)
    assert (calls, Move.objects.count()) == ([(table.id, table.match.revision)], 1)


def test_a_decision_cut_short_by_a_restart_is_not_replaced_by_the_default_move(race, monkeypatch):
    stopped = process_pool.ProcessPool(size=1, seconds=30, niceness=0)
    stopped.start()
    stopped.stop()
    monkeypatch.setattr(process_pool, "BOTS", stopped)
    table = race(seats=SEATS)
    take_turn(table)
    assert (table.match.version, table.match.bot_called is not None) == (0, True)


def test_hints_are_only_for_unranked_games_against_bots(api, race):
    practice, real = race(seats=["astrid", "bot:easy"]), race()
    client = api(real.users[0])
    assert client.post(practice.url + "hint/").json()["move"] in client.get(practice.url).json()["legal"]
    assert client.post(real.url + "hint/").status_code == 403


def test_a_hint_gives_its_reason_in_the_readers_language(api, race):
    practice = race(seats=["astrid", "bot:easy"])
    client = api(practice.users[0])
    hints = [
        client.post(practice.url + "hint/", headers={"Accept-Language": language}).json()
        for language in ("en", "de", "zh-Hant")
    ]
    assert len({hint["move"] for hint in hints}) == 1
    assert len({hint["reason"] for hint in hints if hint["reason"]}) == 3
