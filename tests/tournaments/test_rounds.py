from collections import Counter
from datetime import timedelta
from itertools import count

import pytest
from django.db import connection
from django.utils import timezone

from games.matches import site_time, store
from games.models import Match
from games.realtime import broadcast
from tests.harness.playing import SHORT, play_on
from tests.tournaments.event import inbox_of, names_at
from tournaments import tasks
from tournaments.models import Round, Tournament
from tournaments.running import rounds


def test_a_league_runs_to_its_end_without_repeats_or_second_byes(event):
    cup = event(7, rounds=4)
    cup.start()
    for _ in range(4):
        shown = cup.finish_round()
    tables = [names_at(table) for played in shown["rounds"] for table in played["tables"]]
    assert (shown["status"], len({frozenset(names) for names in tables})) == ("over", 12)
    assert len({name for played in shown["rounds"] for name in played["byes"]}) == 4
    assert sum(line["score"] for line in shown["standings"]) == 16
    assert [shown["standings"][0][key] for key in ("name", "rank", "score")] == ["player0", 1, 4]
    assert max(Counter(names[0] for names in tables).values()) <= 3
    assert inbox_of("player3")[0] == inbox_of("olga")[0] == "“Winter cup” is over. See the final standings."


def test_the_first_seat_begins_and_no_way_out_is_offered(event):
    cup = event(16, clock="quick", round_minutes=20, access="link")
    assert cup.start()["time_left"] == 1200
    for table in cup.tables:
        match = store.load(table["match"])
        assert [seat.name for seat in match.seat_list] == names_at(table)
        assert (match.first, match.no_show, match.listed) == (0, "forfeit", False)
        assert match.time_limit_at == site_time.now() + 1200
        assert set(match.disabled_features.split()) == {"rematch", "hints", "pause", "return"}


def test_catan_has_fours_and_threes_and_a_final_of_the_best_four(event):
    cup = event(7, game="catan", options=SHORT["catan"], rounds=1, final=True)
    cup.start()
    assert sorted(len(table["players"]) for table in cup.tables) == [3, 4]
    for table in cup.tables:
        match = store.load(play_on(table["match"]))
        for seat, points in zip(match.seat_list, match.rules.points(match.state), strict=True):
            assert cup.line(seat.name)["tie_breaks"]["points"] == points
    best = [line["name"] for line in cup.read()["standings"]]
    cup.do("withdraw", best[1])
    final = cup.advance()["rounds"][1]
    assert (final["final"], names_at(final["tables"][0])) == (True, [best[0], *best[2:5]])
    shown = cup.finish_round()
    assert [line["name"] for line in shown["standings"]] == [
        *sorted([best[0], *best[2:5]]),
        best[1],
        *best[5:],
    ]
    assert [line["rank"] for line in shown["standings"]][:5] == [1, 2, 3, 4, 5]


def test_a_rated_tournament_moves_ratings(event):
    cup = event(2, rated=True, rounds=1)
    cup.start()
    match = store.load(play_on(cup.tables[0]["match"]))
    assert sorted(seat.rating_change for seat in match.seat_list) == [-20, 20]


def test_a_live_round_waits_for_the_break_and_announces_it(event):
    cup = event(4, clock="quick", break_seconds=90)
    assert cup.do("start")["next_round_in"] == 10
    assert cup.refusal("start") == (409, "This tournament has already begun.")
    assert cup.advance(9)["rounds"] == []
    assert len(cup.advance(1)["rounds"][0]["matches"]) == 2
    assert cup.finish_round()["next_round_in"] == 90
    assert inbox_of("player2") == ["Round 2 of “Winter cup” is about to begin."]
    cup.wall.passes_in_an_outage(600)
    cup.wall.passes(0.1)
    assert len(cup.advance()["rounds"]) == 1
    assert cup.do("shorten-break")["next_round_in"] == 10
    assert len(cup.advance(10)["rounds"]) == 2
    assert inbox_of("player2") == []
    assert cup.refusal("shorten-break")[0] == 409


@pytest.mark.parametrize(("players", "status"), [(1, "cancelled"), (2, "running")])
def test_it_starts_by_itself_at_its_time_if_it_has_players(event, queued, players, status):
    cup = event(players, clock="quick", starts_at=(timezone.now() + timedelta(hours=1)).isoformat())
    tasks.sweep_tournaments()
    assert queued("celery") == []
    Tournament.objects.update(starts_at=timezone.now())
    tasks.sweep_tournaments()
    assert queued("celery") == [("advance", cup.id)]
    shown = cup.advance()
    assert (shown["status"], len(shown["rounds"])) == (status, players - 1)
    assert ("“Winter cup” was cancelled, because it had too few players." in inbox_of("olga")) == (
        players == 1
    )
    tasks.sweep_tournaments()
    assert queued("celery") == []


def test_the_start_button_needs_players_and_the_organiser(event):
    cup = event(2, game="catan")
    assert cup.refusal("start") == (409, "This tournament needs at least 3 players.")
    assert cup.refusal("start", "player0") == (403, "Only the organiser can do this.")


class Crash(BaseException):
    pass


@pytest.mark.slow
def test_a_crash_at_any_statement_loses_nothing_and_pairs_nothing_twice(event):
    for crash_at in count(1):
        cup = event(5, rounds=2, organiser=f"olga{crash_at}")
        cup.start()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(rounds, "advance", lambda _: None)
            cup.finish_round()
        statements = count(1)

        def crash(execute, sql, *rest, at=crash_at, statements=statements):
            if "SAVEPOINT" not in sql and next(statements) == at:
                raise Crash
            return execute(sql, *rest)

        try:
            with connection.execute_wrapper(crash):
                rounds.advance(cup.id)
            break
        except Crash:
            assert [len(played["matches"]) for played in cup.read()["rounds"]] in ([2], [2, 2])
        second = cup.advance()["rounds"][1]
        assert (
            sorted([*second["byes"], *(n for table in second["tables"] for n in names_at(table))])
            == cup.names
        )
        assert Match.objects.filter(source_id=cup.id).count() == 4
        assert cup.finish_round()["status"] == "over"
    assert crash_at > 50


def test_a_pairing_is_thrown_away_if_a_player_leaves_meanwhile(event, monkeypatch):
    cup, pair = event(4), rounds.pair

    def pair_and_withdraw(*arguments):
        cup.do("withdraw", "player3")
        return pair(*arguments)

    monkeypatch.setattr(rounds, "pair", pair_and_withdraw)
    (first,) = cup.start()["rounds"]
    assert sorted([*names_at(first["tables"][0]), *first["byes"]]) == cup.names[:3]


def test_a_second_worker_that_finishes_first_wins(event, monkeypatch):
    cup, pair = event(4), rounds.pair

    def pair_slowly(*arguments):
        monkeypatch.setattr(rounds, "pair", pair)
        rounds.advance(cup.id)
        return pair(*arguments)

    monkeypatch.setattr(rounds, "pair", pair_slowly)
    cup.start()
    assert (Round.objects.count(), Match.objects.count()) == (1, 2)


def test_forgotten_tournaments_end(event):
    never_started, paused, fresh = event(2), event(2), event(2)
    paused.start()
    paused.do("pause")
    paused.finish_round()
    Tournament.objects.exclude(pk=fresh.id).update(changed_at=timezone.now() - timedelta(days=61))
    tasks.end_abandoned_tournaments()
    assert [cup.read()["status"] for cup in (never_started, paused, fresh)] == ["cancelled", "over", "open"]


def test_a_large_field_is_told_of_a_round_without_all_asking_at_once(
    event, monkeypatch, django_capture_on_commit_callbacks
):
    cup, frames = event(51, clock="quick"), []
    monkeypatch.setattr(broadcast, "publish", lambda _, message: frames.append(message.get("frame", "")))
    with django_capture_on_commit_callbacks(execute=True):
        counting = cup.do("start")
    assert Counter(frame for frame in frames if "inbox" in frame) == {
        '{"type":"inbox","refresh_within":5}': 52
    }
    frames.clear()
    with django_capture_on_commit_callbacks(execute=True):
        seated = cup.advance(counting["next_round_in"])
    assert sum('"type":"page"' in frame for frame in frames) == 1
    assert {frame for frame in frames if "inbox" in frame} == {'{"type":"inbox"}'}  # For the bye alone.
    assert seated["revision"] == counting["revision"] + 2  # So the cached standings last while tables open.
