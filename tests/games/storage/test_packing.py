"""Packing changes nothing that anybody can read."""

import json
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.models import F, QuerySet

from accounts.privacy.deletion import delete_account
from accounts.privacy.export import export_user_data
from games.matches import archive, store
from games.matches.actions import resign
from games.matches.presentation import snapshot_frame
from games.models import Match, Move, PackedMoves
from games.storage import packed_format, packing, tasks
from games.storage.moves import MoveRow, events_of, moves_of
from tests.harness.playing import begin, play_on
from tests.harness.threads import together


def age_ended_matches():
    Match.objects.update(ended_at=F("ended_at") - packing.PACK_AFTER)


def resigned_match(moves=12):
    match = store.load(play_on(begin("ravens"), moves))
    return resign(match_id=match.id, user_id=match.seat_list[0].user_id)


def test_the_format_holds_every_column_of_a_move():
    columns = {field.name for field in Move._meta.concrete_fields} - {"id", "match"}
    assert set(packed_format.COLUMNS) == set(MoveRow._fields) == columns


def test_any_text_and_any_time_come_back_as_they_were():
    random = Random(1)

    def text():
        return "".join(random.choices('a "\\\n烏\U0001f426[],', k=random.randrange(9)))

    def moment():
        return datetime(2026, 1, 1, tzinfo=UTC) + timedelta(microseconds=random.randint(-(10**16), 10**16))

    rows = [(n, n % 4, text(), text(), text(), text(), n % 3 == 0, moment()) for n in range(1, 600, 2)]
    columns = packed_format.unpack(packed_format.pack(rows))
    assert list(zip(*(columns[name] for name in packed_format.COLUMNS), strict=True)) == rows


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ravens", "catan"])
def test_every_reader_gets_what_it_got_before(api, make_user, game):
    match = store.load(play_on(begin(game), 70))
    for seat in match.seat_list:
        if not match.has_ended:
            match = resign(match_id=match.id, user_id=seat.user_id)
    Move.objects.filter(number=5).update(by_default=True)
    age_ended_matches()
    users = [seat.user for seat in match.seat_list[:2]]
    clients, operator = [api(), *map(api, users)], api(make_user("op", is_staff=True, is_superuser=True))

    def everything():
        stored = store.load(match.id)
        routes = ("", "record/", "events/", "events/?after=33", f"events/?after={match.version}")
        return {
            "api": [c.get(f"/api/v1/matches/{match.id}/{route}").json() for c in clients for route in routes],
            "snapshots": [snapshot_frame(stored, user_id) for user_id in (None, *(u.pk for u in users))],
            "admin": operator.get(f"/admin/games/match/{match.id}/change/").text.split("<code>")[1:-1],
            "export": export_user_data(users[0])["matches"],
            "rows": moves_of(stored),
        }

    before = everything()
    if game == "ravens":  # Catan may have had no secret yet.
        assert before["api"][2] != before["api"][7], "A seat sees secret parts that a visitor does not."
    assert before["api"][1]["out_of_time"] == [5]
    assert len(before["admin"]) == match.version - 1
    tasks.pack_ended_matches()
    assert (Move.objects.count(), PackedMoves.objects.count()) == (0, 1)
    assert everything() == before


def test_every_range_is_the_same_packed_and_unpacked(db):
    match = resigned_match(moves=5)
    ranges = [(after, until) for after in (-200, 0, 1, 4, 5, 9) for until in (0, 1, 3, 5, 1000)]
    before = [(moves_of(match, *span), events_of(match, *span)) for span in ranges]
    assert [move.number for move in moves_of(match, 1, 3)] == [2, 3]
    assert packing.pack_match(match.id)
    assert [(moves_of(match, *span), events_of(match, *span)) for span in ranges] == before


def test_only_matches_that_ended_a_while_ago_are_packed_whatever_their_rules(db, capsys):
    old, running = resigned_match(), play_on(begin("ravens"), 3)
    age_ended_matches()
    fresh, moves = resigned_match(), moves_of(old)
    Match.objects.filter(pk=old.id).update(rules_version=99)
    call_command("pack_matches")
    call_command("pack_matches")
    assert capsys.readouterr().out == "Matches packed: 1.\nMatches packed: 0.\n"
    assert set(Move.objects.values_list("match", flat=True)) == {running, fresh.id}
    assert moves_of(store.load(old.id)) == moves


def test_a_backlog_is_packed_in_turns(db, monkeypatch):
    monkeypatch.setattr(packing, "BATCH", 2)
    for _ in range(4):
        resigned_match(moves=1)
    age_ended_matches()
    assert [packing.pack_ended_matches(seconds=0), packing.pack_ended_matches()] == [1, 3]


def test_a_failure_midway_leaves_the_rows(db, monkeypatch):
    match = resigned_match()
    monkeypatch.setattr(QuerySet, "delete", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        packing.pack_match(match.id)
    assert (Move.objects.count(), PackedMoves.objects.count()) == (12, 0)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("packed_after_queries", [0, 1])
def test_a_reader_finds_the_moves_whenever_the_packer_commits(packed_after_queries):
    running = store.load(play_on(begin("ravens"), 6))
    expected, queries = moves_of(running), []
    resign(match_id=running.id, user_id=running.seat_list[0].user_id)

    def pack_twice_at_once():
        assert any(together(*[lambda: packing.pack_match(running.id)] * 2))

    def between_queries(execute, *arguments):
        if len(queries) == packed_after_queries:
            pack_twice_at_once()
        queries.append(arguments)
        return execute(*arguments)

    with connection.execute_wrapper(between_queries):
        assert moves_of(running) == expected
    if Move.objects.exists():  # The reader needed no second query.
        pack_twice_at_once()
    assert moves_of(running) == expected


def test_deleting_an_account_leaves_the_opponent_a_packed_record(db):
    match = resigned_match()
    before = archive.record_of(store.load(match.id))
    packing.pack_match(match.id)
    delete_account(user_id=match.seat_list[0].user_id)
    after = archive.record_of(store.load(match.id))
    assert after["moves"] == before["moves"]
    assert before["players"][0] not in json.dumps(after)
