"""Taking a seat back from the bot, and what the record and the review make of an absence."""

from dataclasses import replace

import orjson
import pytest

from games.catalogue import GAMES, Critique
from games.core import records
from games.core.attendance import Attendance
from games.core.notation import BadDocument
from games.core.review import review_record
from games.matches import actions, archive, store
from games.matches.presentation import in_full
from games.matches.returning import take_seat_back
from games.models import MAX_RETURNS, Review, Seat
from games.refusals import Conflict, Forbidden, NotSeated, Stale

CLOCK = {"move": 20}


def lose_seat(wall, table, seat=0):
    def two_strikes(draft):
        draft.match.clocks[seat].strikes = 2

    store.change(table.id, two_strikes)
    wall.passes(21)
    assert table.enforce().seat_list[seat].left == "timeout"


def come_back(table, seat=0):
    return take_seat_back(match_id=table.id, user_id=table.users[seat].pk)


def bot_plays(table, seat, text):
    return actions.make_bot_move(match_id=table.id, seat=seat, text=text, version=table.match.version)


def test_the_player_gets_the_seat_its_secrets_and_a_fresh_clock(wall, island):
    table = island(clock=CLOCK)
    lose_seat(wall, table)
    away = in_full(table.match, table.users[0].pk)
    assert (away["seat"], away["view"]["you"], away["seats"][0]["may_return"]) == (None, None, True)

    revision = come_back(table).revision
    back = in_full(come_back(table), table.users[0].pk)
    assert (back["seat"], back["revision"], back["view"]["you"]["hand"]["wood"]) == (0, revision, 2)
    assert [back["seats"][0][key] for key in ("left", "level", "may_return")] == [None, None, False]
    assert [back["clocks"][0][key] for key in ("remaining", "strikes", "timeouts")] == [20, 0, 0]
    assert table.match.bot_called is None
    with pytest.raises(Stale):
        bot_plays(table, 0, "end")  # The bot was already thinking.
    assert table.play(0, "end").version == 1


def test_a_player_who_came_back_is_not_placed_as_a_leaver(wall, island):
    table = island(clock=CLOCK)
    lose_seat(wall, table)
    come_back(table)
    for seat in (1, 2):
        match = actions.resign(match_id=table.id, user_id=table.users[seat].pk)
    assert [seat.place for seat in match.seat_list] == [1, 3, 2]


def test_a_seat_cannot_be_taken_back_for_ever(wall, island):
    table = island(clock=CLOCK)
    for _ in range(MAX_RETURNS):
        lose_seat(wall, table)
        come_back(table)
    lose_seat(wall, table)
    with pytest.raises(Forbidden, match="at most 3 times"):
        come_back(table)


@pytest.mark.parametrize("settings", [{"ladder": "catan"}, {"disabled_features": "return"}])
def test_not_in_a_rated_match_nor_where_it_is_turned_off(wall, island, settings):
    table = island(clock=CLOCK, **settings)
    lose_seat(wall, table)
    assert not in_full(table.match, None)["seats"][0]["may_return"]
    with pytest.raises(Forbidden, match="casual"):
        come_back(table)


def test_not_after_resigning_nor_after_the_end_nor_by_a_stranger(wall, island, make_user):
    table = island(({}, {}, {}, {}), clock=CLOCK)
    lose_seat(wall, table)
    actions.resign(match_id=table.id, user_id=table.users[1].pk)
    with pytest.raises(Forbidden, match="resigned"):
        come_back(table, 1)
    with pytest.raises(NotSeated):
        take_seat_back(match_id=table.id, user_id=make_user("eirik").pk)
    actions.abort(match_id=table.id)
    with pytest.raises(Conflict):
        come_back(table)


@pytest.fixture
def record(wall, island):
    """Seat 0 makes move 1, a bot makes moves 2 and 3 for it, it makes move 4, and the site makes move 5."""
    table = island(({"wood": 9}, {}, {}), clock=CLOCK)
    table.play(0, "bank wood ore")
    lose_seat(wall, table)
    bot_plays(table, 0, "offer wood for wool")
    bot_plays(table, 0, "withdraw")
    come_back(table)
    table.play(0, "bank wood ore")
    wall.passes(21)
    table.enforce()
    for seat in (1, 2):
        actions.resign(match_id=table.id, user_id=table.users[seat].pk)
    return archive.record_of(actions.annul(match_id=table.id))


def test_the_record_and_its_replay_say_who_left_when(record):
    assert record["absences"] == [
        {"seat": 0, "how": "timeout", "after": 1, "until": 3},
        {"seat": 1, "how": "resigned", "after": 5, "until": None},
        {"seat": 2, "how": "resigned", "after": 5, "until": None},
    ]
    replay = orjson.loads(b"".join(records.replay(GAMES["catan"], record)))
    assert (replay["absences"], replay["ending"], replay["annulled"]) == (
        record["absences"],
        "resigned",
        True,
    )
    stored = store.load(record["id"]).moves.order_by("number")
    assert [[event["type"] for event in frame["events"]] for frame in replay["frames"][1:]] == [
        [event[0] for event in orjson.loads(move.events)] for move in stored
    ]


def test_the_review_judges_only_a_players_own_moves(record, monkeypatch):
    analyst = type(GAMES["catan"].analyst)
    monkeypatch.setattr(analyst, "critique", lambda *_: Critique("end", 0.5))
    review = review_record(replace(GAMES["catan"], coach=None), record)
    assert [mistake["number"] for mistake in review["mistakes"]] == [1, 4]


def test_a_review_that_was_stored_with_other_moves_is_shown_without_them(record):
    mistakes = [{"seat": 0, "number": number} for number in range(1, 6)]
    Review.objects.create(match_id=record["id"], findings={"chances": [], "mistakes": mistakes})
    assert [shown["number"] for shown in archive.review_of(store.load(record["id"]))["mistakes"]] == [1, 4]


def test_a_match_stored_without_absences_still_names_its_leavers(record):
    Seat.objects.filter(match=record["id"]).update(absences=[])
    older = archive.record_of(store.load(record["id"]))
    assert [(gone["seat"], gone["after"]) for gone in older["absences"]] == [(1, None), (2, 5)]
    assert not Attendance.read(older, 3).is_own_move(1, 1)


@pytest.mark.parametrize(
    "part",
    [
        {"absences": "x"},
        {"absences": [{"seat": 3, "how": "resigned"}]},
        {"absences": [{"seat": 0, "how": ["resigned"]}]},
        {"absences": [{"seat": 0, "how": "resigned", "after": "1"}]},
        {"absences": [{"seat": 0, "how": "resigned"}] * 101},
        {"out_of_time": [[1]]},
    ],
)
def test_a_damaged_part_is_named(part):
    with pytest.raises(BadDocument, match=next(iter(part))):
        Attendance.read(part, 3)
